#pragma once

#include <optional>
#include <vector>

#include "tile/states/frontier.hpp"
#include "tile/sweep/layout.hpp"
#include "tile/sweep/running_counts.hpp"
#include "tile/sweep/transfer.hpp"

namespace accrue::tile {

/// One way into a state.
struct Arrival {
  const Move* move;
  State source;
  std::uint64_t source_rank;
};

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

  [[nodiscard]] std::uint64_t states(std::size_t cells_done) const {
    return frontier_.sets().size(layer(cells_done));
  }
  /// Of the largest layer.
  [[nodiscard]] std::uint64_t most_states() const { return transfers_->most_targets_from(0); }
  /// Cells of one kind have the same moves and the same layers. Kinds count from 0, in order of
  /// first use.
  [[nodiscard]] std::uint32_t kind(std::size_t cell) const { return transfers_->kind(cell); }

  /// The ways in which `cell` leads to `state`. Their order numbers the tilings, and so fixes what
  /// a seed draws.
  [[nodiscard]] std::vector<Arrival> arrivals(std::size_t cell, const State& state) const;

  /// The number of tilings, exactly or modulo `modulus`.
  [[nodiscard]] Integer count(std::optional<std::uint64_t> modulus, Job& job) const;

  /// Takes `running` over one cell. The first layer and the last have one state each.
  void advance(RunningCounts& running, std::size_t cell, const Job& job) const;

 private:
  /// Replaces the layers, which act as a filter meanwhile. Returns whether there is a tiling.
  bool find_layers(const Layout& layout, Frontier::Once once, const Job& job);

  runtime::Reservation reserved_;
  Frontier frontier_;
  std::vector<const Step*> steps_;
  std::vector<Set> layers_;
  std::optional<Transfers> transfers_;
};

}  // namespace accrue::tile
