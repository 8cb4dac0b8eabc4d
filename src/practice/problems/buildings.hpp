#pragma once

#include "practice/common/numbers.hpp"
#include "practice/common/shrinker.hpp"
#include "practice/problem.hpp"

namespace accrue::practice::buildings {

inline constexpr std::int64_t kJudgeSide = 1000;
inline constexpr std::int64_t kJudgeSkills = 250'000;
inline constexpr std::int64_t kJudgeDegree = 500;
inline constexpr Values kJudgeStrengths{1, 1000};

/// Adds `change`, which is negative for an attack, to every strength in `box`.
struct Skill {
  Box box;
  std::int64_t change = 0;
};

/// How many strengths are above 0 after all the skills?
struct Case {
  Grid board;
  std::vector<Skill> skills{};
};

/// What the skills add to each cell, row by row. O(cells + skills).
[[nodiscard]] std::vector<std::int64_t> total_changes(const Case& given);

[[nodiscard]] Problem problem();

}  // namespace accrue::practice::buildings
