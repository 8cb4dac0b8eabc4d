#include "tile/sampling/tiling_index.hpp"

#include <utility>

#include "accrue/error.hpp"
#include "tile/sampling/natural.hpp"
#include "tile/shapes/masks.hpp"

namespace accrue::tile {
namespace {

void number_in_reading_order(Tiling& tiling, std::uint32_t tiles) {
  std::vector<std::uint32_t> numbers(tiles + 1);
  std::uint32_t seen = 0;
  for (std::uint32_t& tile : tiling.cells) {
    if (tile != 0 && numbers[tile] == 0) numbers[tile] = ++seen;
    tile = numbers[tile];
  }
}

}  // namespace

TilingIndex::TilingIndex(const TileSet& tiles, Board board, const MakeNumbering& make,
                         const Execution& execution)
    : job_(tiling_job(execution)), board_(std::move(board)), layout_(board_) {
  const auto pieces = layout_.adapt(pieces_for(tiles, layout_.rows()));
  if (!pieces) return;
  check_drawn_sides("a board whose tilings are shown", board_.height(), board_.width());
  const std::uint64_t held_before = job_.budget().held();
  if (plan_.emplace(*pieces, layout_, job_).has_tilings()) numbering_ = make(*plan_, job_);
  held_bytes_ = job_.budget().held() - std::min(held_before, job_.budget().held());
}

Tiling TilingIndex::at(const Integer& index, const Execution& execution) const {
  if (index.is_negative() || !(Natural(index) < Natural(count()))) {
    throw InputError(
        "there is no tiling numbered so; they count from 0 to one less than their number");
  }
  Job job = tiling_job(execution);
  if (job.execution().held_memory != job_.execution().held_memory)
    job.budget().acquire(held_bytes_);
  constexpr std::uint64_t kBytesPerCell = sizeof(void*) + 2 * sizeof(std::uint32_t);
  job.budget().acquire(kBytesPerCell * board_.height() * board_.width());
  std::vector<const Placement*> tiles(plan_->cells());
  numbering_->walk(
      index, [&](std::size_t cell, const Move& move) { tiles[cell] = move.placement; }, job);
  return paint(tiles);
}

Tiling TilingIndex::sample(std::uint64_t seed, const Execution& execution) const {
  if (!numbering_) throw InputError("the board has no tiling");
  return at(Natural(count()).random_below(seed), execution);
}

Tiling TilingIndex::paint(const std::vector<const Placement*>& tiles) const {
  Tiling tiling{
      static_cast<std::size_t>(board_.height()), static_cast<std::size_t>(board_.width()), {}};
  tiling.cells.resize(tiling.height * tiling.width);
  std::uint32_t number = 0;
  for (std::size_t cell = 0; cell < tiles.size(); ++cell) {
    if (tiles[cell] == nullptr) continue;
    ++number;
    for (const Cell offset : tiles[cell]->offsets) {
      const auto [row, column] = layout_.on_board(cell % layout_.rows() + offset.row,
                                                  cell / layout_.rows() + offset.column);
      tiling.cells[row * tiling.width + column] = number;
    }
  }
  number_in_reading_order(tiling, number);
  return tiling;
}

}  // namespace accrue::tile
