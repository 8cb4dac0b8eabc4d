#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "accrue/life/profile.hpp"

namespace accrue::life {

/// Judges a pattern's growth by its populations, in constant memory.
class GrowthRecord {
 public:
  /// Takes the population after each step, from the first.
  void add(std::uint64_t population);

  /// Whether the greatest population has lately gained about four times as much whenever the time
  /// doubled. O(1).
  [[nodiscard]] bool is_quadratic() const;
  [[nodiscard]] Growth verdict() const;

 private:
  [[nodiscard]] double gain_ratio(std::size_t doublings_ago) const;
  [[nodiscard]] bool gains_periodically() const;
  [[nodiscard]] bool gains_steadily() const;

  std::uint64_t steps_ = 0;
  std::uint64_t most_ = 0;
  /// The greatest population so far, at eight evenly spaced steps in each doubling of the time.
  std::vector<double> peaks_;
  std::deque<std::uint64_t> latest_;
};

}  // namespace accrue::life
