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

#include "accrue/count/track.hpp"
#include "accrue/prefix/digits.hpp"

namespace accrue::count {

/// A whole number in `kPlaces` signed digits that are 32 bits apart, and between which nothing is
/// carried.
template <std::size_t kPlaces>
class WideDigits {
 public:
  /// Of two's complement. What is added has 63 bits at most, and so do the lengths together, so it
  /// never wraps in truth.
  using Digit = __uint128_t;

  [[gnu::always_inline]] void add(std::size_t place, __int128_t amount) {
    digits_[place] += static_cast<Digit>(amount);
    reach(place, place + 1);
  }

  /// Adds digits that were stored, or subtracts them. Returns where they end.
  template <int kSign>
  const std::uint64_t* add(const std::uint64_t* stored) {
    const std::size_t first = *stored & UINT32_MAX;
    const std::size_t places = *stored++ >> 32;
    if (places > 0) reach(first, first + places);
    for (std::size_t at = first; at < first + places; ++at, stored += 2)
      digits_[at] += kSign * (Digit{stored[1]} << 64 | stored[0]);
    return stored;
  }

  void store(auto& words) const {
    const std::uint64_t first = std::min(first_, last_);
    words.push_back(first | (last_ - first) << 32);
    for (std::size_t place = first; place < last_; ++place) {
      words.push_back(static_cast<std::uint64_t>(digits_[place]));
      words.push_back(static_cast<std::uint64_t>(digits_[place] >> 64));
    }
  }

  void clear() {
    for (std::size_t place = first_; place < last_; ++place) digits_[place] = 0;
    first_ = kPlaces;
    last_ = 0;
  }

  /// The digits outside these are 0.
  [[nodiscard]] std::size_t first() const { return first_; }
  [[nodiscard]] std::size_t last() const { return last_; }
  [[nodiscard]] __int128_t operator[](std::size_t place) const {
    return static_cast<__int128_t>(digits_[place]);
  }

 private:
  void reach(std::size_t first, std::size_t last) {
    first_ = std::min(first_, first);
    last_ = std::max(last_, last);
  }

  std::array<Digit, kPlaces> digits_{};
  std::size_t first_ = kPlaces;
  std::size_t last_ = 0;
};

class ExactSum {
 public:
  using Words = std::span<const std::uint64_t>;

  static constexpr std::size_t kHeadWords = 4;
  static constexpr std::size_t kPlaces = 67;
  static constexpr detail::Places kDigits{detail::kLeastExponent, 32};

  /// The words of the total that starts with `head`, or 0 if no total does.
  [[nodiscard]] static std::size_t size_of(Words head) {
    const std::uint64_t places = head[3] >> 32;
    return (head[3] & UINT32_MAX) + places <= kPlaces ? kHeadWords + 2 * places : 0;
  }
  /// Whether a stored total has neither a NaN nor an infinity.
  [[nodiscard]] static bool is_finite(const std::uint64_t* total) {
    return total[1] == 0 && total[2] == 0;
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
      digits_.add(place, __int128_t{digit} * bases);
    });
  }

  /// Adds the first of `rows` that end by `position`, and takes them off. It stops early at a value
  /// that is not 63 bits at one usual place, as nearly every float of a track is. Those are not
  /// cut.
  void add_usual(auto& rows, std::uint64_t position) {
    __uint128_t sum = 0;
    std::uint64_t covered = 0;
    auto row = rows.begin();
    for (const double scale = is_fine_ ? 0x1p50 : 0x1p18; row != rows.end() && row->end <= position;
         ++row) {
      const double scaled = row->value * scale;
      const auto digit = static_cast<std::int64_t>(std::abs(scaled) < 0x1p63 ? scaled : 0);
      if (static_cast<double>(digit) != scaled) break;
      sum += __int128_t{digit} * static_cast<std::int64_t>(row->end - row->begin);
      covered += row->end - row->begin;
    }
    counts_[0] += covered;
    if (sum != 0)
      digits_.add(((is_fine_ ? -50 : -18) - kDigits.unit) / kDigits.bits,
                  static_cast<__int128_t>(sum));
    rows = {row, rows.end()};
    if (!rows.empty() && row->end <= position) is_fine_ = std::abs(row->value) < 0x1p13;
  }

  /// Adds a stored total, or subtracts it. Returns where it ends.
  template <int kSign>
  const std::uint64_t* add(const std::uint64_t* total) {
    for (std::uint64_t& count : counts_) count += kSign * *total++;
    return digits_.add<kSign>(total);
  }

  /// Appends it to a vector, and returns where it starts.
  std::size_t store(auto& words) const {
    const std::size_t start = words.size();
    for (const std::uint64_t count : counts_) words.push_back(count);
    digits_.store(words);
    return start;
  }

  void clear() {
    counts_ = {};
    digits_.clear();
  }

  [[nodiscard]] std::uint64_t covered() const { return counts_[0]; }
  [[nodiscard]] bool is_finite() const { return is_finite(counts_.data()); }
  [[nodiscard]] const WideDigits<kPlaces>& digits() const { return digits_; }

  [[nodiscard]] Signal signal(std::uint64_t length) const {
    if (!is_finite()) {
      return {length, counts_[0], detail::beyond_finite<double>(counts_[1] > 0, counts_[2] > 0)};
    }
    const std::size_t first = digits_.first();
    if (first >= digits_.last()) return {length, counts_[0]};
    // Carrying makes three more digits, each of which fits a word.
    std::array<std::int64_t, kPlaces + 3>
        carried;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    const std::size_t count = digits_.last() - first + 3;
    __int128_t carry = 0;
    for (std::size_t at = 0; at < count; ++at, carry >>= kDigits.bits) {
      if (first + at < digits_.last()) carry += digits_[first + at];
      carried[at] = static_cast<std::int64_t>(at + 1 < count ? carry & UINT32_MAX : carry);
    }
    // Rounding leaves the size of the sum in the digits, but not its sign.
    const auto digits = std::span(carried).first(count);
    const int unit = kDigits.unit + kDigits.bits * static_cast<int>(first);
    const auto sum = detail::Places{unit, kDigits.bits}.round<double>(digits);
    if (std::isfinite(sum)) [[likely]]
      return {length, counts_[0], sum};
    const auto scaled = detail::Places{unit - kScale, kDigits.bits}.round<double>(digits);
    return {length, counts_[0], sum, std::copysign(scaled, sum)};
  }

 private:
  static constexpr int kScale = 64;  ///< The exponent of Signal::scaled_sum.

  /// The bases that are covered, that are +infinity or NaN, and that are -infinity or NaN.
  std::array<std::uint64_t, 3> counts_{};
  WideDigits<kPlaces> digits_;
  /// Whether the usual place is that of 2^-50, or else of 2^-18.
  bool is_fine_ = false;
};

}  // namespace accrue::count
