#include "practice/problems/remainders/remainders.hpp"

namespace accrue::practice::remainders {
namespace {

using runtime::Random;

Case edge_case(std::uint64_t turn, Random& random) {
  const int count = random.between(3, 9);
  switch (turn % 6) {
    case 0: return {{0}, 2};
    case 1: return {{1}, kJudgeModulus};
    case 2: return {Numbers(count, 0), random.between(2, 9)};
    case 3: return {{999, 1000, 1, 999, 0}, kJudgeModulus};  // The last remainder, and the first.
    case 4: return {random_numbers(count, {0, 30}, random), random.between(10, 30)};
    default: return {Numbers(count, 1), count};
  }
}

}  // namespace

Case generate(Family family, std::uint64_t turn, Random& random) {
  switch (family) {
    case Family::kTiny:
      return {random_numbers(random.between(3, 8), {0, 9}, random), random.between(2, 3)};
    case Family::kNonSquare:
      return {random_numbers(random.between(12, 40), {0, 99}, random),
              random.between(2, turn % 2 == 0 ? 5 : 12)};
    case Family::kEdge: return edge_case(turn, random);
    case Family::kOverflow:  // The totals pass 32 bits, and then the answer does.
      if (turn % 2 == 0)
        return {random_numbers(20, {900'000'000, kJudgeValues.most}, random),
                turn % 4 == 0 ? 7 : 3};
      return {random_numbers(150'000, {0, 9}, random), 2};
    default:
      if (turn % 2 == 1) return {Numbers(kJudgeCount, kJudgeValues.most), kJudgeModulus};
      return {random_numbers(kJudgeCount, kJudgeValues, random),
              random.between<std::int64_t>(900, kJudgeModulus)};
  }
}

Case worst_case(std::int64_t divisor, Random& random) {
  return {random_numbers(kJudgeCount / divisor, kJudgeValues, random), 3};
}

void simplify(Shrinker<Case>& shrinker) {
  shrinker.trim(&Case::values);
  shrinker.lower(shrinker.best().modulus, 2,
                 [](Case& given, std::int64_t modulus) { given.modulus = modulus; });
  Case reduced = shrinker.best();
  for (std::int32_t& value : reduced.values) value %= static_cast<std::int32_t>(reduced.modulus);
  if (reduced.values != shrinker.best().values) shrinker.offer(std::move(reduced));
}

}  // namespace accrue::practice::remainders
