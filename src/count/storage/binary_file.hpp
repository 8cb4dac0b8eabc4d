// Reading UCSC's binary formats, which point from place to place and may have either byte order.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "io/input.hpp"
#include "runtime/growing_array.hpp"
#include "runtime/job.hpp"

namespace accrue::count {

/// All of `input`, read into memory.
[[nodiscard]] runtime::GrowingArray<char> read_whole(io::Input& input, runtime::Job& job);

/// Whether `input`, none of which has been read, starts with this number in either byte order.
[[nodiscard]] bool has_signature(io::Input& input, std::uint32_t signature);

/// Any part of a file that has such a signature. Thread-safe.
class BinaryFile {
 public:
  /// A pipe or a compressed file is read into memory; any other is read as it is asked for.
  BinaryFile(io::Input input, std::uint32_t signature, runtime::Job& job);

  [[nodiscard]] const std::string& name() const { return input_.name(); }
  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] std::uint64_t memory_size() const { return whole_ ? size_ : 0; }
  [[nodiscard]] bool is_swapped() const { return is_swapped_; }

  /// Throws InputError, which says that `what` is cut off, unless the file has those bytes.
  void require(std::uint64_t offset, std::uint64_t count, std::string_view what) const;
  /// Sets `bytes` to them. Throws as `require` does, and IoError.
  void read(std::uint64_t offset, std::uint64_t count, std::string_view what,
            std::string& bytes) const;

  /// Throws InputError "FILE: at byte OFFSET: `problem`".
  [[noreturn]] void fail(std::uint64_t offset, std::string_view problem) const;

 private:
  io::Input input_;
  std::optional<runtime::GrowingArray<char>> whole_;
  std::uint64_t size_;
  bool is_swapped_;
};

/// Takes numbers off the front of some bytes, of which there must be enough.
class Fields {
 public:
  Fields(std::string_view bytes, bool is_swapped) : left_(bytes), is_swapped_(is_swapped) {}

  template <class Number>
  Number take() {
    const char* const start = text(sizeof(Number)).data();
    std::array<char, sizeof(Number)> bytes{};
    if (is_swapped_) [[unlikely]] {
      std::reverse_copy(start, start + sizeof(Number), bytes.data());
      return std::bit_cast<Number>(bytes);
    }
    std::memcpy(bytes.data(), start, sizeof(Number));
    return std::bit_cast<Number>(bytes);
  }
  std::uint64_t u16() { return take<std::uint16_t>(); }
  std::uint64_t u32() { return take<std::uint32_t>(); }
  std::uint64_t u64() { return take<std::uint64_t>(); }

  std::string_view text(std::size_t count) {
    const std::string_view taken(left_.data(), count);
    left_.remove_prefix(count);
    return taken;
  }
  [[nodiscard]] std::size_t left() const { return left_.size(); }

 private:
  std::string_view left_;
  bool is_swapped_;
};

/// The fields of a part of `file`, which last until `bytes` changes. Throws as `BinaryFile::read`.
[[nodiscard]] inline Fields fields_at(const BinaryFile& file, std::uint64_t offset,
                                      std::uint64_t count, std::string_view what,
                                      std::string& bytes) {
  file.read(offset, count, what, bytes);
  return {bytes, file.is_swapped()};
}

}  // namespace accrue::count
