// Dominoes and lozenges pair neighbouring cells of a plane, a cylinder or a torus.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tile/cover/cell_order.hpp"
#include "tile/cover/layout.hpp"
#include "tile/tiling_job.hpp"

namespace accrue::tile {

/// Whether every tiling is such a pairing, and every such pairing by the pieces is a tiling.
[[nodiscard]] bool has_only_dimers(const Pieces& pieces, const Board& board, const Rules& rules);

/// Pairs off the cells of a plane, each with one of the other colour of a chessboard.
class Dimers {
 public:
  /// `order` has no symmetry, its cover has only dimers and is not wrapped, and both outlive this.
  /// It looks for one tiling, which takes about linear time on a plain region.
  Dimers(const CellOrder& order, Job& job);

  [[nodiscard]] bool has_tilings() const { return has_tilings_; }
  /// One tiling, if there is any.
  [[nodiscard]] std::optional<Layout> tiling() const;

 private:
  static constexpr std::uint32_t kAlone = UINT32_MAX;

  /// A way to lay a tile on an even cell. Cells go by their ranks.
  struct Link {
    std::uint32_t odd;
    Placement placement;
  };

  void link_cells(const CellOrder& order);
  /// Pairs `even` off along a path that alternates, if there is one.
  bool pair_off(std::uint32_t even, std::vector<std::uint32_t>& reached_from);

  runtime::Reservation reserved_;
  std::vector<std::uint32_t> evens_;
  std::vector<std::vector<Link>> links_;
  std::vector<std::uint32_t> partners_;
  bool has_tilings_;
};

}  // namespace accrue::tile
