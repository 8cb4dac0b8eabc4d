#include "recurrence/composite_fit.hpp"

#include <gtest/gtest.h>

#include "runtime/random.hpp"

namespace accrue::recurrence {
namespace {

/// Whether terms[n] + factors[0] terms[n - 1] + ... is 0 wherever all of them exist.
bool holds(const std::vector<std::uint64_t>& factors, const std::vector<std::uint64_t>& terms,
           std::uint64_t modulus) {
  for (std::size_t n = factors.size(); n < terms.size(); ++n) {
    std::uint64_t sum = terms[n];
    for (std::size_t back = 1; back <= factors.size(); ++back)
      sum += factors[back - 1] * terms[n - back];
    if (sum % modulus != 0) return false;
  }
  return true;
}

bool any_holds(std::size_t length, const std::vector<std::uint64_t>& terms, std::uint64_t modulus) {
  for (std::vector<std::uint64_t> factors(length); !holds(factors, terms, modulus);) {
    std::size_t at = 0;
    while (at < length && ++factors[at] == modulus) factors[at++] = 0;
    if (at == length) return false;
  }
  return true;
}

TEST(CompositeFit, IsAsShortAsTryingEveryRecurrenceFinds) {
  runtime::Random random(1);
  for (int round = 0; round < 600; ++round) {
    const std::uint64_t modulus = std::array{4, 8, 9, 12, 16, 18}[round % 6];
    const std::size_t order = random.between(1, 4);
    std::vector<std::uint64_t> signature(order);
    std::vector<std::uint64_t> terms(10);
    for (std::uint64_t& factor : signature) factor = random.below(modulus);
    for (std::size_t n = 0; n < terms.size(); ++n) {
      if (n < order) terms[n] = random.below(modulus) * (1 + round % 4);
      for (std::size_t back = 1; n >= order && back <= order; ++back)
        terms[n] += signature[back - 1] * terms[n - back];
      terms[n] %= modulus;
    }
    const Fit found = fit_modulo(terms, modulus).value();
    std::vector<std::uint64_t> factors(found.length);
    for (std::size_t at = 0; at < factors.size(); ++at)
      factors[at] = found.denominator.coefficient(static_cast<slong>(at) + 1);
    SCOPED_TRACE(testing::PrintToString(terms) + " modulo " + std::to_string(modulus));
    ASSERT_EQ(found.denominator.coefficient(0), 1U);
    ASSERT_TRUE(holds(factors, terms, modulus));
    ASSERT_FALSE(found.length > 0 && any_holds(found.length - 1, terms, modulus));
  }
}

}  // namespace
}  // namespace accrue::recurrence
