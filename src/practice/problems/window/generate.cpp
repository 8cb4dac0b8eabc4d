#include <algorithm>

#include "practice/problems/window/window.hpp"

namespace accrue::practice::window {
namespace {

using runtime::Random;

Case random_case(std::int64_t count, Values values, Random& random) {
  return {random_numbers(count, values, random), random.between<std::int64_t>(1, count - 1)};
}

Case edge_case(std::uint64_t turn, Random& random) {
  Case given =
      random_case(random.between(3, 9), turn % 8 == 0 ? Values{-9, -1} : Values{-9, 9}, random);
  switch (turn % 8) {
    case 1: std::ranges::sort(given.values); break;  // The last window is the best.
    case 2: std::ranges::sort(given.values, std::greater()); break;
    case 3: given.width = std::ssize(given.values); break;
    case 4: given.width = 1; break;
    case 5: return {Numbers(given.values.size(), kJudgeValues.least), given.width};
    case 6: return random_case(2, kJudgeValues, random);
    case 7: return {Numbers(given.values.size(), 0), given.width};
    default: break;
  }
  return given;
}

}  // namespace

Case generate(Family family, std::uint64_t turn, Random& random) {
  switch (family) {
    case Family::kTiny: return random_case(random.between(3, 8), {-9, 9}, random);
    case Family::kNonSquare: {
      // Every other case is mostly cold, so that its answer is negative.
      const int count = random.between(10, 40);
      return random_case(count, turn % 2 == 0 ? kJudgeValues : Values{-100, 20}, random);
    }
    case Family::kEdge: return edge_case(turn, random);
    case Family::kOverflow:  // The answer passes 16 bits, on either side of 0.
      return {random_numbers(500, turn % 2 == 0 ? Values{-100, -90} : Values{90, 100}, random),
              random.between(400, 500)};
    default:
      if (turn % 2 == 1) return {Numbers(kJudgeCount, kJudgeValues.least), kJudgeCount};
      return {random_numbers(kJudgeCount, kJudgeValues, random), random.between(1, 100)};
  }
}

Case worst_case(std::int64_t divisor, Random& random) {
  return {random_numbers(kJudgeCount / divisor, kJudgeValues, random), kJudgeCount / divisor / 2};
}

void simplify(Shrinker<Case>& shrinker) {
  shrinker.trim([](const Case& given) { return std::ssize(given.values); }, 2,
                [](Case& given, Range kept) {
                  given.values = cropped(given.values, kept);
                  given.width = std::min(given.width, kept.size());
                });
  shrinker.lower(shrinker.best().width, 1,
                 [](Case& given, std::int64_t width) { given.width = width; });
  shrinker.try_digits([](Case& given) -> Numbers& { return given.values; });
}

}  // namespace accrue::practice::window
