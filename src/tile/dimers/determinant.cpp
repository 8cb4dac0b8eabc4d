// Factors the matrix as L U, a row of L and a column of U at a time. Both are zero before the first
// entry of that row or column, and only the last few are still needed, so they lie in a ring:
//
//     line i:   L[i][start] ... L[i][i-1]      U[start][i] ... U[i-1][i]
//
// Each entry is then one inner product of two runs of words, which is reduced only once.
#include "tile/dimers/determinant.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "runtime/buffer.hpp"
#include "runtime/divisor.hpp"

namespace accrue::tile {
namespace {

/// `from` minus the inner product. The words are below 2^63, so four products fit 128 bits.
std::uint64_t less_products(std::uint64_t from, const std::uint64_t* a, const std::uint64_t* b,
                            std::size_t count, const runtime::Divisor& divisor) {
  const auto product = [&](std::size_t at) { return __uint128_t{a[at]} * b[at]; };
  __uint128_t sum = 0;
  std::uint64_t carries = 0;
  std::size_t at = 0;
  for (; at < count % 4; ++at) sum += product(at);
  for (; at < count; at += 4) {
    const __uint128_t four = product(at) + product(at + 1) + product(at + 2) + product(at + 3);
    carries += __builtin_add_overflow(sum, four, &sum) ? 1 : 0;
  }
  const __uint128_t high = divisor.remainder(__uint128_t{carries} << 64 | sum >> 64);
  const std::uint64_t taken = divisor.remainder(high << 64 | static_cast<std::uint64_t>(sum));
  return from - taken + (from < taken ? divisor.value() : 0);
}

class BandedMatrix {
 public:
  BandedMatrix(std::size_t size, std::vector<MatrixEntry> entries)
      : entries_(std::move(entries)), starts_(size) {
    std::iota(starts_.begin(), starts_.end(), 0);
    std::vector<double> squares(size);
    for (const auto& [row, column, value] : entries_) {
      const auto [start, line] = std::minmax(row, column);
      starts_[line] = std::min(starts_[line], start);
      band_ = std::max<std::size_t>(band_, line - start + 1);
      squares[row] += 1.0 * value * value;
    }
    for (const double square : squares) most_bits_ += std::log2(square) / 2;
    std::ranges::sort(entries_, {}, line_of);
  }

  /// Hadamard's bound.
  [[nodiscard]] double most_bits() const { return most_bits_; }

  /// Nothing if a pivot has no inverse.
  [[nodiscard]] std::optional<std::uint64_t> determinant(std::uint64_t modulus, Job& job,
                                                         bool reports) const {
    const runtime::Divisor divisor(modulus);
    runtime::Buffer<std::uint64_t> ring(runtime::saturating_product(2 * band_, band_),
                                        &job.budget());
    std::vector<std::uint64_t> inverses(band_);
    const auto lower = [&](std::size_t slot) { return &ring[slot * 2 * band_]; };
    const auto upper = [&](std::size_t slot) { return lower(slot) + band_; };

    std::uint64_t product = 1;
    auto entry = entries_.begin();
    for (std::size_t line = 0; line < starts_.size(); ++line) {
      reports ? report(job, "eliminating row", line, starts_.size(), 0) : job.stop_if_cancelled();
      const std::size_t start = starts_[line];
      std::uint64_t* row = lower(line % band_);
      std::uint64_t* column = upper(line % band_);
      std::fill_n(row, line + 1 - start, 0);
      std::fill_n(column, line + 1 - start, 0);
      for (; entry != entries_.end() && line_of(*entry) == line; ++entry) {
        const std::uint64_t size = std::abs(entry->value) % modulus;
        (entry->row == line ? row[entry->column - start] : column[entry->row - start]) =
            entry->value < 0 ? (modulus - size) % modulus : size;
      }
      for (std::size_t at = start, slot = start % band_; at < line;
           ++at, slot = slot + 1 < band_ ? slot + 1 : 0) {
        const std::size_t first = std::max<std::size_t>(start, starts_[at]);
        const auto reduced = [&](const std::uint64_t* own, const std::uint64_t* other) {
          return less_products(own[at - start], own + (first - start),
                               other + (first - starts_[at]), at - first, divisor);
        };
        row[at - start] =
            divisor.remainder(__uint128_t{reduced(row, upper(slot))} * inverses[slot]);
        column[at - start] = reduced(column, lower(slot));
      }
      const auto pivot = less_products(row[line - start], row, column, line - start, divisor);
      const auto inverse = inverse_modulo(pivot, modulus);
      if (!inverse) return std::nullopt;
      inverses[line % band_] = *inverse;
      product = product_modulo(product, pivot, modulus);
    }
    return product;
  }

 private:
  static std::uint32_t line_of(const MatrixEntry& entry) {
    return std::max(entry.row, entry.column);
  }

  std::vector<MatrixEntry> entries_;
  std::vector<std::uint32_t> starts_;
  std::size_t band_ = 1;
  double most_bits_ = 0;
};

}  // namespace

Integer positive_determinant(std::size_t size, std::vector<MatrixEntry> entries, Modulus modulus,
                             Job& job) {
  constexpr int kPrimeBits = 62;
  const BandedMatrix matrix(size, std::move(entries));
  if (const auto remainder = modulus ? matrix.determinant(*modulus, job, true) : std::nullopt) {
    return *remainder;
  }
  Remainders exact;
  std::uint64_t prime = std::uint64_t{1} << kPrimeBits;
  const auto wanted = static_cast<std::uint64_t>(matrix.most_bits() / kPrimeBits) + 1;
  for (std::uint64_t done = 0; exact.bits() <= matrix.most_bits() + 0.01;) {
    report(job, "determinant: prime", done, wanted, 0);
    std::vector<std::uint64_t> primes(wanted > 1 ? job.workers().count() : 1);
    for (std::uint64_t& each : primes) each = prime = prime_below(prime);
    std::vector<std::optional<std::uint64_t>> remainders(primes.size());
    job.workers().for_each(primes.size(), [&](std::size_t at, unsigned) {
      remainders[at] = matrix.determinant(primes[at], job, false);
    });
    for (std::size_t at = 0; at < primes.size(); ++at, ++done) {
      if (remainders[at]) exact.add(*remainders[at], primes[at]);
    }
  }
  return modulus ? exact.value().modulo(*modulus) : exact.value();
}

}  // namespace accrue::tile
