#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>

#include "naive/puzzle_solver.hpp"
#include "runtime/random.hpp"
#include "tile/puzzle.hpp"

namespace accrue::test {

/// Some lattice, wrap, suffixes and rules, spelled both for the library and for its twin.
class RandomPuzzle {
 public:
  explicit RandomPuzzle(runtime::Random& random) : random_(random) {
    using naive::Cells;
    twin.cells = std::array{Cells::kSquares, Cells::kSquares, Cells::kTriangles, Cells::kHexagons,
                            Cells::kCubes}[random.below(5)];
    lattice = twin.cells == Cells::kCubes ? tile::Lattice::kSquare
                                          : static_cast<tile::Lattice>(twin.cells);
    const bool has_hexagons = twin.cells == Cells::kHexagons;
    if (random.below(2) == 0)
      wrap = static_cast<tile::Wrap>(random.between(1, has_hexagons ? 3 : 5));
    twin.joins_rows =
        wrap == tile::Wrap::kHeight || wrap == tile::Wrap::kTorus || wrap == tile::Wrap::kKlein;
    twin.joins_columns = wrap >= tile::Wrap::kWidth;
    twin.is_twisted = wrap >= tile::Wrap::kMoebius;
    twin.tatami = !has_hexagons && random.below(4) == 0;
    const bool fault_free = !has_hexagons && random.below(5) == 0 &&
                            (twin.cells != Cells::kTriangles || wrap == tile::Wrap::kNone);
    rules = {twin.tatami, fault_free, random.below(3) == 0};
    if (!has_hexagons && random.below(5) == 0) {
      const bool is_vertical = twin.cells != Cells::kTriangles && random.below(2) == 0;
      (is_vertical ? rules.no_vertical_faults : rules.no_horizontal_faults) = true;
    }
    twin.fault_free = {fault_free || rules.no_horizontal_faults,
                       fault_free || rules.no_vertical_faults, fault_free};
    choose_board();
    for (std::size_t size = 1; size <= 4; ++size) {
      if (random.below(5) < (size <= 2 ? 4U : 2U) || (size == 4 && items.empty())) add_piece(size);
    }
  }

  [[nodiscard]] tile::TileSet tiles() const {
    return tile::TileSet::parse(fmt::format("{}", fmt::join(items, ",")), lattice);
  }

  [[nodiscard]] tile::Puzzle puzzle() const {
    const auto [height, width, layers] = twin.sides;
    tile::Mask mask{static_cast<std::size_t>(height),
                    static_cast<std::size_t>(width),
                    {},
                    static_cast<std::size_t>(layers)};
    for (int at = 0; at < height * width * layers; ++at) {
      mask.cells.push_back(
          twin.board.contains({at / width % height, at % width, at / width / height}));
    }
    return {tiles(), tile::Board::from_mask(mask, lattice).wrapped(wrap), rules};
  }

  [[nodiscard]] std::string description() const {
    return fmt::format("{} on {} of {} cells, lattice {}, wrap {}, rules {:d}{:d}{:d}{:d}{:d}",
                       fmt::join(items, ","), fmt::join(twin.sides, "x"), twin.board.size(),
                       static_cast<int>(lattice), static_cast<int>(wrap), rules.tatami,
                       rules.fault_free, rules.up_to_symmetry, rules.no_horizontal_faults,
                       rules.no_vertical_faults);
  }

  naive::Puzzle twin;
  tile::Lattice lattice;
  tile::Wrap wrap = tile::Wrap::kNone;
  tile::Rules rules;
  std::vector<std::string> items;

 private:
  void choose_board() {
    const bool is_solid = twin.cells == naive::Cells::kCubes;
    auto& [height, width, layers] = twin.sides;
    height = random_.between(1, is_solid ? 2 : 4);
    width = random_.between(1, is_solid ? 3 : 4);
    layers = is_solid ? random_.between(2, 3) : 1;
    if (twin.cells == naive::Cells::kTriangles) {
      if (twin.joins_rows) height += height % 2;
      if (twin.joins_columns) width += (width + (twin.is_twisted ? height : 0)) % 2;
    }
    const bool has_gaps = random_.below(4) == 0;
    for (int at = 0; at < height * width * layers; ++at) {
      if (at > 0 && has_gaps && random_.below(5) == 0) continue;
      twin.board.insert({at % height, at / height % width, at / height / width});
    }
  }

  /// In a box of two rows, connected or not.
  void add_piece(std::size_t size) {
    const int width = size > 2 || random_.below(4) == 0 ? 3 : 2;
    const int layers = twin.cells == naive::Cells::kCubes && size == 4 ? 2 : 1;
    std::set<naive::Place> places;
    while (places.size() < size) {
      places.insert(
          {random_.between(0, 1), random_.between(0, width - 1), random_.between(0, layers - 1)});
    }
    // A piece that cannot flip has no meaning up to the symmetries of a twisted board.
    const auto freedom = twin.is_twisted && rules.up_to_symmetry ? 2 : random_.below(6);
    naive::Piece piece{{places.begin(), places.end()}, freedom > 0, freedom > 1};
    std::string item = drawing_of(places, width, layers);
    item += piece.flips ? "" : piece.turns ? ":one-sided" : ":fixed";
    if (random_.below(8) == 0) {
      piece.least = piece.most = 1;
      item += ":once";
    } else if (random_.below(4) == 0) {
      piece.least = random_.below(3);
      piece.most = piece.least + random_.below(3);
      item += fmt::format(":{}-{}", piece.least, piece.most);
    }
    if (random_.below(6) == 0) {
      piece.colours = random_.between(2, 3);
      item += fmt::format(":colours={}", piece.colours);
    }
    twin.pieces.push_back(piece);
    items.push_back(item);
  }

  [[nodiscard]] std::string drawing_of(const std::set<naive::Place>& places, int width,
                                       int layers) const {
    std::string drawing;
    for (int at = 0; at < 2 * width * layers; ++at) {
      const naive::Place place{at / width % 2, at % width, at / width / 2};
      if (at > 0 && place[1] == 0) drawing += place[0] == 0 ? '|' : '/';
      const char triangle = (place[0] + place[1]) % 2 == 0 ? '^' : 'v';
      drawing += !places.contains(place)               ? '.'
                 : lattice == tile::Lattice::kTriangle ? triangle
                                                       : '#';
    }
    return drawing;
  }

  runtime::Random& random_;
};

}  // namespace accrue::test
