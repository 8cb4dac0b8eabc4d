// The kernels that make means and variances of layers. They may read a row up to a multiple of 8.
#pragma once

#include <cstddef>
#include <cstdint>

#include "accrue/sums/rolling.hpp"
#include "sums/encoding.hpp"

namespace accrue::sums {

/// Numbers in signed digits of up to 50 bits.
struct Numerators {
  Layers<const std::uint64_t> layers;
  std::size_t digits;
  detail::Places places;

  [[nodiscard]] int exponent(std::size_t digit) const {
    return places.unit + places.bits * static_cast<int>(digit);
  }
};

/// 1 for a sum, the count for a mean, and count * (count - ddof) for a variance.
struct Divisors {
  Statistic statistic;
  double count;
  /// If not null, a count for each window instead.
  const double* counts;
  double ddof;
};

/// A float is precise enough to round the mean of so many bytes.
inline constexpr std::int64_t kMostBytesInMean = 1 << 14;

struct QuotientKernels {
  /// Adds the `digits` of `count` cells to `sums`, and the digits of their squares; or, if it
  /// `negates`, takes them away.
  void (*add_with_squares)(const Encoding& encoding, Layers<const std::uint64_t> digits,
                           std::size_t count, bool negates, Layers<std::uint64_t> sums);
  /// The count times the sum of squares, less the square of the sum, exactly. `carried` digits hold
  /// a sum, and `room` is three times as many layers of zeros.
  Numerators (*comoments)(const Encoding& encoding, Layers<const std::uint64_t> sums,
                          const Divisors& divisors, std::size_t count, std::size_t carried,
                          Layers<std::uint64_t> room);
  /// Rounds each quotient to `result`, and writes it as a float if that is one and otherwise as a
  /// double. One that is in doubt or has no divisor is NaN. Returns true only if none is.
  bool (*divide)(const Numerators& numerators, const Divisors& divisors, std::size_t count,
                 Type result, void* out);
  void (*divide_bytes)(const std::uint32_t* sums, std::int64_t divisor, std::size_t count,
                       std::uint8_t* out);
};

[[nodiscard]] QuotientKernels quotient_kernels(const Execution& execution);

}  // namespace accrue::sums
