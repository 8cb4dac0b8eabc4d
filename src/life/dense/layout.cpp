#include "life/dense/layout.hpp"

#include <algorithm>

namespace accrue::life {

Layout::Layout(const Box& cells, Offset halo, int lane_count)
    : board(cells),
      radius(halo),
      lanes(lane_count),
      width(ceil_div(cells.width, lanes)),
      height(ceil_div(cells.height, kWordBits)),
      // An odd number of cache lines spreads a column over all the sets of a cache.
      pitch(8 * (ceil_div((width + 2 * radius.dx + 1) * lanes, 8) | 1)) {}

std::int64_t Layout::first_column(int lane) const {
  return std::min(lane * width, board.width - width);
}

std::vector<RowCopy> Layout::row_copies(bool wraps) const {
  std::vector<RowCopy> copies;
  for (std::int64_t y = -radius.dy; y < height + radius.dy; ++y) {
    const std::size_t first = copies.size();
    const bool in_patch = y >= 0 && y < height;
    for (int bit = in_patch ? ceil_div(board.height - y, height) : 0; bit < kWordBits; ++bit) {
      const std::int64_t row = bit * height + y;
      if (row >= board.height + radius.dy) break;  // No cell of the board sees this far.
      const std::int64_t source = floor_mod(row, board.height);
      const std::int64_t from = word({0, source % height});
      const int shift = bit - static_cast<int>(source / height);
      const Word mask = Word{1} << bit;
      const bool is_dead = !wraps && source != row;
      const auto fits = [&](const RowCopy& copy) {
        return is_dead || copy.take == 0 || (copy.from == from && copy.shift == shift);
      };
      if (copies.size() == first || !fits(copies.back())) copies.push_back({word({0, y})});
      RowCopy& copy = copies.back();
      copy.replace |= mask;
      if (!is_dead) copy = {copy.to, from, shift, copy.replace, copy.take | mask};
    }
  }
  return copies;
}

SideFill Layout::side_fill(std::int64_t begin, std::int64_t end, bool wraps) const {
  SideFill fill;
  for (std::int64_t x = begin; x < end; ++x) {
    for (int lane = 0; lane < lanes; ++lane) {
      const std::int64_t column = first_column(lane) + x;
      const std::int64_t source = floor_mod(column, board.width);
      const auto source_lane = static_cast<int>(source / width);
      const std::int64_t to = word({x, 0}) + lane;
      const std::int64_t from = word({source - first_column(source_lane), 0}) + source_lane;
      wraps || source == column ? fill.singles.push_back({to, from}) : fill.zeros.push_back(to);
    }
  }
  const std::int64_t usual = begin < 0 ? word({width, 0}) - 1 : 1 - word({width, 0});
  const auto is_usual = [&](const SideFill::Copy& copy) { return copy.from - copy.to == usual; };
  for (const SideFill::Copy& copy : fill.singles) {
    if (!is_usual(copy)) continue;
    if (fill.bulk_words == 0) fill.bulk = copy;
    fill.bulk_words = copy.to - fill.bulk.to + 1;
  }
  std::erase_if(fill.singles, is_usual);
  return fill;
}

void SideFill::apply(Word* row) const {
  std::copy_n(row + bulk.from, bulk_words, row + bulk.to);
  for (const auto [to, from] : singles) row[to] = row[from];
  for (const std::int64_t word : zeros) row[word] = 0;
}

}  // namespace accrue::life
