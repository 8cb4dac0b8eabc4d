#include <algorithm>

#include "practice/problems/trominoes/trominoes.hpp"

namespace accrue::practice::trominoes {
namespace {

/// The widths at which a remainder goes negative are rare, and no random width would find them.
std::vector<std::int64_t> edge_widths() {
  const auto reduced = negative_widths(true, 4);
  const auto unreduced = negative_widths(false, 4);
  std::vector<std::int64_t> widths;
  for (std::size_t i = 0; i < 4; ++i) widths.insert(widths.end(), {reduced.at(i), unreduced.at(i)});
  // The least width; the last count below the modulus; the first past it, and past 31 and 32 bits.
  widths.insert(widths.begin() + 2, {1, 21, 22, 23, 24});
  return widths;
}

}  // namespace

Case generate(Family family, std::uint64_t turn, runtime::Random& random) {
  switch (family) {
    case Family::kTiny: return {static_cast<std::int64_t>(turn % 12) + 1};
    case Family::kNonSquare: return {random.between(13, 60)};
    case Family::kEdge: {
      static const auto kWidths = edge_widths();
      return {kWidths[turn % kWidths.size()]};
    }
    case Family::kOverflow: return {random.between(61, 3000)};
    default: return {kJudgeWidth - static_cast<std::int64_t>(turn % 3)};
  }
}

Case worst_case(std::int64_t divisor, runtime::Random&) { return {kJudgeWidth / divisor}; }

void simplify(Shrinker<Case>& shrinker) {
  shrinker.lower(shrinker.best().width, 1, [](Case& given, std::int64_t n) { given.width = n; });
  // A wrong term spoils the six after it, but not always the very next.
  for (std::int64_t back = 2; back <= 6 && back < shrinker.best().width; ++back) {
    shrinker.offer({shrinker.best().width - back});
  }
}

}  // namespace accrue::practice::trominoes
