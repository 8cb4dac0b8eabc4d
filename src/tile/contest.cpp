#include "tile/contest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "accrue/error.hpp"

namespace accrue::tile {
namespace {

constexpr double kSecondsInDay = 86'400;
constexpr double kMostSearchDays = 30;

// The sweep's costs, measured on the same core as the search's.
constexpr double kSecondsPerWork = 25e-9;
constexpr double kSecondsPerState = 2e-9;

/// Until a sweep is so many times longer than an estimate of the search, that is not even made.
constexpr double kSweepPerEstimate = 8;
constexpr double kVastInventory = 16;

/// The binary logarithm of the number of ways to have used some of the pieces, if every piece has a
/// limit, and otherwise 0. A sweep keeps apart the states that differ in that.
double bits_of_inventory(const Pieces& pieces) {
  double bits = 0;
  for (const Piece& piece : pieces) {
    if (!piece.use.copies.is_limited()) return 0;
    bits += std::log2(piece.use.copies.most + 1.0);
  }
  return bits;
}

/// The time that a sweep still needs. Both forecasts are rough, so this one is held back until the
/// sweep has had its share of a close contest.
double seconds_left(const BoardPlan::Effort& effort) {
  constexpr double kWorkInCache = 3e7;
  const auto done = static_cast<double>(effort.work);
  const double foreseen = effort.work_foreseen();
  const double left = std::clamp(3 * done, foreseen / 5, foreseen) - done;
  return kSecondsPerWork * left * std::min(1 + done / kWorkInCache, 3.0);
}

/// Stops a sweep that has run for a second, is still growing fast, and at its present rate would
/// not fit. One with a vast `inventory` goes on growing until the middle of the board.
void refuse_runaway(const BoardPlan::Effort& effort, double inventory,
                    const runtime::MemoryBudget& budget) {
  constexpr double kFastGrowth = 0.2;
  const auto work = static_cast<double>(effort.work);
  if (work * kSecondsPerWork < 1 ||
      static_cast<double>(effort.last_step_work) < kFastGrowth * work) {
    return;
  }
  const double bytes = static_cast<double>(budget.held()) * effort.work_foreseen() / work;
  if (bytes * (inventory >= kVastInventory ? 10 : 1) <= static_cast<double>(budget.limit())) return;
  throw LimitError("the states of this board grow too fast for the " +
                       runtime::format_size(budget.limit()) + " of memory allowed",
                   Cause::kTilingStates);
}

std::string rounded(double number) {
  if (number >= 1e9) return fmt::format("10^{:.0f}", std::log10(number));
  const double unit = std::pow(10, std::max(std::floor(std::log10(number)) - 1, 0.0));
  return runtime::with_commas(static_cast<std::uint64_t>(std::round(number / unit) * unit));
}

}  // namespace

Contest::Contest(const Cover& cover, const Motion* symmetry, SearchPlan::Purpose purpose, Job& job)
    : cover_(cover),
      symmetry_(symmetry),
      purpose_(purpose),
      job_(job),
      may_search_(cover.space().cells().size() <= SearchPlan::kMostCellsUnasked) {}

const SearchPlan& Contest::search() {
  if (!search_) search_.emplace(cover_, symmetry_, purpose_, job_);
  search_->tune(job_);
  return *search_;
}

double Contest::search_seconds(Care care) {
  try {
    if (may_search_ && !search_) search_.emplace(cover_, symmetry_, purpose_, job_);
    if (may_search_ && care == Care::kTuned) search_->tune(job_);
  } catch (const LimitError&) {
    may_search_ = false;
  }
  if (!may_search_) return std::numeric_limits<double>::infinity();
  if (purpose_ == SearchPlan::Purpose::kListing) return search_->estimate().seconds;
  // More threads help a search fully, and the exploring of a sweep only in part.
  return search_->estimate().seconds / job_.team().size() / std::sqrt(job_.workers().count());
}

double Contest::search_days() {
  return search().estimate().seconds / job_.team().size() / job_.workers().count() / kSecondsInDay;
}

bool Contest::is_search_long() { return search_days() > kMostSearchDays; }

bool Contest::is_search_in_reach() {
  return std::isfinite(search_seconds(Care::kTuned)) &&
         (purpose_ == SearchPlan::Purpose::kListing || !is_search_long());
}

std::string Contest::verdict_on_search() {
  const double days = search_days();
  return fmt::format("a search would take {} {}",
                     search().estimate().is_cut_short ? "over" : "about",
                     days < 730 ? rounded(days) + " days" : rounded(days / 365) + " years");
}

bool Contest::is_search_quicker_than(double sweep_seconds) {
  constexpr double kMostGainOfTuning = 3000;
  constexpr double kSweepPerTuning = 100;
  // A short list keeps the order in which the sweep numbers its tilings.
  const double least_seconds = purpose_ == SearchPlan::Purpose::kListing ? 0.02 : 0;
  if (sweep_seconds <
      std::max(least_seconds, kSweepPerEstimate * SearchPlan::seconds_to_make(cover_))) {
    return false;
  }
  const double rough = search_seconds(Care::kRough);
  if (rough < sweep_seconds) return true;
  return rough < kMostGainOfTuning * sweep_seconds &&
         sweep_seconds > kSweepPerTuning * search_->estimate().seconds_spent &&
         search_seconds(Care::kTuned) < sweep_seconds;
}

std::unique_ptr<BoardPlan> Contest::own_choice(const MakePlan& make_plan) {
  // Keeping count of many pieces gives any sweep so much to do that a short search must win.
  constexpr double kManyPieces = 6;
  constexpr double kSecondsPerCellAndInventory = 0.2e-6;
  const double inventory = std::min(bits_of_inventory(cover_.pieces()), kVastInventory);
  const double least_seconds = kSecondsPerCellAndInventory * std::exp2(inventory) *
                               static_cast<double>(cover_.space().cells().size());
  if (inventory >= kManyPieces &&
      search_seconds(Care::kRough) <
          std::max(least_seconds, kSweepPerEstimate * SearchPlan::seconds_to_make(cover_))) {
    return nullptr;
  }

  // Where they all differ, it seldom wins even a long contest.
  const bool all_differ = std::ranges::all_of(
      cover_.pieces(), [](const Piece& piece) { return piece.use.copies.most == 1; });
  const double handicap = all_differ && inventory >= kManyPieces ? 5 : 1;
  auto plan = make_plan([&](const BoardPlan::Effort& effort) {
    refuse_runaway(effort, inventory, job_.budget());
    return !is_search_quicker_than(handicap * seconds_left(effort));
  });
  if (!plan->is_complete()) return nullptr;
  if (!plan->has_tilings() || purpose_ == SearchPlan::Purpose::kListing) return plan;

  constexpr std::uint64_t kLeastBytesPerState = 8;
  const unsigned ranks = job_.team().size();
  const bool fits = plan->most_states() / ranks <= job_.budget().left() / kLeastBytesPerState;
  const bool is_beaten =
      fits ? is_search_quicker_than(kSecondsPerState * plan->total_states() / ranks)
           : is_search_in_reach();
  return is_beaten && is_search_in_reach() ? nullptr : std::move(plan);
}

std::unique_ptr<BoardPlan> Contest::sweep_unless_slower(const MakePlan& make_plan) {
  std::unique_ptr<BoardPlan> plan;
  try {
    plan = own_choice(make_plan);
  } catch (const LimitError& error) {
    if (!is_search_in_reach()) {
      if (!may_search_ || error.cause() != Cause::kTilingStates) throw;
      throw LimitError(error.what() + (", and " + verdict_on_search()), Cause::kLongSearch);
    }
  }
  if (job_.team().any(plan == nullptr)) plan.reset();
  if (plan) search_.reset();  // The sweep may need its memory.
  return plan;
}

}  // namespace accrue::tile
