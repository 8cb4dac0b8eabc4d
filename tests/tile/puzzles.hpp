#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>
#include <string>
#include <vector>

#include "accrue/tile/board.hpp"
#include "accrue/tile/tile_set.hpp"
#include "naive/tiler.hpp"
#include "runtime/random.hpp"

namespace accrue::test {

/// A tile set, spelled both for the library and for its twin.
struct RandomTiles {
  std::vector<naive::Tile> tiles;
  std::string list;
  /// If `squares` is listed too, whether each is used once.
  std::optional<bool> squares;

  [[nodiscard]] std::vector<naive::Tile> with_squares(std::size_t short_side) const {
    std::vector<naive::Tile> all = tiles;
    for (std::size_t side = 1; squares && side <= short_side; ++side) {
      all.push_back({naive::Picture(side, std::string(side, '#')), true, true, *squares});
    }
    return all;
  }
};

inline naive::Picture random_picture(runtime::Random& random, int height, int width,
                                     unsigned gaps_in_ten) {
  naive::Picture picture(height, std::string(width, '#'));
  for (std::string& row : picture) {
    for (char& mark : row) mark = random.below(10) < gaps_in_ten ? '.' : '#';
  }
  picture[random.below(height)][random.below(width)] = '#';
  return picture;
}

/// Up to `most` tiles, connected or not. One that is used once has a size of its own.
inline RandomTiles random_tiles(runtime::Random& random, int most, int longest_side,
                                bool with_squares = false) {
  RandomTiles set;
  if (with_squares) {
    set.squares = random.below(2) == 0;
    set.list = *set.squares ? "squares:once" : "squares";
  }
  const auto size_of = [](const naive::Tile& tile) { return tile.images().begin()->size(); };
  for (int left = random.between(1, most); left > 0; --left) {
    const int height = random.between(1, 2);
    const int width = random.between(1, longest_side);
    const auto freedom = random.below(4);
    const naive::Tile tile{random_picture(random, height, width, 3), freedom > 0, freedom > 1,
                           random.below(5) == 0};
    if (std::ranges::any_of(set.with_squares(2), [&](const naive::Tile& other) {
          return (other.once || tile.once) && size_of(other) == size_of(tile);
        })) {
      continue;
    }
    const char* turns = tile.turns ? ":one-sided" : ":fixed";
    set.list += fmt::format("{}{}{}{}", set.list.empty() ? "" : ",", fmt::join(tile.picture, "/"),
                            tile.flips ? "" : turns, tile.once ? ":once" : "");
    set.tiles.push_back(tile);
  }
  return set;
}

inline naive::Picture full_picture(std::size_t height, std::size_t width) {
  naive::Picture picture(height, std::string(width, '#'));
  return picture;
}

inline tile::Board board_from(const naive::Picture& picture) {
  return tile::Board::parse(fmt::format("{}", fmt::join(picture, "\n")));
}

}  // namespace accrue::test
