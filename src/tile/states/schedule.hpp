#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "tile/cover/cell_order.hpp"
#include "tile/states/frontier.hpp"
#include "tile/states/tracks.hpp"

namespace accrue::tile {

/// An order of cells as the steps of a sweep: one for each visit, and then one to close each
/// counter. The tally, if there is one, is closed last. Equal steps are the same object.
class Schedule {
 public:
  /// Throws LimitError if there are too many tracks, or too many pieces to use once.
  Schedule(const CellOrder& order, Tracks::Sharing sharing, Job& job);

  [[nodiscard]] Frontier& frontier() { return *frontier_; }
  [[nodiscard]] const Frontier& frontier() const { return *frontier_; }
  [[nodiscard]] std::span<const Step* const> steps() const { return steps_; }
  /// What each step visits, up to the closing ones.
  [[nodiscard]] const std::vector<CellId>& visits() const { return visits_; }
  [[nodiscard]] bool has_tally() const { return has_tally_; }

 private:
  runtime::Reservation reserved_;
  std::optional<Frontier> frontier_;
  std::vector<const Step*> steps_;
  std::vector<CellId> visits_;
  bool has_tally_;
};

}  // namespace accrue::tile
