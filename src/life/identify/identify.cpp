#include "accrue/life/identify.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <numeric>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "life/engine.hpp"
#include "life/identify/find_cycle.hpp"
#include "life/identify/growth.hpp"
#include "life/identify/rule_range.hpp"
#include "life/objects/apgcode.hpp"
#include "life/objects/separate.hpp"

namespace accrue::life {
namespace {

/// A move as its longest and shortest extent along the lattice's axes, which no turn or reflection
/// of the lattice changes.
struct Extents {
  std::uint64_t far;
  std::uint64_t near;
  bool is_diagonal;
};

Extents extents_of(std::int64_t dx, std::int64_t dy, Lattice lattice) {
  const auto size = [](std::int64_t move) { return static_cast<std::uint64_t>(std::abs(move)); };
  if (lattice == Lattice::kSquare) {
    const auto [near, far] = std::minmax({size(dx), size(dy)});
    return {far, near, far == near};
  }
  // The corners of triangles lie as the centres of hexagons do, two cells apart along a row.
  if (lattice == Lattice::kTriangular) dx = std::midpoint(dx, dy);
  const std::uint64_t third = (dx < 0) == (dy < 0)
                                  ? std::max(size(dx), size(dy)) - std::min(size(dx), size(dy))
                                  : size(dx) + size(dy);
  const auto [near, far] = std::minmax({size(dx), size(dy), third});
  return {far, near, far == 2 * near};
}

std::string name_cycle(Universe universe, const Identity& identity) {
  const RuleSpec& rule = spec_of(universe.rule());
  const std::vector<Orientation> orientations = orientations_of(rule);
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
void measure(const Universe& start, Identity& found, const Execution& quiet, runtime::Job& job) {
  const RuleSpec& rule = spec_of(start.rule());
  const std::shared_ptr<const StepPlan> plan = plan_steps(start.rule());
  Engine engine(plan, quiet);
  std::optional<RuleRange> range;
  if (RuleRange::can_hold(rule)) range.emplace(*plan, job);

  Pattern pattern = start.pattern();
  Planes& cells = planes_of(pattern);
  cells.resize(planes_for(rule.states));
  const std::uint64_t period = found.period;
  const std::uint64_t first = found.settles_at - start.generation();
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

std::string_view name_of(Identity::Kind kind) {
  constexpr std::array kNames{"unknown", "dies", "still life", "oscillator", "spaceship"};
  return kNames.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(Identity::Growth growth) {
  constexpr std::array kNames{"", "linear", "quadratic"};
  return kNames.at(static_cast<std::size_t>(growth));
}

std::string Identity::speed() const {
  if (kind != Kind::kSpaceship) return "";
  const auto [far, near, is_diagonal] = extents_of(dx, dy, lattice);
  if (near != 0 && !is_diagonal) return fmt::format("({},{})c/{} oblique", far, near, period);
  const std::uint64_t common = std::gcd(far, period);
  return fmt::format("{}c{} {}", far == common ? "" : std::to_string(far / common),
                     period == common ? "" : fmt::format("/{}", period / common),
                     near == 0 ? "orthogonal" : "diagonal");
}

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

Identity identify(const Universe& start, std::uint64_t max_generations,
                  const IdentifyOptions& options, const Execution& execution) {
  runtime::Job job(execution, "identifying this pattern");
  const bool can_grow = start.rule().topology() == Topology::kUnbounded;
  const std::uint64_t explosive =
      explosive_population(start.rule().range(), start.pattern().population());
  std::optional<std::uint64_t> explodes_at;
  GrowthRecord growth;
  std::uint64_t steps = 0;
  const GivesUp explodes = [&](const Pattern&, std::uint64_t population) {
    if (!can_grow) return false;
    growth.add(population);
    ++steps;
    if (options.keeps_going || population <= explosive || !growth.is_quadratic()) return false;
    explodes_at = generation_after(start.generation(), steps);
    return true;
  };
  Identity found = identify_unless(explodes, start, max_generations, job.execution());
  if (found.kind == Identity::Kind::kUnknown) {
    found.explodes_at = explodes_at;
    found.growth = explodes_at ? Identity::Growth::kQuadratic : growth.verdict();
    return found;
  }
  if (!options.measures) return found;
  Execution quiet = job.execution();
  quiet.on_progress = nullptr;
  measure(start, found, quiet, job);
  found.apgcode = apgcode_of(start, found, quiet);
  return found;
}

}  // namespace accrue::life
