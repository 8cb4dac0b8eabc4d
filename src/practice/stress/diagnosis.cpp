#include "practice/stress/diagnosis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "practice/common/outline.hpp"
#include "practice/stress/source.hpp"

namespace accrue::practice {

namespace {

Evidence weigh(const Mistake& mistake, const Instance& instance, std::string_view expected,
               Printed printed) {
  if (!mistake.predict) return mistake.weigh(instance, expected, printed);
  const Prediction predicted = mistake.predict(instance);
  if (!predicted) return Evidence::kNone;
  if (printed == *predicted) return printed == expected ? Evidence::kNone : Evidence::kFor;
  return printed == expected ? Evidence::kAgainst : Evidence::kUnexplained;
}

}  // namespace

Diagnosis::Diagnosis(const Problem& problem, std::string_view source)
    : problem_(problem), mistakes_(problem.mistakes()) {
  for (const Mistake& mistake : mistakes_)
    support_.push_back({.is_ruled_out = mistake.shows_in != nullptr && !mistake.shows_in(source)});
}

void Diagnosis::observe(const Instance& instance, std::string_view expected, Printed printed) {
  for (std::size_t mistake = 0; mistake < support_.size(); ++mistake) {
    auto& [explained, unexplained, is_ruled_out] = support_[mistake];
    if (is_ruled_out) continue;
    const Evidence evidence = weigh(mistakes_[mistake], instance, expected, printed);
    explained += evidence == Evidence::kFor ? 1 : 0;
    unexplained += evidence == Evidence::kUnexplained ? 1 : 0;
    const int tolerated = mistakes_[mistake].second.empty() ? explained + 4 : 0;
    is_ruled_out = evidence == Evidence::kAgainst || unexplained > tolerated;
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
      if (support_[mistake].is_ruled_out || probes[mistake] == kProbesEach) continue;
      if (weigh(mistakes_[mistake], *instance, answer, answer) != Evidence::kAgainst) continue;
      ++probes[mistake];
      is_useful = true;
    }
    if (is_useful && !run(instance)) return;
  }
  is_probed_ = true;
  // Mistakes that print alike on small cases, as a constant does that is right for them, part on
  // large ones.
  for (std::uint64_t turn = 0; turn < 2 && explaining(1).size() > 1; ++turn) {
    if (!run(problem_.generate(Family::kOverflow, turn, random))) return;
  }
}

bool Diagnosis::confirm(const std::function<bool(const InstancePtr&)>& run) {
  constexpr int kEnough = 12;
  constexpr std::uint64_t kTurns = 240;
  runtime::Random random(1);
  for (std::uint64_t turn = 0; turn < kTurns; ++turn) {
    if (!is_probed_ || explaining(1).size() != 1) return false;
    const auto instance = problem_.generate(kSmallFamilies.at(turn % 3), turn / 3, random);
    std::set<Prediction> predictions;
    for (std::size_t at = 0; at < mistakes_.size(); ++at) {
      if (!support_[at].is_ruled_out && support_[at].unexplained == 0 && mistakes_[at].predict)
        predictions.insert(mistakes_[at].predict(*instance));
    }
    if ((predictions.size() > 1 || explaining(kEnough).empty()) && !run(instance)) return false;
  }
  return explaining(kEnough).size() == 1;
}

std::set<std::string_view> Diagnosis::explaining(int failures) const {
  std::set<std::string_view> supported;
  for (std::size_t mistake = 0; mistake < support_.size(); ++mistake) {
    const auto [explained, unexplained, is_ruled_out] = support_[mistake];
    if (explained >= failures && unexplained == 0 && !is_ruled_out &&
        mistakes_[mistake].second.empty())
      supported.insert(mistakes_[mistake].name);
  }
  return supported;
}

std::optional<Hint> Diagnosis::conclusion() const {
  // If the probes were cut short, a run or two may agree with a mistake by chance.
  const int enough = is_probed_ ? 1 : 3;
  // Small answers agree by chance, so one that leaves failures to a second mistake needs more.
  constexpr int kEnoughBesideAnother = 12;
  int best = 0;
  std::optional<Hint> whole, partial;
  for (std::size_t at = 0, most = 0; at < mistakes_.size(); ++at) {
    const auto [explained, unexplained, is_ruled_out] = support_[at];
    if (is_ruled_out || explained < enough || !mistakes_[at].second.empty()) continue;
    if (unexplained == 0 && std::cmp_greater(explained, most)) {
      most = explained;
      whole = hint_for(problem_, mistakes_[at].name);
    } else if (explained >= kEnoughBesideAnother + 3 * unexplained && explained > best) {
      best = explained;
      partial = hint_for(problem_, mistakes_[at].name);
    }
  }
  if (whole) return whole;
  const auto pair = pair_of_mistakes();
  return pair ? pair : partial;
}

std::optional<Hint> Diagnosis::pair_of_mistakes() const {
  // There are hundreds of pairs, and one of them would agree with a few runs by chance.
  constexpr int kEnough = 10;
  std::vector<std::string_view> names;
  bool is_first = true;
  for (std::size_t at = 0; at < mistakes_.size(); ++at) {
    const Mistake& pair = mistakes_[at];
    if (pair.second.empty() || support_[at].is_ruled_out || support_[at].explained < kEnough)
      continue;
    if (std::exchange(is_first, false)) names = {pair.name, pair.second};
    // Where several pairs fit, only what they have in common is certain.
    std::erase_if(names,
                  [&](std::string_view name) { return name != pair.name && name != pair.second; });
  }
  if (names.empty()) return std::nullopt;
  Hint hint = hint_for(problem_, names.front());
  if (names.size() > 1)
    hint.words = Words("report.two-mistakes", hint.words, hint_for(problem_, names.back()).words);
  return hint;
}

Hint hint_for(const Problem& problem, std::string_view mistake) {
  if (mistake == kSharedRows) return Hint::general(kSharedRows);
  return {std::string(mistake), problem.words("hint." + std::string(mistake))};
}

namespace {

struct Timing {
  double size;
  /// Without the start-up.
  double seconds;
  bool finished;
};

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

std::optional<Hint> explain_slowness(const Problem& problem, const Candidate& candidate,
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
  const auto habits = slow_habits(candidate);
  if (!habits || !after.finished || before.seconds < kLeastSeconds) return Hint::general("slow");
  return Hint::general("slow-input-output", growth, *habits);
}

}  // namespace accrue::practice
