#pragma once

#include <array>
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

/// Which edges of a board are glued together. A tile may then lie across them, if its cells stay
/// distinct. Two such placements both count, even if they cover the same cells.
enum class Wrap : std::uint8_t {
  kNone,
  kHeight,   ///< Top to bottom.
  kWidth,    ///< Left to right.
  kTorus,    ///< Both.
  kMoebius,  ///< Left to right, upside down.
  kKlein,    ///< As kMoebius, and top to bottom.
};

/// In the order of the enumerators.
inline constexpr std::array<std::string_view, 6> kWrapNames{"none",  "height",  "width",
                                                            "torus", "moebius", "klein"};

/// The cells to be covered: a rectangle, a box, or a drawn region that may have holes.
class Board {
 public:
  /// `height` rows of `width` cells, in O(1) space. The first triangle points up.
  [[nodiscard]] static Board rectangle(std::uint64_t height, std::uint64_t width,
                                       Lattice lattice = Lattice::kSquare);
  /// Of cubes. Pieces turn in space on it, even if it has a single layer.
  [[nodiscard]] static Board box(std::uint64_t height, std::uint64_t width, std::uint64_t layers);

  /// O(cells). Throws InputError if the mask's sizes disagree or it has layers on a lattice without
  /// them, and LimitError past kMaxDrawnCells.
  [[nodiscard]] static Board from_mask(const Mask& mask, Lattice lattice = Lattice::kSquare);

  /// Reads rows of `#` for a cell and `.` for none. Short rows end in gaps, and a line of dashes
  /// starts another layer. A drawing in one line has `/` between rows and `|` between layers.
  /// Triangles are drawn `^` and `v`. Throws InputError naming the line at fault, and LimitError
  /// past kMaxDrawnCells.
  [[nodiscard]] static Board parse(std::string_view drawing, const DrawingOptions& options = {},
                                   const Execution& execution = {});

  /// As `parse`, from a file that may be compressed; "-" is standard input. Also throws IoError.
  [[nodiscard]] static Board read(const std::filesystem::path& path,
                                  Lattice lattice = Lattice::kSquare,
                                  const Execution& execution = {});

  /// The same cells, with the edges of their box glued. Throws InputError if the lattice would not
  /// match across the join.
  [[nodiscard]] Board wrapped(Wrap wrap) const;

  [[nodiscard]] std::uint64_t height() const { return sides_[0]; }
  [[nodiscard]] std::uint64_t width() const { return sides_[1]; }
  [[nodiscard]] std::uint64_t layers() const { return sides_[2]; }
  [[nodiscard]] Lattice lattice() const { return lattice_; }
  [[nodiscard]] Wrap wrap() const { return wrap_; }
  /// Whether it has three dimensions.
  [[nodiscard]] bool is_solid() const { return is_solid_; }
  /// As in Mask.
  [[nodiscard]] bool starts_down() const { return starts_down_; }
  /// Whether every cell within the sides is to be covered.
  [[nodiscard]] bool is_rectangle() const { return drawn_.empty(); }

  /// Whether the cell is to be covered; false outside the board.
  [[nodiscard]] bool contains(std::uint64_t row, std::uint64_t column,
                              std::uint64_t layer = 0) const {
    return row < height() && column < width() && layer < layers() &&
           (is_rectangle() || drawn_[(layer * height() + row) * width() + column]);
  }

  /// Of 0 and 1. O(cells). Throws LimitError past kMaxDrawnCells.
  [[nodiscard]] Mask mask() const;

  friend bool operator==(const Board&, const Board&) = default;

 private:
  Board() = default;

  std::array<std::uint64_t, 3> sides_{};
  std::vector<bool> drawn_;
  Lattice lattice_ = Lattice::kSquare;
  Wrap wrap_ = Wrap::kNone;
  bool is_solid_ = false;
  bool starts_down_ = false;
};

}  // namespace accrue::tile
