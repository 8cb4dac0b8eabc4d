#pragma once

#include "life/cells/runs.hpp"
#include "life/rule/rule_spec.hpp"

namespace accrue::life {

/// The cells of a bounded grid, placed for the same rule without it. A torus is cut open along its
/// widest gaps. O(runs log runs).
[[nodiscard]] Runs lifted_off_grid(Runs cells, const RuleSpec& rule);

}  // namespace accrue::life
