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

// These make a Case an Instance and a Problem, and problem.hpp says what they do.
[[nodiscard]] Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution);
[[nodiscard]] std::string write_case(const Case& given);
[[nodiscard]] std::string textbook_output(const Case& given);
void explain_case(const Case& given, const Focus& focus, Page& page);
[[nodiscard]] Case generate(Family family, std::uint64_t turn, runtime::Random& random);
[[nodiscard]] Case worst_case(std::int64_t divisor, runtime::Random& random);
void simplify(Shrinker<Case>& shrinker);
[[nodiscard]] std::vector<Mistake> known_mistakes();

[[nodiscard]] Problem problem();

}  // namespace accrue::practice::window
