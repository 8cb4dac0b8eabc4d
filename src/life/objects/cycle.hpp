#pragma once

#include <cstdint>
#include <vector>

#include "life/cells/runs.hpp"
#include "life/objects/orientation.hpp"
#include "life/rule/rule_spec.hpp"

namespace accrue::life {

/// The generations of a pattern that repeats, from an even one.
struct Cycle {
  std::vector<Runs> phases;
  /// The phase after the last is the first, moved by this.
  Offset move;

  [[nodiscard]] std::int64_t period() const { return std::ssize(phases); }
  /// The cells `steps` >= 0 generations after the first phase.
  [[nodiscard]] Runs at(std::int64_t steps) const;
};

/// The same with the least period, of which that of `cycle` may be a multiple.
[[nodiscard]] Cycle shortened(Cycle cycle, const RuleSpec& rule);

/// The parts that no hop of `reach` joins, within a phase or from one to the next.
[[nodiscard]] std::vector<Cycle> parts_of(const Cycle& cycle, Offset reach);

/// A form that is the same, but for its position, for every phase and orientation of `cycle`.
[[nodiscard]] Cycle standard_form(const Cycle& cycle, const RuleSpec& rule,
                                  const std::vector<Orientation>& orientations);

}  // namespace accrue::life
