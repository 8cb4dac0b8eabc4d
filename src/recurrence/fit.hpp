#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "recurrence/numbers.hpp"
#include "runtime/job.hpp"

namespace accrue::recurrence {

/// The shortest recurrence of some terms, modulo a number.
struct Fit {
  /// The index from which it holds. The order may be less.
  std::size_t length = 0;
  /// Its constant term is 1.
  ModPoly denominator;
};

/// Berlekamp-Massey. Nothing if the terms are fewer than twice the length, and so leave it open.
/// With a `job` it goes in stages, between which that can stop.
[[nodiscard]] std::optional<Fit> fit(std::span<const std::uint64_t> terms, std::uint64_t prime,
                                     const runtime::Job* job = nullptr);

/// The same, but if the terms leave it open, one of those that are as short as any.
[[nodiscard]] Fit some_shortest_fit(std::span<const std::uint64_t> terms, std::uint64_t prime,
                                    const runtime::Job* job = nullptr);

/// Makes `known` the polynomial nearest 0 that is the same modulo `modulus` and has these
/// `residues` too. Their modulus must be coprime to that one, and is multiplied into it.
void join_residues(Poly& known, Big& modulus, const ModPoly& residues);

/// Puts an integer denominator together from its fits modulo distinct primes.
class Lift {
 public:
  /// A fit of another length than those before it starts afresh: one of the primes was unlucky.
  void add(const Fit& fit);

  /// Whether the coefficients are so far below the product of the primes that they have surely
  /// stopped changing. That is a reason to try a proof, and no more.
  [[nodiscard]] bool settled() const;

  [[nodiscard]] std::size_t length() const { return length_; }
  [[nodiscard]] const Poly& denominator() const { return denominator_; }

 private:
  std::size_t length_ = 0;
  Poly denominator_;
  Big modulus_{1};
};

}  // namespace accrue::recurrence
