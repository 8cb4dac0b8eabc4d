#pragma once

#include "recurrence/numbers.hpp"
#include "runtime/job.hpp"

namespace accrue::recurrence {

/// How fast a series in lowest terms grows: one over the least modulus of a root of its
/// `denominator`, or 0 if there is no root. Accurate to a double, multiple roots or not.
[[nodiscard]] double growth_rate(const Poly& denominator, const runtime::Job& job);

}  // namespace accrue::recurrence
