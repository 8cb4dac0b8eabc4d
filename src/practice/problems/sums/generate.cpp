#include "practice/problems/sums/sums.hpp"

namespace accrue::practice::sums {
namespace {

using runtime::Random;

Case random_case(std::int64_t count, std::int64_t queries, Values values, Random& random,
                 Range (*range)(std::int64_t, Random&) = random_range) {
  Case given{random_numbers(count, values, random)};
  while (std::ssize(given.queries) < queries) given.queries.push_back(range(count, random));
  return given;
}

/// Its last three queries are the whole list, and each end alone.
Case with_ends(Case given) {
  const std::int64_t count = std::ssize(given.values);
  given.queries.resize(given.queries.size() - 3);
  given.queries.insert(given.queries.end(), {{0, count}, {0, 1}, {count - 1, count}});
  return given;
}

Case edge_case(std::uint64_t turn, Random& random) {
  switch (turn % 4) {
    case 0: return random_case(1, 1, kJudgeValues, random);
    case 1: return with_ends(random_case(random.between(2, 9), 3, {1, 9}, random));
    case 2: {
      Case given = random_case(5, 0, kJudgeValues, random);
      for (std::int64_t begin = 0; begin < 5; ++begin) {
        for (auto end = begin + 1; end <= 5; ++end) given.queries.push_back({begin, end});
      }
      return given;
    }
    default: return with_ends(random_case(random.between(10, 20), 6, {999, 1000}, random));
  }
}

}  // namespace

Case generate(Family family, std::uint64_t turn, Random& random) {
  switch (family) {
    case Family::kTiny: {
      const int count = random.between(2, 8);
      return random_case(count, random.between(1, 4), {1, 9}, random);
    }
    case Family::kNonSquare: {
      const int few = random.between(2, 5), many = random.between(12, 40);
      return turn % 2 == 0 ? random_case(many, few, kJudgeValues, random)
                           : random_case(few, many, kJudgeValues, random);
    }
    case Family::kEdge: return edge_case(turn, random);
    case Family::kOverflow:  // The sums pass 16 bits, and then the 24 of a float.
      return with_ends(random_case(turn % 2 == 0 ? 150 : 30'000, 8, {900, 1000}, random));
    default:
      return with_ends(random_case(kJudgeCount, kJudgeCount,
                                   turn % 2 == 0 ? kJudgeValues : Values{1000, 1000}, random));
  }
}

Case worst_case(std::int64_t divisor, Random& random) {
  return random_case(kJudgeCount / divisor, kJudgeCount / divisor, kJudgeValues, random,
                     long_range);
}

void simplify(Shrinker<Case>& shrinker) {
  shrinker.trim(&Case::queries);
  shrinker.trim([](const Case& given) { return std::ssize(given.values); }, 1,
                [](Case& given, Range kept) {
                  given.values = cropped(given.values, kept);
                  for (Range& query : given.queries) query = cropped(query, kept);
                });
  shrinker.try_digits([](Case& given) -> Numbers& { return given.values; });
}

}  // namespace accrue::practice::sums
