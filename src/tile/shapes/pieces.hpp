#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "accrue/tile/tile_set.hpp"
#include "tile/shapes/masks.hpp"
#include "tile/shapes/shape.hpp"

namespace accrue::tile {

/// How a piece may be used.
struct Use {
  Freedom freedom = Freedom::kFree;
  Copies copies{};
  std::uint32_t colours = 1;
};

struct Piece {
  std::string name;
  std::vector<Shape> orientations;
  Use use;
  /// The item of a list that it came from, without suffixes.
  std::string item{};

  [[nodiscard]] std::uint64_t area() const { return orientations.front().cells().size(); }
};

/// No two pieces share an orientation.
using Pieces = std::vector<Piece>;

struct TileSet::Contents {
  Lattice lattice = Lattice::kSquare;
  /// As they were given: not yet turned, since that depends on the board, and perhaps repeated.
  std::vector<Piece> listed{};
  /// Each listing of the family `squares`, whose members depend on the board.
  std::vector<Use> squares{};

  [[nodiscard]] TileSet into_set() && { return TileSet(std::move(*this)); }
};

/// Gathers pieces in all their orientations, and settles what it means to list a shape twice.
class PieceList {
 public:
  explicit PieceList(Grid grid) : grid_(grid) {}

  /// Throws InputError if `piece` overlaps an earlier one in a way that has no clear meaning, and
  /// LimitError if the list grows too large.
  void add(Piece piece);

  [[nodiscard]] const Pieces& pieces() const { return pieces_; }

 private:
  Grid grid_;
  Pieces pieces_;
  std::map<Shape, std::size_t> owners_;
  std::uint64_t moves_ = 0;
  std::uint64_t cells_ = 0;
};

/// Whether some piece of `tiles` has layers.
[[nodiscard]] bool has_solid_pieces(const TileSet& tiles);

/// The pieces of `tiles` in the plane or in space, with `squares` up to a side of `largest_square`.
[[nodiscard]] Pieces pieces_for(const TileSet& tiles, std::uint64_t largest_square,
                                bool is_solid = false);

/// The orientations of the item or piece of `tiles` that has this name, in any case. Failing that,
/// those of the list `name`. Throws InputError if none of them is among `pieces`.
[[nodiscard]] std::set<Shape> orientations_named(std::string_view name, const TileSet& tiles,
                                                 std::uint64_t largest_square, bool is_solid);

/// False only if the areas of the pieces cannot add up to `area`.
[[nodiscard]] bool can_total(const Pieces& pieces, __uint128_t area);

}  // namespace accrue::tile
