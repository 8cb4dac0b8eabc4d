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

// These make a Case an Instance and a Problem, and problem.hpp says what they do.
[[nodiscard]] Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution);
[[nodiscard]] std::string write_case(const Case& given);
[[nodiscard]] std::string textbook_output(const Case& given);
void explain_case(const Case& given, const Focus& focus, Page& page);
[[nodiscard]] Focus focus_of(const Case& given, std::size_t line, std::size_t column);
[[nodiscard]] Case generate(Family family, std::uint64_t turn, runtime::Random& random);
[[nodiscard]] Case worst_case(std::int64_t divisor, runtime::Random& random);
void simplify(Shrinker<Case>& shrinker);
[[nodiscard]] std::vector<Mistake> known_mistakes();

[[nodiscard]] Problem problem();

}  // namespace accrue::practice::sums
