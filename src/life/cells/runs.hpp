// Small patterns as lists of runs, which are quicker than tiles to cut up, move and compare.
#pragma once

#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

#include "accrue/life/pattern.hpp"
#include "life/geometry.hpp"

namespace accrue::life {

/// The longest runs of a pattern, in reading order.
using Runs = std::vector<Run>;
using RunSpan = std::span<const Run>;

inline constexpr auto kReadingOrder = [](const Run& a, const Run& b) {
  return std::tie(a.y, a.x) < std::tie(b.y, b.x);
};

[[nodiscard]] Runs runs_of(const Pattern& pattern);
[[nodiscard]] Pattern pattern_of(RunSpan runs);

[[nodiscard]] Box box_of(RunSpan runs);
[[nodiscard]] std::uint64_t population_of(RunSpan runs);

/// Adds `runs`, moved, to the end of `list`.
void append_moved(Runs& list, RunSpan runs, Offset by);
/// Makes `Runs` of runs that do not overlap, but come in any order and may be cut short.
void tidy(Runs& runs);

/// The move that takes the first run of `from` onto that of `to`. Neither is empty.
[[nodiscard]] inline Offset move_of_first(RunSpan from, RunSpan to) {
  return {to.front().x - from.front().x, to.front().y - from.front().y};
}
/// Whether a move takes one onto the other. On triangles it must have an even x + y.
[[nodiscard]] bool have_one_shape(RunSpan a, RunSpan b, bool on_triangles);
/// Equal for runs that `have_one_shape`.
[[nodiscard]] std::uint64_t shape_hash(RunSpan runs);

}  // namespace accrue::life
