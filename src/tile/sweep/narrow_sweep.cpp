#include "tile/sweep/narrow_sweep.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <string>

#include "runtime/buffer.hpp"
#include "tile/sweep/slices.hpp"
#include "tile/sweep/sweep_kernel.hpp"

namespace accrue::tile {
namespace {

class NarrowSweep {
 public:
  NarrowSweep(const Transfers& transfers, Job& job)
      : transfers_(transfers),
        job_(job),
        kernel_(sweep_kernel(job.execution())),
        now_(std::max<std::uint64_t>(transfers.most_targets_from(0), 1), &job.budget()),
        next_(now_.size(), &job.budget()) {}

  std::uint32_t remainder(std::uint32_t modulus, std::string_view task) {
    now_[0] = 1 % modulus;
    for (std::size_t step = 0; step < transfers_.size(); ++step) advance(step, modulus, task);
    return now_[0];
  }

  /// The count has fewer bits than this.
  double bound_in_bits() {
    constexpr double kMostExponent = 126;
    const auto fan_in = static_cast<double>(transfers_.fan_in());
    double shed = 0;
    double exponent = 0;
    now_[0] = std::bit_cast<std::uint32_t>(1.0F);
    for (std::size_t step = 0; step < transfers_.size(); ++step) {
      advance(step, 0, "sizing the count: cell");
      exponent += std::log2(fan_in) + 0.5;
      if (exponent + std::log2(fan_in) + 0.5 < kMostExponent) continue;
      shed += scale_down(transfers_[step].targets());
      exponent = kScaledExponent + 1;
    }
    // An addition rounds down by at most one part in 2^24.
    const double rounding = static_cast<double>(transfers_.size()) * fan_in * 0x1p-22;
    return shed + std::log2(std::bit_cast<float>(now_[0])) + rounding + 0.01;
  }

 private:
  static constexpr int kScaledExponent = 16;

  void advance(std::size_t step, std::uint32_t modulus, std::string_view task) {
    const Transfer& transfer = transfers_[step];
    report(job_, task, step, transfers_.size(), transfer.targets());
    all_slices(transfer.targets(), kNarrowBytes, job_, [&](std::uint64_t begin, std::uint64_t end) {
      kernel_.add_narrow(transfer, now_.data(), next_.data(), modulus, begin, end);
      return true;
    });
    now_.swap(next_);
  }

  /// Divides the floats by a power of two, which it returns. The smallest are rounded up, so that
  /// each stays a bound. Positive floats are ordered as their bits are.
  int scale_down(std::uint64_t states) {
    constexpr int kFractionBits = 23;
    const std::span counts = now_.span().first(states);
    const int shift = std::ilogb(std::bit_cast<float>(std::ranges::max(counts))) - kScaledExponent;
    if (shift <= 0) return 0;
    const std::uint32_t drop = static_cast<std::uint32_t>(shift) << kFractionBits;
    for (std::uint32_t& count : counts)
      count = std::max(count, drop + (1U << kFractionBits)) - drop;
    return shift;
  }

  const Transfers& transfers_;
  Job& job_;
  SweepKernel kernel_;
  runtime::Buffer<std::uint32_t> now_;
  runtime::Buffer<std::uint32_t> next_;
};

}  // namespace

Integer count_narrowly(const Transfers& transfers, Modulus modulus, Job& job) {
  NarrowSweep sweep(transfers, job);
  if (modulus && *modulus <= kMostNarrowModulus) return sweep.remainder(*modulus, "counting cell");

  const double bits = sweep.bound_in_bits();
  Remainders count;
  std::uint64_t prime = kMostNarrowModulus;
  for (int round = 1; count.bits() <= bits; ++round) {
    prime = prime_below(prime);
    const auto task = fmt::format("prime {} of {:.0f}: cell", round, std::floor(bits / 30.999) + 1);
    count.add(sweep.remainder(prime, task), prime);
  }
  return modulus ? count.value().modulo(*modulus) : count.value();
}

}  // namespace accrue::tile
