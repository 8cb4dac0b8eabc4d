#pragma once

#include <atomic>
#include <functional>
#include <optional>

#include "accrue/life/universe.hpp"
#include "life/cells/planes.hpp"
#include "life/hashlife/forest.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::life {

__extension__ using CellCount = unsigned __int128;

/// As in Golly's macrocell files, the south-east quarter of a root starts at this cell.
inline constexpr Offset kTreeCentre{0, 1};

/// The root, a node, of the same cells. O(tiles log tiles). Throws LimitError.
[[nodiscard]] Square plant(const Planes& cells, Forest& forest,
                           const runtime::MemoryBudget& budget);

/// A pattern as a tree that holds each distinct square once. Immutable, and safe to share.
class Quadtree {
 public:
  /// Copies the tree of a trimmed `root`. Throws LimitError if a cell lies past `kMaxCoordinate`.
  Quadtree(const Forest& forest, Square root);

  [[nodiscard]] const Forest& forest() const { return forest_; }
  [[nodiscard]] Square root() const { return root_; }
  [[nodiscard]] CellCount population() const { return populations_[root_.id]; }
  [[nodiscard]] Box box() const { return box_; }

  /// Whether its tiles would take little more memory than it does.
  [[nodiscard]] bool is_cheap_to_expand() const;
  /// Throws LimitError if they would take over a gigabyte and far more than it does. Even RLE would
  /// then fill a disk.
  void require_listable() const;
  /// The cells as tiles. Throws LimitError and Cancelled.
  [[nodiscard]] Pattern expand(const Execution& execution) const;
  /// The same, made only once.
  [[nodiscard]] const Pattern& expanded(const Execution& execution) const;

  /// Visits the squares of `level`, a leaf's or more, that meet `view` and hold cells, with their
  /// top-left cells and populations. Rows of squares come from the top down.
  void for_each_square(const Box& view, int level,
                       const std::function<void(Offset, CellCount)>& visit) const;
  /// Visits runs that make up the cells in `view`, from the top down.
  void for_each_run(const Box& view, const std::function<void(const Run&)>& visit) const;

 private:
  /// The squares in one row that hold cells, with their first columns.
  using Band = std::vector<std::pair<std::int64_t, SquareId>>;
  using BandVisitor = std::function<void(const Band&, std::int64_t top)>;

  void measure();
  void for_each_band(const Box& view, int level, const BandVisitor& visit) const;
  void descend(const Band& band, std::int64_t top, int level, const Box& view, int goal,
               const BandVisitor& visit) const;

  Forest forest_;
  Square root_;
  Box box_;
  std::vector<CellCount> populations_;
  std::vector<CellCount> leaf_populations_;
  /// An estimate of what the tiles would take.
  double tile_bytes_ = 0;
  /// No lock guards these, since a process may fork while another thread lays the cells out.
  mutable std::atomic<const Pattern*> expanded_ = nullptr;
  mutable std::unique_ptr<const Pattern> expansion_;
};

/// Null unless the universe holds its cells as a tree.
[[nodiscard]] const Quadtree* tree_of(const Universe& universe);
/// The tree has the rule's leaves and states. Throws InputError if a cell is off the grid.
void set_tree(Universe& universe, std::shared_ptr<const Quadtree> tree);

}  // namespace accrue::life
