#include "tile/cover/cell_order.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace accrue::tile {
namespace {

constexpr std::uint32_t kUnranked = UINT32_MAX;

/// Appends the cells that `start` reaches, nearest first.
void flood(const Space& space, CellId start, std::vector<bool>& seen, std::vector<CellId>& order) {
  std::size_t next = order.size();
  order.push_back(start);
  for (seen[start] = true; next < order.size(); ++next) {
    for (const Cell neighbour : neighbours(space.grid(), space.cell(order[next]))) {
      const CellId id = space.find(neighbour);
      if (id == kNoCell || seen[id]) continue;
      seen[id] = true;
      order.push_back(id);
    }
  }
}

/// A flood ends at a far end of its part of the region, so a second starts from there.
std::vector<CellId> flooded_cells(const Space& space) {
  std::vector<CellId> trial;
  std::vector<CellId> order;
  std::vector<bool> tried(space.places());
  std::vector<bool> seen(space.places());
  for (const CellId id : space.cells()) {
    if (tried[id]) continue;
    flood(space, id, tried, trial);
    flood(space, trial.back(), seen, order);
  }
  return order;
}

/// The box's places, with `axes[0]` changing most slowly.
void for_each_place(const Space& space, std::array<int, kAxes> axes, bool is_folded,
                    const auto& visit) {
  const Cell sides = space.sides();
  Cell at;
  for (int turn = 0; turn < sides[axes[0]]; ++turn) {
    at[axes[0]] = !is_folded ? turn : turn % 2 == 0 ? turn / 2 : sides[axes[0]] - 1 - turn / 2;
    for (at[axes[1]] = 0; at[axes[1]] < sides[axes[1]]; ++at[axes[1]]) {
      for (at[axes[2]] = 0; at[axes[2]] < sides[axes[2]]; ++at[axes[2]]) visit(at + space.origin());
    }
  }
}

}  // namespace

CellOrder::CellOrder(const Cover& cover, const Route& route, const Motion* symmetry)
    : cover_(&cover), route_(route), ranks_(cover.space().places(), kUnranked) {
  const Space& space = cover.space();
  if (symmetry != nullptr) symmetry_ = *symmetry;
  cells_ = sorted_cells();
  std::uint32_t kept = 0;
  for (const CellId cell : cells_) {
    if (ranks_[cell] != kUnranked) continue;
    for (CellId image = cell; ranks_[image] == kUnranked;) {
      ranks_[image] = kept;
      if (symmetry_) image = space.find((*symmetry_)(space.cell(image)));
    }
    cells_[kept++] = cell;
  }
  cells_.resize(kept);
}

bool CellOrder::is_folded() const {
  return route_.kind == Route::Kind::kStraight &&
         tile::is_folded(cover_->space().wrap(), route_.axis);
}

bool CellOrder::is_uniform() const {
  const Space& space = cover_->space();
  return route_.kind == Route::Kind::kStraight && !symmetry_ && !is_folded() &&
         space.board().is_rectangle() && cover_->conditions().end() == space.places();
}

int CellOrder::slice_of(CellId cell) const {
  const Space& space = cover_->space();
  const int along = (space.cell(cell) - space.origin())[route_.axis];
  return is_folded() ? std::min(along, space.sides()[route_.axis] - 1 - along) : along;
}

std::vector<CellId> CellOrder::sorted_cells() const {
  const Space& space = cover_->space();
  if (route_.kind == Route::Kind::kFlood) return flooded_cells(space);
  std::array<int, kAxes> axes{route_.axis, route_.axis == 0 ? 1 : 0, route_.axis == 2 ? 1 : 2};
  if (route_.is_turned) std::swap(axes[1], axes[2]);
  std::vector<CellId> cells;
  cells.reserve(space.cells().size());
  for_each_place(space, axes, is_folded(), [&](Cell place) {
    if (const CellId id = space.find(place); id != kNoCell) cells.push_back(id);
  });
  if (route_.kind == Route::Kind::kStraight) return cells;
  if (route_.kind == Route::Kind::kWinding) {
    for (auto begin = cells.begin(), end = begin; end != cells.end(); begin = end) {
      end = std::find_if(begin, cells.end(),
                         [&](CellId id) { return slice_of(id) != slice_of(*begin); });
      if (slice_of(*begin) % 2 == 1) std::reverse(begin, end);
    }
    return cells;
  }
  std::ranges::stable_sort(cells, {}, [&](CellId id) {
    const Cell at = space.cell(id);
    const bool is_rising = route_.kind == Route::Kind::kRising;
    if (period() == 2) return bands(Lattice::kTriangle, at)[is_rising ? 1 : 2];
    return at.column + (is_rising ? at.row : -at.row);
  });
  return cells;
}

Touches::Touches(const CellOrder& order, const Job& job)
    : first(order.cover().conditions().end(), kNever), last(first) {
  std::uint32_t width = 0;
  double scaled_sum = 0;
  for (std::uint32_t rank = 0; rank < order.cells().size(); ++rank) {
    report(job, "ordering cell", rank, order.cells().size(), 0);
    const auto touch = [&](CellId id) {
      last[id] = rank;
      return std::exchange(first[id], std::min(first[id], rank)) == kNever;
    };
    width += touch(order.cells()[rank]) ? 1 : 0;
    order.for_each_footprint(rank, [&](const Footprint& footprint) {
      for (const CellId id : footprint.cells) width += touch(order.cells()[order.ranks()[id]]);
      for (const CellId id : footprint.touched) touch(id);
    });
    if (--width > widest) {
      scaled_sum = std::ldexp(scaled_sum, -static_cast<int>(width - std::exchange(widest, width)));
    }
    scaled_sum += std::ldexp(1, -static_cast<int>(widest - width));
  }
  cost = widest + std::log2(scaled_sum + 1);
}

Route straight_route(const Space& space, int axis) {
  const Cell sides = space.tight_sides();
  const bool is_turned = sides[axis == 0 ? 1 : 0] < sides[axis == 2 ? 1 : 2];
  return {Route::Kind::kStraight, axis, space.grid().is_solid && is_turned};
}

Route plain_route(const Space& space) {
  // A route that is folded has twice the slice.
  const auto length = [&](int axis) {
    return space.tight_sides()[axis] * (is_folded(space.wrap(), axis) ? 1 : 2);
  };
  int longest = 1;
  for (int axis = 0; axis < (space.grid().is_solid ? kAxes : 2); ++axis) {
    if (length(axis) > length(longest)) longest = axis;
  }
  return straight_route(space, longest);
}

std::vector<Route> narrow_routes(const Cover& cover, const Motion* symmetry, const Job& job) {
  const Space& space = cover.space();
  std::vector<Route> routes{plain_route(space)};
  for (int axis = 0; axis < (space.grid().is_solid ? kAxes : 2); ++axis) {
    if (axis != routes.front().axis) routes.push_back(straight_route(space, axis));
  }
  const int across = space.tight_sides().row > space.tight_sides().column ? 0 : 1;
  for (const auto kind : {Route::Kind::kRising, Route::Kind::kFalling, Route::Kind::kFlood}) {
    routes.push_back({kind, across});
  }

  std::vector<std::pair<double, Route>> costs;
  for (const Route& route : routes) {
    // The plain route's steps repeat, so another must be clearly better.
    const double doubt = costs.empty() ? 0 : 2;
    costs.emplace_back(Touches(CellOrder(cover, route, symmetry), job).cost + doubt, route);
    // A ring has many symmetries, and to compare the routes for each could outlast the sweeps.
    constexpr double kCheapCost = 24;
    if (symmetry != nullptr && space.wrap() != Wrap::kNone && costs.front().first < kCheapCost)
      break;
  }
  std::ranges::stable_sort(costs, {}, &std::pair<double, Route>::first);
  routes.clear();
  for (const auto& [cost, route] : costs) {
    if (cost <= 1.3 * costs.front().first) routes.push_back(route);
  }
  return routes;
}

Route likeliest_route(const Cover& cover, const Motion* symmetry, const Job& job) {
  const Board& board = cover.space().board();
  const bool is_plain =
      board.is_rectangle() && board.lattice() == Lattice::kSquare && symmetry == nullptr;
  return is_plain ? plain_route(cover.space()) : narrow_routes(cover, symmetry, job).front();
}

}  // namespace accrue::tile
