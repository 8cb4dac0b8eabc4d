#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tile/cover/cover.hpp"
#include "tile/tiling_job.hpp"

namespace accrue::tile {

/// A way to go over a board, slice after slice.
struct Route {
  enum class Kind : std::uint8_t {
    kStraight,  ///< A slice lies across `axis`. If its ends meet, it has a part from each end.
    kRising,    ///< A slice is a diagonal, of one direction
    kFalling,   ///< or the other.
    kWinding,   ///< As kStraight, with every other slice backwards.
    kFlood,     ///< A slice is the cells so many steps from one end of the region.
  };

  Kind kind = Kind::kStraight;
  int axis = 1;
  /// Whether a slice is read along the later of the other two axes first.
  bool is_turned = false;

  friend bool operator==(const Route&, const Route&) = default;
};

/// The cells of a cover in the order of a route. Under a symmetry, a cell and its images have one
/// rank, and only the first of them is visited.
class CellOrder {
 public:
  /// `cover` must outlive the order.
  CellOrder(const Cover& cover, const Route& route, const Motion* symmetry);

  [[nodiscard]] const Cover& cover() const { return *cover_; }
  [[nodiscard]] const Route& route() const { return route_; }
  [[nodiscard]] const std::vector<CellId>& cells() const { return cells_; }
  /// By CellId.
  [[nodiscard]] const std::vector<std::uint32_t>& ranks() const { return ranks_; }
  /// Whether it comes in from both ends of its axis.
  [[nodiscard]] bool is_folded() const;
  /// Whether each slice has the moves of the one `period()` before it, but near the far end.
  [[nodiscard]] bool is_uniform() const;
  [[nodiscard]] int period() const {
    return cover_->space().grid().lattice == Lattice::kTriangle ? 2 : 1;
  }
  /// Of a straight route.
  [[nodiscard]] int slice_of(CellId cell) const;

  /// Tells of the footprints whose first cell has this rank.
  void for_each_footprint(std::uint32_t rank, const Cover::OnFootprint& on_footprint) const {
    cover_->for_each_footprint(cells_[rank], ranks_, symmetry_ ? &*symmetry_ : nullptr,
                               on_footprint);
  }

 private:
  [[nodiscard]] std::vector<CellId> sorted_cells() const;

  const Cover* cover_;
  Route route_;
  std::optional<Motion> symmetry_;
  std::vector<CellId> cells_;
  std::vector<std::uint32_t> ranks_;
};

/// When an order first and last reaches each cell, point and line.
struct Touches {
  static constexpr std::uint32_t kNever = UINT32_MAX;

  Touches(const CellOrder& order, const Job& job);

  /// Ranks, by CellId. A cell is touched by its own visit at the latest.
  std::vector<std::uint32_t> first;
  std::vector<std::uint32_t> last;
  /// The most cells that are touched but not yet visited.
  std::uint32_t widest = 0;
  /// The logarithm of the sum of two to the power of that number, over the ranks.
  double cost = 0;
};

[[nodiscard]] Route straight_route(const Space& space, int axis);

/// Along the longest side. The tilings of a flat board are numbered by this route.
[[nodiscard]] Route plain_route(const Space& space);

/// The routes that are worth a try, the one with the narrowest frontier first.
[[nodiscard]] std::vector<Route> narrow_routes(const Cover& cover, const Motion* symmetry,
                                               const Job& job);

/// The first of those, or for a box of squares or cubes the plain one, with no search. Its
/// diagonals are as narrow, but have more states at their widest.
[[nodiscard]] Route likeliest_route(const Cover& cover, const Motion* symmetry, const Job& job);

}  // namespace accrue::tile
