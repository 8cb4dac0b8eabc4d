#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "platform/file.hpp"

namespace accrue::platform {

/// A file that takes its name, whole, only on `commit`. A device, a pipe or a stream is written
/// directly. A link is written through, and a file that is replaced keeps its permissions and,
/// where the system allows, its owner and group. Every call may throw FileError.
class NewFile {
 public:
  explicit NewFile(const std::filesystem::path& path);
  NewFile(const NewFile&) = delete;
  NewFile& operator=(const NewFile&) = delete;
  ~NewFile();

  void write(std::string_view bytes) { file_.write(bytes); }
  /// A file that takes its name is on the disk, with its folder, when this returns.
  void commit();

 private:
  void open_temporary();
  void take_name();
  [[noreturn]] void fail() const;

  std::string name_;
  /// Empty if the bytes go straight to a device, a pipe or a descriptor.
  std::filesystem::path final_;
  /// Empty while the temporary file has no name.
  std::filesystem::path temporary_;
  File file_;
};

/// The sole right to a file, among all processes. It ends with the object or with its process.
class FileLock {
 public:
  /// Throws FileError if the folder cannot be written.
  explicit FileLock(const std::filesystem::path& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  /// False if another process has it.
  [[nodiscard]] bool is_held() const { return file_.handle() >= 0; }

 private:
  std::filesystem::path lock_file_;
  File file_;
};

/// If standard output is a file, waits until it is on the disk. Throws FileError.
void sync_standard_output();

}  // namespace accrue::platform
