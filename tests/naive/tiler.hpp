#pragma once

// Tilings by plain backtracking: find the first free cell, and try every piece on it.

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace accrue::naive {

/// Rows of `#` and `.`, all of one length.
using Picture = std::vector<std::string>;

struct Tile {
  Picture picture;
  bool turns = true;
  bool flips = true;
  bool once = false;

  /// Each as the (row, column) of its cells, counted from the first in reading order.
  [[nodiscard]] std::set<std::vector<std::pair<int, int>>> images() const {
    std::set<std::vector<std::pair<int, int>>> all;
    Picture image = picture;
    for (int move = 0; move < (flips ? 8 : turns ? 4 : 1); ++move) {
      if (move == 4) std::ranges::reverse(image);
      std::vector<std::pair<int, int>> cells;
      Picture turned(image[0].size(), std::string(image.size(), '.'));
      for (std::size_t row = 0; row < image.size(); ++row) {
        for (std::size_t column = 0; column < image[0].size(); ++column) {
          if (image[row][column] == '#') cells.emplace_back(row, column);
          turned[column][image.size() - 1 - row] = image[row][column];
        }
      }
      const auto first = cells[0];
      for (auto& cell : cells) cell = {cell.first - first.first, cell.second - first.second};
      all.insert(cells);
      image = turned;
    }
    return all;
  }
};

class Tiler {
 public:
  /// A tiling as the number of the tile on each cell, from 1 in reading order, with 0 for a gap.
  using Labels = std::vector<std::uint32_t>;

  Tiler(const std::vector<Tile>& tiles, const Picture& board)
      : height_(static_cast<int>(board.size())), width_(static_cast<int>(board[0].size())) {
    for (const std::string& row : board) free_ += row;
    labels_.resize(free_.size());
    for (const Tile& tile : tiles) {
      if (tile.once) unused_ += '#';
      for (const auto& image : tile.images()) {
        choices_.emplace(image, tile.once ? static_cast<int>(unused_.size()) - 1 : -1);
      }
    }
  }

  std::set<Labels> list() {
    std::set<Labels> found;
    list_from(1, found);
    return found;
  }

  /// Remembers what is left to cover, so it suits boards that are narrow and tall. Unlike `list`,
  /// it tells equal pieces apart that are each used once.
  std::uint64_t count_modulo(std::uint64_t modulus) {
    const std::size_t first = free_.find('#');
    if (first == std::string::npos) return is_complete() ? 1 % modulus : 0;
    const std::string key = unused_ + free_.substr(first);
    if (const auto known = counts_.find(key); known != counts_.end()) return known->second;
    std::uint64_t total = 0;
    try_each(0, [&] { total = (total + count_modulo(modulus)) % modulus; });
    return counts_[key] = total;
  }

 private:
  [[nodiscard]] bool is_complete() const { return unused_.find('#') == std::string::npos; }

  void list_from(std::uint32_t label, std::set<Labels>& found) {
    if (free_.find('#') != std::string::npos) {
      try_each(label, [&] { list_from(label + 1, found); });
    } else if (is_complete()) {
      found.insert(labels_);
    }
  }

  template <class Then>
  void try_each(std::uint32_t label, const Then& then) {
    const auto first = static_cast<int>(free_.find('#'));
    for (const auto& [image, piece] : choices_) {
      std::vector<int> cells;
      for (const auto& [down, right] : image) {
        const int row = first / width_ + down;
        const int column = first % width_ + right;
        if (row >= height_ || column < 0 || column >= width_) break;
        if (free_[row * width_ + column] == '#') cells.push_back(row * width_ + column);
      }
      if (cells.size() < image.size() || (piece >= 0 && unused_[piece] != '#')) continue;
      for (const char mark : {'.', '#'}) {
        for (const int cell : cells) free_[cell] = mark, labels_[cell] = label;
        if (piece >= 0) unused_[piece] = mark;
        if (mark == '.') then();
      }
    }
  }

  int height_;
  int width_;
  std::string free_;
  std::string unused_;
  Labels labels_;
  std::set<std::pair<std::vector<std::pair<int, int>>, int>> choices_;
  std::map<std::string, std::uint64_t> counts_;
};

}  // namespace accrue::naive
