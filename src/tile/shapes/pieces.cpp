#include "tile/shapes/pieces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"
#include "tile/shapes/tile_list.hpp"

namespace accrue::tile {
namespace {

// This keeps the sum of a step's moves within a word.
constexpr std::size_t kMostOrientations = 50'000;

std::vector<Shape> all_orientations(const Piece& piece, Grid grid) {
  std::vector<Shape> all;
  std::set<Shape> seen;
  for (const Shape& given : piece.orientations) {
    for (Shape& image : orientations(given, piece.use.freedom, grid)) {
      if (seen.insert(image).second) all.push_back(std::move(image));
    }
  }
  return all;
}

/// Before shapes that are listed twice are settled.
std::vector<Piece> as_listed(const TileSet& tiles, const Sides& room) {
  std::vector<Piece> listed = tiles.contents().listed;
  for (const auto& [family, use, less] : tiles.contents().sized) {
    for (auto& [name, shape] : members_of(family, room, use.freedom)) {
      Piece piece{std::move(name), {std::move(shape)}, use, std::string(name_of(family))};
      const auto takes = [&](const Selection& gone) { return gone.has(piece, tiles.lattice()); };
      if (std::ranges::none_of(less, takes)) listed.push_back(std::move(piece));
    }
  }
  return listed;
}

std::set<Shape> orientations_where(const std::vector<Piece>& listed, Grid grid, const auto& holds) {
  std::set<Shape> shapes;
  for (const Piece& piece : listed) {
    if (!holds(piece)) continue;
    for (Shape& shape : all_orientations(piece, grid)) shapes.insert(std::move(shape));
  }
  return shapes;
}

}  // namespace

bool Selection::has(const Piece& piece, Lattice lattice) const {
  const Shape& given = piece.orientations.front();
  const auto is_named = [&](const Shape& shape) { return shapes.contains(shape); };
  return std::ranges::any_of(families, [&](SizedFamily each) { return is_member(each, given); }) ||
         std::ranges::any_of(all_orientations(piece, {lattice, given.sides().layer > 1}), is_named);
}

void PieceList::add(Piece piece) {
  piece.orientations = all_orientations(piece, grid_);
  const Copies copies = piece.use.copies;
  for (const Shape& shape : piece.orientations) {
    const auto owner = owners_.find(shape);
    if (owner == owners_.end()) continue;
    Piece& earlier = pieces_[owner->second];
    Copies& total = earlier.use.copies;
    const bool is_alike =
        copies.is_limited() == total.is_limited() && piece.use.colours == earlier.use.colours;
    if (is_alike && !copies.is_limited()) continue;
    if (!is_alike || !std::ranges::is_permutation(piece.orientations, earlier.orientations)) {
      throw InputError(
          (piece.name == earlier.name ? piece.name + " is listed twice"
                                      : piece.name + " has the shape of " + earlier.name) +
          "; both must be counted or neither, and have the same colours and orientations");
    }
    if (copies.most >= Copies::kAny - total.most) throw LimitError("a piece has too many copies");
    total = {total.least + copies.least, total.most + copies.most};
    return;
  }
  std::erase_if(piece.orientations, [&](const Shape& shape) { return owners_.contains(shape); });
  if (piece.orientations.empty()) return;
  for (const Shape& shape : piece.orientations) owners_.emplace(shape, pieces_.size());
  moves_ += std::uint64_t{piece.use.colours} * piece.orientations.size();
  cells_ += piece.area() * piece.orientations.size();
  if (moves_ > kMostOrientations || cells_ > kMostCellsInSet) {
    throw LimitError("a tile set may have at most " + runtime::with_commas(kMostOrientations) +
                     " orientations, each colour apart, with " +
                     runtime::with_commas(kMostCellsInSet) + " cells in all");
  }
  pieces_.push_back(std::move(piece));
}

bool has_solid_pieces(const TileSet& tiles) {
  const auto is_solid_item = [](const SizedItem& item) { return is_solid(item.family); };
  return std::ranges::any_of(tiles.contents().sized, is_solid_item) ||
         std::ranges::any_of(tiles.contents().listed, [](const Piece& piece) {
           return std::ranges::any_of(piece.orientations,
                                      [](const Shape& shape) { return shape.sides().layer > 1; });
         });
}

Pieces pieces_for(const TileSet& tiles, const Sides& room, bool is_solid) {
  PieceList list({tiles.lattice(), is_solid});
  for (Piece& piece : as_listed(tiles, room)) list.add(std::move(piece));
  return list.pieces();
}

Pieces pieces_up_to(const TileSet& tiles, std::uint64_t longest_side, bool in_space) {
  in_space = in_space || has_solid_pieces(tiles);
  return pieces_for(tiles, {longest_side, longest_side, in_space ? longest_side : 1}, in_space);
}

std::set<Shape> orientations_named(std::string_view name, const TileSet& tiles, const Sides& room,
                                   bool is_solid) {
  const Grid grid{tiles.lattice(), is_solid};
  const auto listed = as_listed(tiles, room);
  std::set<Shape> named = orientations_where(listed, grid, [&](const Piece& piece) {
    return io::equal_ignoring_case(piece.item, io::trim(name)) ||
           io::equal_ignoring_case(piece.name, io::trim(name));
  });
  if (!named.empty()) return named;

  const InputError missing(runtime::quoted(name) + " is no item of the tile set");
  const auto everything = [](const Piece&) { return true; };
  try {
    const auto no_file = [&](std::string_view) -> io::Input { throw InputError(missing); };
    const TileSet wanted = parse_tile_list(name, no_file, {}, grid.lattice);
    named = orientations_where(as_listed(wanted, room), grid, everything);
  } catch (const InputError&) {
    throw InputError(missing);
  }
  // A member of a sized family that is too large for the board is in the set all the same.
  const auto is_listed = [&, all = orientations_where(listed, grid, everything)](const Shape& one) {
    const auto has_it = [&](const SizedItem& item) { return is_member(item.family, one); };
    return all.contains(one) || std::ranges::any_of(tiles.contents().sized, has_it);
  };
  if (!named.empty() && std::ranges::none_of(named, is_listed)) throw InputError(missing);
  return named;
}

bool can_total(const Pieces& pieces, __uint128_t area) {
  std::set<std::uint64_t> sizes;
  __uint128_t most_extra = 0;
  bool has_no_limit = false;
  for (const Piece& piece : pieces) {
    const auto [least, most] = piece.use.copies;
    if (piece.area() * least > area) return false;
    area -= piece.area() * least;
    if (most > least) sizes.insert(piece.area());
    most_extra += piece.area() * (most - least);
    has_no_limit = has_no_limit || !piece.use.copies.is_limited();
  }
  if (sizes.empty() || (!has_no_limit && area > most_extra)) return area == 0;

  // The least total in each class modulo the smallest size; any larger one adds that size.
  const std::uint64_t smallest = *sizes.begin();
  constexpr std::uint64_t kNever = UINT64_MAX;
  std::vector<std::uint64_t> least(smallest, kNever);
  std::set<std::uint64_t> totals{0};
  while (!totals.empty()) {
    const std::uint64_t total = totals.extract(totals.begin()).value();
    if (least[total % smallest] != kNever) continue;
    least[total % smallest] = total;
    for (const std::uint64_t size : sizes) totals.insert(total + size);
  }
  const std::uint64_t needed = least[static_cast<std::size_t>(area % smallest)];
  return needed != kNever && needed <= area;
}

}  // namespace accrue::tile
