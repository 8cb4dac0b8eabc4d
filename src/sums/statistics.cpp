#include "sums/statistics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <vector>

#include "sums/exact.hpp"
#include "sums/quotients.hpp"
#include "sums/results.hpp"

namespace accrue::sums {
namespace {

/// Turns the sums of up to kChunk windows into their statistic.
class Finisher {
 public:
  Finisher(const WindowStatistic& wanted, const Encoding& encoding, const QuotientKernels& kernels,
           Layers<const std::uint64_t> sums, std::size_t count)
      : wanted_(wanted),
        encoding_(encoding),
        kernels_(kernels),
        sums_(sums),
        count_(count),
        has_gaps_(wanted.skips_nan && encoding.flags > 0),
        numerators_{sums, encoding.digits, encoding.places} {}

  void write(void* out) {
    const std::size_t room = (count_ + 7) / 8 * 8;
    std::array<double, kChunk> counts;
    for (std::size_t at = 0; has_gaps_ && at < room; ++at)
      counts[at] = at < count_ ? static_cast<double>(count_at(at)) : 1;
    const Divisors divisors{wanted_.statistic, static_cast<double>(wanted_.cells),
                            has_gaps_ ? counts.data() : nullptr, static_cast<double>(wanted_.ddof)};
    if (wanted_.statistic == Statistic::kVariance) {
      const std::size_t carried =
          encoding_.digits +
          std::bit_width(static_cast<std::uint64_t>(wanted_.cells)) / encoding_.places.bits + 1;
      scratch_.resize(3 * carried * room);
      numerators_ =
          kernels_.comoments(encoding_, sums_, divisors, count_, carried, {scratch_.data(), room});
    }
    with_type(wanted_.result, [&]<class Result>(Result) {
      if constexpr (!std::is_same_v<Result, Truth>) write_as(divisors, static_cast<Result*>(out));
    });
  }

 private:
  template <class Result>
  void write_as(const Divisors& divisors, Result* out) const {
    if constexpr (std::floating_point<Result>) {
      if (kernels_.divide(numerators_, divisors, count_, wanted_.result, out) && !has_oddities())
        return;
      for (std::size_t at = 0; at < count_; ++at) {
        if (std::isnan(out[at]) || is_odd(at)) out[at] = exact_float<Result>(at);
      }
    } else {
      std::array<double, kChunk> wholes;
      kernels_.divide(numerators_, divisors, count_, wanted_.result, wholes.data());
      const Bounds allowed = bounds_of(wanted_.result);
      const auto least = static_cast<double>(allowed.least);
      const auto most = static_cast<double>(allowed.most);
      const bool may_be_odd = has_oddities();
      for (std::size_t at = 0; at < count_; ++at) {
        const bool is_known =
            wholes[at] >= least && wholes[at] <= most && !(may_be_odd && is_odd(at));
        out[at] = is_known ? static_cast<Result>(wholes[at]) : static_cast<Result>(exact_whole(at));
      }
    }
  }

  [[nodiscard]] std::int64_t gaps_at(std::size_t at) const {
    return has_gaps_ ? static_cast<std::int64_t>(sums_[encoding_.gap_layer()][at]) : 0;
  }
  [[nodiscard]] std::int64_t count_at(std::size_t at) const { return wanted_.cells - gaps_at(at); }
  [[nodiscard]] bool has_oddities() const { return encoding_.flags > (has_gaps_ ? 1 : 0); }

  /// Whether the window holds +inf or -inf, where a NaN that is not skipped counts as both.
  [[nodiscard]] std::pair<bool, bool> infinities_at(std::size_t at) const {
    if (!has_oddities()) return {};
    const auto gaps = static_cast<std::uint64_t>(gaps_at(at));
    return {sums_[encoding_.digits][at] != gaps,
            sums_[encoding_.digits + (encoding_.flags > 1 ? 1 : 0)][at] != gaps};
  }
  [[nodiscard]] bool is_odd(std::size_t at) const {
    return infinities_at(at) != std::pair(false, false);
  }

  /// The result, if it is not a finite number.
  [[nodiscard]] std::optional<double> oddity_at(std::size_t at) const {
    const bool is_variance = wanted_.statistic == Statistic::kVariance;
    const auto [rises, falls] = infinities_at(at);
    if (rises || falls)
      return detail::beyond_finite<double>(rises || is_variance, falls || is_variance);
    if (wanted_.statistic != Statistic::kSum && count_at(at) <= (is_variance ? wanted_.ddof : 0))
      return std::numeric_limits<double>::quiet_NaN();
    return std::nullopt;
  }

  /// Adds the window's numerator to `numerator`, and gives its divisor.
  Divisor fraction_at(std::size_t at, Exact& numerator) const {
    for (std::size_t digit = 0; digit < numerators_.digits; ++digit) {
      numerator.add(Term::of(static_cast<std::int64_t>(numerators_.layers[digit][at]),
                             numerators_.exponent(digit)));
    }
    if (wanted_.statistic == Statistic::kSum) return {};
    const auto count = static_cast<std::uint64_t>(count_at(at));
    return {count, wanted_.statistic == Statistic::kMean ? 1 : count - wanted_.ddof};
  }

  template <class Float>
  [[nodiscard]] Float exact_float(std::size_t at) const {
    if (const auto oddity = oddity_at(at)) return static_cast<Float>(*oddity);
    Exact numerator;
    return numerator.over<Float>(fraction_at(at, numerator));
  }

  [[nodiscard]] __int128_t exact_whole(std::size_t at) const {
    Exact numerator;
    const auto whole =
        oddity_at(at) ? std::nullopt : numerator.whole_over(fraction_at(at, numerator));
    if (whole && bounds_of(wanted_.result).holds({*whole, *whole})) return *whole;
    throw LimitError(fmt::format("a result is {}, which does not fit in {}",
                                 exact_float<double>(at), name_of(wanted_.result)),
                     Cause::kSumOverflow);
  }

  const WindowStatistic& wanted_;
  const Encoding& encoding_;
  const QuotientKernels& kernels_;
  Layers<const std::uint64_t> sums_;
  std::size_t count_;
  bool has_gaps_;
  Numerators numerators_;
  std::vector<std::uint64_t> scratch_;
};

}  // namespace

template <class Word>
Sink<Word> statistic_sink(const WindowStatistic& wanted, const Encoding& encoding, void* out,
                          const runtime::Job& job) {
  if (wanted.is_plain_sum(encoding.type) && (!wanted.skips_nan || encoding.flags == 0))
    return sink_into<Word>(out, wanted.result, encoding, job);
  const bool is_byte_mean = wanted.statistic == Statistic::kMean && encoding.type == Type::kUint8 &&
                            wanted.result == Type::kUint8 && wanted.cells <= kMostBytesInMean;
  return {[=, &wanted, &encoding, size = size_of(wanted.result),
           kernels = quotient_kernels(job.execution())](std::int64_t first, Layers<const Word> sums,
                                                        std::size_t count) {
    void* to = static_cast<std::byte*>(out) + first * size;
    if constexpr (sizeof(Word) == 8) {
      Finisher(wanted, encoding, kernels, sums, count).write(to);
    } else if (is_byte_mean) {
      kernels.divide_bytes(sums[0], wanted.cells, count, static_cast<std::uint8_t*>(to));
    } else {
      std::array<std::uint64_t, kChunk + 8> wide;
      const std::int64_t sign = encoding.sums.least < 0 ? std::int64_t{1} << 31 : 0;
      for (std::size_t at = 0; at < count; ++at) wide[at] = (sums[0][at] ^ sign) - sign;
      std::fill_n(&wide[count], 8, 0);
      Finisher(wanted, encoding, kernels, {wide.data(), 0}, count).write(to);
    }
  }};
}

template Sink<std::uint32_t> statistic_sink(const WindowStatistic&, const Encoding&, void*,
                                            const runtime::Job&);
template Sink<std::uint64_t> statistic_sink(const WindowStatistic&, const Encoding&, void*,
                                            const runtime::Job&);

}  // namespace accrue::sums
