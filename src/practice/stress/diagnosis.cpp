#include "practice/stress/diagnosis.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "practice/common/outline.hpp"
#include "practice/text/output.hpp"

namespace accrue::practice {

Diagnosis::Diagnosis(const Problem& problem, std::string_view source) : problem_(problem) {
  for (const Mistake& mistake : problem.mistakes) {
    support_.push_back(mistake.shows_in == nullptr || mistake.shows_in(source) ? 0 : kRuledOut);
  }
}

void Diagnosis::observe(const Instance& instance, std::string_view expected, Printed printed) {
  for (std::size_t mistake = 0; mistake < support_.size(); ++mistake) {
    if (support_[mistake] == kRuledOut) continue;
    const Evidence evidence = problem_.mistakes[mistake].weigh(instance, expected, printed);
    if (evidence == Evidence::kAgainst) support_[mistake] = kRuledOut;
    if (evidence == Evidence::kFor) ++support_[mistake];
  }
}

void Diagnosis::probe(const std::function<bool(const InstancePtr&)>& run) {
  constexpr int kProbesEach = 4;
  constexpr std::uint64_t kTurns = 40;
  runtime::Random random(0);
  std::vector<int> probes(support_.size());
  for (std::uint64_t turn = 0; turn < kTurns && !support_.empty(); ++turn) {
    const auto instance =
        problem_.generate(turn % 3 == 2 ? Family::kTiny : Family::kNonSquare, turn, random);
    const std::string answer = instance->answer();
    bool is_useful = false;
    for (std::size_t mistake = 0; mistake < support_.size(); ++mistake) {
      if (support_[mistake] == kRuledOut || probes[mistake] == kProbesEach) continue;
      if (problem_.mistakes[mistake].weigh(*instance, answer, answer) != Evidence::kAgainst)
        continue;
      ++probes[mistake];
      is_useful = true;
    }
    if (is_useful && !run(instance)) return;
  }
  is_probed_ = true;
  // Mistakes that print alike on small cases, as a constant does that is right for them, part on
  // large ones.
  for (std::uint64_t turn = 0; turn < 2 && has_rivals(); ++turn) {
    if (!run(problem_.generate(Family::kOverflow, turn, random))) return;
  }
}

bool Diagnosis::has_rivals() const {
  std::set<std::string_view> supported;
  for (std::size_t mistake = 0; mistake < support_.size(); ++mistake) {
    if (support_[mistake] > 0) supported.insert(problem_.mistakes[mistake].name);
  }
  return supported.size() > 1;
}

std::optional<Hint> Diagnosis::conclusion() const {
  // If the probes were cut short, a run or two may agree with a mistake by chance.
  const int enough = is_probed_ ? 1 : 3;
  const auto best = std::ranges::max_element(support_);
  if (best == support_.end() || *best < enough) return std::nullopt;
  return hint_for(problem_, problem_.mistakes[best - support_.begin()]);
}

Hint hint_for(const Problem& problem, const Mistake& mistake) {
  if (mistake.name == kSharedRows) return Hint::general(kSharedRows);
  return {std::string(mistake.name), problem.words("hint." + std::string(mistake.name))};
}

namespace {

struct Timing {
  double size;
  /// Without the start-up.
  double seconds;
  bool finished;
};

/// The slow ways of reading and writing that a source uses.
std::vector<std::string_view> slow_habits(std::string_view source) {
  std::vector<std::string_view> habits;
  const auto note = [&](std::string_view habit, std::initializer_list<std::string_view> cures) {
    if (mentions(source, {habit}) && !mentions(source, cures)) habits.push_back(habit);
  };
  note("Scanner(System", {});
  note("System.out.print", {"StringBuilder", "StringBuffer"});
  note("endl", {"define endl"});
  if (mentions(source, {"cin >>", "cin>>"})) note("cin", {"sync_with_stdio"});
  note("input()", {"stdin"});
  note("console.log", {"join"});
  if (!habits.empty() && habits.front().starts_with("Scanner")) habits.front() = "Scanner";
  return habits;
}

/// Ends once a time is long enough to trust. Nothing if an answer was wrong.
std::optional<std::vector<Timing>> measure_growth(const Problem& problem, double startup_seconds,
                                                  const TryCase& try_case) {
  constexpr double kLongEnough = 0.4;
  std::vector<Timing> timings;
  runtime::Random random(0);
  for (std::int64_t divisor = 1024; divisor >= 1; divisor /= 4) {
    const auto trial = try_case(problem.worst_case(divisor, random));
    if (!trial) continue;
    const bool finished = trial->verdict == Verdict::kPassed;
    if (!finished && trial->verdict != Verdict::kTimeLimit) return std::nullopt;
    timings.push_back({static_cast<double>(trial->instance->size()),
                       trial->run.usage.seconds - startup_seconds, finished});
    if (!finished || (timings.back().seconds > kLongEnough && timings.size() > 1)) break;
  }
  return timings;
}

}  // namespace

std::optional<Hint> explain_slowness(const Problem& problem, std::string_view source,
                                     double startup_seconds, const TryCase& try_case) {
  // Below this, a time is mostly noise. Rounding it up can only understate the growth.
  constexpr double kLeastSeconds = 0.02;
  constexpr double kLinearAtMost = 1.25;
  if (!problem.worst_case) return Hint::general("slow");
  const auto timings = measure_growth(problem, startup_seconds, try_case);
  if (!timings) return std::nullopt;
  if (timings->size() < 2) return Hint::general("slow");

  const Timing& before = (*timings)[timings->size() - 2];
  const Timing& after = timings->back();
  const double larger = after.size / before.size;
  const double longer = after.seconds / std::max(before.seconds, kLeastSeconds);
  const Words growth(after.finished ? "hint.growth" : "hint.growth-at-least",
                     fmt::format("{:.0f}", larger), fmt::format("{:.0f}", longer));
  if (larger < 2) return Hint::general("slow");
  if (longer > std::pow(larger, kLinearAtMost)) return Hint::general("slow-method", growth);
  const auto habits = slow_habits(source);
  if (habits.empty() || !after.finished || before.seconds < kLeastSeconds)
    return Hint::general("slow");
  return Hint::general("slow-input-output", growth, fmt::format("{}", fmt::join(habits, ", ")));
}

}  // namespace accrue::practice
