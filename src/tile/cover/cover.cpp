#include "tile/cover/cover.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "accrue/error.hpp"

namespace accrue::tile {
namespace {

/// The sides without empty margins.
Sides tight_sides_of(const Board& board) {
  if (board.is_rectangle() || board.wrap() != Wrap::kNone) return sides_of(board);
  return sides_of(Space(board).tight_sides());
}

/// What the members of a sized family must fit within.
Sides room_of(const Puzzle& puzzle) {
  return puzzle.tiles.depends_on_board() ? tight_sides_of(puzzle.board) : Sides{};
}

/// False only if no placement is possible. Glued edges can make room for a long piece.
bool may_fit(const Shape& shape, const Sides& sides, Wrap wrap) {
  for (int axis = 0; axis < kAxes; ++axis) {
    if (!is_glued(wrap, axis) && std::cmp_greater(shape.sides()[axis], sides[axis])) return false;
  }
  return true;
}

}  // namespace

Pieces pieces_of(const Puzzle& puzzle) {
  const auto& [tiles, board, rules] = puzzle;
  if (tiles.lattice() != board.lattice()) {
    throw InputError(fmt::format("the tiles are of the {} lattice, and the board of the {} lattice",
                                 name_of(tiles.lattice()), name_of(board.lattice())));
  }
  for (const SizedItem& item : tiles.contents().sized)
    check_dimensions(item.family, board.is_solid());
  if (has_solid_pieces(tiles) && !board.is_solid()) {
    throw InputError("a piece has layers, and the board is flat; give the board a third side");
  }
  check_rules(rules, board);
  return pieces_for(tiles, room_of(puzzle), board.is_solid());
}

bool is_plainly_untileable(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const Sides sides = tight_sides_of(board);
  Pieces pieces = pieces_of(puzzle);
  for (Piece& piece : pieces) {
    std::erase_if(piece.orientations,
                  [&](const Shape& shape) { return !may_fit(shape, sides, board.wrap()); });
    if (piece.orientations.empty() && piece.use.copies.least > 0) return true;
  }
  std::erase_if(pieces, [](const Piece& piece) { return piece.orientations.empty(); });
  __uint128_t area = board.is_rectangle() ? 0 : Space(board).cells().size();
  if (board.is_rectangle() &&
      __builtin_mul_overflow(__uint128_t{sides[0]} * sides[1], __uint128_t{sides[2]}, &area)) {
    return false;
  }
  return !can_total(pieces, area);
}

Cover::Cover(const Puzzle& puzzle, std::optional<std::string_view> tallied)
    : pieces_(pieces_of(puzzle)),
      space_(puzzle.board),
      rules_(puzzle.rules),
      conditions_(space_, rules_),
      has_tally_(tallied.has_value()) {
  const std::set<Shape> named =
      tallied ? orientations_named(*tallied, puzzle.tiles, room_of(puzzle), puzzle.board.is_solid())
              : std::set<Shape>();
  for (std::uint32_t piece = 0; piece < pieces_.size(); ++piece) {
    for (const Shape& shape : pieces_[piece].orientations) {
      numbers_.emplace(shape, orientations_.size());
      const bool is_usable = pieces_[piece].use.copies.most > 0 &&
                             may_fit(shape, sides_of(puzzle.board), space_.wrap());
      orientations_.push_back({&shape, piece, named.contains(shape), is_usable});
      reach_ = greatest_corner(std::array{reach_, shape.sides()});
    }
  }
}

std::optional<std::uint32_t> Cover::find(const Shape& shape) const {
  const auto found = numbers_.find(shape);
  return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

Placement Cover::placement(std::uint32_t orientation, std::uint32_t anchor, Cell cell) const {
  const Shape& shape = *orientations_[orientation].shape;
  const Cell offset = shape.cells()[anchor];
  if (space_.wrap() != Wrap::kNone) cell = space_.copy_under(cell, offset - shape.corner());
  return {orientation, cell - offset};
}

std::vector<Cell> Cover::cells_of(const Placement& placement) const {
  std::vector<Cell> cells = orientations_[placement.orientation].shape->cells();
  for (Cell& cell : cells) cell = cell + placement.shift;
  return cells;
}

Placement Cover::image(const Placement& placement, const Motion& symmetry) const {
  if (!is_twisted(space_.wrap()) && symmetry.turn() == Motion(space_.grid().lattice)) {
    const Cell corner = orientations_[placement.orientation].shape->corner();
    return {placement.orientation, space_.home(symmetry(corner + placement.shift), 1) - corner};
  }
  std::vector<Cell> cells = cells_of(placement);
  const auto move = [&](const Motion& motion) {
    for (Cell& cell : cells) cell = motion(cell);
  };
  move(symmetry);
  // Turning over makes another corner the least, so it may take a second trip.
  for (int trip = 0; trip < 2; ++trip) move(space_.homeward(least_corner(cells)));
  const Cell corner = least_corner(cells);
  const Shape shape(std::move(cells), space_.grid().lattice);
  return {numbers_.at(shape), corner - shape.corner()};
}

std::uint32_t Cover::image(std::uint32_t piece, const Motion& symmetry) const {
  return orientations_[numbers_.at(pieces_[piece].orientations.front().moved(symmetry))].piece;
}

bool Cover::lay(const Placement& placement, std::span<const std::uint32_t> ranks,
                std::uint32_t least, Footprint& footprint) const {
  for (const Cell offset : orientations_[placement.orientation].shape->cells()) {
    const CellId id = space_.find(offset + placement.shift);
    if (id == kNoCell || ranks[id] < least) return false;
    footprint.cells.push_back(id);
  }
  footprint.placements.push_back(placement);
  return true;
}

bool Cover::complete(std::span<const std::uint32_t> ranks, const Motion* symmetry,
                     Footprint& footprint) const {
  const Placement first = footprint.placements.front();
  if (symmetry != nullptr) {
    for (auto next = image(first, *symmetry); next != first; next = image(next, *symmetry)) {
      lay(next, ranks, 0, footprint);
    }
  }
  if (symmetry != nullptr || space_.wrap() != Wrap::kNone) {
    std::ranges::sort(footprint.cells);
    if (std::ranges::adjacent_find(footprint.cells) != footprint.cells.end()) return false;
  }
  footprint.touched.clear();
  if (conditions_.end() == space_.places()) return true;
  for (const Placement& placement : footprint.placements) {
    conditions_.add_touched(cells_of(placement), footprint.touched);
  }
  std::ranges::sort(footprint.touched);
  const auto& touched = footprint.touched;
  for (std::size_t at = SideConditions::kMostAtPoint; at < touched.size(); ++at) {
    const bool is_crowded = touched[at] == touched[at - SideConditions::kMostAtPoint];
    if (is_crowded && conditions_.is_point(touched[at])) return false;
  }
  return true;
}

void Cover::for_each_footprint(CellId cell, std::span<const std::uint32_t> ranks,
                               const Motion* symmetry, const OnFootprint& on_footprint) const {
  const Cell at = space_.cell(cell);
  const bool has_parity = space_.grid().lattice == Lattice::kTriangle;
  // Most anchors of a large tile have a cell to their left, and one look rules them all out.
  constexpr Cell kLeft{.column = -1};
  const CellId left = space_.find(at + kLeft);
  const bool is_left_barred =
      space_.wrap() == Wrap::kNone && (left == kNoCell || ranks[left] < ranks[cell]);
  Footprint footprint;
  for (std::uint32_t orientation = 0; orientation < orientations_.size(); ++orientation) {
    if (!orientations_[orientation].is_usable) continue;
    const auto& offsets = orientations_[orientation].shape->cells();
    for (footprint.anchor = 0; footprint.anchor < offsets.size(); ++footprint.anchor) {
      if (footprint.anchor > 0 && is_left_barred &&
          offsets[footprint.anchor - 1] == offsets[footprint.anchor] + kLeft) {
        continue;
      }
      const Placement laid = placement(orientation, footprint.anchor, at);
      if (has_parity && !laid.shift.is_even()) continue;
      footprint.placements.clear();
      footprint.cells.clear();
      if (lay(laid, ranks, ranks[cell], footprint) && complete(ranks, symmetry, footprint)) {
        on_footprint(footprint);
      }
    }
  }
}

}  // namespace accrue::tile
