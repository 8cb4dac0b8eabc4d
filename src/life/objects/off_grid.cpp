#include "life/objects/off_grid.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace accrue::life {
namespace {

/// Moves the cells of a torus so that its seam lies in the widest gap between them.
void unwrap(Runs& cells, const Box& grid) {
  const auto cut_at = [&](std::int64_t length, auto span_of) {
    std::vector<std::pair<std::int64_t, std::int64_t>> spans;
    for (const Run& run : cells) spans.push_back(span_of(run));
    std::ranges::sort(spans);
    std::int64_t end = std::ranges::max(spans, {}, [](auto span) { return span.second; }).second;
    end -= length;
    std::pair<std::int64_t, std::int64_t> widest{-1, 0};
    for (const auto& [first, past] : spans) {
      widest = std::max(widest, {first - end, first});
      end = std::max(end, past);
    }
    return widest.second;
  };
  if (cells.empty()) return;
  const std::int64_t left =
      cut_at(grid.width, [](const Run& run) { return std::pair(run.x, run.x + run.length); });
  const std::int64_t top =
      cut_at(grid.height, [](const Run& run) { return std::pair(run.y, run.y + 1); });
  for (Run& run : cells) {
    run.x += run.x < left ? grid.width : 0;
    run.y += run.y < top ? grid.height : 0;
  }
  tidy(cells);
}

}  // namespace

Runs lifted_off_grid(Runs cells, const RuleSpec& rule) {
  if (rule.topology == Topology::kTorus) unwrap(cells, rule.grid);
  Runs lifted;  // The grid counts the parity of triangles from its corner.
  append_moved(lifted, cells, {-rule.grid.x, -rule.grid.y});
  return lifted;
}

}  // namespace accrue::life
