// Some option uses each cell, and each piece that is used once. The symmetries that leave such an
// item where it is sort its options into orbits, and all the options of an orbit lead to equally
// many tilings. So a count need try only one of each, whether or not it is up to symmetry.
#pragma once

#include <vector>

#include "tile/search/packed_cover.hpp"

namespace accrue::tile {

class SymmetryBreaking {
 public:
  /// `exact` is that of `order`, which has no symmetry, and must outlive this.
  SymmetryBreaking(const ExactCover& exact, const CellOrder& order, const Job& job);

  /// The number of items whose options fall into orbits. The likeliest to save time is the first.
  [[nodiscard]] std::size_t size() const { return items_.size(); }

  /// The earliest option of each orbit of that item, standing for the whole orbit.
  [[nodiscard]] PackedCover::Weights weights(std::size_t item) const;

 private:
  struct FixedItem {
    ExactCover::Number number;
    std::vector<Motion> symmetries;
  };

  const ExactCover& exact_;
  std::vector<FixedItem> items_;
};

}  // namespace accrue::tile
