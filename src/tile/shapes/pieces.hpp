#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "accrue/tile/tile_set.hpp"
#include "tile/shapes/shape.hpp"

namespace accrue::tile {

struct Piece {
  std::string name;
  std::vector<Shape> orientations;
  /// Every tiling uses exactly this many; 0 for no limit.
  int copies = 0;

  [[nodiscard]] std::uint64_t area() const { return orientations.front().cells().size(); }
};

/// No two pieces share an orientation.
using Pieces = std::vector<Piece>;

/// Gathers pieces, and settles what it means to list a shape twice.
class PieceList {
 public:
  /// Throws InputError if `piece` overlaps an earlier one in a way that has no clear meaning, and
  /// LimitError if the list grows too large.
  void add(Piece piece);

  [[nodiscard]] const Pieces& pieces() const { return pieces_; }

 private:
  Pieces pieces_;
  std::map<Shape, std::size_t> owners_;
  std::uint64_t cells_ = 0;
};

struct TileSet::Contents {
  PieceList listed;
  /// If the family `squares` is there, whose members depend on the board: the copies of each.
  std::optional<int> squares;

  [[nodiscard]] TileSet into_set() && { return TileSet(std::move(*this)); }
};

/// The pieces of `tiles` for a board whose short side is `side`.
[[nodiscard]] Pieces pieces_for(const TileSet& tiles, std::uint64_t side);

/// The least width from which a strip of `height` has the same pieces, and they alone decide its
/// count. A narrower board must not use the squares that do not fit it.
[[nodiscard]] std::uint64_t first_regular_width(const TileSet& tiles, std::uint64_t height);

[[nodiscard]] Pieces transposed(Pieces pieces);

/// Whether the areas of the pieces can add up to `area`.
[[nodiscard]] bool can_total(const Pieces& pieces, __uint128_t area);

}  // namespace accrue::tile
