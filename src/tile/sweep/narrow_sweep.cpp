#include "tile/sweep/narrow_sweep.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <string>

#include "runtime/buffer.hpp"
#include "tile/sweep/shared_step.hpp"
#include "tile/sweep/slices.hpp"

namespace accrue::tile {
namespace {

std::string narrow_stage(const BoardSweep& sweep, std::uint32_t modulus) {
  return modulus == 0 ? sweep.name() + " floats"
                      : fmt::format("{} modulo {}", sweep.name(), modulus);
}

class NarrowSweep {
 public:
  NarrowSweep(const BoardSweep& sweep, Job& job)
      : sweep_(sweep),
        transfers_(sweep.transfers()),
        job_(job),
        kernel_(sweep_kernel(job.execution())),
        shared_(job.team(), job),
        now_(std::max<std::uint64_t>(shared_.largest_share(sweep.most_states()), 1), &job.budget()),
        next_(now_.size(), &job.budget()) {}

  std::uint64_t remainder(std::uint32_t modulus, std::string_view task) {
    return run(modulus, task).front();
  }

  /// The count has fewer bits than this.
  double bound_in_bits() {
    const runtime::Journal::Words result = run(0, "sizing the count: cell");
    const auto scaled = std::bit_cast<float>(static_cast<std::uint32_t>(result[0]));
    // An addition rounds down by at most one part in 2^24.
    const double rounding = static_cast<double>(transfers_.size() * transfers_.fan_in()) * 0x1p-22;
    return static_cast<double>(result[1]) + std::log2(scaled) + rounding + 0.01;
  }

 private:
  static constexpr int kScaledExponent = 16;

  /// The last count, and for floats the power of two by which it has been divided.
  runtime::Journal::Words run(std::uint32_t modulus, std::string_view task) {
    // Floats are scaled down just before they could overflow.
    const std::size_t steps_to_overflow =
        (126 - kScaledExponent) / (std::bit_width(transfers_.fan_in()) + 1);
    runtime::Journal::Stage stage{narrow_stage(sweep_, modulus), {0, 0}};
    return runtime::remembered(job_.journal(), stage.name, [&] {
      now_[0] = modulus == 0 ? std::bit_cast<std::uint32_t>(1.0F) : 1 % modulus;
      if (job_.journal() != nullptr && job_.journal()->resumed().name == stage.name) {
        stage.words = job_.journal()->resumed().words;
        job_.journal()->load(std::as_writable_bytes(own_counts(stage.words.at(0))));
      }
      std::uint64_t& step = stage.words.at(0);
      std::uint64_t& shed = stage.words.at(1);
      for (const Job::Unbroken unbroken(job_); step < transfers_.size(); ++step) {
        if (job_.journal() != nullptr)
          job_.journal()->offer(stage, std::as_bytes(own_counts(step)));
        report(job_, task, step, transfers_.size(), transfers_[step].targets());
        advance(transfers_[step], modulus);
        if (modulus == 0 && (step + 1) % steps_to_overflow == 0)
          shed += scale_down(own_counts(step + 1));
      }
      return runtime::Journal::Words{job_.team().from_all(now_[0]).front(), shed};
    });
  }

  std::span<std::uint32_t> own_counts(std::size_t steps_done) {
    return now_.span().first(shared_.own_share(sweep_.states_after(steps_done)).size());
  }

  void advance(const Transfer& transfer, std::uint32_t modulus) {
    if (job_.team().size() > 1) {
      shared_.take(transfer, {0, modulus}, now_.data(), next_.data(),
                   [](auto, auto) { return true; });
    } else {
      all_slices(transfer.targets(), kNarrowBytes, job_,
                 [&](std::uint64_t begin, std::uint64_t end) {
                   kernel_.add_narrow(transfer, now_.data(), next_.data(), modulus, begin, end);
                   return true;
                 });
    }
    now_.swap(next_);
  }

  /// Divides the floats by a power of two, which it returns. The smallest are rounded up, so that
  /// each stays a bound. Positive floats are ordered as their bits are.
  int scale_down(std::span<std::uint32_t> counts) {
    constexpr int kFractionBits = 23;
    const auto largest = static_cast<std::uint32_t>(
        std::ranges::max(job_.team().from_all(counts.empty() ? 0 : std::ranges::max(counts))));
    const int shift = std::ilogb(std::bit_cast<float>(largest)) - kScaledExponent;
    if (shift <= 0) return 0;
    const std::uint32_t drop = static_cast<std::uint32_t>(shift) << kFractionBits;
    for (std::uint32_t& count : counts)
      count = std::max(count, drop + (1U << kFractionBits)) - drop;
    return shift;
  }

  const BoardSweep& sweep_;
  const Transfers& transfers_;
  Job& job_;
  SweepKernel kernel_;
  SharedStep shared_;
  runtime::Buffer<std::uint32_t> now_;
  runtime::Buffer<std::uint32_t> next_;
};

}  // namespace

Integer count_narrowly(const BoardSweep& sweep, Modulus modulus, Job& job) {
  NarrowSweep narrow(sweep, job);
  if (modulus && *modulus <= kMostNarrowModulus) return narrow.remainder(*modulus, "counting cell");

  const double bits = narrow.bound_in_bits();
  Remainders count;
  std::uint64_t prime = kMostNarrowModulus;
  for (int round = 1; count.bits() <= bits; ++round) {
    prime = prime_below(prime);
    const auto task = fmt::format("prime {} of {:.0f}: cell", round, std::floor(bits / 30.999) + 1);
    count.add(narrow.remainder(prime, task), prime);
  }
  return modulus ? count.value().modulo(*modulus) : count.value();
}

bool has_begun_narrowly(const BoardSweep& sweep, const Job& job) {
  const std::string first = narrow_stage(sweep, 0);
  return job.journal() != nullptr &&
         (job.journal()->resumed().name == first || job.journal()->recall(first));
}

}  // namespace accrue::tile
