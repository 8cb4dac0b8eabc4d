#pragma once

#include "accrue/recurrence/recurrence.hpp"
#include "recurrence/numbers.hpp"
#include "runtime/job.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::recurrence {

/// A sequence as its generating function. The denominator's constant term is 1.
struct Series {
  Poly numerator;
  Poly denominator;

  /// Brings the fraction to lowest terms.
  void reduce();

  /// The recurrence that the denominator states, with as many initial terms as it needs.
  [[nodiscard]] Recurrence to_recurrence(const runtime::MemoryBudget& budget) const;
};

/// The same modulo a word.
struct ModSeries {
  ModPoly numerator;
  ModPoly denominator;
};

/// The series that starts with `initial` and then follows `denominator`.
[[nodiscard]] ModSeries continue_terms(std::span<const std::uint64_t> initial, ModPoly denominator);

/// How fast a series in lowest terms grows: one over the least modulus of a root of its
/// `denominator`, or 0 if there is no root. Accurate to a double, multiple roots or not.
[[nodiscard]] double growth_rate(const Poly& denominator, const runtime::Job& job);

}  // namespace accrue::recurrence
