#include "practice/stress/diagnosis.hpp"

#include <algorithm>
#include <set>

#include "practice/common/source_signs.hpp"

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

}  // namespace accrue::practice
