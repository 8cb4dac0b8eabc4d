#include "recurrence/transformed_series.hpp"

#include <algorithm>
#include <bit>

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
      work{runtime::Buffer<Lane>(2 * size, &budget), runtime::Buffer<Lane>(2 * size, &budget)} {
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
  length_ = std::min<std::uint64_t>(length_, needed);
  workers_.for_each(2, [&](std::size_t part, unsigned) { join_primes(part); });
}

void TransformedSeries::transform(Prime& prime, std::size_t part, std::size_t size) const {
  Lane* data = prime.work[part].data();
  const std::uint64_t divisor = prime.field.prime;
  for (std::size_t at = 0; at < length_; ++at) {
    data[at] = modulus_ <= divisor ? parts_[part][at] : parts_[part][at] % divisor;
  }
  std::fill(data + length_, data + size, 0);
  prime.values[part] = kernel_.forward(prime.field, data, data + size, size);
}

void TransformedSeries::halve(Prime& prime, std::size_t part, std::size_t size, bool is_odd) const {
  Lane* first = prime.work[part].data();
  Lane* unused = prime.values[part] == first ? first + size : first;
  // Makes up for the division in a product of values, and for what the two kernels multiply by.
  const Lane factor = prime.factor(prime.factor(n_invmod(size, prime.field.prime)));
  kernel_.halve(prime.field, prime.values[part], prime.values[1], is_odd, factor, unused, size / 2);
  prime.halves[part] = kernel_.inverse(prime.field, unused, unused + size / 2, size / 2);
}

// Garner's method turns the remainders into the digits of a mixed radix.
void TransformedSeries::join_primes(std::size_t part) {
  if (primes_.front().field.prime == modulus_) {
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
  for (std::size_t power = 0; power < length_; ++power) {
    const bool is_negative = primes_.back().halves[part][power] > primes_.back().field.prime / 2;
    __uint128_t sum = is_negative ? modulus_ - worths.back() : 0;
    for (std::size_t at = 0; at < primes_.size(); ++at) {
      sum += __uint128_t{worths[at]} * primes_[at].halves[part][power];
    }
    parts_[part][power] = static_cast<std::uint64_t>(sum % modulus_);
  }
}

}  // namespace accrue::recurrence
