#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/execution.hpp"
#include "accrue/tile/mask.hpp"

namespace accrue::tile {

/// The most rows, columns or layers that one tile may span.
inline constexpr int kMaxTileSide = 64;

/// How a tile may be moved, besides being shifted.
enum class Freedom : std::uint8_t {
  kFree,      ///< Turned and flipped.
  kOneSided,  ///< Only turned.
  kFixed,     ///< Not at all.
};

/// The distinct images of `shape`, without margins and itself first. One with layers turns in
/// space. Throws InputError if it has no cell or its sizes disagree, and LimitError if it spans
/// more than kMaxTileSide.
[[nodiscard]] std::vector<Mask> orientations(const Mask& shape, Freedom freedom = Freedom::kFree,
                                             Lattice lattice = Lattice::kSquare);

/// How many times every tiling uses a piece.
struct Copies {
  static constexpr std::uint32_t kAny = UINT32_MAX;

  std::uint32_t least = 0;
  /// If this is kAny, `least` is 0.
  std::uint32_t most = kAny;

  [[nodiscard]] bool is_limited() const { return most != kAny; }

  friend bool operator==(const Copies&, const Copies&) = default;
};

/// One piece of a set.
struct Tile {
  std::string name{};
  /// The ways in which it may lie, which all have the same number of cells.
  std::vector<Mask> orientations{};
  Copies copies{};
  /// Each copy has any one of so many colours.
  std::uint32_t colours = 1;
  /// It may also lie as this can move those, which on a board with layers is in space.
  Freedom freedom = Freedom::kFixed;

  friend bool operator==(const Tile&, const Tile&) = default;
};

/// The pieces that a tiling may use. Immutable, and cheap to copy.
class TileSet {
 public:
  /// Reads a list such as "I3,L3", "pentominoes:once" or "2x3,##/#.:fixed"; docs/tile.md has the
  /// whole language. An item "@FILE" reads that file's drawings. Throws InputError naming the
  /// item at fault, LimitError for a tile or a set that is too large, and IoError.
  [[nodiscard]] static TileSet parse(std::string_view list, Lattice lattice = Lattice::kSquare,
                                     const Execution& execution = {});

  /// Reads drawings between blank lines, as "@FILE" does.
  [[nodiscard]] static TileSet parse_drawings(std::string_view text,
                                              const DrawingOptions& options = {},
                                              const Execution& execution = {});

  /// A shape listed twice means what it does in `parse`. Throws as `orientations` and `parse` do,
  /// and InputError if there is no tile or one is malformed.
  [[nodiscard]] static TileSet from_tiles(std::span<const Tile> tiles,
                                          Lattice lattice = Lattice::kSquare);

  /// The pieces, with the members of a family such as `squares` up to a side of `longest_side`.
  /// Throws LimitError if that is over kMaxTileSide, or makes the set too large.
  [[nodiscard]] std::vector<Tile> tiles(std::uint64_t longest_side = 0) const;

  /// Whether the set has a family such as `squares`, with a member of each size that fits the
  /// board.
  [[nodiscard]] bool depends_on_board() const;

  [[nodiscard]] Lattice lattice() const;

  /// Opaque outside the library.
  struct Contents;
  [[nodiscard]] const Contents& contents() const { return *contents_; }

 private:
  explicit TileSet(Contents contents);

  std::shared_ptr<const Contents> contents_;
};

/// Draws each piece in every orientation that is in use or, if `in_space`, as it lies on a board
/// with layers. That is an InputError on any lattice but squares.
void write_text(const TileSet& tiles, std::ostream& out, bool in_space = false);

}  // namespace accrue::tile
