// Counting modulo a number, and putting a count together from its remainders.
#pragma once

#include <cstdint>
#include <optional>

#include "tile/numbers/natural.hpp"

namespace accrue::tile {

/// Nothing for an exact count.
using Modulus = std::optional<std::uint64_t>;

[[nodiscard]] inline std::uint64_t product_modulo(std::uint64_t a, std::uint64_t b,
                                                  std::uint64_t modulus) {
  return static_cast<std::uint64_t>(__uint128_t{a} * b % modulus);
}

/// Nothing if `number` shares a factor with `modulus`, which is below 2^63.
[[nodiscard]] std::optional<std::uint64_t> inverse_modulo(std::uint64_t number,
                                                          std::uint64_t modulus);

/// The greatest prime below `bound`, which is over 100.
[[nodiscard]] std::uint64_t prime_below(std::uint64_t bound);

/// The least number that leaves each remainder given so far.
class Remainders {
 public:
  /// Each `prime` is another.
  void add(std::uint64_t remainder, std::uint64_t prime);

  /// A number of fewer bits than this is known for certain.
  [[nodiscard]] double bits() const { return bits_; }
  [[nodiscard]] Integer value() const { return value_.to_integer(); }

 private:
  Natural value_;
  Natural product_{1};
  double bits_ = 0;
};

/// Burnside's lemma: the classes of tilings number the mean, over a group of symmetries, of the
/// tilings that each one fixes.
class MeanOverGroup {
 public:
  MeanOverGroup(std::uint64_t order, Modulus modulus);

  /// What to count modulo. It is larger than the modulus if that shares a factor with the order.
  [[nodiscard]] Modulus working_modulus() const { return working_; }

  /// Takes in so many `symmetries`, each of which fixes `fixed` tilings.
  void add(std::uint64_t symmetries, const Integer& fixed);

  [[nodiscard]] Integer mean() const;

 private:
  Modulus modulus_;
  Modulus working_;
  /// The order is the product of these. The second has an inverse.
  std::uint64_t divisor_;
  std::uint64_t coprime_part_ = 1;
  Natural sum_;
};

}  // namespace accrue::tile
