#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

#include "accrue/execution.hpp"
#include "accrue/tile/mask.hpp"

namespace accrue::tile {

/// The longest that the short side of a board, or the height of a strip, may be.
inline constexpr std::uint64_t kMaxShortSide = 1000;
/// The most cells, gaps included, in a drawn region or in a board whose tilings are shown.
inline constexpr std::uint64_t kMaxDrawnCells = 10'000'000;

/// The cells to be covered: a rectangle, or a drawn region that may have holes.
class Board {
 public:
  /// O(1) space, however long the sides are.
  [[nodiscard]] static Board rectangle(std::uint64_t height, std::uint64_t width);

  /// O(cells). Throws InputError if the mask's sizes disagree, and LimitError past kMaxDrawnCells.
  [[nodiscard]] static Board from_mask(const Mask& mask);

  /// Reads rows of `#` for a cell and `.` for none; short rows end in gaps, and a blank line
  /// between rows is passed over with a warning. Throws InputError
  /// "`name`:LINE: what is wrong", and LimitError past kMaxDrawnCells.
  [[nodiscard]] static Board parse(std::string_view drawing, std::string_view name = "input",
                                   const Execution& execution = {});

  /// As `parse`, from a file that may be compressed; "-" is standard input. Also throws IoError.
  [[nodiscard]] static Board read(const std::filesystem::path& path,
                                  const Execution& execution = {});

  [[nodiscard]] std::uint64_t height() const { return height_; }
  [[nodiscard]] std::uint64_t width() const { return width_; }
  /// Whether every cell within the height and width is to be covered.
  [[nodiscard]] bool is_rectangle() const { return drawn_.empty(); }

  /// Whether the cell is to be covered; false outside the board.
  [[nodiscard]] bool contains(std::uint64_t row, std::uint64_t column) const {
    return row < height_ && column < width_ && (is_rectangle() || drawn_[row * width_ + column]);
  }

  /// Of 0 and 1. O(cells). Throws LimitError past kMaxDrawnCells.
  [[nodiscard]] Mask mask() const;

 private:
  friend struct Drawing;

  Board(std::uint64_t height, std::uint64_t width, std::vector<bool> drawn);

  std::uint64_t height_;
  std::uint64_t width_;
  std::vector<bool> drawn_;
};

}  // namespace accrue::tile
