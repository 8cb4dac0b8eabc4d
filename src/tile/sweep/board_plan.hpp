#pragma once

#include <optional>
#include <vector>

#include "tile/states/frontier.hpp"
#include "tile/sweep/layout.hpp"
#include "tile/sweep/tally.hpp"
#include "tile/sweep/transfer.hpp"

namespace accrue::tile {

/// The sweep of one board, worked out before anything is counted. Layer i holds the states that
/// some whole tiling passes through after i cells, and no others.
class BoardPlan {
 public:
  /// `pieces` have been adapted to `layout`.
  BoardPlan(const Pieces& pieces, const Layout& layout, Job& job);

  [[nodiscard]] bool has_tilings() const { return transfers_.has_value(); }
  [[nodiscard]] const Frontier& frontier() const { return frontier_; }
  [[nodiscard]] std::size_t cells() const { return steps_.size(); }
  [[nodiscard]] const Step& step(std::size_t cell) const { return *steps_[cell]; }
  [[nodiscard]] Set layer(std::size_t cells_done) const { return layers_[cells_done]; }

  /// Takes `tally` over one cell. The first layer and the last have one state each.
  void advance(Tally& tally, std::size_t cell, const Job& job) const;

 private:
  /// Replaces the layers, which act as a filter meanwhile. Returns whether there is a tiling.
  bool find_layers(const Layout& layout, Frontier::Once once, const Job& job);

  Charge charge_;
  Frontier frontier_;
  std::vector<const Step*> steps_;
  std::vector<Set> layers_;
  std::optional<Transfers> transfers_;
};

}  // namespace accrue::tile
