#pragma once

#include <cstdint>
#include <vector>

#include "tile/cover/cell_order.hpp"
#include "tile/states/level.hpp"

namespace accrue::tile {

/// Gives each cell, point and line of an order its turn to be visited, and its place in a state.
/// Neighbours get neighbouring levels, which is what keeps sets of states small.
class Tracks {
 public:
  struct Place {
    std::uint32_t level = 0;
    /// How many are visited before it on that level.
    std::uint32_t index = 0;
  };
  /// Whether things that are never in play together may share a level, however far apart. A thin
  /// region needs that; the steps of a strip would no longer repeat.
  enum class Sharing : std::uint8_t { kAllowed, kForbidden };

  /// Throws LimitError if there would be too many levels.
  Tracks(const CellOrder& order, Sharing sharing, const Job& job);

  [[nodiscard]] const std::vector<Level>& levels() const { return levels_; }
  /// The cells in order, each followed by the points and lines that it is the last to touch.
  [[nodiscard]] const std::vector<CellId>& visits() const { return visits_; }
  [[nodiscard]] Place place(CellId id) const { return places_[id]; }

 private:
  void list_visits(const Touches* touches);
  void place_by_position(const Touches* touches);
  void place_by_time(const Touches& touches);
  /// Deals each level that is asked to hold too much at once among several.
  void split_long_queues(const Touches& touches);
  [[nodiscard]] Level::Kind kind_of(CellId id) const;

  const CellOrder& order_;
  std::vector<Level> levels_;
  std::vector<CellId> visits_;
  std::vector<Place> places_;
};

}  // namespace accrue::tile
