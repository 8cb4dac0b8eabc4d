#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "accrue/execution.hpp"
#include "accrue/recurrence/integer.hpp"

namespace accrue::recurrence {

/// The largest modulus that any function takes: 2^63 - 1.
inline constexpr std::uint64_t kMaxModulus = INT64_MAX;

/// The sequence that starts with `initial` and goes on by a(n) = c1 a(n-1) + ... + cd a(n-d).
struct Recurrence {
  std::vector<Integer> signature;  ///< c1, ..., cd.
  std::vector<Integer> initial;    ///< a(0), a(1), ...: at least d terms.

  [[nodiscard]] std::size_t order() const { return signature.size(); }
  /// The first index that the formula gives.
  [[nodiscard]] std::size_t valid_from() const { return initial.size(); }

  friend bool operator==(const Recurrence&, const Recurrence&) = default;
};

/// a(`n`), by O(log n) products of polynomials. Throws InputError if there are too few initial
/// terms, and LimitError if the term has over 2^32 bits or would not fit in memory.
[[nodiscard]] Integer nth_term(const Recurrence& recurrence, std::uint64_t n,
                               const Execution& execution = {});

/// a(`n`) modulo any number from 1 to kMaxModulus, prime or not, in O(M(d) log n) time, where M(d)
/// is the cost of multiplying polynomials of degree d. Throws InputError for another modulus or
/// too few initial terms.
[[nodiscard]] std::uint64_t nth_term_modulo(const Recurrence& recurrence, std::uint64_t n,
                                            std::uint64_t modulus, const Execution& execution = {});

/// A recurrence that fits every term given. That is evidence, and not a proof.
struct Guess {
  Recurrence recurrence;
  /// The terms beyond the 2 * `valid_from()` that determine it, or 0 if there are fewer.
  std::size_t spare_terms = 0;
};

struct GuessOptions {
  /// If given, every number is reduced modulo it. It is an InputError if it is no prime, or is
  /// above kMaxModulus.
  std::optional<std::uint64_t> prime{};
  /// How many terms, beyond those that determine a recurrence, must confirm it. With none, the
  /// terms may be too few to determine the shortest recurrence, and then it is one of several.
  /// There always is one modulo a prime.
  std::size_t spare_terms = 2;
};

/// The shortest recurrence with integer coefficients that gives `terms`, or nothing if too few
/// spare terms confirm it. It takes one Berlekamp-Massey run for each 62 bits of the coefficients.
[[nodiscard]] std::optional<Guess> guess(std::span<const Integer> terms,
                                         const GuessOptions& options = {},
                                         const Execution& execution = {});

}  // namespace accrue::recurrence
