#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "recurrence/fit.hpp"

namespace accrue::recurrence {

struct PrimePower {
  std::uint64_t prime;
  std::uint64_t exponent;
};

/// Of a number above 1, smallest prime first.
[[nodiscard]] std::vector<PrimePower> factors_of(std::uint64_t number);

/// As `fit`, modulo any number above 1. A factor p^k with k > 1 takes O(k n^2) time for n terms.
[[nodiscard]] std::optional<Fit> fit_modulo(std::span<const std::uint64_t> terms,
                                            std::uint64_t modulus);

}  // namespace accrue::recurrence
