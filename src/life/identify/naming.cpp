#include "life/identify/naming.hpp"

#include <utility>
#include <vector>

#include "life/identify/identify.hpp"
#include "life/objects/apgcode.hpp"
#include "life/objects/separate.hpp"

namespace accrue::life {
namespace {

std::string name_cycle(Universe universe, const Identity& identity) {
  const RuleSpec& rule = spec_of(universe.rule());
  const std::vector<Orientation> orientations = orientations_of(rule.neighbourhood);
  ApgcodeBuilder builder(rule, orientations);
  universe.step(universe.generation() % rule.background_period());
  const std::uint64_t population = universe.population();
  for (std::uint64_t steps = 0; steps < identity.period; steps += rule.background_period()) {
    if (steps > 0) universe.step(rule.background_period());
    if (universe.population() <= ApgcodeBuilder::kMostCells)
      builder.add_phase(runs_of(universe.pattern()));
  }
  return builder.code(identity.period, identity.kind == Identity::Kind::kSpaceship, population);
}

}  // namespace

std::string apgcode_of(const Universe& start, const Identity& identity,
                       const Execution& execution) {
  const RuleSpec& rule = spec_of(start.rule());
  if (identity.period == 0 || rule.fills_empty_space) return "";
  Universe settled(start.rule(), start.pattern(), execution);
  settled.set_generation(start.generation() % rule.background_period());
  settled.step(identity.settles_at - start.generation());
  if (rule.topology == Topology::kUnbounded) return name_cycle(std::move(settled), identity);

  if (settled.population() > ApgcodeBuilder::kMostCells) return "";
  const Universe free(start.rule().on_grid(Topology::kUnbounded),
                      pattern_of(lifted_off_grid(runs_of(settled.pattern()), rule)), execution);
  const GivesUp outgrows = [&](const Pattern& cells, std::uint64_t) {
    return cells.box().width > rule.grid.width || cells.box().height > rule.grid.height;
  };
  const Identity alone = identify_unless(outgrows, free, identity.period, execution);
  const bool is_same = alone.period == identity.period && alone.kind == identity.kind;
  return is_same ? name_cycle(free, alone) : "";
}

}  // namespace accrue::life
