#pragma once

#include "practice/common/numbers.hpp"
#include "practice/common/shrinker.hpp"
#include "practice/problem.hpp"

namespace accrue::practice::sums {

/// The judge's limit on both the numbers and the queries.
inline constexpr std::int64_t kJudgeCount = 100'000;
inline constexpr Values kJudgeValues{1, 1000};

/// What do the values in each range sum to?
struct Case {
  Numbers values;
  std::vector<Range> queries{};
};

[[nodiscard]] Problem problem();

}  // namespace accrue::practice::sums
