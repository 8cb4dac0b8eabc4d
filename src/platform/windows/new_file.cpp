// The bytes go to a file beside the real one, which is marked for deletion until it is whole. So it
// vanishes even if the process is killed.

#include "platform/new_file.hpp"

#include <vector>

#include "platform/shared.hpp"
#include "platform/windows/system.hpp"

namespace accrue::platform {
namespace {

/// Removes what earlier writers of `file` left and nobody has open, and gives a name that is free.
std::filesystem::path free_temporary_name(const std::filesystem::path& file) {
  for (unsigned number = 0;; ++number) {
    std::filesystem::path name = hidden_beside(file, std::to_string(number));
    const auto open_alone = [&] {
      return is_open(open_file(name, "", DELETE, OPEN_EXISTING, FILE_FLAG_DELETE_ON_CLOSE, 0));
    };
    if (open_alone()) open_alone();
    // A folder that may not be entered refuses every name, as a file that awaits deletion does one.
    constexpr unsigned kMostWriters = 1000;
    const DWORD error = GetLastError();
    const bool is_taken = error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED ||
                          error == ERROR_DELETE_PENDING || error == kErrorIsAFolder;
    if (!is_taken || number == kMostWriters) return name;
  }
}

bool mark_for_deletion(const File& file, bool is_marked) {
  FILE_DISPOSITION_INFO mark{static_cast<BOOLEAN>(is_marked)};
  return SetFileInformationByHandle(handle_of(file), FileDispositionInfo, &mark, sizeof mark) != 0;
}

/// Who may use the file. Empty if there is no such file.
std::vector<char> access_list_of(const std::filesystem::path& path) {
  DWORD size = 0;
  GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<char> list(size);
  if (GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, list.data(), size, &size) == 0)
    list.clear();
  return list;
}

/// The standard library sees no links here.
std::optional<std::filesystem::path> true_path_of(const File& file) {
  std::wstring path(GetFinalPathNameByHandleW(handle_of(file), nullptr, 0, 0), L'\0');
  path.resize(
      GetFinalPathNameByHandleW(handle_of(file), path.data(), static_cast<DWORD>(path.size()), 0));
  // Nor does it know the prefix of a path that is taken literally.
  if (path.starts_with(LR"(\\?\UNC\)")) return L"\\" + path.substr(7);
  return path.empty() ? std::nullopt : std::optional(path.substr(4));
}

bool move_file(const std::filesystem::path& from, const std::filesystem::path& to,
               DWORD flags = 0) {
  return MoveFileExW(from.c_str(), to.c_str(), flags | MOVEFILE_WRITE_THROUGH) != 0;
}

}  // namespace

NewFile::NewFile(const std::filesystem::path& path)
    : name_(path == "-" ? "standard output" : path.string()) {
  if (const auto stream = stream_named(path)) {
    file_ = duplicate(handle_of(*stream), name_);
    if (!is_open(file_)) fail();
    return;
  }
  file_ = open_file(path, name_, GENERIC_WRITE);
  if (is_open(file_) && !file_.size()) return;
  if (!is_open(file_) && (GetLastError() != ERROR_FILE_NOT_FOUND || !path.has_filename())) fail();
  final_ = is_open(file_) ? true_path_of(file_).value_or(path) : path;
  open_temporary();
}

NewFile::~NewFile() {
  if (!temporary_.empty()) mark_for_deletion(file_, true);
}

void NewFile::commit() {
  if (!final_.empty()) {
    if (FlushFileBuffers(handle_of(file_)) == 0 || !mark_for_deletion(file_, false)) fail();
    take_name();
    temporary_.clear();
  }
  file_ = File();
}

void NewFile::open_temporary() {
  std::vector<char> access_list = access_list_of(final_);
  SECURITY_ATTRIBUTES security{sizeof security, access_list.empty() ? nullptr : access_list.data(),
                               FALSE};
  do {
    temporary_ = free_temporary_name(final_);
    file_ =
        open_file(temporary_, name_, GENERIC_WRITE | DELETE, CREATE_NEW, 0, kShareAll, &security);
  } while (!is_open(file_) && GetLastError() == ERROR_FILE_EXISTS);
  if (!is_open(file_)) fail();
  mark_for_deletion(file_, true);
}

// A file that a reader has open cannot be replaced, but it can be moved out of the way.
void NewFile::take_name() {
  if (move_file(temporary_, final_, MOVEFILE_REPLACE_EXISTING)) return;
  const DWORD refusal = GetLastError();
  const std::filesystem::path aside = free_temporary_name(final_);
  if (!move_file(final_, aside)) throw_last_error("write", name_, refusal);
  if (!move_file(temporary_, final_)) {
    const DWORD error = GetLastError();
    move_file(aside, final_);
    throw_last_error("write", name_, error);
  }
  DeleteFileW(aside.c_str());
}

void NewFile::fail() const { throw_last_error("write", name_); }

FileLock::FileLock(const std::filesystem::path& path)
    : lock_file_(hidden_beside(behind_links(path), "lock")),
      file_(open_file(lock_file_, path.string(), GENERIC_WRITE, OPEN_ALWAYS,
                      FILE_FLAG_DELETE_ON_CLOSE, 0)) {
  if (!is_held() && GetLastError() != ERROR_SHARING_VIOLATION)
    throw_last_error("write", file_.name());
}

FileLock::~FileLock() = default;

void sync_standard_output() {
  HANDLE output = handle_of(Stream::kOutput);
  // A file that is open only for appending may not be flushed.
  if (GetFileType(output) == FILE_TYPE_DISK && FlushFileBuffers(output) == 0 &&
      GetLastError() != ERROR_ACCESS_DENIED)
    throw_last_error("write", "standard output");
}

}  // namespace accrue::platform
