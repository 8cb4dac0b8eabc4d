#include "accrue/life/profile.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <unordered_map>

#include "life/engine.hpp"
#include "life/identify/growth.hpp"
#include "life/identify/identify.hpp"
#include "life/identify/naming.hpp"
#include "life/identify/rule_range.hpp"

namespace accrue::life {
namespace {

/// The cells whose states differ. Both have the same number of planes.
std::uint64_t changes_between(const Planes& a, const Planes& b) {
  std::unordered_map<Offset, Tile::Rows, BitPlane::CornerHash> changed;
  for (std::size_t plane = 0; plane < a.size(); ++plane) {
    for (const BitPlane* side : {&a[plane], &b[plane]}) {
      for (const auto& [corner, tile] : side->tiles()) {
        const Tile& other = (side == &a[plane] ? b : a)[plane].tile(corner);
        Tile::Rows& rows = changed[corner];
        for (std::size_t y = 0; y < rows.size(); ++y) rows[y] |= tile.rows[y] ^ other.rows[y];
      }
    }
  }
  std::uint64_t cells = 0;
  for (const auto& [corner, rows] : changed) {
    for (const Word row : rows) cells += row != 0 ? std::popcount(row) : 0;
  }
  return cells;
}

/// Runs from the start to the end of the first cycle, for the populations, heat and rules.
void measure(const Universe& start, Profile& found, const Execution& quiet, runtime::Job& job) {
  const RuleSpec& rule = spec_of(start.rule());
  const std::shared_ptr<const StepPlan> plan = plan_steps(start.rule());
  Engine engine(plan, quiet);
  std::optional<RuleRange> range;
  if (RuleRange::can_hold(rule)) range.emplace(*plan, job);

  Pattern pattern = start.pattern();
  Planes& cells = planes_of(pattern);
  cells.resize(planes_for(rule.states));
  const std::uint64_t period = found.identity.period;
  const std::uint64_t first = found.identity.settles_at - start.generation();
  const std::uint64_t end = first + std::max<std::uint64_t>(period, rule.background_period());
  std::uint64_t generation = start.generation() % rule.background_period();
  std::uint64_t changes = 0;
  found.min_population = period > 0 ? UINT64_MAX : 0;
  for (std::uint64_t steps = 0; steps < end; ++steps) {
    job.report({"measuring generation", steps, end});
    if (range) range->add_generation(cells, generation);
    const bool is_in_cycle = steps >= first && period > 0;
    const Planes before = is_in_cycle ? cells : Planes();
    engine.run(cells, generation, generation + 1);
    if (!is_in_cycle) continue;
    changes += changes_between(before, cells);
    const std::uint64_t population = pattern.population();
    found.min_population = std::min(found.min_population, population);
    found.max_population = std::max(found.max_population, population);
  }
  if (period > 0) found.heat = static_cast<double>(changes) / static_cast<double>(period);
  if (!range) return;
  found.min_rule = range->least();
  found.max_rule = range->most();
}

}  // namespace

Profile profile(const Universe& start, const ProfileLimits& limits, const Execution& execution) {
  runtime::Job job(execution, "identifying this pattern");
  const bool can_grow = start.rule().topology() == Topology::kUnbounded;
  const std::uint64_t explosive =
      explosive_population(start.rule().range(), start.pattern().population());
  Profile found;
  GrowthRecord growth;
  std::uint64_t steps = 0;
  const GivesUp explodes = [&](const Pattern&, std::uint64_t population) {
    if (!can_grow) return false;
    growth.add(population);
    ++steps;
    if (!limits.stops_explosions || population <= explosive || !growth.is_quadratic()) return false;
    found.explodes_at = generation_after(start.generation(), steps);
    return true;
  };
  found.identity = identify_unless(explodes, start, limits.max_generations, job.execution());
  if (found.identity.kind == Identity::Kind::kUnknown) {
    found.growth = found.explodes_at ? Growth::kQuadratic : growth.verdict();
    return found;
  }
  Execution quiet = job.execution();
  quiet.on_progress = nullptr;
  measure(start, found, quiet, job);
  found.apgcode = apgcode_of(start, found.identity, quiet);
  return found;
}

}  // namespace accrue::life
