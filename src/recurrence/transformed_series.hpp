#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "recurrence/series.hpp"
#include "recurrence/transform_kernel.hpp"
#include "runtime/buffer.hpp"
#include "runtime/job.hpp"

namespace accrue::recurrence {

/// A series modulo a word that is halved by number-theoretic transforms: modulo that word itself if
/// it has the roots for them, and otherwise modulo enough primes to hold the exact products.
class TransformedSeries {
 public:
  /// Of the numerator and the denominator. Shorter ones gain nothing, and the primes have no roots
  /// for longer ones.
  static constexpr std::size_t kLeastLength = 16;
  static constexpr std::size_t kMostLength = std::size_t{1} << 22;

  /// `job` must outlive it.
  TransformedSeries(const ModSeries& series, runtime::Job& job);

  /// Keeps the terms of one parity, of which only the first `needed` will be asked for.
  void keep_parity(bool is_odd, std::uint64_t needed);

  [[nodiscard]] std::uint64_t first_term() const { return parts_[0][0]; }

 private:
  using Lane = TransformKernel::Lane;

  struct Prime {
    Prime(std::uint32_t prime, std::size_t size, runtime::MemoryBudget& budget);

    /// `number` as a constant factor of the kernels.
    [[nodiscard]] Lane factor(std::uint64_t number) const { return (number << 32) % field.prime; }

    runtime::Buffer<Lane> roots;
    TransformField field;
    /// For each part of the fraction: its values, room to work, and where in that its halved
    /// coefficients are.
    std::array<runtime::Buffer<Lane>, 2> values;
    std::array<runtime::Buffer<Lane>, 2> work;
    std::array<Lane*, 2> halves{};
  };

  [[nodiscard]] bool is_own_prime() const { return primes_.front().field.prime == modulus_; }
  void transform(Prime& prime, std::size_t part, std::size_t size) const;
  void halve(Prime& prime, std::size_t part, std::size_t size, bool is_odd);
  void join_primes(std::size_t part);

  std::uint64_t modulus_;
  TransformKernel kernel_;
  runtime::Workers workers_;
  std::size_t length_;
  /// The numerator and the denominator.
  std::array<std::vector<std::uint64_t>, 2> parts_;
  std::vector<Prime> primes_;
  /// Halving finds half of the next round's values, which hold unless its result is cut short or
  /// reduced by another modulus.
  std::array<runtime::Buffer<Lane>, 2> known_values_;
  bool are_values_known_ = false;
};

}  // namespace accrue::recurrence
