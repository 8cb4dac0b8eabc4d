#include "platform/file.hpp"

#include <algorithm>
#include <array>

#include "platform/shared.hpp"
#include "platform/windows/system.hpp"

namespace accrue::platform {
namespace {

DWORD at_most_one_call(std::size_t bytes) {
  return static_cast<DWORD>(std::min(bytes, std::size_t{16} << 20));
}

OVERLAPPED at_offset(std::uint64_t offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  return place;
}

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetFileType(handle) == FILE_TYPE_CHAR && GetConsoleMode(handle, &mode) != 0;
}

/// Read as bytes, a console loses all but ASCII. Ctrl-Z at the start of a line ends its text.
std::string read_typed_line(const File& console) {
  std::array<wchar_t, 4096> typed{};
  DWORD count = 0;
  SetLastError(ERROR_SUCCESS);
  if (ReadConsoleW(handle_of(console), typed.data(), typed.size(), &count, nullptr) == 0 ||
      GetLastError() == ERROR_OPERATION_ABORTED) {
    throw_last_error("read", console.name());
  }
  if (count == 0 || typed[0] == L'\x1a') return "";
  std::string line(3 * count, '\0');
  line.resize(WideCharToMultiByte(CP_UTF8, 0, typed.data(), static_cast<int>(count), line.data(),
                                  static_cast<int>(line.size()), nullptr, nullptr));
  return line;
}

std::size_t read_console(const File& console, std::span<char> bytes) {
  static std::string unread;  // A process has one console.
  if (unread.empty() && !bytes.empty()) unread = read_typed_line(console);
  const std::size_t size = unread.copy(bytes.data(), bytes.size());
  unread.erase(0, size);
  return size;
}

/// The regular file that `path` is, where "-" stands for `standard`.
std::optional<std::array<DWORD, 3>> identity_of(const std::filesystem::path& path,
                                                Stream standard) {
  // Opening a named pipe would use it up.
  if (path.native().starts_with(LR"(\\.\)")) return std::nullopt;
  const File file = path == "-" ? duplicate(handle_of(standard), "") : open_file(path, "", 0);
  BY_HANDLE_FILE_INFORMATION about{};
  if (!file.size() || GetFileInformationByHandle(handle_of(file), &about) == 0) return std::nullopt;
  return std::array{about.dwVolumeSerialNumber, about.nFileIndexHigh, about.nFileIndexLow};
}

}  // namespace

File::~File() {
  if (!is_open(*this)) return;
  const DWORD error = GetLastError();
  CloseHandle(handle_of(*this));
  SetLastError(error);
}

File File::open_to_read(const std::filesystem::path& path, std::string name) {
  File file = path == "-" || path == "/dev/stdin"
                  ? duplicate(handle_of(Stream::kInput), std::move(name))
                  : open_file(path, std::move(name), GENERIC_READ);
  if (!is_open(file)) throw_last_error("open", file.name());
  if (LARGE_INTEGER at{};
      file.size() && SetFilePointerEx(handle_of(file), {}, &at, FILE_CURRENT) != 0)
    file.position_ = at.QuadPart;
  return file;
}

File File::make_scratch() {
  const std::filesystem::path path = fresh_temporary_path();
  File file = open_file(
      path, "a temporary file in " + path.parent_path().string() + " (TMP names the folder)",
      GENERIC_READ | GENERIC_WRITE, CREATE_NEW,
      FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, 0);
  if (!is_open(file)) throw_last_error("make", file.name());
  file.position_ = 0;
  return file;
}

std::size_t File::read(std::span<char> bytes) {
  if (position_) {
    const std::size_t size = read_at(*position_, bytes);
    *position_ += size;
    return size;
  }
  if (is_console(handle_of(*this))) return read_console(*this, bytes);
  for (DWORD size = 0;;) {
    if (ReadFile(handle_of(*this), bytes.data(), at_most_one_call(bytes.size()), &size, nullptr) ==
        0) {
      if (GetLastError() == ERROR_BROKEN_PIPE || GetLastError() == ERROR_HANDLE_EOF) return 0;
      throw_last_error("read", name_);
    }
    // A pipe passes on an empty write, which is not its end.
    if (size > 0 || bytes.empty() ||
        GetNamedPipeInfo(handle_of(*this), nullptr, nullptr, nullptr, nullptr) == 0)
      return size;
  }
}

bool File::would_wait() const {
  if (position_) return false;
  DWORD ready = 0;
  if (PeekNamedPipe(handle_of(*this), nullptr, 0, nullptr, &ready, nullptr) != 0) return ready == 0;
  // What cannot be asked may keep a reader waiting.
  return GetLastError() != ERROR_BROKEN_PIPE;
}

std::size_t File::read_at(std::uint64_t offset, std::span<char> bytes) const {
  std::size_t done = 0;
  while (done < bytes.size()) {
    OVERLAPPED place = at_offset(offset + done);
    DWORD got = 0;
    if (ReadFile(handle_of(*this), &bytes[done], at_most_one_call(bytes.size() - done), &got,
                 &place) == 0 &&
        GetLastError() != ERROR_HANDLE_EOF) {
      throw_last_error("read", name_);
    }
    if (got == 0) break;
    done += got;
  }
  return done;
}

void File::write(std::string_view bytes) {
  if (position_) return write_at(std::exchange(*position_, *position_ + bytes.size()), bytes);
  for (DWORD sent = 0; !bytes.empty(); bytes.remove_prefix(sent)) {
    if (WriteFile(handle_of(*this), bytes.data(), at_most_one_call(bytes.size()), &sent, nullptr) ==
        0)
      throw_last_error("write", name_);
  }
}

void File::write_at(std::uint64_t offset, std::string_view bytes) {
  for (DWORD put = 0; !bytes.empty(); bytes.remove_prefix(put), offset += put) {
    OVERLAPPED place = at_offset(offset);
    if (WriteFile(handle_of(*this), bytes.data(), at_most_one_call(bytes.size()), &put, &place) ==
        0)
      throw_last_error("write", name_);
  }
}

std::optional<std::uint64_t> File::size() const {
  LARGE_INTEGER size{};
  if (GetFileType(handle_of(*this)) != FILE_TYPE_DISK ||
      GetFileSizeEx(handle_of(*this), &size) == 0)
    return std::nullopt;
  return size.QuadPart;
}

bool is_same_file(const std::filesystem::path& output, const std::filesystem::path& other) {
  if (const auto identity = identity_of(is_standard_output(output) ? "-" : output, Stream::kOutput))
    return identity == identity_of(other, Stream::kInput);
  // Names that differ only in case are one name.
  const auto folded = [](std::wstring name) {
    CharLowerBuffW(name.data(), static_cast<DWORD>(name.size()));
    return name;
  };
  return would_be_named(folded(output), folded(other));
}

bool names_a_stream(const std::filesystem::path& path) { return stream_named(path).has_value(); }

bool is_standard_output(const std::filesystem::path& path) {
  return stream_named(path) == Stream::kOutput;
}

void require_readable(const std::filesystem::path& path) {
  if (!path.native().starts_with(LR"(\\.\)") && path != "/dev/stdin" &&
      GetFileAttributesW(path.c_str()) == INVALID_FILE_ATTRIBUTES) {
    throw_last_error("open", path.string());
  }
}

bool is_executable(const std::filesystem::path& path) {
  const auto has_extension = [&](const wchar_t* extension) {
    return lstrcmpiW(path.extension().c_str(), extension) == 0;
  };
  // This also finds the aliases by which the Store installs Python, which cannot be opened.
  const DWORD attributes = GetFileAttributesW(path.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0 &&
         std::ranges::any_of(std::array{L".exe", L".bat", L".cmd"}, has_extension);
}

bool make_if_free(const std::filesystem::path& path) {
  const File made = open_file(path, path.string(), GENERIC_WRITE, CREATE_NEW);
  if (!is_open(made) && GetLastError() != ERROR_FILE_EXISTS) throw_last_error("write", made.name());
  return is_open(made);
}

}  // namespace accrue::platform
