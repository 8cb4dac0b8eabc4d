// A count hides a mistake unless many strengths end near 0. So attacks are as strong as the
// buildings in the small cases, and repairs balance them in the large ones.

#include "practice/problems/buildings/buildings.hpp"

namespace accrue::practice::buildings {
namespace {

using runtime::Random;

struct Shape {
  std::int64_t rows;
  std::int64_t columns;
  std::int64_t skills;
  /// The greatest strength and degree.
  std::int32_t most = 5;
  int percent_attacks = 70;
  Range (*range)(std::int64_t, Random&) = random_range;
};

Case random_case(const Shape& shape, Random& random) {
  Case given{random_grid(shape.rows, shape.columns, {1, shape.most}, random)};
  while (std::ssize(given.skills) < shape.skills) {
    const Box box{shape.range(shape.rows, random), shape.range(shape.columns, random)};
    const auto degree =
        random.between<std::int64_t>(1, std::min<std::int64_t>(shape.most, kJudgeDegree));
    given.skills.push_back({box, random.between(0, 99) < shape.percent_attacks ? -degree : degree});
  }
  return given;
}

Case edge_case(std::uint64_t turn, Random& random) {
  const Box first{{0, 1}, {0, 1}};
  switch (turn % 8) {
    case 0: return {{1, 1, {3}}, {{first, -3}}};              // Exactly 0.
    case 1: return {{1, 1, {1}}, {{first, -3}, {first, 3}}};  // Down, and up again.
    case 2: return {{1, 1, {1}}, {{first, -5}, {first, 2}}};  // Down too far to come back.
    case 3: return {random_grid(3, 4, {1, 5}, random), {{{{0, 3}, {0, 4}}, -3}}};
    case 4: return random_case({1, 9, 5}, random);
    case 5: return random_case({9, 1, 5}, random);
    case 6: return random_case({2, kJudgeSide, 9}, random);
    default: return random_case({kJudgeSide, 2, 9}, random);
  }
}

}  // namespace

Case generate(Family family, std::uint64_t turn, Random& random) {
  const int one = random.between(2, 4), other = random.between(2, 4), skills = random.between(2, 5);
  switch (family) {
    case Family::kTiny: return random_case({one, other, skills}, random);
    case Family::kNonSquare:
      return random_case(
          turn % 2 == 0 ? Shape{one, other + 4, skills + 3} : Shape{one + 4, other, skills + 3},
          random);
    case Family::kEdge: return edge_case(turn, random);
    case Family::kOverflow:  // The changes pass 16 bits, down and then up.
      return random_case({one + 3, other + 3, 900, 1000, turn % 2 == 0 ? 100 : 0}, random);
    default:
      return random_case(
          {kJudgeSide, kJudgeSide - static_cast<int>(turn % 2), kJudgeSkills, 1000, 50}, random);
  }
}

Case worst_case(std::int64_t divisor, Random& random) {
  const std::int64_t side = shrunk_side(kJudgeSide, divisor);
  return random_case({side, side, kJudgeSkills / divisor, 1000, 50, long_range}, random);
}

void simplify(Shrinker<Case>& shrinker) {
  const auto crop = [](Case& given, Box kept) {
    given.board = cropped(given.board, kept);
    for (auto& [box, change] : given.skills)
      box = {cropped(box.rows, kept.rows), cropped(box.columns, kept.columns)};
  };
  shrinker.trim(&Case::skills);
  shrinker.trim([](const Case& given) { return given.board.rows; }, 1,
                [&](Case& given, Range kept) { crop(given, {kept, {0, given.board.columns}}); });
  shrinker.trim([](const Case& given) { return given.board.columns; }, 1,
                [&](Case& given, Range kept) { crop(given, {{0, given.board.rows}, kept}); });
}

}  // namespace accrue::practice::buildings
