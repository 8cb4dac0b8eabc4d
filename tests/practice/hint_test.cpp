#include <gtest/gtest.h>

#include "practice/learners.hpp"
#include "practice/stress/stress.hpp"

namespace accrue::practice {
namespace {

StressResult stress_learner(std::string_view problem, const std::string& bug, std::uint64_t seed) {
  const auto learner = test::kLearners.at(std::string(problem));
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
  return stress(find_problem(problem), {.seed = seed}, {run}, {});
}

TEST(Hint, RightSolutionsPass) {
  for (const Problem& problem : problems()) {
    const StressResult result = stress_learner(problem.name, "", 1);
    EXPECT_EQ(result.verdict, Verdict::kPassed) << problem.name;
    EXPECT_EQ(result.cases, 60U);
  }
}

TEST(Hint, OnlyAFailurePastTheSubtaskEarnsItsPoints) {
  EXPECT_EQ(stress_learner("letters", "short", 1).subtask_points, 50);
  EXPECT_EQ(stress_learner("letters", "byte", 1).subtask_points, 0);
}

/// A right solution whose clock is made up: `seconds` for an input of so many bytes.
std::string hint_for_speed(double (*seconds)(double), const std::string& source) {
  const auto run = [&](std::string_view input, const RunLimits& limits) {
    const double needed = seconds(static_cast<double>(input.size()));
    if (needed > limits.seconds)
      return Run{.usage = {.ending = Ending::kTime, .seconds = limits.seconds}};
    std::istringstream in{std::string(input)};
    std::ostringstream out;
    test::learner_sums(in, out, "");
    return Run{.usage = {.seconds = needed}, .output = out.str()};
  };
  return stress(find_problem("sums"), {.cases = 8}, {.run = run, .source = source}, {})
      .hint.value()
      .name;
}

TEST(Hint, GrowthTellsASlowMethodFromSlowPrinting) {
  const auto linear = [](double bytes) { return bytes / 6e5; };
  EXPECT_EQ(hint_for_speed([](double bytes) { return bytes * bytes / 1e10; }, "cout << endl"),
            "slow-method");
  EXPECT_EQ(hint_for_speed(linear, "cout << endl"), "slow-input-output");
  EXPECT_EQ(hint_for_speed(linear, "puts(line)"), "slow");
  EXPECT_EQ(hint_for_speed([](double) { return 9.0; }, ""), "endless");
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
                        {"life", "survival without a", "survival-excludes-a", 45},
                        {"life", "stale", "table-not-cleared", 45},
                        {"letters", "end", "exclusive-end", 12},
                        {"letters", "late start", "off-by-one-start", 12},
                        {"letters", "early start", "off-by-one-start", 12},
                        {"letters", "byte", "narrow-counters", 141},
                        {"letters", "short", "narrow-counters", 0},
                        {"letters", "char", "narrow-counters", 0},
                        {"letters", "no z", "", 12},
                        {"sums", "start", "start-left-out", 12},
                        {"sums", "from zero", "counts-from-zero", 20},
                        {"sums", "no total", "not-accumulated", 20},
                        {"sums", "short", "wrapped", 0},
                        {"window", "zero", "best-starts-at-zero", 12},
                        {"window", "floor", "best-starts-too-high", 120},
                        {"window", "early", "partial-windows", 30},
                        {"window", "slides best", "slides-the-best", 30},
                        {"window", "text", "compared-as-text", 30},
                        {"window", "last", "last-window-missed", 20},
                        {"remainders", "no zero", "empty-total-missed", 20},
                        {"remainders", "both orders", "pairs-not-halved", 20},
                        {"remainders", "int total", "narrow-total", 60},
                        {"remainders", "int answer", "wrapped", 0},
                        {"rectangles", "corner", "corner-not-added-back", 50},
                        {"rectangles", "overlap", "overlap-counted-twice", 50},
                        {"rectangles", "swap", "rows-for-columns", 50},
                        {"rectangles", "order", "fields-out-of-order", 50},
                        {"chessboard", "8 by 8", "wrong-complement", 50},
                        {"chessboard", "one colour", "one-colouring", 50},
                        {"chessboard", "last", "last-squares-missed", 50},
                        {"chessboard", "64", "best-starts-too-low", 0},
                        {"buildings", "end", "end-left-out", 90},
                        {"buildings", "corner", "last-corner", 90},
                        {"buildings", "zero", "zero-stands", 90},
                        {"trominoes", "negative parts", "negative-remainder", 4},
                        {"trominoes", "negative sum", "negative-remainder", 5},
                        {"trominoes", "int", "overflow", 3},
                        {"trominoes", "int with p added", "overflow", 3},
                        {"trominoes", "no remainder", "unreduced", 3},
                        {"trominoes", "modulus", "", 3},
                        {"trominoes", "formula", "", 2}}) {
    for (std::uint64_t seed = 1; seed <= (longest_input == 0 ? 1 : 8); ++seed) {
      SCOPED_TRACE(fmt::format("{}, {}, seed {}", problem, bug, seed));
      const StressResult result = stress_learner(problem, bug, seed);
      ASSERT_TRUE(result.failure);
      EXPECT_EQ(result.hint ? result.hint->name : "", mistake);
      if (longest_input > 0) {
        EXPECT_LE(result.failure->input.size(), longest_input);
      }
    }
  }
}

}  // namespace
}  // namespace accrue::practice
