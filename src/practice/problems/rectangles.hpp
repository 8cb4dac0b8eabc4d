#pragma once

#include "accrue/prefix/summed_area.hpp"
#include "practice/common/numbers.hpp"
#include "practice/common/shrinker.hpp"
#include "practice/problem.hpp"

namespace accrue::practice::rectangles {

inline constexpr std::int64_t kJudgeSide = 1024;
inline constexpr std::int64_t kJudgeQueries = 100'000;
inline constexpr Values kJudgeValues{1, 1000};

/// What do the cells of a square grid sum to in each box?
struct Case {
  Grid grid;
  std::vector<Box> queries{};
};

[[nodiscard]] SummedArea<std::int64_t> table_of(const Grid& grid);

[[nodiscard]] Problem problem();

}  // namespace accrue::practice::rectangles
