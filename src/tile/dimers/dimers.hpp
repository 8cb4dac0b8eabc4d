// Dominoes and lozenges pair neighbouring cells of a plane, one of each colour of a chessboard.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tile/cover/cell_order.hpp"
#include "tile/cover/layout.hpp"
#include "tile/numbers/remainders.hpp"
#include "tile/tiling_job.hpp"

namespace accrue::tile {

struct MatrixEntry {
  std::uint32_t row;
  std::uint32_t column;
  std::int32_t value;
};

/// The determinant of a sparse matrix whose leading minors are all positive. For each prime that it
/// takes, time is the size times the square of the band about the diagonal, and memory that square.
[[nodiscard]] Integer positive_determinant(std::size_t size, std::vector<MatrixEntry> entries,
                                           Modulus modulus, Job& job);

/// Whether every tiling is such a pairing, and every such pairing by the pieces is a tiling.
[[nodiscard]] bool has_only_dimers(const Pieces& pieces, const Board& board, const Rules& rules);

class Dimers {
 public:
  /// `order` has no symmetry, its cover has only dimers, and both outlive this. It looks for one
  /// tiling, which takes about linear time on a plain region.
  Dimers(const CellOrder& order, Job& job);

  /// One tiling, if there is any.
  [[nodiscard]] std::optional<Layout> tiling() const;

  /// By Kasteleyn's determinant. Each 62 bits take time cells * width^2, and one word takes as much
  /// modulo most numbers.
  [[nodiscard]] Integer count(Modulus modulus, Job& job) const;

 private:
  static constexpr std::uint32_t kAlone = UINT32_MAX;

  /// A way to lay a tile on an even cell. Cells go by their ranks.
  struct Link {
    std::uint32_t odd;
    /// Its colours, with Kasteleyn's sign.
    std::int32_t weight;
    Placement placement;
  };

  void link_cells(const CellOrder& order);
  /// Pairs `even` off along a path that alternates, if there is one.
  bool pair_off(std::uint32_t even, std::vector<std::uint32_t>& reached_from);
  [[nodiscard]] const Link& link_in_use(std::uint32_t even) const;

  runtime::Reservation reserved_;
  std::vector<std::uint32_t> evens_;
  std::vector<std::vector<Link>> links_;
  std::vector<std::uint32_t> partners_;
  bool has_tilings_;
};

}  // namespace accrue::tile
