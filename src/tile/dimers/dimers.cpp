#include "tile/dimers/dimers.hpp"

#include <algorithm>
#include <utility>

namespace accrue::tile {

bool has_only_dimers(const Pieces& pieces, const Board& board, const Rules& rules) {
  const auto is_dimer = [](const Shape& shape) {
    return shape.cells().size() == 2 && shape.sides().row + shape.sides().column == 3;
  };
  return !is_twisted(board.wrap()) && !board.is_solid() && !rules.tatami &&
         !forbids_faults(rules) && std::ranges::all_of(pieces, [&](const Piece& piece) {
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

void Dimers::link_cells(const CellOrder& order) {
  const Space& space = order.cover().space();
  links_.resize(order.cells().size());
  for (std::uint32_t rank = 0; rank < links_.size(); ++rank) {
    if (space.cell(order.cells()[rank]).is_even()) evens_.push_back(rank);
    order.for_each_footprint(rank, [&](const Footprint& footprint) {
      auto [even, odd] = std::pair(footprint.cells[0], footprint.cells[1]);
      if (!space.cell(even).is_even()) std::swap(even, odd);
      links_[order.ranks()[even]].push_back({order.ranks()[odd], footprint.placements.front()});
    });
  }
  // The earliest partner leaves no cell behind.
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

std::optional<Layout> Dimers::tiling() const {
  if (!has_tilings_) return std::nullopt;
  Layout layout;
  layout.reserve(evens_.size());
  for (const std::uint32_t even : evens_) {
    layout.push_back({std::ranges::find(links_[even], partners_[even], &Link::odd)->placement});
  }
  return layout;
}

}  // namespace accrue::tile
