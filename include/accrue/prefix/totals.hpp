#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "accrue/error.hpp"
#include "accrue/prefix/digits.hpp"

namespace accrue::detail {

/// A size that a move leaves at 0, as it leaves a vector empty.
class Size {
 public:
  Size(std::int64_t value = 0) : value_(value) {}
  Size(const Size&) = default;
  Size(Size&& other) noexcept : value_(std::exchange(other.value_, 0)) {}
  Size& operator=(const Size&) = default;
  Size& operator=(Size&& other) noexcept {
    value_ = std::exchange(other.value_, 0);
    return *this;
  }
  ~Size() = default;

  operator std::int64_t() const { return value_; }

 private:
  std::int64_t value_;
};

/// (`rows` + 1) * (`columns` + 1). Throws InputError if a side is negative or that overflows.
[[nodiscard]] inline std::int64_t entries_for(std::int64_t rows, std::int64_t columns) {
  constexpr std::int64_t kMost = std::numeric_limits<std::ptrdiff_t>::max() / 8;
  if (rows < 0 || columns < 0 || columns >= kMost || rows >= kMost / (columns + 1)) {
    throw InputError("a table of sums needs sides that are neither negative nor absurd");
  }
  return (rows + 1) * (columns + 1);
}

/// Turns a row of values into their running totals, plus the finished row above it, if there is
/// one.
template <class Entry>
void accumulate_row(Entry* row, const std::type_identity_t<Entry>* above, std::int64_t size) {
  Entry along_row{};
  for (std::int64_t column = 0; column < size; ++column) {
    along_row = static_cast<Entry>(along_row + row[column]);
    row[column] = above == nullptr ? along_row : static_cast<Entry>(above[column] + along_row);
  }
}

/// An array of totals, each an `Entry`. `update` and `read` hand their function a pointer to the
/// entries, which it must only add and subtract.
template <class Entry>
class PlainTotals {
 public:
  explicit PlainTotals(std::int64_t size = 0) : entries_(static_cast<std::size_t>(size)) {}

  [[nodiscard]] std::int64_t size() const { return std::ssize(entries_); }
  void reserve(std::int64_t size) { entries_.reserve(static_cast<std::size_t>(size)); }
  /// Appends the last entry plus `value`, with a zero first if there is none.
  void append(const Entry& value) {
    if (entries_.empty()) entries_.emplace_back();
    entries_.push_back(static_cast<Entry>(entries_.back() + value));
  }

  void add(std::int64_t at, const Entry& value) {
    entry(at) = static_cast<Entry>(entry(at) + value);
  }
  void subtract(std::int64_t at, const Entry& value) {
    entry(at) = static_cast<Entry>(entry(at) - value);
  }

  /// Gives `count` entries from `first` on, which are still zero, the values `value(0)`,
  /// `value(1)`, ...
  void fill(std::int64_t first, std::int64_t count, const auto& value) {
    for (std::int64_t at = 0; at < count; ++at) entry(first + at) = static_cast<Entry>(value(at));
  }

  void update(const auto& change) { change(entries_.data()); }
  [[nodiscard]] Entry read(const auto& formula) const {
    return static_cast<Entry>(formula(entries_.data()));
  }

 private:
  Entry& entry(std::int64_t at) { return entries_[static_cast<std::size_t>(at)]; }

  std::vector<Entry> entries_;
};

/// Totals of `Sum` in which adding and subtracting lose nothing.
template <class Sum>
class Totals : public PlainTotals<Sum> {
  using PlainTotals<Sum>::PlainTotals;
};

__extension__ using WideInteger = __int128;

template <class T>
concept MachineInteger = std::integral<T> && sizeof(T) <= sizeof(std::uint64_t);

template <MachineInteger Integer>
[[nodiscard]] constexpr bool fits(WideInteger value) {
  return value >= std::numeric_limits<Integer>::min() &&
         value <= std::numeric_limits<Integer>::max();
}

/// `value` as a `Sum`. Throws InputError if `Sum` is an integer that cannot hold it.
template <class Sum, class Value>
[[nodiscard]] Sum term_of(const Value& value) {
  if constexpr (MachineInteger<Sum> && std::is_arithmetic_v<Value>) {
    bool is_whole = true;
    if constexpr (std::floating_point<Value>) {
      is_whole = std::abs(value) < 0x1p64 && std::trunc(value) == value;
    }
    if (!is_whole || !fits<Sum>(static_cast<WideInteger>(value))) {
      throw InputError("a value is no whole number that the type of its sums can hold");
    }
  }
  return static_cast<Sum>(value);
}

/// Integers keep totals of their own width while the sizes of all their terms together are sure to
/// fit in it, since then every total does. From there on the totals have 128 bits.
template <MachineInteger Integer>
class Totals<Integer> {
 public:
  explicit Totals(std::int64_t size = 0) : narrow_(size) {}

  [[nodiscard]] std::int64_t size() const { return narrow_.size() + wide_.size(); }
  void reserve(std::int64_t size) { narrow_.reserve(size); }
  void append(Integer value) {
    has_room_for(size_of(value)) ? narrow_.append(static_cast<Narrow>(value)) : wide_.append(value);
  }

  void add(std::int64_t at, Integer value) {
    has_room_for(size_of(value)) ? narrow_.add(at, static_cast<Narrow>(value))
                                 : wide_.add(at, value);
  }
  void subtract(std::int64_t at, Integer value) {
    has_room_for(size_of(value)) ? narrow_.subtract(at, static_cast<Narrow>(value))
                                 : wide_.subtract(at, value);
  }

  void fill(std::int64_t first, std::int64_t count, const auto& value) {
    if (is_wide()) {
      return wide_.fill(first, count, [&](std::int64_t at) -> WideInteger { return value(at); });
    }
    // A narrow entry holds any one value, so the room need be checked only once for them all.
    Narrow all_bits = 0;
    narrow_.fill(first, count, [&](std::int64_t at) {
      const Integer term = value(at);
      all_bits |= size_of(term);
      return static_cast<Narrow>(term);
    });
    const WideInteger most = WideInteger{all_bits} * count;
    if (most <= room_) {
      room_ -= static_cast<std::int64_t>(most);
      return;
    }
    std::vector<Integer> terms;
    narrow_.update(
        [&](const Narrow* entry) { terms.assign(entry + first, entry + first + count); });
    narrow_.fill(first, count, [](std::int64_t) { return 0; });
    for (const Integer term : terms) add(first++, term);
  }

  void update(const auto& change) { is_wide() ? wide_.update(change) : narrow_.update(change); }

  /// Throws LimitError if the result does not fit.
  [[nodiscard]] Integer read(const auto& formula) const {
    return is_wide() ? read_wide(formula) : static_cast<Integer>(narrow_.read(formula));
  }

 private:
  /// Unsigned, so that a formula may wrap on its way to a result that fits.
  using Narrow = std::make_unsigned_t<Integer>;
  using Signed = std::make_signed_t<Integer>;

  [[nodiscard]] bool is_wide() const { return room_ < 0; }

  [[nodiscard, gnu::cold]] Integer read_wide(const auto& formula) const {
    const WideInteger sum = wide_.read(formula);
    if (!fits<Integer>(sum)) throw LimitError("a sum does not fit its type", Cause::kSumOverflow);
    return static_cast<Integer>(sum);
  }

  static Narrow size_of(Integer value) {
    const auto bits = static_cast<Narrow>(value);
    return value < Integer{} ? static_cast<Narrow>(Narrow{} - bits) : bits;
  }

  /// Whether the totals stay narrow with terms of that size added. If not, they are now wide.
  bool has_room_for(WideInteger size) {
    if (size <= room_) [[likely]] {
      room_ -= static_cast<std::int64_t>(size);
      return true;
    }
    if (!is_wide()) widen();
    return false;
  }

  void widen() {
    wide_ = PlainTotals<WideInteger>(narrow_.size());
    narrow_.update([&](const Narrow* total) {
      for (std::int64_t at = 0; at < wide_.size(); ++at)
        wide_.add(at, static_cast<Signed>(total[at]));
    });
    narrow_ = PlainTotals<Narrow>();
    room_ = -1;
  }

  /// How much larger the terms may get in all before the totals must widen; -1 once they have.
  std::int64_t room_ = std::numeric_limits<Signed>::max();
  PlainTotals<Narrow> narrow_;
  PlainTotals<WideInteger> wide_;
};

/// Floats take a layer of integer totals for each place at which any of them has a digit. A formula
/// is worked out in every layer, and only its result is rounded. Exact for up to 2^34 terms.
template <class Float>
  requires std::same_as<Float, float> || std::same_as<Float, double>
class Totals<Float> {
 public:
  explicit Totals(std::int64_t size = 0) : size_(size) {}

  [[nodiscard]] std::int64_t size() const { return size_; }
  void reserve(std::int64_t size) { room_ = size; }
  void append(Float value) {
    size_ = std::max<std::int64_t>(size_, 1) + 1;
    for (auto& [place, layer] : layers_) layer.append(0);
    add(size_ - 1, value);
  }

  void add(std::int64_t at, Float value) { add_times(at, value, 1); }
  void subtract(std::int64_t at, Float value) { add_times(at, value, -1); }
  void fill(std::int64_t first, std::int64_t count, const auto& value) {
    for (std::int64_t at = 0; at < count; ++at) add(first + at, value(at));
  }

  void update(const auto& change) {
    for (auto& [place, layer] : layers_) layer.update(change);
  }

  [[nodiscard]] Float read(const auto& formula) const {
    std::array<std::int64_t, kFalls + 1> sums{};
    int first = kRises;
    int last = 0;
    for (const auto& [place, layer] : layers_) {
      sums[place] = static_cast<std::int64_t>(layer.read(formula));
      if (place >= kRises) continue;
      first = std::min(first, place);
      last = std::max(last, place);
    }
    if (sums[kRises] != 0 || sums[kFalls] != 0)
      return beyond_finite<Float>(sums[kRises] != 0, sums[kFalls] != 0);
    if (first > last) return 0;
    const Places used{kPlaces.unit + first * kPlaces.bits};
    return used.round<Float>(std::span(sums).subspan(first, last + 1 - first));
  }

 private:
  using Layer = PlainTotals<std::uint64_t>;

  static constexpr Places kPlaces{};
  /// Two more places, above those of the largest double, count what is not finite.
  static constexpr int kRises = (1023 - kPlaces.unit) / kPlaces.bits + 1;
  static constexpr int kFalls = kRises + 1;

  void add_times(std::int64_t at, Float value, int sign) {
    if (rises(value)) layer_at(kRises).add(at, sign);
    if (falls(value)) layer_at(kFalls).add(at, sign);
    if (!std::isfinite(value)) return;
    kPlaces.split(value,
                  [&](int place, std::int64_t digit) { layer_at(place).add(at, sign * digit); });
  }

  Layer& layer_at(int wanted) {
    for (auto& [place, layer] : layers_) {
      if (place == wanted) return layer;
    }
    Layer& layer = layers_.emplace_back(wanted, size()).second;
    layer.reserve(room_);
    return layer;
  }

  Size size_;
  std::int64_t room_ = 0;
  std::vector<std::pair<int, Layer>> layers_;
};

}  // namespace accrue::detail
