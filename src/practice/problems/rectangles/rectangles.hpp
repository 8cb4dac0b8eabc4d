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

}  // namespace accrue::practice::rectangles
