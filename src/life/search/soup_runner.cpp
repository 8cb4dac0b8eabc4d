#include "life/search/soup_runner.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "accrue/error.hpp"
#include "life/identify/growth.hpp"
#include "life/objects/separate.hpp"
#include "life/search/patch_field.hpp"

namespace accrue::life {
namespace {

// Only a survey ends a soup, and it is a proof. When to take one is a matter of cost alone: at once
// if the population stands still, and otherwise when stepping has cost several times as much. The
// last generation allowed always gets a thorough one, so what is unfinished does not depend on what
// the catalogue happened to know.

constexpr double kWorkPerSurvey = 200'000;
constexpr double kWorkPerSurveyedRun = 2'000;
constexpr double kWorkBetweenPauses = 2e7;
constexpr std::int64_t kFirstGrowthReview = std::int64_t{128} * Field::kStride;
constexpr std::int64_t kFirstThoroughSurvey = 16'384;

Execution alone_and_silent(Execution execution) {
  execution.threads = 1;
  execution.on_progress = nullptr;
  return execution;
}

Rule without_grid(const Rule& rule) {
  try {
    return rule.on_grid(Topology::kUnbounded);
  } catch (const InputError&) {
    throw InputError("this rule has no objects to count, since it fills all empty space");
  }
}

std::unique_ptr<Field> make_field(const std::shared_ptr<const StepPlan>& plan, runtime::Job& job) {
  const RuleSpec& rule = spec_of(plan->rule);
  if (PatchField::can_run(rule)) return std::make_unique<PatchField>(rule, job);
  return std::make_unique<GeneralField>(plan, job.execution());
}

}  // namespace

/// Neither the ship nor the cells in `rest` can spread faster than the rule's growth.
std::int64_t EscapingShips::safe_steps(const Occurrence& ship, const Box& rest,
                                       std::int64_t generation) const {
  if (rest.empty()) return INT32_MAX;
  const std::int64_t gap = gap_between(ship.box(generation), rest);
  const std::int64_t spare = gap - 2 * rule_.neighbourhood.radius().dx;
  return std::min<std::int64_t>(spare / (2 * rule_.growth), INT32_MAX);
}

bool EscapingShips::will_meet_another(std::size_t ship, Offset reach,
                                      std::int64_t generation) const {
  const Occurrence& occurrence = ships_[ship].occurrence;
  double deadline = kNever;
  for (std::size_t i = 0; i < occurrence.entry->zones.size(); ++i) {
    zones_.for_each_meeting({occurrence.zone(i, generation), ship}, ZoneIndex::Pace::kAny, reach,
                            deadline, [&](const ZoneIndex::Entry&, double) { deadline = 0; });
  }
  return deadline == 0;
}

void EscapingShips::remove_clear(const Survey& survey, std::int64_t generation) {
  if (std::ranges::none_of(survey.known(), &Occurrence::moves)) return;
  Box rest;
  for (const RunSpan cluster : survey.unknown()) rest = hull(rest, box_of(cluster));
  for (const Occurrence& occurrence : survey.known()) {
    if (!occurrence.moves()) rest = hull(rest, occurrence.box(generation));
  }
  const std::size_t removed = ships_.size();
  for (const Occurrence& ship : survey.known()) {
    if (ship.moves() && safe_steps(ship, rest, generation) >= 3 * Field::kStride / 2) {
      ships_.push_back({ship, generation});  // `restore_due` looks at the ships that stay, too.
    }
  }
  if (ships_.size() == removed) return;

  zones_.clear();
  for (std::size_t ship = 0; ship < ships_.size(); ++ship) {
    const Occurrence& occurrence = ships_[ship].occurrence;
    for (std::size_t i = 0; i < occurrence.entry->zones.size(); ++i) {
      zones_.add(occurrence.zone(i, generation), ship);
    }
  }
  zones_.build();
  std::size_t kept = removed;
  for (std::size_t ship = removed; ship < ships_.size(); ++ship) {
    job_.stop_if_cancelled();
    if (will_meet_another(ship, survey.reach(), generation)) continue;
    cells_.clear();
    ships_[ship].occurrence.append_cells(cells_, generation);
    field_.remove(cells_);
    ships_[kept++] = ships_[ship];
  }
  ships_.resize(kept);
}

void EscapingShips::restore_due(std::int64_t generation) {
  const auto is_due = [&](const Ship& ship) {
    return ship.safe_until < generation + Field::kStride;
  };
  if (std::ranges::none_of(ships_, is_due)) return;
  Box rest = field_.bounds();
  for (bool has_grown = false;;) {
    job_.stop_if_cancelled();
    std::size_t kept = 0;
    for (Ship& ship : ships_) {
      if (has_grown || is_due(ship)) {
        ship.safe_until = generation + safe_steps(ship.occurrence, rest, generation);
      }
      if (!is_due(ship)) {
        ships_[kept++] = ship;
        continue;
      }
      cells_.clear();
      ship.occurrence.append_cells(cells_, generation);
      field_.add(cells_);
      rest = hull(rest, box_of(cells_));
      has_grown = true;
    }
    if (kept == ships_.size()) return;
    // All are looked at again. Each ship of a row brings back the next, in one order or the other.
    ships_.resize(kept);
    std::ranges::reverse(ships_);
  }
}

void EscapingShips::add_to(Survey& survey) const {
  for (const Ship& ship : ships_) survey.add(ship.occurrence);
}

std::uint64_t EscapingShips::population(std::int64_t generation) const {
  std::uint64_t cells = 0;
  for (const Ship& ship : ships_) {
    const std::vector<std::uint64_t>& phases = ship.occurrence.entry->populations;
    cells += phases[(generation - ship.occurrence.since) % std::ssize(phases)];
  }
  return cells;
}

SoupRunner::Plans::Plans(const Rule& rule)
    : on_grid(plan_steps(rule)),
      unbounded(rule.topology() == Topology::kUnbounded ? on_grid
                                                        : plan_steps(without_grid(rule))) {}

SoupRunner::SoupRunner(const Plans& plans, const SettleLimits& limits, const Execution& execution,
                       std::function<void(std::uint64_t)> on_pause)
    : plans_(plans),
      rule_(spec_of(plans_.on_grid->rule)),
      limits_(limits),
      job_(alone_and_silent(execution), "this census"),
      on_pause_(std::move(on_pause)),
      memory_(job_),
      field_(make_field(plans_.on_grid, job_)),
      catalogue_(plans_.unbounded, job_),
      survey_(rule_, catalogue_, job_),
      escaping_(rule_, *field_, job_) {}

void SoupRunner::start(RunSpan soup) {
  escaping_.clear();
  catalogue_.trim();
  growth_ = {};
  past_unknown_ = decltype(past_unknown_)();
  generation_ = next_survey_ = next_study_ = 0;
  most_population_ = limits_.max_population > 0
                         ? limits_.max_population
                         : explosive_population(rule_.range, population_of(soup));
  field_->load(soup);
}

bool SoupRunner::settle(RunSpan soup, Patience patience) {
  start(soup);
  return rule_.topology == Topology::kUnbounded ? settle_unbounded(patience) : settle_on_grid();
}

bool SoupRunner::looks_explosive(RunSpan soup) {
  constexpr double kFastRise = 1.4;
  start(soup);
  for (std::int64_t review = kFirstGrowthReview / 4; review <= kFirstGrowthReview; review *= 2) {
    while (generation_ < review) {
      advance();
      const std::uint64_t population = field_->population();
      if (population == 0 || population > most_population_) return population > 0;
      growth_.add(population);
    }
    if (growth_.rise() < kFastRise) return false;
  }
  return true;
}

double SoupRunner::advance() {
  const double work = field_->advance();
  generation_ += Field::kStride;
  work_since_pause_ += work + 100;
  if (work_since_pause_ > kWorkBetweenPauses) {
    work_since_pause_ = 0;
    on_pause_(generation_);
  }
  return work;
}

void SoupRunner::read_cells() {
  field_->read(cells_);
  memory_.hold(cells_.size());
}

bool SoupRunner::settle_unbounded(Patience patience) {
  std::uint64_t population = 0;
  std::int64_t steady_since = 0;
  std::int64_t next_thorough = kFirstThoroughSurvey;
  std::int64_t next_review = patience == Patience::kUntilPeriodicGrowth ? kFirstGrowthReview : -1;
  double credit = -kWorkPerSurvey;
  while (std::cmp_less(generation_, limits_.max_generations)) {
    escaping_.restore_due(generation_);
    const double work = advance();
    credit += work;
    const std::uint64_t now = field_->population() + escaping_.population(generation_);
    if (now > most_population_) return false;
    growth_.add(now);
    if (generation_ == next_review) {
      if (growth_.grows_periodically()) return false;
      next_review *= 2;
    }
    if (std::exchange(population, now) != now) steady_since = generation_;

    const std::int64_t steady_for = generation_ - steady_since;
    const bool looks_settled = now == 0 || work == 0 || steady_for >= 2 * Field::kStride;
    const bool is_thorough = generation_ >= next_thorough && !is_growing();
    const bool is_due = credit >= 0 || (looks_settled && generation_ >= next_survey_);
    if (!is_thorough && !is_due) continue;
    if (is_thorough) next_thorough = 2 * generation_;
    next_survey_ = generation_ + steady_for / 2;
    if (has_settled(is_thorough)) return true;
    credit = -kWorkPerSurvey - kWorkPerSurveyedRun * static_cast<double>(cells_.size());
  }
  return has_settled(true);
}

bool SoupRunner::has_settled(bool is_thorough) {
  read_cells();
  survey_.take(cells_, generation_);
  const bool has_unknown = !survey_.unknown().empty();
  const bool studies = is_thorough || (has_unknown && unknown_clusters_recur() &&
                                       generation_ >= next_study_ && !is_growing());
  if (!has_unknown || studies) {
    const std::int64_t most_steps =
        is_thorough ? Catalogue::kLongestPeriod : std::min(generation_, Catalogue::kLongestPeriod);
    escaping_.add_to(survey_);
    if (survey_.study_unknown(most_steps) && survey_.join_neighbours(studies ? most_steps : 0)) {
      const double wait = survey_.time_to_first_meeting();
      if (wait == kNever) return count_objects();
      next_survey_ = generation_ + static_cast<std::int64_t>(std::min(wait, 1e9));
    } else if (studies) {
      next_study_ = generation_ + generation_ / 2;
    }
    if (is_thorough && !is_growing() && repeats_as_one()) return count_objects();
    survey_.take(cells_, generation_);
  }
  escaping_.remove_clear(survey_, generation_);
  return false;
}

bool SoupRunner::repeats_as_one() {
  constexpr std::int64_t kMostSteps = Catalogue::kLongestPeriod / 4;
  survey_.take(cells_, generation_);
  escaping_.add_to(survey_);
  return survey_.study_as_one(kMostSteps) && survey_.join_neighbours(kMostSteps) &&
         survey_.time_to_first_meeting() == kNever;
}

/// A study of what grows is long and in vain. Ash that has just formed soon ceases to count as
/// that.
bool SoupRunner::is_growing() const {
  return generation_ > kFirstGrowthReview && growth_.rise() > 1.25;
}

/// Whether every unknown cluster has been seen before in this soup, which chaos seldom is.
bool SoupRunner::unknown_clusters_recur() {
  constexpr std::size_t kRemembered = 1 << 14;
  const auto unknown = survey_.unknown();
  const bool all_recur = std::ranges::all_of(
      unknown, [&](RunSpan cluster) { return past_unknown_.contains(shape_hash(cluster)); });
  if (past_unknown_.size() > kRemembered + 2 * unknown.size()) past_unknown_.clear();
  for (const RunSpan cluster : unknown) past_unknown_.insert(shape_hash(cluster));
  return all_recur;
}

/// Fails if the objects, at their largest, would pass the limit on the population.
bool SoupRunner::count_objects() {
  objects_.clear();
  std::uint64_t population = 0;
  for (const Occurrence& occurrence : survey_.known()) {
    const KnownCycle& entry = *occurrence.entry;
    objects_.insert(objects_.end(), entry.objects.begin(), entry.objects.end());
    population += entry.most_population;
  }
  return population <= most_population_;
}

/// On a grid, ships come round again or hit the edge, so nothing short of the whole repeating will
/// do. What it then holds must also repeat without the grid.
bool SoupRunner::settle_on_grid() {
  Runs kept;
  field_->read(kept);
  for (std::uint64_t strides = 1;; ++strides) {
    if (std::cmp_greater_equal(generation_, limits_.max_generations)) return false;
    advance();
    read_cells();
    if (cells_ == kept) break;
    if (population_of(cells_) > most_population_) return false;
    if (std::has_single_bit(strides)) kept = cells_;
  }
  survey_.take(lifted_off_grid(cells_, rule_), generation_);
  return survey_.study_unknown(Catalogue::kLongestPeriod) &&
         survey_.join_neighbours(Catalogue::kLongestPeriod) && count_objects();
}

}  // namespace accrue::life
