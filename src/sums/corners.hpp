#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "accrue/sums/array.hpp"

namespace accrue::sums {

/// The corners of a box, as cells of a flat array, each to be added or taken away. They are built
/// up an axis at a time.
class Corners {
 public:
  /// Starts afresh with one corner, which is added.
  void reset() {
    entries_[0] = 0;
    size_ = 1;
  }
  void clear() { size_ = 0; }

  /// Moves every corner on by `near` cells. If `has_far`, each gains a partner of the opposite
  /// sign, `far` cells on from where it was.
  void add_axis(std::int64_t near, std::int64_t far, bool has_far) {
    for (std::size_t at = 0; at < size_; ++at) {
      entries_[size_ + at] = (entries_[at] + 2 * far) ^ 1;
      entries_[at] += 2 * near;
    }
    size_ <<= has_far ? 1 : 0;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::int64_t cell(std::size_t corner) const { return entries_[corner] >> 1; }

  /// `word`, negated if the corner is taken away.
  template <class Word>
  [[nodiscard]] Word with_sign(std::size_t corner, Word word) const {
    const auto flip = static_cast<Word>(-(entries_[corner] & 1));
    return (word ^ flip) - flip;
  }

 private:
  std::size_t size_ = 0;
  /// Twice the cell, plus 1 to take it away.
  std::array<std::int64_t, std::size_t{1} << kMaxDimensions> entries_;
};

}  // namespace accrue::sums
