#include <fmt/format.h>

#include <random>

#include "platform/windows/system.hpp"

namespace accrue::platform {
namespace {

std::error_code reason_for(DWORD error) {
  using enum std::errc;
  switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_INVALID_NAME: return make_error_code(no_such_file_or_directory);
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT: return make_error_code(permission_denied);
    case kErrorIsAFolder: return make_error_code(is_a_directory);
    case ERROR_DIRECTORY: return make_error_code(not_a_directory);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return make_error_code(no_space_on_device);
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED: return make_error_code(broken_pipe);
    case ERROR_OPERATION_ABORTED: return make_error_code(interrupted);
    case ERROR_BAD_EXE_FORMAT: return make_error_code(executable_format_error);
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return make_error_code(device_or_resource_busy);
    default: return {static_cast<int>(error), std::system_category()};
  }
}

}  // namespace

void throw_last_error(std::string_view verb, std::string_view name, DWORD error) {
  throw FileError(verb, name, reason_for(error));
}

File open_file(const std::filesystem::path& path, std::string name, DWORD access, DWORD disposition,
               DWORD flags, DWORD sharing, SECURITY_ATTRIBUTES* security) {
  HANDLE opened = CreateFileW(path.c_str(), access, sharing, security, disposition, flags, nullptr);
  DWORD error = GetLastError();
  // Windows says only that access is denied.
  if (std::error_code unknown; opened == INVALID_HANDLE_VALUE && is_directory(path, unknown))
    error = disposition == CREATE_NEW ? ERROR_FILE_EXISTS : kErrorIsAFolder;
  File file = owning(opened, std::move(name));
  SetLastError(error);
  return file;
}

File duplicate(HANDLE handle, std::string name) {
  HANDLE copy = nullptr;
  DuplicateHandle(GetCurrentProcess(), handle, GetCurrentProcess(), &copy, 0, FALSE,
                  DUPLICATE_SAME_ACCESS);
  return owning(copy, std::move(name));
}

std::optional<Stream> stream_named(const std::filesystem::path& path) {
  if (path == "-" || path == "/dev/stdout") return Stream::kOutput;
  return path == "/dev/stderr" ? std::optional(Stream::kError) : std::nullopt;
}

std::filesystem::path fresh_temporary_path() {
  std::wstring folder(MAX_PATH + 1, L'\0');
  folder.resize(GetTempPathW(MAX_PATH + 1, folder.data()));
  std::random_device random;
  return std::filesystem::path(folder) / fmt::format("accrue-{:08x}{:08x}", random(), random());
}

}  // namespace accrue::platform
