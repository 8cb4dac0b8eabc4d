#pragma once

#include "accrue/prefix/prefix_sum.hpp"
#include "practice/common/numbers.hpp"
#include "practice/common/shrinker.hpp"
#include "practice/problem.hpp"

namespace accrue::practice::remainders {

inline constexpr std::int64_t kJudgeCount = 1'000'000;
inline constexpr std::int64_t kJudgeModulus = 1000;
inline constexpr Values kJudgeValues{0, 1'000'000'000};

/// How many ranges of the values sum to a multiple of `modulus`?
struct Case {
  Numbers values;
  std::int64_t modulus = 2;
};

/// For each remainder, how many running totals leave it. The empty total is among them.
[[nodiscard]] std::vector<std::int64_t> totals_by_remainder(const Case& given);
[[nodiscard]] constexpr std::int64_t pairs_among(std::int64_t count) {
  return count * (count - 1) / 2;
}

[[nodiscard]] Problem problem();

}  // namespace accrue::practice::remainders
