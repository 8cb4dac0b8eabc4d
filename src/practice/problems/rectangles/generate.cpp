#include "practice/problems/rectangles/rectangles.hpp"

namespace accrue::practice::rectangles {
namespace {

using runtime::Random;

Case random_case(std::int64_t side, std::int64_t queries, Values values, Random& random,
                 Range (*range)(std::int64_t, Random&) = random_range) {
  Case given{random_grid(side, side, values, random)};
  while (std::ssize(given.queries) < queries)
    given.queries.push_back({range(side, random), range(side, random)});
  return given;
}

/// Its last nine queries are the whole grid, its four sides and its four corners.
Case with_borders(Case given) {
  const std::int64_t side = given.grid.rows;
  const std::array ranges{Range{0, side}, Range{0, 1}, Range{side - 1, side}};
  given.queries.resize(given.queries.size() - 9);
  for (const Range rows : ranges) {
    for (const Range columns : ranges) given.queries.push_back({rows, columns});
  }
  return given;
}

}  // namespace

Case generate(Family family, std::uint64_t turn, Random& random) {
  const int side = random.between(2, 4), queries = random.between(2, 4);
  switch (family) {
    case Family::kTiny: return random_case(side, queries, {1, 9}, random);
    case Family::kNonSquare:  // The grid is always square, but its boxes are not.
      return random_case(side + 3, turn % 2 == 0 ? queries : 5 * queries, {1, 99}, random);
    case Family::kEdge:
      if (turn % 3 == 0) return random_case(1, queries, kJudgeValues, random);
      return with_borders(
          random_case(side, 9, turn % 3 == 1 ? Values{1, 9} : Values{999, 1000}, random));
    case Family::kOverflow:  // The sums pass 16 bits, and then the 24 of a float.
      return with_borders(random_case(turn % 2 == 0 ? 12 : 180, 12, {900, 1000}, random));
    default:
      return with_borders(random_case(kJudgeSide, kJudgeQueries,
                                      turn % 2 == 0 ? kJudgeValues : Values{1000, 1000}, random));
  }
}

Case worst_case(std::int64_t divisor, Random& random) {
  return random_case(shrunk_side(kJudgeSide, divisor), kJudgeQueries / divisor, kJudgeValues,
                     random, long_range);
}

void simplify(Shrinker<Case>& shrinker) {
  shrinker.trim(&Case::queries);
  shrinker.trim([](const Case& given) { return given.grid.rows; }, 1,
                [](Case& given, Range kept) {
                  given.grid = cropped(given.grid, {kept, kept});
                  for (Box& box : given.queries)
                    box = {cropped(box.rows, kept), cropped(box.columns, kept)};
                });
  shrinker.try_digits([](Case& given) -> Numbers& { return given.grid.cells; });
}

}  // namespace accrue::practice::rectangles
