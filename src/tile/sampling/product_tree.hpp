#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "recurrence/matrix.hpp"
#include "tile/sweep/board_sweep.hpp"

namespace accrue::tile {

/// The sweep of a board with few states, as products of matrices: those of short stretches of
/// cells, then of pairs of stretches, and so on up to the whole. Equal stretches share a node, so a
/// regular board has only a few on each level.
class ProductTree {
 public:
  /// One way into a state.
  struct Edge {
    const Move* move;
    std::size_t source;
  };
  /// For each state after a cell, the ways into it, in the order that numbers the tilings.
  using Edges = std::vector<std::vector<Edge>>;

  struct Node {
    std::size_t cells;
    /// Entry (t, s) counts the ways through the stretch from state s to state t.
    recurrence::Matrix ways;
    /// Null for a leaf.
    const Node* first = nullptr;
    const Node* second = nullptr;
  };

  /// `sweep` and `job` must outlive the tree.
  ProductTree(const BoardSweep& sweep, std::size_t leaf_cells, Job& job);

  [[nodiscard]] const Node& root() const { return *root_; }
  [[nodiscard]] const Edges& edges(std::size_t cell) const {
    return edges_[sweep_.transfers().kind(cell)];
  }

  /// Sets `after` to the counts that `cell` makes of `before`.
  void advance(std::size_t cell, std::span<const recurrence::Big> before,
               std::vector<recurrence::Big>& after) const;

 private:
  void list_edges(std::size_t cell);
  const Node* add_leaf(std::size_t begin, std::size_t end);
  const Node* add(Node node);

  const BoardSweep& sweep_;
  runtime::Reservation reserved_;
  std::vector<Edges> edges_;
  std::deque<Node> nodes_;
  const Node* root_ = nullptr;
};

}  // namespace accrue::tile
