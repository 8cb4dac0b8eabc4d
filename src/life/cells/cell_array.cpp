// Between bit planes and arrays with a byte for each cell, eight cells to an operation.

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

/// Takes 1 from each state that is not 0, which leaves its age, and returns the live cells.
Word take_alive(RowOfStates& states) {
  Word alive = 0;
  for (std::size_t i = 0; i < states.size(); ++i) {
    const Word occupied = nonzero(states[i]);
    states[i] -= occupied;
    alive |= gathered(occupied ^ nonzero(states[i])) << 8 * i;
  }
  return alive;
}

/// One binary digit of each byte.
Word digits_of(const RowOfStates& bytes, std::size_t digit) {
  Word bits = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) bits |= gathered(bytes[i] >> digit) << 8 * i;
  return bits;
}

/// Adds 2^`digit` to the bytes whose bits are set.
void add_digits(RowOfStates& bytes, Word bits, std::size_t digit) {
  static constexpr auto kSpread = [] {
    std::array<Word, 256> table{};
    for (Word eight = 0; eight < 256; ++eight)
      table[eight] = nonzero(eight * kLowBits & 0x8040201008040201);
    return table;
  }();
  for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] += kSpread[bits >> 8 * i & 0xff] << digit;
}

RowOfStates unpacked(std::span<const Tile* const> tiles, std::int64_t y) {
  RowOfStates states{};
  Word occupied = 0;
  for (std::size_t plane = 0; plane < tiles.size(); ++plane) {
    occupied |= tiles[plane]->rows[y];
    if (plane > 0) add_digits(states, tiles[plane]->rows[y], plane - 1);
  }
  add_digits(states, occupied, 0);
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
  const std::size_t needed = planes_for(std::max(highest_state(box, states, stride), 1) + 1);
  if (box.empty()) return;
  runtime::Job(execution, "this pattern").budget().require(needed * tile_bytes(box));
  planes_.resize(std::max(planes_.size(), needed));

  std::vector<Tile::Rows> tiles(planes_.size());
  cut_along(kFirstTile, box, [&](const Box& piece, Offset) {
    RowOfStates row{};
    auto* const first = reinterpret_cast<std::uint8_t*>(row.data()) + (piece.x & 63);
    for (std::int64_t y = piece.y; y < piece.bottom(); ++y) {
      std::memcpy(first, &states[array_index(box, stride, piece.x, y)], piece.width);
      tiles[0][y & 63] = take_alive(row);
      for (std::size_t plane = 1; plane < needed; ++plane)
        tiles[plane][y & 63] = digits_of(row, plane - 1);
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
