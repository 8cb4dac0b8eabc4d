#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <span>

#include "accrue/count/track.hpp"
#include "count/track/exact_sum.hpp"

namespace accrue::count {

/// What is gathered of some bases, besides their sum.
struct Gathering {
  [[nodiscard]] static Gathering of(std::span<const Statistic> wanted);

  bool extremes = false;
  bool squares = false;
  /// A base that is NaN or infinite counts as having no value.
  bool only_finite = false;
};

/// The least and the greatest of some values. Both are NaN if any is.
struct Extremes {
  void add(const Extremes& other) {
    // Adding 0 makes -0 into 0, so that the order of the values does not matter.
    if (other.least < least || std::isnan(other.least)) least = other.least + 0.0;
    if (other.greatest > greatest || std::isnan(other.greatest)) greatest = other.greatest + 0.0;
  }

  double least = std::numeric_limits<double>::infinity();
  double greatest = -std::numeric_limits<double>::infinity();
};

/// The exact totals of some bases. The sum and the squares can be stored, added and subtracted.
class Totals {
 public:
  explicit Totals(const Gathering& gathering) : gathering_(gathering) {}

  [[gnu::always_inline]] void add(double value, std::uint64_t bases) {
    sum_.add(value, bases);
    if (gathering_.squares) add_square(value, bases);
  }
  /// As ExactSum::add_usual, but it takes none if more than the sum is gathered.
  void add_usual(auto& rows, std::uint64_t position) {
    if (!gathering_.extremes && !gathering_.squares) sum_.add_usual(rows, position);
  }
  template <int kSign>
  void add(const std::uint64_t* stored) {
    stored = sum_.add<kSign>(stored);
    if (gathering_.squares) squares_.add<kSign>(stored);
  }
  /// Appends them, and returns where they start. Without squares, they are an ExactSum.
  std::size_t store(auto& words) const {
    const std::size_t start = sum_.store(words);
    if (gathering_.squares) squares_.store(words);
    return start;
  }
  void clear() {
    sum_.clear();
    squares_.clear();
    length = 0;
    extremes = {};
  }

  [[nodiscard]] const ExactSum& sum() const { return sum_; }
  [[nodiscard]] Signal signal() const;
  /// The standard deviation of so many `bases`, of which those that are not covered are 0. The
  /// variance divides by `divisor`, which is not 0.
  [[nodiscard]] double deviation(std::uint64_t bases, std::uint64_t divisor) const;

  std::uint64_t length = 0;
  Extremes extremes;

 private:
  void add_square(double value, std::uint64_t bases);

  Gathering gathering_;
  ExactSum sum_;
  /// Its unit is the square of the sum's.
  WideDigits<2 * ExactSum::kPlaces> squares_;
};

}  // namespace accrue::count
