// Windows' own header, and what the sources here share.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <bit>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "platform/console.hpp"
#include "platform/file.hpp"

namespace accrue::platform {

/// ERROR_DIRECTORY_NOT_SUPPORTED, which older headers lack.
inline constexpr DWORD kErrorIsAFolder = 336;

/// As elsewhere, having a file open keeps nobody from writing, renaming or removing it.
inline constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

[[nodiscard]] inline HANDLE handle_of(const File& file) {
  return std::bit_cast<HANDLE>(file.handle());
}

[[nodiscard]] inline HANDLE handle_of(Stream stream) {
  return GetStdHandle(STD_INPUT_HANDLE - static_cast<DWORD>(stream));
}

/// Takes over any kind of handle. The file is not open if that is null or invalid.
[[nodiscard]] inline File owning(HANDLE handle, std::string name = "") {
  return {handle == nullptr ? -1 : std::bit_cast<std::intptr_t>(handle), std::move(name)};
}

[[nodiscard]] inline bool is_open(const File& file) { return file.handle() != -1; }

/// Throws FileError, with the `errno` that is nearest to the error.
[[noreturn]] void throw_last_error(std::string_view verb, std::string_view name,
                                   DWORD error = GetLastError());

/// The file is not open if that fails, and GetLastError says why.
[[nodiscard]] File open_file(const std::filesystem::path& path, std::string name, DWORD access,
                             DWORD disposition = OPEN_EXISTING, DWORD flags = 0,
                             DWORD sharing = kShareAll, SECURITY_ATTRIBUTES* security = nullptr);
[[nodiscard]] File duplicate(HANDLE handle, std::string name);

/// The stream that a name such as "-" stands for, as an output.
[[nodiscard]] std::optional<Stream> stream_named(const std::filesystem::path& path);

/// A name in the temporary folder that is unlikely to be taken.
[[nodiscard]] std::filesystem::path fresh_temporary_path();

}  // namespace accrue::platform
