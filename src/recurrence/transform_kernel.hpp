#pragma once

#include <cstddef>
#include <cstdint>

#include "accrue/execution.hpp"

namespace accrue::recurrence {

/// The kernels take whole multiples of this many numbers, and transform twice as many or more.
inline constexpr std::size_t kTransformLanes = 16;

/// Arithmetic modulo a prime below 2^30. A product is divided by 2^32, as Montgomery's is, so
/// constant factors are kept multiplied by that.
struct TransformField {
  std::uint32_t prime;
  /// -1 / prime, modulo 2^32.
  std::uint32_t negated_inverse;
  /// The first is 1, and the squares of entries 2b and 2b + 1 are plus and minus entry b.
  const std::uint32_t* roots;
  const std::uint32_t* inverse_roots;
};

/// The two transforms overwrite both arrays, and return the one that has the result.
struct TransformKernel {
  using Lane = std::uint32_t;

  /// From `size` coefficients to as many of the values at roots[0], -roots[0], roots[1], ...: the
  /// first so many if `block` is 0, and the next if it is 1.
  Lane* (*forward)(const TransformField& field, Lane* data, Lane* spare, std::size_t size,
                   std::size_t block);
  /// Back again from block 0, but multiplied by `size`.
  Lane* (*inverse)(const TransformField& field, Lane* data, Lane* spare, std::size_t size);
  /// With a(x) b(-x) = e(x^2) + x o(x^2), gives `count` values of 2 e, or of 2 o, times `factor`.
  void (*halve)(const TransformField& field, const Lane* a, const Lane* b, bool is_odd, Lane factor,
                Lane* half, std::size_t count);
  void (*scale)(const TransformField& field, const Lane* numbers, Lane factor, Lane* scaled,
                std::size_t count);
  /// a = (a - b) * factor, where each b is below twice the prime.
  void (*scale_difference)(const TransformField& field, Lane* a, const Lane* b, Lane factor,
                           std::size_t count);
};

[[nodiscard]] TransformKernel transform_kernel(const Execution& execution);

}  // namespace accrue::recurrence
