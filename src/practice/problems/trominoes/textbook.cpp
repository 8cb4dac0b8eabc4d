// A tiling ends in a block that no vertical line cuts. Blocks of width 1, 2, 3, ... number 1, 2, 5,
// and then 2, 2, 4 for ever. So a(n) is an endless sum, whose tail is three running sums.

#include "practice/problems/trominoes/trominoes.hpp"

namespace accrue::practice::trominoes {

Terms::Terms(std::int64_t last) {
  const Terms& a = *this;
  for (std::int64_t n = 0; n <= last; ++n) {
    const std::int64_t head = a(n - 1) + 2 * a(n - 2) + 5 * a(n - 3);
    const std::int64_t tail =
        2 * every_third(n - 4) + 2 * every_third(n - 5) + 4 * every_third(n - 6);
    terms_.push_back(n == 0 ? 1 : (head + tail) % kModulus);
    by_remainder_.at(n % 3).push_back(terms_.back());
  }
}

std::int64_t Terms::every_third(std::int64_t n) const {
  return n < 0 ? 0 : by_remainder_.at(n % 3).sum({0, n / 3 + 1}) % kModulus;
}

std::array<std::int64_t, 5> recurrence_parts(const Terms& a, std::int64_t n) {
  return {a(n - 1), 2 * a(n - 2), 6 * a(n - 3), a(n - 4), -a(n - 6)};
}

std::vector<std::int64_t> negative_widths(bool reduce_parts, std::size_t wanted) {
  const Terms a(kJudgeWidth);
  std::vector<std::int64_t> widths;
  for (std::int64_t n = 4; n <= kJudgeWidth && widths.size() < wanted; ++n) {
    std::int64_t sum = 0;
    for (const std::int64_t part : recurrence_parts(a, n))
      sum += reduce_parts ? part % kModulus : part;
    if (sum < 0) widths.push_back(n);
  }
  return widths;
}

std::string textbook_output(const Case& given) {
  return std::to_string(Terms(given.width)(given.width)) + '\n';
}

}  // namespace accrue::practice::trominoes
