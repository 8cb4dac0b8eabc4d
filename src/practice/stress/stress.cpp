#include "practice/stress/stress.hpp"

#include <algorithm>
#include <ctime>
#include <unordered_set>

#include "practice/stress/diagnosis.hpp"
#include "practice/stress/schedule.hpp"
#include "practice/stress/symptoms.hpp"
#include "runtime/job.hpp"

namespace accrue::practice {
namespace {

// These count as a run's time does, so a busy machine shrinks as far as an idle one.
constexpr double kShrinkSeconds = 5;
// A case that needs its size stays too large to read, however long it is shrunk.
constexpr double kLargeShrinkSeconds = 1;
constexpr std::size_t kReadableBytes = 2000;
constexpr double kProbeSeconds = 2;

class StressRun {
 public:
  StressRun(const Problem& problem, const StressPlan& plan, const Candidate& candidate,
            const Execution& execution)
      : problem_(problem),
        plan_(plan),
        candidate_(candidate),
        job_(execution, "this stress test"),
        diagnosis_(problem, candidate.source),
        symptoms_(candidate) {}

  StressResult finish() {
    find_failure("case");
    if (!result_.failure && candidate_.run_sanitized) {
      is_sanitizing_ = true;
      tried_.clear();
      find_failure("sanitized case");
    }
    if (!result_.failure) return result_;

    result_.verdict = result_.failure->verdict;
    if (is_worth_shrinking()) shrink();
    result_.messages = result_.failure->run.errors;
    result_.hint = find_hint();
    if (problem_.subtask && !plan_.is_replay() && !is_sanitizing_) try_subtask(*problem_.subtask);
    return result_;
  }

 private:
  void find_failure(std::string_view task) {
    result_.cases = 0;
    const auto fails = [&](std::string_view origin, const InstancePtr& instance) {
      job_.report({task, result_.cases++, plan_.total()});
      result_.origin = origin;
      auto trial = try_case(instance, plan_.seconds);
      if (trial && trial->verdict != Verdict::kPassed) result_.failure = std::move(trial);
      return result_.failure.has_value();
    };
    for (const auto& [name, instance] : plan_.given) {
      if (fails(name, instance)) return;
    }
    runtime::Random random(plan_.seed);
    for (const auto& [family, turn] : schedule_of(plan_.cases)) {
      if (fails(kFamilyNames.at(static_cast<std::size_t>(family)),
                problem_.make_case(family, turn, random)))
        return;
    }
  }

  /// In a user's own problem a short input may ask for much work, so it must be the first.
  [[nodiscard]] bool fails_on_small_case() const {
    return result_.failure->instance->size() < 200 && (problem_.is_in_course() || right_runs_ == 0);
  }

  /// A large case that is only just over a limit would be a worse witness, not a better one.
  [[nodiscard]] bool is_worth_shrinking() const {
    if (plan_.is_replay() || result_.verdict == Verdict::kMemoryLimit) return false;
    return result_.verdict != Verdict::kTimeLimit || fails_on_small_case();
  }

  void shrink() {
    const double begun = spent();
    const InstancePtr start = result_.failure->instance;
    start->shrink([&](const InstancePtr& simpler) {
      const Trial& best = *result_.failure;
      const double budget =
          best.input.size() > kReadableBytes ? kLargeShrinkSeconds : kShrinkSeconds;
      if (spent() + best.run.usage.seconds > begun + budget) return false;
      job_.report({"shrinking, run", result_.shrink_runs});
      auto trial = try_case(simpler, limit_after_failure());
      if (!trial) return false;
      ++result_.shrink_runs;
      if (trial->verdict != result_.verdict) return false;
      result_.failure = std::move(trial);
      return true;
    });
  }

  std::optional<Hint> find_hint() {
    if (result_.verdict == Verdict::kMemoryLimit) return Hint::general("memory");
    if (result_.verdict == Verdict::kTimeLimit) return hint_on_time();
    if (result_.failure->run.usage.ending == Ending::kOutput)
      return Hint::general("endless-output");
    if (is_sanitizing_) return Hint::general("index");
    if (auto hint = hint_from_models()) return hint;
    if (result_.verdict == Verdict::kWrongAnswer) {
      if (auto hint = hint_from_outputs()) return hint;
    } else if (auto hint = hint_from_messages(result_.messages)) {
      return hint;
    }
    return hint_from_sanitizer();
  }

  std::optional<Hint> hint_on_time() {
    if (fails_on_small_case()) return Hint::general("endless");
    if (plan_.is_replay() || right_runs_ == 0) return std::nullopt;
    return explain_slowness(
        problem_, candidate_.source, fastest_seconds_,
        [&](const InstancePtr& instance) { return try_case(instance, plan_.seconds); });
  }

  std::optional<Hint> hint_from_models() {
    if (plan_.is_replay()) return std::nullopt;
    const double deadline = spent() + kProbeSeconds;
    diagnosis_.probe([&](const InstancePtr& instance) {
      try_case(instance, limit_after_failure());
      return spent() < deadline;
    });
    return diagnosis_.conclusion();
  }

  /// Shrunk cases are much alike, so a symptom must show on some fresh ones too.
  std::optional<Hint> hint_from_outputs() {
    constexpr std::uint64_t kFreshCases = 4;
    runtime::Random random(~plan_.seed);
    for (std::uint64_t turn = 0; turn < kFreshCases && symptoms_.conclusion() && !plan_.is_replay();
         ++turn) {
      try_case(problem_.generate(Family::kNonSquare, turn, random), limit_after_failure());
    }
    return symptoms_.conclusion();
  }

  std::optional<Hint> hint_from_sanitizer() {
    if (!candidate_.run_sanitized) return std::nullopt;
    const auto run =
        candidate_.run_sanitized(result_.failure->input, sanitized_limits(*result_.failure));
    auto hint = run ? hint_from_messages(run->errors) : std::nullopt;
    if (hint) result_.messages = run->errors;
    return hint;
  }

  void try_subtask(const Subtask& subtask) {
    runtime::Random random(plan_.seed);
    for (const auto& [family, turn] : schedule_of(plan_.cases)) {
      if (fails_subtask_ || family >= Family::kLargest) break;
      const InstancePtr instance = problem_.generate(family, turn, random);
      if (subtask.holds(*instance)) try_case(instance, plan_.seconds);
    }
    if (!fails_subtask_) try_case(problem_.worst_case(subtask.divisor, random), plan_.seconds);
    if (!fails_subtask_) result_.subtask_points = subtask.points;
  }

  /// No endless loop met on the way should use up the budget.
  [[nodiscard]] double limit_after_failure() const {
    return std::min(plan_.seconds, 1 + 2 * result_.failure->run.usage.seconds);
  }

  [[nodiscard]] static RunLimits limits_for(const Trial& trial, double seconds,
                                            std::uint64_t bytes) {
    RunLimits limits{.seconds = seconds, .memory_bytes = bytes};
    limits.output_bytes += 2 * trial.expected.size();
    return limits;
  }

  /// Only so that it ends: these limits give no verdict.
  [[nodiscard]] RunLimits sanitized_limits(const Trial& trial) const {
    return limits_for(trial, 10 * plan_.seconds, 8 * plan_.memory_bytes);
  }

  /// Nothing for an input that has been tried.
  std::optional<Trial> try_case(const InstancePtr& instance, double seconds) {
    Trial trial{.instance = instance, .input = instance->input(), .is_sanitized = is_sanitizing_};
    if (!tried_.insert(std::hash<std::string>()(trial.input)).second) return std::nullopt;
    trial.expected = instance->answer();
    trial.run = is_sanitizing_
                    ? candidate_.run_sanitized(trial.input, sanitized_limits(trial)).value_or(Run{})
                    : candidate_.run(trial.input, limits_for(trial, seconds, plan_.memory_bytes));
    run_seconds_ += trial.run.usage.seconds;
    judge(problem_, trial);
    if (!is_sanitizing_) record(trial);
    return trial;
  }

  void record(const Trial& trial) {
    const Usage& usage = trial.run.usage;
    result_.peak_bytes = std::max(result_.peak_bytes, usage.peak_bytes);
    result_.slowest_seconds = std::max(result_.slowest_seconds, usage.seconds);
    fastest_seconds_ = std::min(fastest_seconds_, usage.seconds);
    if (trial.verdict == Verdict::kPassed) {
      ++right_runs_;
    } else if (problem_.subtask && problem_.subtask->holds(*trial.instance)) {
      fails_subtask_ = true;
    }
    symptoms_.observe(trial);
    if (trial.verdict != Verdict::kTimeLimit && trial.verdict != Verdict::kMemoryLimit &&
        !plan_.is_replay()) {
      diagnosis_.observe(*trial.instance, trial.expected,
                         usage.succeeded() ? Printed(trial.printed) : Printed());
    }
  }

  [[nodiscard]] double spent() const {
    return run_seconds_ + static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
  }

  const Problem& problem_;
  const StressPlan& plan_;
  const Candidate& candidate_;
  runtime::Job job_;
  Diagnosis diagnosis_;
  Symptoms symptoms_;
  std::unordered_set<std::size_t> tried_;
  bool is_sanitizing_ = false;
  bool fails_subtask_ = false;
  std::uint64_t right_runs_ = 0;
  double run_seconds_ = 0;
  double fastest_seconds_ = plan_.seconds;
  StressResult result_;
};

}  // namespace

StressResult stress(const Problem& problem, const StressPlan& plan, const Candidate& candidate,
                    const Execution& execution) {
  return StressRun(problem, plan, candidate, execution).finish();
}

}  // namespace accrue::practice
