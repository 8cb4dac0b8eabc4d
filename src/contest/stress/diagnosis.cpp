#include "contest/stress/diagnosis.hpp"

#include <algorithm>

namespace accrue::contest {

Diagnosis::Diagnosis(const Problem& problem)
    : problem_(problem), support_(problem.mistakes.size()) {}

void Diagnosis::observe(const Instance& instance, std::string_view expected, Printed printed) {
  for (std::size_t mistake = 0; mistake < support_.size(); ++mistake) {
    if (support_[mistake] == kRuledOut) continue;
    const Evidence evidence = instance.weigh(mistake, expected, printed);
    if (evidence == Evidence::kAgainst) support_[mistake] = kRuledOut;
    if (evidence == Evidence::kFor) ++support_[mistake];
  }
}

void Diagnosis::probe(const std::function<bool(const InstancePtr&)>& run) {
  constexpr int kProbesEach = 4;
  constexpr std::uint64_t kTurns = 40;
  runtime::Random random(0);
  std::vector<int> probes(support_.size());
  for (std::uint64_t turn = 0; turn < kTurns; ++turn) {
    const auto instance =
        problem_.generate(turn % 3 == 2 ? Family::kTiny : Family::kNonSquare, turn, random);
    const std::string answer = instance->answer();
    bool is_useful = false;
    for (std::size_t mistake = 0; mistake < support_.size(); ++mistake) {
      if (support_[mistake] == kRuledOut || probes[mistake] == kProbesEach) continue;
      if (instance->weigh(mistake, answer, answer) != Evidence::kAgainst) continue;
      ++probes[mistake];
      is_useful = true;
    }
    if (is_useful && !run(instance)) return;
  }
}

std::optional<Mistake> Diagnosis::conclusion() const {
  const auto best = std::ranges::max_element(support_);
  if (best == support_.end() || *best <= 0) return std::nullopt;
  return problem_.mistakes[best - support_.begin()];
}

}  // namespace accrue::contest
