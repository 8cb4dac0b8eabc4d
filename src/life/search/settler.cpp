// Only a survey ends a soup, and it is a proof. When to take one is a matter of cost alone: at once
// if the population stands still, and otherwise when stepping has cost several times as much. The
// last generation allowed always gets a thorough one, so what is unfinished does not depend on what
// the catalogue happened to know.

#include "life/search/settler.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "accrue/error.hpp"
#include "life/explosion.hpp"
#include "life/objects/off_grid.hpp"
#include "life/search/patch_field.hpp"

namespace accrue::life {
namespace {

constexpr double kWorkPerSurvey = 40'000;
constexpr double kWorkPerSurveyedRun = 1'500;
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

}  // namespace

Settler::Plans::Plans(const Rule& rule)
    : on_grid(plan_steps(rule)),
      unbounded(rule.topology() == Topology::kUnbounded ? on_grid
                                                        : plan_steps(without_grid(rule))) {}

Settler::Settler(const Plans& plans, const SettleLimits& limits, const Execution& execution,
                 std::function<void(std::uint64_t)> on_pause)
    : plans_(plans),
      rule_(spec_of(plans_.on_grid->rule)),
      limits_(limits),
      job_(alone_and_silent(execution), "this census"),
      on_pause_(std::move(on_pause)),
      memory_(job_),
      field_(fits_patches(rule_)
                 ? make_patch_field(rule_, job_)
                 : std::make_unique<GeneralField>(plans_.on_grid, job_.execution())),
      catalogue_(plans_.unbounded, job_),
      survey_(rule_, catalogue_, job_),
      escapees_(rule_, *field_, job_) {}

void Settler::start(RunSpan soup) {
  escapees_.clear();
  catalogue_.trim();
  growth_ = {};
  past_strangers_ = decltype(past_strangers_)();
  generation_ = next_survey_ = next_study_ = 0;
  most_population_ = limits_.max_population > 0
                         ? limits_.max_population
                         : explosive_population(rule_.range, population_of(soup));
  field_->load(soup);
}

bool Settler::settle(RunSpan soup, Patience patience) {
  start(soup);
  return rule_.topology == Topology::kUnbounded ? settle_unbounded(patience) : settle_on_grid();
}

bool Settler::looks_explosive(RunSpan soup) {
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

double Settler::advance() {
  const double work = field_->advance();
  generation_ += Field::kStride;
  work_since_pause_ += work + 100;
  if (work_since_pause_ > kWorkBetweenPauses) {
    work_since_pause_ = 0;
    on_pause_(generation_);
  }
  return work;
}

void Settler::read_cells() {
  field_->read(cells_);
  memory_.hold(cells_.size());
}

bool Settler::settle_unbounded(Patience patience) {
  std::uint64_t population = 0;
  std::int64_t steady_since = 0;
  std::int64_t next_thorough = kFirstThoroughSurvey;
  std::int64_t next_review = patience == Patience::kUntilClockwork ? kFirstGrowthReview : -1;
  double credit = -kWorkPerSurvey;
  while (std::cmp_less(generation_, limits_.max_generations)) {
    escapees_.recall(generation_);
    const double work = advance();
    credit += work;
    const std::uint64_t now = field_->population() + escapees_.population(generation_);
    if (now > most_population_) return false;
    growth_.add(now);
    if (generation_ == next_review) {
      if (growth_.is_clockwork()) return false;
      next_review *= 2;
    }
    if (std::exchange(population, now) != now) steady_since = generation_;

    const std::int64_t steady_for = generation_ - steady_since;
    const bool looks_settled = now == 0 || work == 0 || steady_for >= 2 * Field::kStride;
    const bool insists = generation_ >= next_thorough && !is_growing();
    const bool is_due = credit >= 0 || (looks_settled && generation_ >= next_survey_);
    if (!insists && !is_due) continue;
    if (insists) next_thorough = 2 * generation_;
    next_survey_ = generation_ + steady_for / 2;
    if (has_settled(insists)) return true;
    credit = -kWorkPerSurvey - kWorkPerSurveyedRun * static_cast<double>(cells_.size());
  }
  return has_settled(true);
}

bool Settler::has_settled(bool insists) {
  read_cells();
  survey_.take(cells_, generation_);
  const bool has_strangers = !survey_.strangers().empty();
  const bool studies = insists || (has_strangers && strangers_recur() &&
                                   generation_ >= next_study_ && !is_growing());
  if (!has_strangers || studies) {
    const std::int64_t most_steps =
        insists ? Catalogue::kLongestPeriod : std::min(generation_, Catalogue::kLongestPeriod);
    escapees_.add_to(survey_);
    if (survey_.study_strangers(most_steps) && survey_.join_neighbours(studies ? most_steps : 0)) {
      const double wait = survey_.time_to_first_meeting();
      if (wait == kNever) return count_objects();
      next_survey_ = generation_ + static_cast<std::int64_t>(std::min(wait, 1e9));
    } else if (studies) {
      next_study_ = generation_ + generation_ / 2;
    }
    if (insists && !is_growing() && repeats_as_one()) return count_objects();
    survey_.take(cells_, generation_);
  }
  escapees_.retire(survey_, generation_);
  return false;
}

bool Settler::repeats_as_one() {
  constexpr std::int64_t kMostSteps = Catalogue::kLongestPeriod / 4;
  survey_.take(cells_, generation_);
  escapees_.add_to(survey_);
  return survey_.study_as_one(kMostSteps) && survey_.join_neighbours(kMostSteps) &&
         survey_.time_to_first_meeting() == kNever;
}

/// A study of what grows is long and in vain. Ash that has just formed soon ceases to count as
/// that.
bool Settler::is_growing() const {
  return generation_ > kFirstGrowthReview && growth_.rise() > 1.25;
}

/// Whether every stranger has been seen before in this soup, which chaos seldom is.
bool Settler::strangers_recur() {
  constexpr std::size_t kRemembered = 1 << 14;
  const auto strangers = survey_.strangers();
  const bool all_recur = std::ranges::all_of(
      strangers, [&](RunSpan stranger) { return past_strangers_.contains(shape_hash(stranger)); });
  if (past_strangers_.size() > kRemembered + 2 * strangers.size()) past_strangers_.clear();
  for (const RunSpan stranger : strangers) past_strangers_.insert(shape_hash(stranger));
  return all_recur;
}

/// Fails if the objects, at their largest, would pass the limit on the population.
bool Settler::count_objects() {
  objects_.clear();
  std::uint64_t population = 0;
  for (const Sighting& sighting : survey_.known()) {
    const Species& species = *sighting.species;
    objects_.insert(objects_.end(), species.objects.begin(), species.objects.end());
    population += species.most_population;
  }
  return population <= most_population_;
}

/// On a grid, ships come round again or hit the edge, so nothing short of the whole repeating will
/// do. What it then holds must also repeat without the grid.
bool Settler::settle_on_grid() {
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
  return survey_.study_strangers(Catalogue::kLongestPeriod) &&
         survey_.join_neighbours(Catalogue::kLongestPeriod) && count_objects();
}

}  // namespace accrue::life
