#include <gtest/gtest.h>

#include "contest/learners.hpp"
#include "contest/stress/stress.hpp"

namespace accrue::contest {
namespace {

StressResult stress_learner(std::string_view problem, const std::string& bug, std::uint64_t seed) {
  const auto learner = problem == "life"      ? test::learner_life
                       : problem == "letters" ? test::learner_letters
                                              : test::learner_trominoes;
  const auto run = [&](std::string_view input, const RunLimits&) {
    std::istringstream in{std::string(input)};
    std::ostringstream out;
    try {
      learner(in, out, bug);
    } catch (const std::out_of_range&) {
      return Run{.usage = {.code = 1}};
    }
    return Run{.output = out.str()};
  };
  return stress(find_problem(problem), {.seed = seed}, run, {});
}

TEST(Hint, RightSolutionsPass) {
  for (const Problem& problem : problems()) {
    const StressResult result = stress_learner(problem.name, "", 1);
    EXPECT_EQ(result.verdict, Verdict::kPassed) << problem.name;
    EXPECT_EQ(result.cases, 60U);
  }
}

TEST(Hint, EveryKnownMistakeIsCaughtShrunkAndNamedAndNoOtherIs) {
  struct Bug {
    std::string problem, bug, mistake;
    std::size_t longest_input;  // 0 where the budget, and so the build, decides.
  };
  for (const auto& [problem, bug, mistake, longest_input] :
       std::vector<Bug>{{"life", "centre", "centre-counted", 45},
                        {"life", "birth", "birth-at-a", 45},
                        {"life", "survival", "survival-excludes-b", 45},
                        {"life", "corner", "corner-not-added-back", 45},
                        {"life", "top", "top-edge-off-by-one", 45},
                        {"life", "top too high", "top-edge-off-by-one", 45},
                        {"life", "clamp", "column-clamped-by-n", 45},
                        {"life", "survival without a", "", 45},
                        {"letters", "end", "exclusive-end", 12},
                        {"letters", "late start", "off-by-one-start", 12},
                        {"letters", "early start", "off-by-one-start", 12},
                        {"letters", "byte", "narrow-counters", 141},
                        {"letters", "short", "narrow-counters", 0},
                        {"letters", "char", "narrow-counters", 0},
                        {"letters", "no z", "", 12},
                        {"trominoes", "negative parts", "negative-remainder", 4},
                        {"trominoes", "negative sum", "negative-remainder", 5},
                        {"trominoes", "int", "overflow", 3},
                        {"trominoes", "int with p added", "overflow", 3},
                        {"trominoes", "modulus", "", 3},
                        {"trominoes", "formula", "", 2}}) {
    for (std::uint64_t seed = 1; seed <= (longest_input == 0 ? 1 : 20); ++seed) {
      SCOPED_TRACE(fmt::format("{}, {}, seed {}", problem, bug, seed));
      const StressResult result = stress_learner(problem, bug, seed);
      ASSERT_TRUE(result.failure);
      EXPECT_EQ(result.mistake ? result.mistake->name : "", mistake);
      if (longest_input > 0) {
        EXPECT_LE(result.failure->input.size(), longest_input);
      }
    }
  }
}

}  // namespace
}  // namespace accrue::contest
