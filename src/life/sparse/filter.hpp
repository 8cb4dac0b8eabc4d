#pragma once

#include <cstdint>
#include <vector>

#include "life/geometry.hpp"
#include "life/rule/neighbourhood.hpp"

namespace accrue::life {

struct Tap {
  Offset at;
  std::int64_t weight = 0;
};

/// A neighbourhood's sum, as a few entries of a table of running sums.
///
/// Accumulating the cells along a direction is undone by differencing the weights along it, and
/// differences are zero wherever a shape is regular. A square, accumulated rightward and downward,
/// leaves its four corners: the summed-area table. A diamond does the like along the diagonals,
/// and a Gaussian by going each way twice.
struct Filter {
  /// The steps along which the cells are accumulated, one after another. Each points forward in
  /// reading order.
  std::vector<Offset> steps;
  /// The entries of the resulting table that add up to a cell's sum.
  std::vector<Tap> taps;

  /// Roughly the vector loads that a vector of sums takes.
  [[nodiscard]] std::int64_t cost() const;
};

/// Searches for the cheapest filter. O(range^2).
[[nodiscard]] Filter cheapest_filter(const Neighbourhood& shape);

}  // namespace accrue::life
