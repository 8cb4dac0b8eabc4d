#pragma once

#include "accrue/prefix/prefix_sum.hpp"
#include "practice/common/numbers.hpp"
#include "practice/common/shrinker.hpp"
#include "practice/problem.hpp"

namespace accrue::practice::window {

inline constexpr std::int64_t kJudgeCount = 100'000;
inline constexpr Values kJudgeValues{-100, 100};

/// What is the greatest sum of `width` values in a row?
struct Case {
  Numbers values;
  std::int64_t width = 1;
};

/// The first of the windows with the greatest sum. O(n).
[[nodiscard]] Range best_window(const PrefixSum<std::int64_t>& totals, std::int64_t width);

[[nodiscard]] Problem problem();

}  // namespace accrue::practice::window
