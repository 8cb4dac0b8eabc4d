#pragma once

#include <cstdint>
#include <vector>

#include "life/cells/bit_plane.hpp"

namespace accrue::life {

/// Sets the bits `replace` of one row of vectors: those in `take` from another row, the rest to 0.
struct RowCopy {
  /// Where the rows start, in words.
  std::int64_t to = 0;
  std::int64_t from = 0;
  /// How far the bits move up, or if negative, down.
  int shift = 0;
  Word replace = 0;
  Word take = 0;
};

/// What fills the halo at one side of every row: copies of words, in order, and then zeros.
struct SideFill {
  struct Copy {
    std::int64_t to = 0;
    std::int64_t from = 0;
  };

  /// Most words come from the next lane, and so from one distance: `bulk_words` are copied at once.
  Copy bulk;
  std::int64_t bulk_words = 0;
  std::vector<Copy> singles;
  std::vector<std::int64_t> zeros;

  void apply(Word* row) const;
};

/// Where the cells of a board lie when it is bit-sliced.
///
/// The board is cut into patches: 64 down, one for each bit of a word, and one across for each
/// lane of a vector. Vector (x, y) holds cell (x, y) of every patch, so a cell's neighbours are
/// the same bit of nearby vectors. Around the patches runs a halo, copied from the next patches.
///
///            lane 0   lane 1   ...
///     bit 0  +------+ +------+       the last lanes overlap if the width is uneven,
///            +------+ +------+
///     bit 1  +------+ +------+       and the last bits hang over the bottom edge
///     ...
struct Layout {
  /// For a board of at most 2^31 cells a side.
  Layout(const Box& cells, Offset halo, int lane_count);

  /// The first word of vector (x, y), counted from that of vector (0, 0).
  [[nodiscard]] std::int64_t word(Offset at) const { return at.dy * pitch + at.dx * lanes; }
  /// The column of the board, from its left edge, at which a lane's patches start.
  [[nodiscard]] std::int64_t first_column(int lane) const;

  /// The words before vector (0, 0), and in all.
  [[nodiscard]] std::int64_t origin() const { return word({radius.dx + 1, radius.dy}); }
  [[nodiscard]] std::int64_t size() const { return (height + 2 * radius.dy) * pitch; }

  /// What fills the halo above and below, and the overhang. Past the board's edge lies the
  /// opposite edge if it `wraps`, and otherwise nothing.
  [[nodiscard]] std::vector<RowCopy> row_copies(bool wraps) const;
  /// What fills the halo in the columns from `begin` to `end`.
  [[nodiscard]] SideFill side_fill(std::int64_t begin, std::int64_t end, bool wraps) const;

  Box board;
  Offset radius;
  int lanes;
  /// The sides of a patch.
  std::int64_t width;
  std::int64_t height;
  /// The words in a row.
  std::int64_t pitch;
};

}  // namespace accrue::life
