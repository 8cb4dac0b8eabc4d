#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "accrue/life/identify.hpp"

namespace accrue::life {

/// More cells than a pattern that starts with `population` is likely to have, if it ever settles.
[[nodiscard]] constexpr std::uint64_t explosive_population(int range, std::uint64_t population) {
  const std::uint64_t side = 2 * range + 1;
  return 50'000 + 100 * side * side + 8 * population;
}

/// Judges a pattern's growth by its populations, in constant memory.
class GrowthRecord {
 public:
  /// Takes the population after each step, or after each stride of so many.
  void add(std::uint64_t population);

  /// Whether the greatest population has lately gained about four times as much whenever the time
  /// doubled. O(1).
  [[nodiscard]] bool is_quadratic() const;
  [[nodiscard]] Identity::Growth verdict() const;
  /// Whether it has grown periodically for half of the time. O(steps), up to 2^14.
  [[nodiscard]] bool grows_periodically() const;
  /// The greatest population so far over that at half the time, or 0 if it is too early. O(1).
  [[nodiscard]] double rise() const;

 private:
  [[nodiscard]] double peak(std::size_t doublings_ago) const;
  [[nodiscard]] double gain_ratio(std::size_t doublings_ago) const;
  [[nodiscard]] bool gains_periodically(std::size_t least_changes) const;
  [[nodiscard]] bool gains_steadily() const;

  std::uint64_t steps_ = 0;
  std::uint64_t most_ = 0;
  /// The greatest population so far, at eight evenly spaced steps in each doubling of the time.
  std::vector<double> peaks_;
  std::deque<std::uint64_t> latest_;
};

}  // namespace accrue::life
