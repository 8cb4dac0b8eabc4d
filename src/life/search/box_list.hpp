#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "life/search/zone_index.hpp"

namespace accrue::life {

/// The dead cells between two boxes, along the axis on which there are more; negative if they
/// overlap.
[[nodiscard]] constexpr std::int64_t gap_between(const Box& a, const Box& b) {
  return std::max({a.x - b.right(), b.x - a.right(), a.y - b.bottom(), b.y - a.bottom()});
}

/// Boxes, numbered from 0 as they are added, that are searched for a neighbour. Most of a long list
/// is in an index, so that a search which meets something takes about the root of its length.
class BoxList {
 public:
  void clear() {
    boxes_.clear();
    indexed_ = 0;
  }
  void add(const Box& box) { boxes_.push_back(box); }
  /// Its number stays taken.
  void remove(std::size_t number) { boxes_[number] = {}; }
  [[nodiscard]] std::size_t size() const { return boxes_.size(); }

  /// The box that `trail` first comes nearer to than `gap`, or else the nearest to its start. Of
  /// equals, it is the first.
  [[nodiscard]] std::optional<std::size_t> first_met_by(std::span<const Box> trail,
                                                        std::int64_t gap);

 private:
  void list_near(const Box& area, std::int64_t gap);

  std::vector<Box> boxes_;
  /// Of the first so many.
  ZoneIndex index_;
  std::size_t indexed_ = 0;
  std::vector<std::size_t> near_;
};

}  // namespace accrue::life
