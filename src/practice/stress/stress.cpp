#include "practice/stress/stress.hpp"

#include <algorithm>
#include <unordered_set>

#include "practice/conditions/conditions.hpp"
#include "practice/stress/diagnosis.hpp"
#include "practice/stress/schedule.hpp"
#include "practice/stress/symptoms.hpp"
#include "runtime/job.hpp"

namespace accrue::practice {
namespace {

// A case that needs its size stays too large to read, however long it is shrunk.
constexpr std::size_t kReadableBytes = 2000;
/// The shares of the time after a failure by which each part of the work ends.
constexpr double kLargeShrinkEnds = 0.35;
constexpr double kShrinkEnds = 0.55;
constexpr double kProbesEnd = 0.8;
/// About as many as fit on Linux, in the slowest language.
constexpr double kRunsForAReport = 80;

class StressRun {
 public:
  StressRun(const Problem& problem, const StressPlan& plan, const Candidate& candidate,
            const Execution& execution)
      : problem_(problem),
        plan_(plan),
        candidate_(candidate),
        job_(execution, "this stress test"),
        diagnosis_(problem, candidate.source),
        symptoms_(candidate),
        conditions_(problem) {}

  StressResult finish() {
    find_failure("case");
    if (!result_.failure && candidate_.run_sanitized) {
      is_sanitizing_ = true;
      tried_.clear();
      find_failure("sanitized case");
    }
    if (!result_.failure) return result_;

    result_.verdict = result_.failure->verdict;
    failed_at_ = spent();
    if (is_worth_shrinking()) shrink();
    if (can_be_studied()) study();
    result_.messages = result_.failure->run.errors;
    if (auto hint = find_hint()) result_.hint = with_remedy(std::move(*hint), candidate_);
    if (result_.verdict == Verdict::kCrash || has_sanitizer_spoken_)
      result_.line = line_named_in(result_.messages, candidate_);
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

  /// Whether a run of so many `seconds` would end within this `share` of the time after a failure.
  [[nodiscard]] bool has_time(double share, double seconds = 0) const {
    const double needed =
        result_.verdict == Verdict::kTimeLimit ? 0 : kRunsForAReport * fastest_seconds_;
    const double whole =
        std::max(plan_.report_seconds, std::min(needed, plan_.most_report_seconds));
    const double allowed = std::max(whole - failed_at_, whole / 3);
    return spent() + seconds < failed_at_ + share * allowed;
  }

  void shrink() {
    const InstancePtr start = result_.failure->instance;
    start->shrink([&](const InstancePtr& simpler) {
      const Trial& best = *result_.failure;
      // An endless loop takes a whole time limit to show, and there is no more to learn of it.
      const double share = result_.verdict == Verdict::kTimeLimit ? 2
                           : best.input.size() > kReadableBytes   ? kLargeShrinkEnds
                                                                  : kShrinkEnds;
      if (!has_time(share, best.run.usage.seconds)) return false;
      job_.report({"shrinking, run", result_.shrink_runs});
      auto trial = try_case(simpler, limit_after_failure());
      if (!trial) return false;
      ++result_.shrink_runs;
      if (trial->verdict != result_.verdict) return false;
      result_.failure = std::move(trial);
      return true;
    });
  }

  [[nodiscard]] bool can_be_studied() const {
    return (result_.verdict == Verdict::kWrongAnswer || result_.verdict == Verdict::kCrash) &&
           result_.failure->run.usage.ending != Ending::kOutput && !plan_.is_replay() &&
           !is_sanitizing_;
  }

  /// Tests the known mistakes, and then finds the conditions.
  void study() {
    is_unsteady_ = varies_from_run_to_run();
    if (is_unsteady_) return;
    const auto run_until = [this](double share) {
      return [this, share](const InstancePtr& instance) {
        job_.report({"experimenting, run", runs_});
        try_case(instance, limit_after_failure());
        return has_time(share, fastest_seconds_);
      };
    };
    diagnosis_.probe(run_until(kProbesEnd));
    if (!plan_.always_finds_conditions && diagnosis_.confirm(run_until(kProbesEnd))) return;
    // They also put the known mistakes to the test.
    conditions_.experiment(run_until(1));
    if (plan_.always_finds_conditions || !diagnosis_.conclusion())
      result_.conditions = conditions_.conclusions(*result_.failure);
  }

  bool varies_from_run_to_run() {
    constexpr int kRepeats = 6;
    const Trial& failure = *result_.failure;
    for (int repeat = 0; repeat < kRepeats; ++repeat) {
      const Run again =
          candidate_.run(failure.input, limits_for(failure, plan_.seconds, plan_.memory_bytes));
      run_seconds_ += again.usage.seconds;
      if (again.usage.ending == Ending::kTime) break;
      if (again.usage.succeeded() != failure.run.usage.succeeded()) return true;
      if (again.usage.succeeded() && again.output != failure.run.output) return true;
      if (!has_time(kProbesEnd, again.usage.seconds)) break;
    }
    return false;
  }

  std::optional<Hint> find_hint() {
    const bool ignores_input = outputs_.size() <= 1 || is_unsteady_;
    if (ignores_input && redirects_stream(candidate_)) return Hint::general("file");
    if (result_.verdict == Verdict::kMemoryLimit) return Hint::general("memory");
    if (result_.verdict == Verdict::kTimeLimit) return hint_on_time();
    if (result_.failure->run.usage.ending == Ending::kOutput)
      return Hint::general("endless-output");
    if (is_sanitizing_) return Hint::general("index");
    if (is_unsteady_) {
      Hint hint = Hint::general("unsteady");
      if (const auto cause = hint_from_sanitizer())
        hint.words = Words("report.lines", hint.words, cause->words);
      return hint;
    }
    if (auto hint = diagnosis_.conclusion()) return hint;
    auto hint = result_.verdict == Verdict::kWrongAnswer ? symptoms_.conclusion()
                                                         : hint_from_messages(result_.messages);
    // The sanitizer knows the line of what an output or a C++ exception only shows.
    const bool wants_line = hint && (hint->name == "index" || hint->name == "wrapped");
    const auto seen = !hint || wants_line ? hint_from_sanitizer() : std::nullopt;
    return hint ? hint : seen;
  }

  std::optional<Hint> hint_on_time() {
    if (fails_on_small_case()) return Hint::general("endless");
    if (plan_.is_replay() || right_runs_ == 0) return std::nullopt;
    return explain_slowness(
        problem_, candidate_, fastest_seconds_,
        [&](const InstancePtr& instance) { return try_case(instance, plan_.seconds); });
  }

  std::optional<Hint> hint_from_sanitizer() {
    if (!candidate_.run_sanitized) return std::nullopt;
    const auto run =
        candidate_.run_sanitized(result_.failure->input, sanitized_limits(*result_.failure));
    auto hint = run ? hint_from_messages(run->errors) : std::nullopt;
    has_sanitizer_spoken_ = hint.has_value();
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
    ++runs_;
    if (usage.succeeded()) outputs_.insert(std::hash<std::string>()(trial.printed));
    symptoms_.observe(trial);
    if (plan_.is_replay()) {
      result_.last_run = trial;
    } else if (trial.verdict != Verdict::kTimeLimit && trial.verdict != Verdict::kMemoryLimit) {
      diagnosis_.observe(*trial.instance, trial.expected,
                         usage.succeeded() ? Printed(trial.printed) : Printed());
      conditions_.observe(trial);
    }
  }

  /// Counted as a run's time is, so a busy machine gets as far as an idle one.
  [[nodiscard]] double spent() const {
    return run_seconds_ + problem_.seconds_spent() + plan_.own_seconds() - start_;
  }

  const Problem& problem_;
  const StressPlan& plan_;
  const Candidate& candidate_;
  runtime::Job job_;
  Diagnosis diagnosis_;
  Symptoms symptoms_;
  Conditions conditions_;
  /// The hashes of the inputs, and of the outputs.
  std::unordered_set<std::size_t> tried_;
  std::unordered_set<std::size_t> outputs_;
  bool is_unsteady_ = false;
  bool has_sanitizer_spoken_ = false;
  bool is_sanitizing_ = false;
  bool fails_subtask_ = false;
  std::uint64_t runs_ = 0;
  std::uint64_t right_runs_ = 0;
  double failed_at_ = 0;
  double run_seconds_ = 0;
  double start_ = plan_.own_seconds();
  double fastest_seconds_ = plan_.seconds;
  StressResult result_;
};

}  // namespace

StressResult stress(const Problem& problem, const StressPlan& plan, const Candidate& candidate,
                    const Execution& execution) {
  return StressRun(problem, plan, candidate, execution).finish();
}

}  // namespace accrue::practice
