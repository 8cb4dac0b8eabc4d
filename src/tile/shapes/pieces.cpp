#include "tile/shapes/pieces.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "accrue/error.hpp"
#include "runtime/wording.hpp"

namespace accrue::tile {
namespace {

// The first keeps the sum of a step's moves within a word.
constexpr std::size_t kMostOrientations = 50'000;
constexpr std::uint64_t kMostCells = 1'000'000;

}  // namespace

void PieceList::add(Piece piece) {
  for (const Shape& shape : piece.orientations) {
    const auto owner = owners_.find(shape);
    if (owner == owners_.end()) continue;
    Piece& earlier = pieces_[owner->second];
    if (piece.copies == 0 && earlier.copies == 0) continue;
    if (piece.copies == 0 || earlier.copies == 0 ||
        !std::ranges::is_permutation(piece.orientations, earlier.orientations)) {
      throw InputError(piece.name + " has the shape of " + earlier.name +
                       "; a shape marked :once can be listed again only with the same suffixes");
    }
    earlier.copies += piece.copies;
    return;
  }
  std::erase_if(piece.orientations, [&](const Shape& shape) { return owners_.contains(shape); });
  if (piece.orientations.empty()) return;
  for (const Shape& shape : piece.orientations) owners_.emplace(shape, pieces_.size());
  cells_ += piece.area() * piece.orientations.size();
  if (owners_.size() > kMostOrientations || cells_ > kMostCells) {
    throw LimitError("a tile set may have at most " + runtime::with_commas(kMostOrientations) +
                     " orientations, with " + runtime::with_commas(kMostCells) + " cells in all");
  }
  pieces_.push_back(std::move(piece));
}

Pieces pieces_for(const TileSet& tiles, std::uint64_t side) {
  const auto& [listed, squares] = tiles.contents();
  if (!squares) return listed.pieces();
  if (side > kMaxTileSide) {
    throw LimitError("squares would include a tile of side " + std::to_string(side) +
                     ", and the limit is " + std::to_string(kMaxTileSide));
  }
  PieceList list = listed;
  for (int size = 1; std::cmp_less_equal(size, side); ++size) {
    const std::string name = std::to_string(size) + 'x' + std::to_string(size);
    list.add({name, {Shape::rectangle(size, size)}, *squares});
  }
  return list.pieces();
}

std::uint64_t first_regular_width(const TileSet& tiles, std::uint64_t height) {
  return tiles.contents().squares.value_or(0) > 0 ? height : 1;
}

Pieces transposed(Pieces pieces) {
  for (Piece& piece : pieces) {
    for (Shape& shape : piece.orientations) shape = shape.transposed();
  }
  return pieces;
}

bool can_total(const Pieces& pieces, __uint128_t area) {
  std::set<std::uint64_t> sizes;
  for (const Piece& piece : pieces) {
    const std::uint64_t forced = piece.area() * piece.copies;
    if (forced > area) return false;
    area -= forced;
    if (piece.copies == 0) sizes.insert(piece.area());
  }
  if (sizes.empty()) return area == 0;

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
