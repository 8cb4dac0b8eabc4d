#include "life/search/catalogue.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <utility>

#include "life/objects/apgcode.hpp"
#include "life/objects/separate.hpp"
#include "life/search/patch_grid.hpp"
#include "runtime/simd.hpp"

namespace accrue::life {
namespace {

constexpr std::size_t kFirstSlots = 1024;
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
      field_(
          plan,
          fits_patches(rule_) ? runtime::without_widest_vectors(job.execution()) : job.execution(),
          Engine::Choice::kSparse),
      orientations_(orientations_of(rule_.neighbourhood)),
      slots_(kFirstSlots),
      memory_(job.budget()) {}

std::optional<Occurrence> Catalogue::find(RunSpan cells, std::int64_t generation) const {
  const std::uint64_t hash = shape_hash(cells);
  for (auto index = static_cast<std::size_t>(hash);; ++index) {
    const Slot& slot = slots_[index & (slots_.size() - 1)];
    if (slot.entry == nullptr) return std::nullopt;
    if (slot.hash != hash) continue;
    const Runs& phase = slot.entry->cycle.phases[slot.phase];
    if (have_one_shape(phase, cells, rule_.neighbourhood.alternates())) {
      return Occurrence{slot.entry, generation - slot.phase, move_of_first(phase, cells)};
    }
  }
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
    const std::uint64_t bytes = cycle.phases.back().capacity() * sizeof(Run) + 16 * sizeof(Slot);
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
    if (2 * ++filled_slots_ > slots_.size()) {
      for (const Slot& old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
        if (old.entry != nullptr) insert(old);
      }
    }
    insert({shape_hash(entry.cycle.phases[phase]), &entry, phase});
  }
}

void Catalogue::insert(const Slot& slot) {
  auto index = static_cast<std::size_t>(slot.hash);
  while (slots_[index & (slots_.size() - 1)].entry != nullptr) ++index;
  slots_[index & (slots_.size() - 1)] = slot;
}

void Catalogue::trim() {
  const std::uint64_t most_bytes = std::min(kMostCatalogueBytes, job_.budget().left() / 4);
  if (bytes_ <= most_bytes) return;
  slots_ = std::vector<Slot>(kFirstSlots);
  filled_slots_ = 0;
  bytes_ = 0;
  for (KnownCycle& entry : std::exchange(cycles_, {})) {
    if (entry.objects.size() == 1 && bytes_ + entry.bytes <= most_bytes / 2) add(std::move(entry));
  }
  memory_.emplace(job_.budget()).add(bytes_);
}

}  // namespace accrue::life
