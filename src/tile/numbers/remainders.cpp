#include "tile/numbers/remainders.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

#include "accrue/recurrence/recurrence.hpp"

namespace accrue::tile {
namespace {

/// Miller and Rabin's test. The first twelve primes as bases decide every number of 64 bits.
bool is_prime(std::uint64_t odd) {
  const int twos = std::countr_zero(odd - 1);
  return std::ranges::all_of(
      std::array<std::uint64_t, 12>{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37},
      [&](std::uint64_t base) {
        std::uint64_t power = 1;
        for (std::uint64_t exponent = odd >> twos; exponent > 0; exponent /= 2) {
          if (exponent % 2 == 1) power = product_modulo(power, base, odd);
          base = product_modulo(base, base, odd);
        }
        if (power == 1) return true;
        for (int squares = 1; squares < twos && power != odd - 1; ++squares) {
          power = product_modulo(power, power, odd);
        }
        return power == odd - 1;
      });
}

}  // namespace

std::optional<std::uint64_t> inverse_modulo(std::uint64_t number, std::uint64_t modulus) {
  // Each remainder of Euclid's algorithm is its factor times `number`.
  std::array<std::uint64_t, 2> remainders{modulus, number % modulus};
  std::array<std::int64_t, 2> factors{0, 1};
  while (remainders[1] != 0) {
    const auto quotient = static_cast<std::int64_t>(remainders[0] / remainders[1]);
    remainders = {remainders[1], remainders[0] % remainders[1]};
    factors = {factors[1], factors[0] - quotient * factors[1]};
  }
  if (remainders[0] != 1) return std::nullopt;
  return static_cast<std::uint64_t>(factors[0]) + (factors[0] < 0 ? modulus : 0);
}

std::uint64_t prime_below(std::uint64_t bound) {
  std::uint64_t odd = (bound - 2) | 1;
  while (!is_prime(odd)) odd -= 2;
  return odd;
}

void Remainders::add(std::uint64_t remainder, std::uint64_t prime) {
  const std::uint64_t lack = remainder + prime - value_ % prime;
  value_.add_product(product_,
                     product_modulo(lack, inverse_modulo(product_ % prime, prime).value(), prime));
  const Natural earlier = std::exchange(product_, Natural());
  product_.add_product(earlier, prime);
  bits_ += std::log2(static_cast<double>(prime)) - 1e-6;
}

MeanOverGroup::MeanOverGroup(std::uint64_t order, Modulus modulus)
    : modulus_(modulus), divisor_(order) {
  if (!modulus) return;
  std::uint64_t coprime = order;
  while (std::gcd(coprime, *modulus) > 1) coprime /= std::gcd(coprime, *modulus);
  if (*modulus > recurrence::kMaxModulus / (order / coprime)) return;
  coprime_part_ = coprime;
  divisor_ = order / coprime;
  working_ = *modulus * divisor_;
}

void MeanOverGroup::add(std::uint64_t symmetries, const Integer& fixed) {
  sum_.add_product(Natural(fixed), symmetries);
}

Integer MeanOverGroup::mean() const {
  Natural quotient = sum_;
  if (divisor_ > 1) quotient /= divisor_;
  if (!modulus_) return quotient.to_integer();
  return product_modulo(quotient % *modulus_, inverse_modulo(coprime_part_, *modulus_).value(),
                        *modulus_);
}

}  // namespace accrue::tile
