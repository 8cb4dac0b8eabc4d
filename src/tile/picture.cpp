// Draws tile sets and tilings, as text and as SVG.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <ostream>
#include <string>
#include <vector>

#include "accrue/error.hpp"
#include "accrue/tile/tilings.hpp"
#include "tile/shapes/pieces.hpp"

namespace accrue::tile {
namespace {

constexpr std::array<std::string_view, 12> kSvgColours{"#3b7ea1", "#f0a83c", "#d1604f", "#5aa882",
                                                       "#8a6bb1", "#8fc7dd", "#e58fae", "#2f5d68",
                                                       "#b9c95c", "#a9744f", "#f3d27a", "#8b95a5"};
/// Light backgrounds from the 256-colour palette of terminals.
constexpr std::array kTerminalColours{117, 222, 210, 151, 183, 216, 123, 229, 218, 147, 187, 250};

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void draw_side_by_side(const std::vector<Shape>& shapes, std::ostream& out) {
  constexpr std::size_t kGap = 3;
  std::vector<std::string> lines;
  std::size_t left = 2;
  for (const Shape& shape : shapes) {
    lines.resize(std::max<std::size_t>(lines.size(), shape.height()));
    for (int row = 0; row < shape.height(); ++row) {
      lines[row].resize(left, ' ');
      lines[row].append(shape.width(), '.');
    }
    for (const Cell cell : shape.cells()) lines[cell.row][left + cell.column] = '#';
    left += shape.width() + kGap;
  }
  for (const std::string& line : lines) out << line << '\n';
}

void check_size(const Tiling& tiling) {
  if (__uint128_t{tiling.height} * tiling.width != tiling.cells.size()) {
    throw InputError("a tiling needs height times width cells");
  }
}

/// The tile on a cell; 0 for a gap, or off the board.
std::uint32_t tile_at(const Tiling& tiling, int row, int column) {
  const auto y = static_cast<std::size_t>(row);
  const auto x = static_cast<std::size_t>(column);
  return y < tiling.height && x < tiling.width ? tiling.at(y, x) : 0;
}

std::map<std::uint32_t, std::vector<Cell>> cells_by_tile(const Tiling& tiling) {
  check_size(tiling);
  std::map<std::uint32_t, std::vector<Cell>> tiles;
  for (std::size_t at = 0; at < tiling.cells.size(); ++at) {
    if (tiling.cells[at] == 0) continue;
    tiles[tiling.cells[at]].push_back(
        {static_cast<int>(at / tiling.width), static_cast<int>(at % tiling.width)});
  }
  return tiles;
}

/// A colour for each tile that, while they last, none of its earlier neighbours has.
std::map<std::uint32_t, std::size_t> contrasting_colours(const Tiling& tiling) {
  std::map<std::uint32_t, std::size_t> colours;
  for (const auto& [tile, cells] : cells_by_tile(tiling)) {
    unsigned taken = 0;
    for (const Cell cell : cells) {
      for (const Cell side : {Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
        const auto neighbour =
            colours.find(tile_at(tiling, cell.row + side.row, cell.column + side.column));
        if (neighbour != colours.end()) taken |= 1U << neighbour->second;
      }
    }
    colours[tile] = std::countr_one(taken) % kTerminalColours.size();
  }
  return colours;
}

/// A colour for each orientation, or for each shape if the orientations are too many.
std::map<Shape, std::size_t> colours_by_shape(
    const std::map<std::uint32_t, std::vector<Cell>>& tiles) {
  std::map<Shape, std::size_t> colours;
  for (const auto& tile : tiles) colours.emplace(tile.second, 0);
  const Freedom alike = colours.size() <= 8 ? Freedom::kFixed : Freedom::kFree;
  std::map<Shape, std::size_t> classes;
  for (auto& [shape, colour] : colours) {
    const Shape least = std::ranges::min(orientations(shape, alike));
    colour = classes.emplace(least, classes.size()).first->second % kSvgColours.size();
  }
  return colours;
}

constexpr int kCellSize = 24;
/// The stroke that rounds a tile's corners takes back most of this.
constexpr int kInset = 4;

/// A tile as overlapping boxes: each cell, stretched over its neighbours in the same tile.
std::string outline(const Tiling& tiling, std::uint32_t tile, const std::vector<Cell>& cells) {
  std::string path;
  for (const Cell cell : cells) {
    const auto box = [&](int rows, int columns) {
      const int width = columns * kCellSize - 2 * kInset;
      path +=
          fmt::format("M{} {}h{}v{}h-{}z", cell.column * kCellSize + kInset,
                      cell.row * kCellSize + kInset, width, rows * kCellSize - 2 * kInset, width);
    };
    const bool right = tile_at(tiling, cell.row, cell.column + 1) == tile;
    const bool down = tile_at(tiling, cell.row + 1, cell.column) == tile;
    if (right && down && tile_at(tiling, cell.row + 1, cell.column + 1) == tile) {
      box(2, 2);
      continue;
    }
    if (right) box(1, 2);
    if (down) box(2, 1);
    const bool is_drawn = right || down || tile_at(tiling, cell.row, cell.column - 1) == tile ||
                          tile_at(tiling, cell.row - 1, cell.column) == tile;
    if (!is_drawn) box(1, 1);
  }
  return path;
}

}  // namespace

void write_text(const TileSet& tiles, std::ostream& out) {
  constexpr std::uint64_t kSquaresShown = 3;
  const Pieces pieces = pieces_for(tiles, kSquaresShown);
  std::size_t total = 0;
  for (const Piece& piece : pieces) {
    const std::string use = piece.copies == 0   ? ""
                            : piece.copies == 1 ? ", used once"
                                                : ", used " + counted(piece.copies, "time");
    out << piece.name << ": " << counted(piece.orientations.size(), "orientation") << use << '\n';
    draw_side_by_side(piece.orientations, out);
    out << '\n';
    total += piece.orientations.size();
  }
  out << counted(pieces.size(), "piece") << " in " << counted(total, "orientation")
      << (tiles.contents().squares ? ", and every larger square that fits the board\n" : "\n");
}

void write_text(const Tiling& tiling, std::ostream& out) {
  check_size(tiling);
  for (std::size_t row = 0; row < tiling.height; ++row) {
    for (std::size_t column = 0; column < tiling.width; ++column) {
      const std::uint32_t tile = tiling.at(row, column);
      out << (column == 0 ? "" : " ") << (tile == 0 ? "." : std::to_string(tile));
    }
    out << '\n';
  }
}

void write_coloured_text(const Tiling& tiling, std::ostream& out) {
  const auto colours = contrasting_colours(tiling);
  const std::size_t digits = colours.empty() ? 1 : std::to_string(colours.rbegin()->first).size();
  for (std::size_t row = 0; row < tiling.height; ++row) {
    for (std::size_t column = 0; column < tiling.width; ++column) {
      const std::uint32_t tile = tiling.at(row, column);
      out << (tile == 0 ? fmt::format("\x1b[0m{:>{}} ", '.', digits)
                        : fmt::format("\x1b[38;5;16;48;5;{}m{:>{}} ",
                                      kTerminalColours[colours.at(tile)], tile, digits));
    }
    out << "\x1b[0m\n";
  }
}

void write_svg(const Tiling& tiling, std::ostream& out) {
  const auto tiles = cells_by_tile(tiling);
  const auto colours = colours_by_shape(tiles);
  out << fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">)"
      "\n<title>A tiling by {2}</title>\n"
      R"(<g stroke-width="6" stroke-linejoin="round">)"
      "\n",
      tiling.width * kCellSize, tiling.height * kCellSize, counted(tiles.size(), "tile"));
  for (const auto& [tile, cells] : tiles) {
    out << fmt::format(R"(<path fill="{0}" stroke="{0}" d="{1}"/>)",
                       kSvgColours[colours.at(Shape(cells))], outline(tiling, tile, cells))
        << '\n';
  }
  out << "</g>\n</svg>\n";
}

}  // namespace accrue::tile
