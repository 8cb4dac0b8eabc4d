#include "tile/dimers/dimers.hpp"

#include <algorithm>
#include <utility>

#include "tile/dimers/determinant.hpp"

namespace accrue::tile {

bool has_only_dimers(const Pieces& pieces, const Board& board, const Rules& rules) {
  const auto is_dimer = [](const Shape& shape) {
    return shape.cells().size() == 2 && shape.sides().row + shape.sides().column == 3;
  };
  return board.wrap() == Wrap::kNone && !board.is_solid() && !rules.tatami && !rules.fault_free &&
         std::ranges::all_of(pieces, [&](const Piece& piece) {
           return !piece.use.copies.is_limited() &&
                  std::ranges::all_of(piece.orientations, is_dimer);
         });
}

Dimers::Dimers(const CellOrder& order, Job& job) : reserved_(job.budget()) {
  constexpr std::uint64_t kBytesPerCell = 160;
  const std::size_t cells = order.cells().size();
  reserved_.add(kBytesPerCell * cells);
  link_cells(order);
  partners_.assign(cells, kAlone);
  std::vector<std::uint32_t> reached_from(cells, kAlone);
  has_tilings_ = 2 * evens_.size() == cells && std::ranges::all_of(evens_, [&](std::uint32_t even) {
                   report(job, "pairing cell", even, cells, 0);
                   return pair_off(even, reached_from);
                 });
}

// A tile across two rows has the sign -1 to the number of the board's cells left of its upper one.
// Round any cycle that tilings can differ by, the signs then make up for the permutation's.
void Dimers::link_cells(const CellOrder& order) {
  const Space& space = order.cover().space();
  std::vector<bool> is_negative(space.places());
  for (std::size_t at = 1; at < space.cells().size(); ++at) {
    const auto [before, cell] = std::pair(space.cells()[at - 1], space.cells()[at]);
    is_negative[cell] = space.cell(before).row == space.cell(cell).row && !is_negative[before];
  }
  links_.resize(order.cells().size());
  for (std::uint32_t rank = 0; rank < links_.size(); ++rank) {
    if (space.cell(order.cells()[rank]).is_even()) evens_.push_back(rank);
    order.for_each_footprint(rank, [&](const Footprint& footprint) {
      auto [even, odd] = std::pair(footprint.cells[0], footprint.cells[1]);
      const bool flips = space.cell(even).row != space.cell(odd).row && is_negative[even];
      if (!space.cell(even).is_even()) std::swap(even, odd);
      const Placement& placement = footprint.placements.front();
      const auto colours =
          static_cast<std::int32_t>(order.cover().use_of(placement.orientation).colours);
      links_[order.ranks()[even]].push_back(
          {order.ranks()[odd], flips ? -colours : colours, placement});
    });
  }
  // The earliest partner leaves no cell behind, and keeps the matrix narrow.
  for (auto& links : links_) std::ranges::sort(links, {}, &Link::odd);
}

bool Dimers::pair_off(std::uint32_t even, std::vector<std::uint32_t>& reached_from) {
  std::vector<std::uint32_t> queue{even};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const Link& link : links_[queue[next]]) {
      if (reached_from[link.odd] != kAlone) continue;
      if (partners_[link.odd] != kAlone) {
        reached_from[link.odd] = queue[next];
        queue.push_back(partners_[link.odd]);
        continue;
      }
      std::vector<std::pair<std::uint32_t, std::uint32_t>> path{{queue[next], link.odd}};
      while (path.back().first != even) {
        const std::uint32_t odd = partners_[path.back().first];
        path.emplace_back(reached_from[odd], odd);
      }
      for (const std::uint32_t seen : std::span(queue).subspan(1)) {
        reached_from[partners_[seen]] = kAlone;
      }
      for (const auto& [from, to] : path) partners_[partners_[from] = to] = from;
      return true;
    }
  }
  return false;
}

const Dimers::Link& Dimers::link_in_use(std::uint32_t even) const {
  return *std::ranges::find(links_[even], partners_[even], &Link::odd);
}

std::optional<Layout> Dimers::tiling() const {
  if (!has_tilings_) return std::nullopt;
  Layout layout;
  layout.reserve(evens_.size());
  for (const std::uint32_t even : evens_) layout.push_back({link_in_use(even).placement});
  return layout;
}

// With the tiles of one tiling on the diagonal, and positive, each leading minor counts the tilings
// of the cells under the first few of them. So it is positive, and no pivot need be sought.
Integer Dimers::count(Modulus modulus, Job& job) const {
  if (!has_tilings_) return 0;
  std::vector<std::uint32_t> columns(partners_.size());
  for (std::uint32_t row = 0; row < evens_.size(); ++row) columns[partners_[evens_[row]]] = row;
  std::vector<MatrixEntry> entries;
  for (std::uint32_t row = 0; row < evens_.size(); ++row) {
    const int sign = link_in_use(evens_[row]).weight > 0 ? 1 : -1;
    for (const Link& link : links_[evens_[row]]) {
      entries.push_back({row, columns[link.odd], sign * link.weight});
    }
  }
  return positive_determinant(evens_.size(), std::move(entries), modulus, job);
}

}  // namespace accrue::tile
