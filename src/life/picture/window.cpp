#include <algorithm>

#include "accrue/life/picture.hpp"
#include "life/geometry.hpp"

namespace accrue::life {
namespace {

Weights weights_seen_from(const Rule& rule, Offset cell) {
  Weights weights = rule.weights();
  const Box counted_from = rule.topology() == Topology::kUnbounded ? Box{} : rule.grid();
  const bool is_odd = (((cell.dx - counted_from.x) ^ (cell.dy - counted_from.y)) & 1) != 0;
  if (rule.lattice() == Lattice::kTriangular && is_odd) {
    Box& box = weights.box;
    const auto row = [&](std::int64_t y) { return weights.values.begin() + y * box.width; };
    for (std::int64_t y = 0; y < box.height / 2; ++y)
      std::swap_ranges(row(y), row(y + 1), row(box.height - 1 - y));
    box.y = 1 - box.bottom();
  }
  weights.box = moved(weights.box, cell);
  return weights;
}

std::uint8_t state_after(const Rule& rule, int state, std::int64_t count) {
  const auto holds = [&](CountRange range) { return range.least <= count && count <= range.most; };
  if (state == 0) return std::ranges::any_of(rule.birth(), holds) ? 1 : 0;
  if (state == 1 && std::ranges::any_of(rule.survival(), holds)) return 1;
  return (state + 1) % rule.states();
}

}  // namespace

Window window_at(const Universe& universe, Offset cell) {
  const Rule& rule = universe.rule();
  rule.require_on_grid({cell.dx, cell.dy, 1, 1});
  const Box grid = rule.grid();
  const std::vector<int> state_weights = rule.state_weights();
  const auto worth = [&](std::int64_t x, std::int64_t y) {
    if (rule.topology() == Topology::kTorus) {
      x = grid.x + floor_mod(x - grid.x, grid.width);
      y = grid.y + floor_mod(y - grid.y, grid.height);
    }
    return state_weights[contains(grid, {x, y, 1, 1}) ? universe.pattern().at(x, y) : 0];
  };

  Window window{.weights = weights_seen_from(rule, cell),
                .state = universe.pattern().at(cell.dx, cell.dy)};
  const Box& box = window.weights.box;
  auto weight = window.weights.values.begin();
  for (std::int64_t y = box.y; y < box.bottom(); ++y) {
    for (std::int64_t x = box.x; x < box.right(); ++x, ++weight) {
      if (*weight != 0) window.count += std::int64_t{*weight} * worth(x, y);
    }
  }
  window.next_state = state_after(rule, window.state, window.count);
  return window;
}

}  // namespace accrue::life
