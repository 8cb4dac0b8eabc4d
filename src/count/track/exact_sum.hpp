// A sum of values times lengths, with no error: each double is cut into digits at fixed places, as
// in `sums`, and digits add as integers. A track's values span few places, so a total is stored as
//
//     covered   rises   falls   first place, and the number of places   two words for each digit
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "accrue/count/track.hpp"
#include "accrue/prefix/digits.hpp"

namespace accrue::count {

class ExactSum {
 public:
  using Words = std::span<const std::uint64_t>;

  static constexpr std::size_t kHeadWords = 4;
  static constexpr std::size_t kPlaces = 67;

  /// The words of the total that starts with `head`, or 0 if no total does.
  [[nodiscard]] static std::size_t size_of(Words head) {
    const std::uint64_t places = head[3] >> 32;
    return (head[3] & UINT32_MAX) + places <= kPlaces ? kHeadWords + 2 * places : 0;
  }

  /// The sum of `signal` over so many bases, for a caller that is in the default float mode.
  [[nodiscard]] static std::optional<double> mean(const Signal& signal, std::uint64_t bases) {
    if (bases == 0) return std::nullopt;
    const auto count = static_cast<double>(bases);
    if (signal.scaled_sum == 0) return signal.sum / count;
    return std::ldexp(signal.scaled_sum / count, kScale);
  }

  [[gnu::always_inline]] void add(double value, std::uint64_t bases) {
    counts_[0] += bases;
    if (!std::isfinite(value)) [[unlikely]] {
      counts_[1] += detail::rises(value) ? bases : 0;
      counts_[2] += detail::falls(value) ? bases : 0;
      return;
    }
    kDigits.split(value, [&](int place, std::int64_t digit) {
      digits_[place] += static_cast<Digit>(__int128_t{digit} * bases);
      reach(place, place + 1);
    });
  }

  /// Adds a stored total, or subtracts it.
  template <int kSign>
  void add(const std::uint64_t* total) {
    for (std::size_t at = 0; at < counts_.size(); ++at) counts_[at] += kSign * total[at];
    const std::size_t first = total[3] & UINT32_MAX;
    const std::size_t places = total[3] >> 32;
    if (places > 0) reach(first, first + places);
    for (std::size_t at = 0; at < places; ++at) {
      digits_[first + at] +=
          kSign * (Digit{total[kHeadWords + 2 * at + 1]} << 64 | total[kHeadWords + 2 * at]);
    }
  }

  /// Appends it, and returns where it starts.
  std::size_t store(std::vector<std::uint64_t>& words) const {
    const std::size_t start = words.size();
    const std::size_t first = std::min(first_, last_);
    words.insert(words.end(), {counts_[0], counts_[1], counts_[2], first | (last_ - first) << 32});
    for (std::size_t place = first; place < last_; ++place) {
      words.push_back(static_cast<std::uint64_t>(digits_[place]));
      words.push_back(static_cast<std::uint64_t>(digits_[place] >> 64));
    }
    return start;
  }

  void clear() {
    for (std::size_t place = first_; place < last_; ++place) digits_[place] = 0;
    counts_ = {};
    first_ = kPlaces;
    last_ = 0;
  }

  [[nodiscard]] Signal signal(std::uint64_t length) const {
    if (counts_[1] > 0 || counts_[2] > 0) {
      return {length, counts_[0], detail::beyond_finite<double>(counts_[1] > 0, counts_[2] > 0)};
    }
    if (first_ >= last_) return {length, counts_[0]};
    // Carrying makes three more digits, each of which fits a word.
    std::array<std::int64_t, kPlaces + 3>
        carried;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    const std::size_t count = last_ - first_ + 3;
    __int128_t carry = 0;
    for (std::size_t at = 0; at < count; ++at, carry >>= kDigits.bits) {
      if (first_ + at < last_) carry += static_cast<__int128_t>(digits_[first_ + at]);
      carried[at] = static_cast<std::int64_t>(at + 1 < count ? carry & UINT32_MAX : carry);
    }
    // Rounding leaves the size of the sum in the digits, but not its sign.
    const auto digits = std::span(carried).first(count);
    const int unit = kDigits.unit + kDigits.bits * static_cast<int>(first_);
    const auto sum = detail::Places{unit, kDigits.bits}.round<double>(digits);
    if (std::isfinite(sum)) [[likely]]
      return {length, counts_[0], sum};
    const auto scaled = detail::Places{unit - kScale, kDigits.bits}.round<double>(digits);
    return {length, counts_[0], sum, std::copysign(scaled, sum)};
  }

 private:
  /// Of two's complement. Lengths add up to less than 2^64, so it never wraps in truth.
  using Digit = __uint128_t;

  static constexpr detail::Places kDigits{detail::kLeastExponent, 32};
  static constexpr int kScale = 64;  ///< The exponent of Signal::scaled_sum.

  void reach(std::size_t first, std::size_t last) {
    first_ = std::min(first_, first);
    last_ = std::max(last_, last);
  }

  /// The bases that are covered, that are +infinity or NaN, and that are -infinity or NaN.
  std::array<std::uint64_t, 3> counts_{};
  std::array<Digit, kPlaces> digits_{};
  /// The digits outside these are 0.
  std::size_t first_ = kPlaces;
  std::size_t last_ = 0;
};

}  // namespace accrue::count
