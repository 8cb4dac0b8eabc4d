// Between bit planes and arrays with a byte for each cell, eight cells to an operation.

#include "life/cells/cell_array.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "accrue/error.hpp"
#include "life/cells/planes.hpp"
#include "runtime/job.hpp"

namespace accrue::life {
namespace {

static_assert(std::endian::native == std::endian::little, "a word's first byte is its lowest");

constexpr Word kLowBits = 0x0101010101010101;

/// The states in one row of a tile.
using RowOfStates = std::array<Word, kWordBits / 8>;

/// The lowest bit of each byte, as eight bits.
constexpr Word gathered(Word bytes) { return (bytes & kLowBits) * 0x0102040810204080 >> 56; }

/// 1 in each byte that is not 0.
constexpr Word nonzero(Word bytes) {
  constexpr Word kLowSeven = 0x7f * kLowBits;
  return (((bytes & kLowSeven) + kLowSeven) | bytes) >> 7 & kLowBits;
}

/// The lowest eight bits, one to a byte.
constexpr Word spread(Word bits) { return nonzero((bits & 0xff) * kLowBits & 0x8040201008040201); }

/// A row of each of the first `planes` planes.
std::array<Word, kMaxPlanes> packed(const RowOfStates& states, std::size_t planes) {
  std::array<Word, kMaxPlanes> rows{};
  for (std::size_t i = 0; i < states.size(); ++i) {
    const Word occupied = nonzero(states[i]);
    const Word ages = states[i] - occupied;
    rows[0] |= gathered(occupied ^ nonzero(ages)) << 8 * i;
    for (std::size_t plane = 1; plane < planes; ++plane) {
      rows[plane] |= gathered(ages >> (plane - 1)) << 8 * i;
    }
  }
  return rows;
}

RowOfStates unpacked(std::span<const Tile* const> tiles, std::int64_t y) {
  RowOfStates states{};
  Word occupied = 0;
  for (const Tile* tile : tiles) occupied |= tile->rows[y];
  if (occupied == 0) return states;
  for (std::size_t i = 0; i < states.size(); ++i) {
    states[i] = spread(occupied >> 8 * i);
    for (std::size_t plane = 1; plane < tiles.size(); ++plane) {
      states[i] += spread(tiles[plane]->rows[y] >> 8 * i) << (plane - 1);
    }
  }
  return states;
}

void require_array_holds(const Box& box, std::size_t size, std::size_t stride) {
  if (box.empty()) return;
  require_coordinates_fit(box);
  const auto width = static_cast<std::uint64_t>(box.width);
  const auto rows_above_last = static_cast<std::uint64_t>(box.height - 1);
  if (width > stride || width > size || rows_above_last > (size - width) / stride) {
    throw InputError(
        fmt::format("an array of {} bytes, in rows {} apart, cannot hold {} x {} cells", size,
                    stride, box.width, box.height));
  }
}

/// Where the cell (x, y) lies in an array over `box`.
std::size_t array_index(const Box& box, std::size_t stride, std::int64_t x, std::int64_t y) {
  return static_cast<std::size_t>(y - box.y) * stride + static_cast<std::size_t>(x - box.x);
}

}  // namespace

int highest_state(const Box& box, std::span<const std::uint8_t> states, std::size_t stride) {
  require_array_holds(box, states.size(), stride);
  if (box.empty()) return 0;
  std::uint8_t highest = 0;
  for (std::int64_t y = box.y; y < box.bottom(); ++y) {
    const auto row = states.subspan(array_index(box, stride, box.x, y), box.width);
    for (const std::uint8_t state : row) highest = std::max(highest, state);
  }
  return highest;
}

void Pattern::set_cells(const Box& box, std::span<const std::uint8_t> states, std::size_t stride,
                        const Execution& execution) {
  const std::size_t needed = planes_for(highest_state(box, states, stride) + 1);
  if (box.empty()) return;
  runtime::Job(execution, "this pattern").budget().require(needed * tile_bytes(box));
  planes_.resize(std::max(planes_.size(), needed));

  std::vector<Tile::Rows> tiles(planes_.size());
  cut_along(kFirstTile, box, [&](const Box& piece, Offset) {
    RowOfStates row{};
    auto* const first = reinterpret_cast<std::uint8_t*>(row.data()) + (piece.x & 63);
    for (std::int64_t y = piece.y; y < piece.bottom(); ++y) {
      std::memcpy(first, &states[array_index(box, stride, piece.x, y)], piece.width);
      const auto bits = packed(row, needed);
      for (std::size_t plane = 0; plane < needed; ++plane) tiles[plane][y & 63] = bits[plane];
    }
    for (std::size_t plane = 0; plane < tiles.size(); ++plane) {
      planes_[plane].replace(piece, tiles[plane]);
    }
  });
}

void Pattern::get_cells(const Box& box, std::span<std::uint8_t> states, std::size_t stride) const {
  require_array_holds(box, states.size(), stride);
  std::vector<const Tile*> tiles(planes_.size());
  cut_along(kFirstTile, box, [&](const Box& piece, Offset corner) {
    for (std::size_t plane = 0; plane < tiles.size(); ++plane) {
      tiles[plane] = &planes_[plane].tile(corner);
    }
    for (std::int64_t y = piece.y; y < piece.bottom(); ++y) {
      const RowOfStates row = unpacked(tiles, y & 63);
      std::memcpy(&states[array_index(box, stride, piece.x, y)],
                  reinterpret_cast<const std::uint8_t*>(row.data()) + (piece.x & 63), piece.width);
    }
  });
}

}  // namespace accrue::life
