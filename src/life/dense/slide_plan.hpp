#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "life/rule/rule_spec.hpp"

namespace accrue::life {

/// The most binary digits of a neighbour count: 1001 * 1001 is below 2^20.
inline constexpr int kMaxDigits = 20;

/// The kernel is compiled for counts of these many digits.
inline constexpr std::array kCompiledDigits{4, 5, 6, 7, 8, 9, 10, 12, 14, 16, kMaxDigits};

/// The digits of a column counter. They are enough for the side of a square.
constexpr int column_digits(int digits) { return (digits + 1) / 2; }

/// A bit that depends on whether a cell is alive.
enum class When : std::uint8_t { kNever, kIfDead, kIfAlive, kAlways };

/// The cells that a window gains and loses as it moves by one, from its new centre.
/// The lists have the same length, a multiple of 4.
struct Edge {
  std::vector<Offset> entering;
  std::vector<Offset> leaving;
};

/// How to keep a neighbour count up to date as its window slides, and how to judge it.
///
/// The shape is cut into rectangles. A tall one keeps a counter for each column, so that a move
/// to the right adds one counter and subtracts another. A flat one adds and subtracts its cells.
struct SlidePlan {
  int digits = 0;
  std::vector<Box> tall;
  std::vector<Box> flat;
  /// For the flat rectangles moving right, and for the whole shape moving down.
  Edge rightward;
  Edge downward;

  /// The verdict on a count of 0. It flips at each threshold that the count exceeds.
  When verdict_at_zero = When::kNever;
  /// The digits of each threshold, complemented.
  std::vector<std::array<When, kMaxDigits>> thresholds;

  /// Roughly the processor cycles for a strip of vectors.
  [[nodiscard]] double cost(std::int64_t width, std::int64_t height) const;
};

/// Whether the rule counts live cells once each, in the same shape around every cell.
[[nodiscard]] bool can_slide(const RuleSpec& rule);

/// For a rule that `can_slide`. O(range^2).
[[nodiscard]] SlidePlan plan_slide(const RuleSpec& rule);

/// The plan for another rule with the same neighbourhood.
[[nodiscard]] SlidePlan with_thresholds(SlidePlan plan, const RuleSpec& rule);

}  // namespace accrue::life
