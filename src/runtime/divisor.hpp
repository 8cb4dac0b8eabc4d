// Remainders by two multiplications (Möller and Granlund, 2011), since some processors are slow to
// divide wide numbers.
#pragma once

#include <bit>
#include <cstdint>

namespace accrue::runtime {

class Divisor {
 public:
  /// `value` is not 0.
  explicit Divisor(std::uint64_t value)
      : shift_(std::countl_zero(value)),
        scaled_(value << shift_),
        reciprocal_(static_cast<std::uint64_t>(~__uint128_t{0} / scaled_)) {}

  [[nodiscard]] std::uint64_t value() const { return scaled_ >> shift_; }

  /// The high word of `number` is below the divisor, as in a product of two remainders.
  [[nodiscard]] std::uint64_t remainder(__uint128_t number) const {
    number <<= shift_ & 63;
    const __uint128_t estimate = (number >> 64) * reciprocal_ + number;
    const std::uint64_t quotient = static_cast<std::uint64_t>(estimate >> 64) + 1;
    std::uint64_t left = static_cast<std::uint64_t>(number) - quotient * scaled_;
    left += left > static_cast<std::uint64_t>(estimate) ? scaled_ : 0;
    return (left >= scaled_ ? left - scaled_ : left) >> shift_;
  }

 private:
  int shift_;
  /// With its top bit set.
  std::uint64_t scaled_;
  /// Of `scaled_`, without its leading 1.
  std::uint64_t reciprocal_;
};

}  // namespace accrue::runtime
