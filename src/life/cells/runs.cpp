#include "life/cells/runs.hpp"

#include <algorithm>
#include <bit>

namespace accrue::life {

Runs runs_of(const Pattern& pattern) {
  Runs runs;
  pattern.for_each_run([&](const Run& run) { runs.push_back(run); });
  return runs;
}

Pattern pattern_of(RunSpan runs) {
  Pattern pattern;
  for (const Run& run : runs) pattern.set(run);
  return pattern;
}

Box box_of(RunSpan runs) {
  if (runs.empty()) return {};
  std::int64_t left = INT64_MAX;
  std::int64_t right = INT64_MIN;
  for (const Run& run : runs) {
    left = std::min(left, run.x);
    right = std::max(right, run.x + run.length);
  }
  return {left, runs.front().y, right - left, runs.back().y + 1 - runs.front().y};
}

std::uint64_t population_of(RunSpan runs) {
  std::uint64_t cells = 0;
  for (const Run& run : runs) cells += run.length;
  return cells;
}

void append_moved(Runs& list, RunSpan runs, Offset by) {
  for (const Run& run : runs) list.push_back({run.x + by.dx, run.y + by.dy, run.length, run.state});
}

void tidy(Runs& runs) {
  std::ranges::sort(runs, kReadingOrder);
  std::size_t kept = 0;
  for (const Run& run : runs) {
    Run* last = kept > 0 ? &runs[kept - 1] : nullptr;
    if (last && last->y == run.y && last->x + last->length == run.x && last->state == run.state) {
      last->length += run.length;
    } else {
      runs[kept++] = run;
    }
  }
  runs.resize(kept);
}

bool have_one_shape(RunSpan a, RunSpan b, bool on_triangles) {
  if (a.empty() || a.size() != b.size()) return a.size() == b.size();
  const Offset by = move_of_first(a, b);
  if (on_triangles && ((by.dx ^ by.dy) & 1) != 0) return false;
  return std::ranges::equal(a, b, [&](const Run& from, const Run& to) {
    return to.x - from.x == by.dx && to.y - from.y == by.dy && to.length == from.length &&
           to.state == from.state;
  });
}

std::uint64_t shape_hash(RunSpan runs) {
  std::uint64_t hash = 0;
  for (const Run& run : runs) {
    const auto x = static_cast<std::uint64_t>(run.x - runs.front().x);
    const auto y = static_cast<std::uint64_t>(run.y - runs.front().y);
    const std::uint64_t packed =
        (x << 40) + (y << 24) + (static_cast<std::uint64_t>(run.length) << 8) + run.state;
    hash = (std::rotl(hash, 29) ^ packed) * 0x9e3779b97f4a7c15;
  }
  return hash ^ hash >> 32;
}

}  // namespace accrue::life
