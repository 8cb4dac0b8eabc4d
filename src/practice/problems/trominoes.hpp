#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "accrue/prefix/prefix_sum.hpp"
#include "accrue/tile/tilings.hpp"
#include "practice/common/shrinker.hpp"
#include "practice/problem.hpp"

namespace accrue::practice::trominoes {

inline constexpr std::int64_t kModulus = 1'000'000'007;
inline constexpr std::int64_t kJudgeWidth = 100'000;
/// The straight tromino and the L, as the tile engine reads them.
inline constexpr std::string_view kShapes = "###\n\n##\n#.\n";

/// In how many ways can straight and L trominoes cover a board of 3 x `width`, modulo `kModulus`?
struct Case {
  std::int64_t width = 1;
};

[[nodiscard]] Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution);
[[nodiscard]] std::string write_case(const Case& given);

/// At each width from 1 to 9, the tilings that no vertical line cuts. Place 0 is empty.
using Blocks = std::vector<std::vector<tile::Tiling>>;
[[nodiscard]] Blocks uncuttable_blocks();

/// The first textbook method: a(0) to a(`last`), modulo `kModulus`, from running sums. O(`last`).
class Terms {
 public:
  explicit Terms(std::int64_t last);

  /// a(n), which is 0 for a negative n.
  [[nodiscard]] std::int64_t operator()(std::int64_t n) const { return n < 0 ? 0 : terms_[n]; }
  /// a(n) + a(n-3) + a(n-6) + ..., modulo `kModulus`.
  [[nodiscard]] std::int64_t every_third(std::int64_t n) const;

 private:
  std::vector<std::int64_t> terms_;
  std::array<PrefixSum<std::int64_t>, 3> by_remainder_;
};

/// The second textbook method: the five parts of the short recurrence, whose sum is congruent to
/// a(n) from n = 4 on.
[[nodiscard]] std::array<std::int64_t, 5> recurrence_parts(const Terms& a, std::int64_t n);

/// The first few widths at which the sum of those parts is negative, if each is reduced first or
/// if none is.
[[nodiscard]] std::vector<std::int64_t> negative_widths(bool reduce_parts, std::size_t wanted);

[[nodiscard]] Problem problem();

}  // namespace accrue::practice::trominoes
