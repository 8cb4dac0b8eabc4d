#pragma once

#include <vector>

#include "life/cells/runs.hpp"
#include "life/objects/cycle.hpp"
#include "life/objects/field.hpp"
#include "life/rule/rule_spec.hpp"

namespace accrue::life {

/// Cuts a cycle into objects, each with its least period. Cells that touch, in one phase or from
/// one to the next, stay together. The parts so formed are put into the smallest groups that each
/// run alone as they do beside the others. The objects may come turned, and in any phase.
[[nodiscard]] std::vector<Cycle> separate(const Cycle& cycle, const RuleSpec& rule,
                                          const std::vector<Orientation>& orientations,
                                          GeneralField& field);

/// The cells of a bounded grid, placed for the same rule without it. A torus is cut open along its
/// widest gaps. O(runs log runs).
[[nodiscard]] Runs lifted_off_grid(Runs cells, const RuleSpec& rule);

}  // namespace accrue::life
