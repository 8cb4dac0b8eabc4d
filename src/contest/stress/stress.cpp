#include "contest/stress/stress.hpp"

#include <algorithm>
#include <ctime>
#include <unordered_set>

#include "contest/stress/diagnosis.hpp"
#include "contest/stress/output.hpp"
#include "runtime/job.hpp"

namespace accrue::contest {
namespace {

// These count as a run's time does, so a busy machine shrinks as far as an idle one.
constexpr double kShrinkSeconds = 5;
constexpr double kProbeSeconds = 2;

/// How many of `cases` each Family gets. The large ones take nearly all the time, so they are few.
std::array<std::uint64_t, kFamilyNames.size()> shares_of(std::uint64_t cases) {
  const std::uint64_t largest = cases < 5 ? 0 : cases < 20 ? 1 : 2 + cases / 100;
  const std::uint64_t overflow = cases < 10 ? 0 : std::max<std::uint64_t>(cases / 15, 2);
  const std::uint64_t quarter = cases / 4;
  return {cases - 2 * quarter - overflow - largest, quarter, quarter, overflow, largest};
}

/// Each case's family and turn. A short first round, without the largest, catches most mistakes.
std::vector<std::pair<Family, std::uint64_t>> schedule_of(std::uint64_t cases) {
  constexpr std::array<std::uint64_t, kFamilyNames.size()> kFirstRound{6, 4, 6, 2, 0};
  const auto shares = shares_of(cases);
  std::vector<std::pair<Family, std::uint64_t>> schedule;
  for (const bool first_round : {true, false}) {
    for (std::size_t family = 0; family < shares.size(); ++family) {
      for (std::uint64_t turn = 0; turn < shares.at(family); ++turn) {
        if ((turn < kFirstRound.at(family)) != first_round) continue;
        schedule.emplace_back(static_cast<Family>(family), turn);
      }
    }
  }
  return schedule;
}

Verdict verdict_on(const Usage& usage, bool is_right) {
  if (usage.ending == Ending::kTime) return Verdict::kTimeLimit;
  if (usage.ending == Ending::kOutput) return Verdict::kWrongAnswer;
  if (!usage.succeeded()) return Verdict::kCrash;
  return is_right ? Verdict::kPassed : Verdict::kWrongAnswer;
}

class StressRun {
 public:
  StressRun(const Problem& problem, const StressPlan& plan, const RunSolution& run,
            const Execution& execution)
      : problem_(problem),
        plan_(plan),
        run_(run),
        job_(execution, "this stress test"),
        diagnosis_(problem) {}

  StressResult finish() {
    find_failure();
    if (!result_.failure) return result_;
    result_.verdict = result_.failure->verdict;
    const bool is_slow = result_.verdict == Verdict::kTimeLimit;
    // A large case that is only just too slow would be a worse witness, not a better one.
    if (!is_slow || result_.family < Family::kOverflow) shrink();
    if (!is_slow) name_mistake();
    result_.messages = result_.failure->run.errors;
    return result_;
  }

 private:
  void find_failure() {
    runtime::Random random(plan_.seed);
    for (const auto& [family, turn] : schedule_of(plan_.cases)) {
      job_.report({"case", result_.cases++, plan_.cases});
      result_.family = family;
      auto trial = try_case(problem_.generate(family, turn, random), plan_.seconds);
      if (!trial || trial->verdict == Verdict::kPassed) continue;
      result_.failure = std::move(trial);
      return;
    }
  }

  void shrink() {
    const double deadline = spent() + kShrinkSeconds;
    const InstancePtr start = result_.failure->instance;
    start->shrink([&](const InstancePtr& simpler) {
      if (spent() + result_.failure->run.usage.seconds > deadline) return false;
      job_.report({"shrinking, run", result_.shrink_runs});
      auto trial = try_case(simpler, limit_after_failure());
      if (!trial) return false;
      ++result_.shrink_runs;
      if (trial->verdict != result_.verdict) return false;
      result_.failure = std::move(trial);
      return true;
    });
  }

  void name_mistake() {
    const double deadline = spent() + kProbeSeconds;
    diagnosis_.probe([&](const InstancePtr& instance) {
      try_case(instance, limit_after_failure());
      return spent() < deadline;
    });
    result_.mistake = diagnosis_.conclusion();
  }

  /// No endless loop met on the way should use up the budget.
  [[nodiscard]] double limit_after_failure() const {
    return std::min(plan_.seconds, 1 + 2 * result_.failure->run.usage.seconds);
  }

  /// Nothing for an input that has been tried.
  std::optional<Trial> try_case(const InstancePtr& instance, double seconds) {
    Trial trial{instance, instance->input()};
    if (!tried_.insert(std::hash<std::string>()(trial.input)).second) return std::nullopt;
    trial.expected = instance->answer();
    RunLimits limits{.seconds = seconds};
    limits.output_bytes += 2 * trial.expected.size();
    trial.run = run_(trial.input, limits);

    const Usage& usage = trial.run.usage;
    const std::string printed = tidied(trial.run.output);
    trial.verdict = verdict_on(usage, printed == trial.expected);
    run_seconds_ += usage.seconds;
    result_.peak_bytes = std::max(result_.peak_bytes, usage.peak_bytes);
    result_.slowest_seconds = std::max(result_.slowest_seconds, usage.seconds);
    if (trial.verdict != Verdict::kTimeLimit) {
      diagnosis_.observe(*instance, trial.expected,
                         usage.succeeded() ? Printed(printed) : Printed());
    }
    return trial;
  }

  [[nodiscard]] double spent() const {
    return run_seconds_ + static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
  }

  const Problem& problem_;
  const StressPlan& plan_;
  const RunSolution& run_;
  runtime::Job job_;
  Diagnosis diagnosis_;
  std::unordered_set<std::size_t> tried_;
  double run_seconds_ = 0;
  StressResult result_;
};

}  // namespace

StressResult stress(const Problem& problem, const StressPlan& plan, const RunSolution& run,
                    const Execution& execution) {
  return StressRun(problem, plan, run, execution).finish();
}

}  // namespace accrue::contest
