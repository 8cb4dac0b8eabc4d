#pragma once

#include <cstdint>
#include <ostream>
#include <span>
#include <streambuf>
#include <string>
#include <string_view>

#include "io/input.hpp"

namespace accrue::io {

/// A file with no name in TMPDIR, for what a job has no memory for. It vanishes with this object or
/// the process. Nothing is buffered, so write in large pieces. Every call may throw IoError.
class ScratchFile : private std::streambuf {
 public:
  ScratchFile();
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile() override = default;

  [[nodiscard]] std::uint64_t size() const { return size_; }

  /// Returns where the bytes start.
  std::uint64_t append(std::string_view bytes);
  void overwrite(std::uint64_t offset, std::string_view bytes) { file_.write_at(offset, bytes); }
  /// It appends.
  [[nodiscard]] std::ostream& stream() { return stream_; }

  /// The file must have those bytes. Safe on any thread.
  void read(std::uint64_t offset, std::span<char> bytes) const;
  /// Reads it from the start. This must outlive the result, which messages call `name`.
  [[nodiscard]] Input as_input(std::string name) const;

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override;
  int_type overflow(int_type byte) override;

  platform::File file_ = platform::File::make_scratch();
  std::uint64_t size_ = 0;
  std::ostream stream_{this};
};

}  // namespace accrue::io
