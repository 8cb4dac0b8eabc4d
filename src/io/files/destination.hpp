#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace accrue::io {

/// Where the bytes of an OutputFile go: an open descriptor, and the renaming that makes its bytes
/// the named file. Every call may throw IoError.
class Destination {
 public:
  explicit Destination(const std::filesystem::path& path);
  Destination(const Destination&) = delete;
  Destination& operator=(const Destination&) = delete;
  ~Destination();

  void write(std::string_view bytes);
  /// A file that takes its name is on the disk, with its folder, when this returns.
  void commit();

 private:
  void open_temporary();
  void name_temporary();
  [[noreturn]] void fail() const;

  std::string name_;
  /// Empty if the bytes go straight to a device, a pipe or a descriptor.
  std::filesystem::path final_;
  /// Empty while the temporary file has no name.
  std::filesystem::path temporary_;
  int descriptor_ = -1;
};

/// The sole right to a file, among all processes. It ends with the object or with its process.
class FileLock {
 public:
  /// Throws InputError if another process has it, and IoError if the folder cannot be written.
  explicit FileLock(const std::filesystem::path& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  std::filesystem::path lock_file_;
  int descriptor_ = -1;
};

/// If standard output is a file, waits until it is on the disk. Throws IoError.
void sync_standard_output();

}  // namespace accrue::io
