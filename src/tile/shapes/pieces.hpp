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
#include "tile/shapes/sized_family.hpp"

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

/// Some shapes, by name or by their families.
struct Selection {
  std::set<Shape> shapes{};
  std::vector<SizedFamily> families{};

  /// Whether any orientation of `piece` is among them.
  [[nodiscard]] bool has(const Piece& piece, Lattice lattice) const;
};

/// An item of a list whose members depend on the board.
struct SizedItem {
  SizedFamily family;
  Use use;
  /// What later items have taken away.
  std::vector<Selection> less{};
};

struct TileSet::Contents {
  Lattice lattice = Lattice::kSquare;
  /// As they were given: not yet turned, since that depends on the board, and perhaps repeated.
  std::vector<Piece> listed{};
  std::vector<SizedItem> sized{};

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

/// The pieces of `tiles` in the plane or in space, with the members of sized families that fit
/// within `room`.
[[nodiscard]] Pieces pieces_for(const TileSet& tiles, const Sides& room, bool is_solid);

/// The same with no board in mind, and with the members of sized families up to `longest_side`.
[[nodiscard]] Pieces pieces_up_to(const TileSet& tiles, std::uint64_t longest_side, bool in_space);

/// The orientations of the item or piece of `tiles` that has this name, in any case. Failing that,
/// those of the list `name`. Throws InputError if none of them is among `pieces`.
[[nodiscard]] std::set<Shape> orientations_named(std::string_view name, const TileSet& tiles,
                                                 const Sides& room, bool is_solid);

/// False only if the areas of the pieces cannot add up to `area`.
[[nodiscard]] bool can_total(const Pieces& pieces, __uint128_t area);

}  // namespace accrue::tile
