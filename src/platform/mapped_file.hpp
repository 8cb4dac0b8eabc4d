#pragma once

#include <cstddef>
#include <ctime>
#include <string_view>

#include "platform/file.hpp"

namespace accrue::platform {

struct GuardedRange;

/// A file that is read in place, and that another process may cut short or overwrite meanwhile.
///
/// Windows refuses to cut it short. Elsewhere, reading a page that the file has lost raises SIGBUS.
/// A handler, installed by the first of these, then puts zeros in the mapping's place and lets the
/// reader go on; any other SIGBUS goes to the handler that was there before. So bytes can always be
/// read, but count only if `has_changed` is false afterwards. Copying the pages instead would cost
/// each process the whole file in memory.
class MappedFile {
 public:
  /// `file` is regular and not empty, and may be closed afterwards. Throws FileError.
  explicit MappedFile(const File& file);
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  [[nodiscard]] std::string_view bytes() const { return {static_cast<const char*>(pages_), size_}; }

  /// Takes one system call. Renaming the file, or another over it, is no change.
  [[nodiscard]] bool has_changed() const;

 private:
  MappedFile() = default;

  File file_;
  void* pages_ = nullptr;
  std::size_t size_ = 0;
  timespec modified_{};
  GuardedRange* guard_ = nullptr;
};

}  // namespace accrue::platform
