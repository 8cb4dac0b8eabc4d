#include "platform/file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <charconv>
#include <cstdlib>

#include "platform/posix/descriptors.hpp"
#include "platform/shared.hpp"

namespace accrue::platform {
namespace {

/// The regular file that `path` is, where "-" stands for `standard`.
std::optional<std::pair<dev_t, ino_t>> identity_of(const std::filesystem::path& path,
                                                   int standard) {
  struct stat status{};
  const int failed = path == "-" ? fstat(standard, &status) : stat(path.c_str(), &status);
  if (failed != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return std::pair(status.st_dev, status.st_ino);
}

}  // namespace

File::~File() {
  if (handle_ >= 0) close(descriptor_of(*this));
}

File File::open_to_read(const std::filesystem::path& path, std::string name) {
  const int opened = path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                 : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (opened < 0) throw_system_error("open", name);
  return {opened, std::move(name)};
}

File File::make_scratch() {
  const char* chosen = std::getenv("TMPDIR");
  const std::string folder = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  std::string name = "a temporary file in " + folder + " (TMPDIR names the folder)";
  std::string path = folder + "/accrue-XXXXXX";
  const int made = mkostemp(path.data(), O_CLOEXEC);
  if (made < 0) throw_system_error("make", name);
  unlink(path.c_str());
  return {made, std::move(name)};
}

std::size_t File::read(std::span<char> bytes) {
  const ssize_t size = ::read(descriptor_of(*this), bytes.data(), bytes.size());
  if (size < 0) throw_system_error("read", name_);
  return static_cast<std::size_t>(size);
}

bool File::would_wait() const {
  pollfd request{descriptor_of(*this), POLLIN, 0};
  return poll(&request, 1, 0) == 0;
}

std::size_t File::read_at(std::uint64_t offset, std::span<char> bytes) const {
  std::size_t done = 0;
  while (done < bytes.size()) {
    const ssize_t got = pread(descriptor_of(*this), &bytes[done], bytes.size() - done,
                              static_cast<off_t>(offset + done));
    if (got < 0) throw_system_error("read", name_);
    if (got == 0) break;
    done += got;
  }
  return done;
}

void File::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = ::write(descriptor_of(*this), bytes.data(), bytes.size());
    if (sent > 0) {
      bytes.remove_prefix(static_cast<std::size_t>(sent));
    } else if (errno != EINTR) {
      throw_system_error("write", name_);
    }
  }
}

void File::write_at(std::uint64_t offset, std::string_view bytes) {
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t put = pwrite(descriptor_of(*this), &bytes[done], bytes.size() - done,
                               static_cast<off_t>(offset + done));
    if (put < 0) throw_system_error("write", name_);
    done += put;
  }
}

std::optional<std::uint64_t> File::size() const {
  struct stat status{};
  if (fstat(descriptor_of(*this), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status.st_size;
}

bool is_same_file(const std::filesystem::path& output, const std::filesystem::path& other) {
  if (const auto identity = identity_of(output, STDOUT_FILENO)) {
    return identity == identity_of(other, STDIN_FILENO);
  }
  return would_be_named(output, other);
}

std::optional<int> descriptor_named(const std::filesystem::path& path) {
  if (path == "-" || path == "/dev/stdout") return STDOUT_FILENO;
  if (path == "/dev/stderr") return STDERR_FILENO;
  if (path.parent_path() != "/dev/fd" && path.parent_path() != "/proc/self/fd") return std::nullopt;
  const std::string digits = path.filename().string();
  int number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return error == std::errc() && *end == '\0' ? std::optional(number) : std::nullopt;
}

bool names_a_stream(const std::filesystem::path& path) {
  return descriptor_named(path).has_value();
}

bool is_standard_output(const std::filesystem::path& path) {
  return descriptor_named(path) == STDOUT_FILENO;
}

void require_readable(const std::filesystem::path& path) {
  if (access(path.c_str(), R_OK) != 0) throw_system_error("open", path.string());
}

bool is_executable(const std::filesystem::path& path) {
  std::error_code unreadable;
  return is_regular_file(path, unreadable) && access(path.c_str(), X_OK) == 0;
}

bool make_if_free(const std::filesystem::path& path) {
  const int made = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (made < 0 && errno != EEXIST) throw_system_error("write", path.string());
  if (made >= 0) close(made);
  return made >= 0;
}

}  // namespace accrue::platform
