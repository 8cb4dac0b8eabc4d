#include "recurrence/transformed_series.hpp"

#include <algorithm>
#include <bit>

#include "runtime/divisor.hpp"

namespace accrue::recurrence {
namespace {

/// Each is 1 modulo 2^23, and between 2^29 and 2^30.
constexpr std::array<std::uint32_t, 6> kTransformPrimes{998244353, 897581057, 880803841,
                                                        754974721, 645922817, 595591169};
constexpr int kBitsPerTransformPrime = 29;
constexpr std::size_t kLengthWorthThreads = 4000;

/// Holds the product of two polynomials of this length.
std::size_t transform_size(std::size_t length) {
  return std::max(std::bit_ceil(2 * length), 4 * kTransformLanes);
}

/// As `TransformField::roots`, where `root` has the order 2 * `table.size()`.
void fill_roots(std::span<std::uint32_t> table, std::uint64_t root, std::uint32_t prime) {
  table[0] = (std::uint64_t{1} << 32) % prime;
  for (std::size_t done = 1; done < table.size(); done *= 2) {
    const std::uint64_t next = n_powmod(root, static_cast<slong>(table.size() / done / 2), prime);
    for (std::size_t at = 0; at < done; ++at) table[done + at] = table[at] * next % prime;
  }
}

}  // namespace

TransformedSeries::Prime::Prime(std::uint32_t prime, std::size_t size,
                                runtime::MemoryBudget& budget)
    : roots(size, &budget),
      field{prime, static_cast<Lane>(-n_invmod(prime, std::uint64_t{1} << 32)), roots.data(),
            roots.data() + size / 2},
      values{runtime::Buffer<Lane>(size, &budget), runtime::Buffer<Lane>(size, &budget)},
      work{runtime::Buffer<Lane>(size, &budget), runtime::Buffer<Lane>(size, &budget)} {
  const std::uint64_t root =
      n_powmod(n_primitive_root_prime(prime), static_cast<slong>((prime - 1) / size), prime);
  fill_roots(roots.span().first(size / 2), root, prime);
  fill_roots(roots.span().last(size / 2), n_invmod(root, prime), prime);
}

TransformedSeries::TransformedSeries(const ModSeries& series, runtime::Job& job)
    : modulus_(series.denominator.modulus()),
      kernel_(transform_kernel(job.execution())),
      workers_(job.workers()),
      length_(std::max(series.numerator.length(), series.denominator.length())) {
  if (length_ < kLengthWorthThreads) workers_ = runtime::Workers({.threads = 1});
  for (slong power = 0; std::cmp_less(power, length_); ++power) {
    parts_[0].push_back(series.numerator.coefficient(power));
    parts_[1].push_back(series.denominator.coefficient(power));
  }
  const std::size_t size = transform_size(length_);
  if (modulus_ >> 30 == 0 && modulus_ % size == 1 && n_is_prime(modulus_) != 0) {
    primes_.emplace_back(modulus_, size, job.budget());
    for (auto& known : known_values_) known = runtime::Buffer<Lane>(size / 2, &job.budget());
    return;
  }
  // With room for a sign, and to spare, so that the last prime alone tells it.
  const auto bits = static_cast<int>(2 * std::bit_width(modulus_) + std::bit_width(length_) + 2);
  for (int held = 0; held < bits; held += kBitsPerTransformPrime) {
    primes_.emplace_back(kTransformPrimes.at(primes_.size()), size, job.budget());
  }
}

void TransformedSeries::keep_parity(bool is_odd, std::uint64_t needed) {
  const std::size_t size = transform_size(length_);
  workers_.for_each(2 * primes_.size(), [&](std::size_t task, unsigned) {
    transform(primes_[task / 2], task % 2, size);
  });
  workers_.for_each(2 * primes_.size(), [&](std::size_t task, unsigned) {
    halve(primes_[task / 2], task % 2, size, is_odd && task % 2 == 0);
  });
  are_values_known_ = is_own_prime() && needed >= length_;
  length_ = std::min<std::uint64_t>(length_, needed);
  workers_.for_each(2, [&](std::size_t part, unsigned) { join_primes(part); });
}

void TransformedSeries::transform(Prime& prime, std::size_t part, std::size_t size) const {
  const std::size_t half = size / 2;
  Lane* data = prime.work[part].data();
  Lane* values = prime.values[part].data();
  if (are_values_known_) {
    kernel_.scale(prime.field, known_values_[part].data(), prime.factor(half), values, half);
  }
  // The coefficients wait where the last block of values will go.
  Lane* coefficients = values + half;
  const runtime::Divisor divisor(prime.field.prime);
  if (modulus_ <= divisor.value()) {
    std::copy_n(parts_[part].begin(), length_, coefficients);
  } else {
    std::transform(parts_[part].data(), parts_[part].data() + length_, coefficients,
                   [&](std::uint64_t number) { return divisor.remainder(number); });
  }
  for (std::size_t block = are_values_known_ ? 1 : 0; block < 2; ++block) {
    std::fill(std::copy_n(coefficients, length_, data), data + half, 0);
    std::copy_n(kernel_.forward(prime.field, data, data + half, half, block), half,
                values + block * half);
  }
}

void TransformedSeries::halve(Prime& prime, std::size_t part, std::size_t size, bool is_odd) {
  const std::size_t half = size / 2;
  Lane* data = prime.work[part].data();
  // Makes up for the division in a product of values, and for what the two kernels multiply by.
  const Lane factor = prime.factor(prime.factor(n_invmod(size, prime.field.prime)));
  kernel_.halve(prime.field, prime.values[part].data(), prime.values[1].data(), is_odd, factor,
                data, half);
  if (is_own_prime()) std::copy_n(data, half, known_values_[part].data());
  prime.halves[part] = kernel_.inverse(prime.field, data, data + half, half);
}

// Garner's method turns the remainders into the digits of a mixed radix.
void TransformedSeries::join_primes(std::size_t part) {
  if (is_own_prime()) {
    std::copy_n(primes_.front().halves[part], length_, parts_[part].begin());
    return;
  }
  const std::size_t padded = (length_ + kTransformLanes - 1) / kTransformLanes * kTransformLanes;
  std::vector<std::uint64_t> worths{1};
  for (std::size_t at = 0; at < primes_.size(); ++at) {
    const Prime& prime = primes_[at];
    for (const Prime& earlier : std::span(primes_).first(at)) {
      const auto inverse = n_invmod(earlier.field.prime % prime.field.prime, prime.field.prime);
      kernel_.scale_difference(prime.field, prime.halves[part], earlier.halves[part],
                               prime.factor(inverse), padded);
    }
    worths.push_back(
        static_cast<std::uint64_t>(__uint128_t{worths.back()} * prime.field.prime % modulus_));
  }
  const runtime::Divisor modulus(modulus_);
  for (std::size_t power = 0; power < length_; ++power) {
    const bool is_negative = primes_.back().halves[part][power] > primes_.back().field.prime / 2;
    __uint128_t sum = is_negative ? modulus_ - worths.back() : 0;
    for (std::size_t at = 0; at < primes_.size(); ++at) {
      sum += __uint128_t{worths[at]} * primes_[at].halves[part][power];
    }
    parts_[part][power] = modulus.remainder(sum);
  }
}

}  // namespace accrue::recurrence
