// A hidden file beside the real one is locked by the process that uses it. The system drops that
// lock when the process dies, which tells the next one that the file was left behind.

#include "platform/new_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <utility>

#include "platform/posix/descriptors.hpp"
#include "platform/posix/variant.hpp"
#include "platform/shared.hpp"

namespace accrue::platform {
namespace {

enum class Locking { kTaken, kHeldByAnother, kUnsupported };

Locking try_to_lock(int descriptor) {
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) return Locking::kTaken;
  return errno == EWOULDBLOCK ? Locking::kHeldByAnother : Locking::kUnsupported;
}

/// False if the name was removed or given to another file since `descriptor` was opened.
bool still_names(const std::filesystem::path& path, int descriptor) {
  struct stat named{};
  struct stat opened{};
  return lstat(path.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 &&
         named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

/// Removes the temporary files of dead writers of `file`, and gives a name that is free.
std::filesystem::path free_temporary_name(const std::filesystem::path& file) {
  for (unsigned number = 0;; ++number) {
    std::filesystem::path name = hidden_beside(file, std::to_string(number));
    const int left = open(name.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (left >= 0) {
      if (try_to_lock(left) == Locking::kTaken && still_names(name, left)) unlink(name.c_str());
      close(left);
    }
    if (struct stat status{}; lstat(name.c_str(), &status) != 0) return name;
  }
}

/// Only root may give a file away, but its owner may give it any of their own groups.
void inherit_owner_and_mode(int descriptor, const struct stat& old) {
  for (const uid_t owner : {old.st_uid, static_cast<uid_t>(-1)}) {
    if (fchown(descriptor, owner, old.st_gid) == 0) break;
  }
  fchmod(descriptor, old.st_mode & 0777);
}

/// Pipes, devices and the folders of some file systems have nothing to sync.
bool is_synced(int descriptor) { return fsync(descriptor) == 0 || errno == EINVAL; }

bool is_folder_synced(const std::filesystem::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return true;  // A folder may be open to writing alone.
  const bool is_safe = is_synced(descriptor);
  close(descriptor);
  return is_safe;
}

}  // namespace

NewFile::NewFile(const std::filesystem::path& path)
    : name_(path == "-" ? "standard output" : path.string()) {
  struct stat existing{};
  const bool exists = stat(path.c_str(), &existing) == 0;
  if (const auto inherited = descriptor_named(path)) {
    file_ = File(fcntl(*inherited, F_DUPFD_CLOEXEC, 3), name_);
  } else if (exists && !S_ISREG(existing.st_mode)) {
    file_ = File(open(path.c_str(), O_WRONLY | O_CLOEXEC), name_);
  } else if (exists ? access(path.c_str(), W_OK) == 0 : errno == ENOENT && path.has_filename()) {
    final_ = behind_links(path);
    open_temporary();
    if (exists) inherit_owner_and_mode(descriptor_of(file_), existing);
  }
  if (file_.handle() < 0) fail();
}

NewFile::~NewFile() {
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void NewFile::commit() {
  if (final_.empty()) {
    // Some file systems report a failed write only when a descriptor is closed.
    if (close(dup(descriptor_of(file_))) != 0) fail();
  } else {
    if (sync_data(descriptor_of(file_)) != 0) fail();
    take_name();
    temporary_.clear();
    if (!is_folder_synced(final_.parent_path())) fail();
  }
  file_ = File();
}

/// A file with no name vanishes even if we are killed, but not every file system has them.
void NewFile::open_temporary() {
  std::filesystem::path name = free_temporary_name(final_);
  file_ = File(open_nameless(final_.parent_path()), name_);
  if (file_.handle() >= 0) return static_cast<void>(try_to_lock(descriptor_of(file_)));
  for (;; name = free_temporary_name(final_)) {
    const int made = open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (made < 0 && errno != EEXIST) fail();
    file_ = File(made, name_);
    // Another writer may have taken it for a leftover before it was locked.
    if (made >= 0 && try_to_lock(made) != Locking::kHeldByAnother && still_names(name, made)) break;
  }
  temporary_ = std::move(name);
}

void NewFile::take_name() {
  while (temporary_.empty()) {
    std::filesystem::path name = free_temporary_name(final_);
    if (give_name(descriptor_of(file_), name) == 0) {
      temporary_ = std::move(name);
    } else if (errno != EEXIST) {
      fail();
    }
  }
  if (rename(temporary_.c_str(), final_.c_str()) != 0) fail();
}

void NewFile::fail() const { throw_system_error("write", name_); }

// The file itself cannot carry the lock, since it may not exist yet and each save replaces it.
FileLock::FileLock(const std::filesystem::path& path)
    : lock_file_(hidden_beside(behind_links(path), "lock")) {
  while (!is_held()) {
    const int opened = open(lock_file_.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (opened < 0) throw_system_error("write", path.string());
    File file(opened, lock_file_.string());
    if (try_to_lock(opened) == Locking::kHeldByAnother) return;
    if (still_names(lock_file_, opened)) file_ = std::move(file);
  }
}

FileLock::~FileLock() {
  if (is_held()) unlink(lock_file_.c_str());
}

void sync_standard_output() {
  if (!is_synced(STDOUT_FILENO)) throw_system_error("write", "standard output");
}

}  // namespace accrue::platform
