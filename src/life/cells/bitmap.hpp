#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "life/geometry.hpp"

namespace accrue::life {

using Word = std::uint64_t;
inline constexpr std::int64_t kWordBits = 64;

/// A bit for each cell of a box. Rows take whole words, and the leftmost cell is the lowest bit.
class Bitmap {
 public:
  /// Takes a new box and clears every cell, keeping the memory.
  void reset(const Box& box) {
    box_ = box;
    pitch_ = ceil_div(box.width, kWordBits);
    words_.assign(pitch_ * (box.height + 1) + kSlack, 0);
  }

  [[nodiscard]] const Box& box() const { return box_; }
  /// The words in a row.
  [[nodiscard]] std::int64_t pitch() const { return pitch_; }

  /// Row `index`, counted from the top of the box.
  [[nodiscard]] Word* row(std::int64_t index) { return words_.data() + 1 + index * pitch_; }
  [[nodiscard]] const Word* row(std::int64_t index) const {
    return words_.data() + 1 + index * pitch_;
  }

 private:
  // A word before the first row, and a row and a vector after the last, spare the callers from
  // treating edges apart.
  static constexpr std::int64_t kSlack = 1 + 8;

  Box box_;
  std::int64_t pitch_ = 0;
  std::vector<Word> words_;
};

}  // namespace accrue::life
