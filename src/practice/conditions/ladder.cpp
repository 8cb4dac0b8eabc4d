#include "practice/conditions/ladder.hpp"

#include <algorithm>

#include "io/text.hpp"

namespace accrue::practice {
namespace {

std::optional<std::int64_t> number_of(const Trial& trial) {
  return io::parse_number<std::int64_t>(io::trim(trial.input));
}

/// Says that every n from `first` to `last` passes.
Condition passing(Words words, std::int64_t first, std::int64_t last) {
  return {std::move(words), [=](const Trial& trial) {
            const auto n = number_of(trial);
            return n && *n >= first && *n <= last && trial.verdict != Verdict::kPassed;
          }};
}

}  // namespace

void Ladder::observe(const Trial& trial) {
  const auto n = number_of(trial);
  are_all_numbers_ &= n.has_value();
  if (n) fails_[*n] = trial.verdict != Verdict::kPassed;
}

std::optional<Condition> Ladder::conclusion() const {
  constexpr std::ptrdiff_t kLongRun = 8;
  const auto fails = [](const auto& rung) { return rung.second; };
  const auto first = std::ranges::find_if(fails_, fails);
  if (!are_all_numbers_ || first == fails_.end()) return std::nullopt;
  const auto last = std::find_if(fails_.rbegin(), fails_.rend(), fails);
  const auto failures = std::ranges::count_if(fails_, fails);

  if (const auto above = std::distance(fails_.rbegin(), last);
      first == fails_.begin() && above >= kLongRun && failures + above == std::ssize(fails_)) {
    return passing(Words("condition.only-small", span_of(first->first, last->first), above),
                   last->first + 1, INT64_MAX);
  }
  if (first == fails_.begin()) return std::nullopt;

  // It is known to be right only as far as no n was left out.
  const std::int64_t lowest = fails_.begin()->first;
  std::int64_t right = lowest;
  while (right + 1 < first->first && fails_.contains(right + 1)) ++right;
  const auto tried = std::distance(first, fails_.end());
  const bool is_exact = right + 1 == first->first;
  return passing(Words(is_exact ? "condition.from" : "condition.first-found",
                       span_of(lowest, right), first->first, failures, tried),
                 lowest, right);
}

}  // namespace accrue::practice
