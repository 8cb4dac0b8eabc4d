#include "life/search/catalogue.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <utility>

#include "life/objects/apgcode.hpp"
#include "life/objects/separate.hpp"

namespace accrue::life {
namespace {

/// Its share of the table, and the lists that it is in.
constexpr std::uint64_t kBytesBesidePhase = 384;
constexpr std::uint64_t kMostCatalogueBytes = 16 << 20;

}  // namespace

void Occurrence::append_cells(Runs& list, std::int64_t generation) const {
  const Cycle& cycle = entry->cycle;
  const std::int64_t laps = (generation - since) / cycle.period();
  append_moved(list, cycle.phases[(generation - since) % cycle.period()],
               {offset.dx + laps * cycle.move.dx, offset.dy + laps * cycle.move.dy});
}

Box Occurrence::box(std::int64_t generation) const {
  Box all;
  for (std::size_t i = 0; i < entry->zones.size(); ++i) all = hull(all, zone(i, generation).box());
  return all;
}

Catalogue::Catalogue(const std::shared_ptr<const StepPlan>& plan, runtime::Job& job)
    : rule_(spec_of(plan->rule)),
      job_(job),
      field_(plan, job.execution(), Engine::Choice::kSparse),
      orientations_(orientations_of(rule_)),
      memory_(job.budget()) {}

std::optional<Occurrence> Catalogue::find(RunSpan cells, std::int64_t generation) {
  const auto cells_of = [](const Phase* phase) {
    return RunSpan(phase->entry->cycle.phases[phase->number]);
  };
  const auto matches = [&](const Phase* phase) {
    return have_one_shape(cells_of(phase), cells, rule_.neighbourhood.alternates());
  };
  const Phase* phase = phase_table_.find(static_cast<std::uint32_t>(shape_hash(cells)), matches).id;
  if (phase == nullptr) return std::nullopt;
  return Occurrence{phase->entry, generation - phase->number,
                    move_of_first(cells_of(phase), cells)};
}

/// 0 if there is none.
std::int64_t Catalogue::period_of(RunSpan cells, std::int64_t most_steps, std::vector<Box>& trail) {
  const bool on_triangles = rule_.neighbourhood.alternates();
  const Box first = box_of(cells);
  const std::int64_t widest =
      2 * std::max(first.width, first.height) + std::int64_t{64} * rule_.range;
  field_.load(cells);
  trail.clear();
  Runs now;
  Runs kept;  // As in Brent's search for a cycle.
  for (std::int64_t steps = 1; steps <= most_steps; ++steps) {
    job_.stop_if_cancelled();
    field_.step();
    field_.read(now);
    const Box box = box_of(now);
    if (box.empty() || std::max(box.width, box.height) > widest) break;
    trail.push_back(box);
    if (steps % rule_.background_period() != 0) continue;
    if (have_one_shape(cells, now, on_triangles)) return steps;
    if (have_one_shape(kept, now, on_triangles)) break;
    if (std::has_single_bit(static_cast<std::uint64_t>(steps))) kept = now;
  }
  return 0;
}

bool Catalogue::learn(RunSpan cells, std::int64_t most_steps, std::vector<Box>& trail) {
  const std::int64_t period = period_of(cells, most_steps, trail);
  if (period == 0) return false;
  KnownCycle found{.cycle = {{Runs(cells.begin(), cells.end())}, {}}};
  Cycle& cycle = found.cycle;
  field_.load(cells);
  for (std::int64_t steps = 1; steps <= period; ++steps) {
    field_.step();
    field_.read(cycle.phases.emplace_back());
    const std::uint64_t bytes = cycle.phases.back().capacity() * sizeof(Run) + kBytesBesidePhase;
    memory_->add(bytes);
    found.bytes += bytes;
  }
  cycle.move = move_of_first(cells, cycle.phases.back());
  cycle.phases.pop_back();
  describe(found);
  add(std::move(found));
  return true;
}

/// Most new cycles are old objects in new company, and naming them again would be slow.
void Catalogue::add_objects(const Cycle& group, std::vector<std::size_t>& objects) {
  const auto add_if_known = [&](const Cycle& cycle) {
    const std::optional<Occurrence> known = find(cycle.phases[0], 0);
    if (known) std::ranges::copy(known->entry->objects, std::back_inserter(objects));
    return known.has_value();
  };
  if (add_if_known(group)) return;
  for (const Cycle& object : separate(group, rule_, orientations_, field_)) {
    if (add_if_known(object)) continue;
    const auto [entry, is_new] =
        numbers_.try_emplace(apgcode_of(object, rule_, orientations_), codes_.size());
    if (is_new) codes_.push_back(&entry->first);
    objects.push_back(entry->second);
  }
}

void Catalogue::describe(KnownCycle& found) {
  const Offset radius = rule_.neighbourhood.radius();
  for (Cycle& group : parts_of(found.cycle, {2 * radius.dx, 2 * radius.dy})) {
    found.zones.push_back(zone_of(group));
    add_objects(shortened(std::move(group), rule_), found.objects);
  }
  for (const Runs& phase : found.cycle.phases) found.populations.push_back(population_of(phase));
  found.most_population = std::ranges::max(found.populations);
}

void Catalogue::add(KnownCycle found) {
  bytes_ += found.bytes;
  const KnownCycle& entry = cycles_.emplace_back(std::move(found));
  for (std::int64_t phase = 0; phase < entry.cycle.period(); phase += rule_.background_period()) {
    const auto hash = static_cast<std::uint32_t>(shape_hash(entry.cycle.phases[phase]));
    phase_table_.add({&phases_.emplace_back(Phase{&entry, phase}), hash});
  }
}

void Catalogue::trim() {
  const std::uint64_t most_bytes = std::min(kMostCatalogueBytes, job_.budget().left() / 4);
  if (bytes_ <= most_bytes) return;
  phase_table_.clear();
  phases_.clear();
  bytes_ = 0;
  for (KnownCycle& entry : std::exchange(cycles_, {})) {
    if (entry.objects.size() == 1 && bytes_ + entry.bytes <= most_bytes / 2) add(std::move(entry));
  }
  memory_.emplace(job_.budget()).add(bytes_);
}

}  // namespace accrue::life
