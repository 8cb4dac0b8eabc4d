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
#include "accrue/prefix/wrapping.hpp"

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

/// An array of totals in which adding and subtracting lose nothing. `update` and `read` hand their
/// function a pointer to its entries, which it must only add and subtract.
template <class Sum>
class Totals {
 public:
  explicit Totals(std::int64_t size = 0) : entries_(static_cast<std::size_t>(size)) {}

  [[nodiscard]] std::int64_t size() const { return std::ssize(entries_); }
  void reserve(std::int64_t size) { entries_.reserve(static_cast<std::size_t>(size)); }
  /// Appends the last entry plus `value`, with a zero first if there is none.
  void append(const Sum& value) {
    if (entries_.empty()) entries_.emplace_back();
    entries_.push_back(static_cast<Entry>(entries_.back() + static_cast<Entry>(value)));
  }

  void add(std::int64_t at, const Sum& value) {
    entry(at) = static_cast<Entry>(entry(at) + static_cast<Entry>(value));
  }
  void subtract(std::int64_t at, const Sum& value) {
    entry(at) = static_cast<Entry>(entry(at) - static_cast<Entry>(value));
  }

  void update(const auto& change) { change(entries_.data()); }
  [[nodiscard]] Sum read(const auto& formula) const {
    return static_cast<Sum>(formula(entries_.data()));
  }

 private:
  using Entry = Wrapping<Sum>;

  Entry& entry(std::int64_t at) { return entries_[static_cast<std::size_t>(at)]; }

  std::vector<Entry> entries_;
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

  void update(const auto& change) {
    for (auto& [place, layer] : layers_) layer.update(change);
  }

  [[nodiscard]] Float read(const auto& formula) const {
    std::array<std::int64_t, kFalls + 1> sums{};
    int first = kRises;
    int last = 0;
    for (const auto& [place, layer] : layers_) {
      sums[place] = layer.read(formula);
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
  static constexpr Places kPlaces{};
  /// Two more places, above those of the largest double, count what is not finite.
  static constexpr int kRises = (1023 - kPlaces.unit) / kPlaces.bits + 1;
  static constexpr int kFalls = kRises + 1;

  void add_times(std::int64_t at, double value, int sign) {
    if (rises(value)) layer_at(kRises).add(at, sign);
    if (falls(value)) layer_at(kFalls).add(at, sign);
    if (!std::isfinite(value)) return;
    kPlaces.split(value,
                  [&](int place, std::int64_t digit) { layer_at(place).add(at, sign * digit); });
  }

  Totals<std::int64_t>& layer_at(int wanted) {
    for (auto& [place, layer] : layers_) {
      if (place == wanted) return layer;
    }
    Totals<std::int64_t>& layer = layers_.emplace_back(wanted, size()).second;
    layer.reserve(room_);
    return layer;
  }

  Size size_;
  std::int64_t room_ = 0;
  std::vector<std::pair<int, Totals<std::int64_t>>> layers_;
};

}  // namespace accrue::detail
