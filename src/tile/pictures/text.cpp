// Writes a tiling as rows of numbers, and a tile set as drawings.

#include <fmt/format.h>

#include <array>
#include <bit>
#include <ostream>

#include "accrue/error.hpp"
#include "tile/pictures/tile_map.hpp"
#include "tile/shapes/drawing.hpp"
#include "tile/shapes/pieces.hpp"

namespace accrue::tile {
namespace {

/// Light backgrounds from the 256-colour palette of terminals.
constexpr std::array kTerminalColours{117, 222, 210, 151, 183, 216, 123, 229, 218, 147, 187, 250};

/// Writes each row of each layer with `write_cell(tile, is_first)`, and then `row_end`.
void write_rows(std::ostream& out, const TileMap& map, std::string_view between_layers,
                std::string_view row_end, const auto& write_cell) {
  for (Cell at; at.row < map.sides().row; ++at.row) {
    for (at.layer = 0; at.layer < map.sides().layer; ++at.layer) {
      if (at.layer > 0) out << between_layers;
      for (at.column = 0; at.column < map.sides().column; ++at.column) {
        write_cell(map.at(map.origin() + at), at.column == 0);
      }
    }
    out << row_end;
  }
}

/// A colour for each tile that, while they last, none of its earlier neighbours has.
std::map<std::uint32_t, std::size_t> contrasting_colours(const TileMap& map) {
  const Grid grid{map.board().lattice(), map.board().is_solid()};
  std::map<std::uint32_t, std::size_t> colours;
  for (const auto& [tile, cells] : map.cells_by_tile()) {
    unsigned taken = 0;
    for (const Cell cell : cells) {
      for (const Cell next : neighbours(grid, cell)) {
        const auto neighbour = colours.find(map.at(next));
        if (neighbour != colours.end()) taken |= 1U << neighbour->second;
      }
    }
    colours[tile] = std::countr_one(taken) % kTerminalColours.size();
  }
  return colours;
}

}  // namespace

void write_text(const Tiling& tiling, std::ostream& out) {
  const TileMap map(tiling);
  write_rows(out, map, " | ", "\n", [&](std::uint32_t tile, bool is_first) {
    out << (is_first ? "" : " ") << map.label(tile);
  });
}

void write_coloured_text(const Tiling& tiling, std::ostream& out) {
  const TileMap map(tiling);
  const auto colours = contrasting_colours(map);
  std::size_t width = 1;
  for (const auto& [tile, colour] : colours) width = std::max(width, map.label(tile).size());
  write_rows(out, map, "\x1b[0m | ", "\x1b[0m\n", [&](std::uint32_t tile, bool) {
    const std::string style =
        tile == 0 ? "0" : fmt::format("38;5;16;48;5;{}", kTerminalColours[colours.at(tile)]);
    out << fmt::format("\x1b[{}m{:>{}} ", style, map.label(tile), width);
  });
}

namespace {

// Draws the pieces of a set.

void draw_side_by_side(std::ostream& out, const std::vector<Shape>& shapes, Lattice lattice) {
  constexpr std::size_t kGap = 3;
  // Shapes in space have too many orientations for one line.
  constexpr std::size_t kMostInLine = 8;
  for (std::size_t first = 0; first < shapes.size(); first += kMostInLine) {
    std::vector<std::string> lines;
    std::size_t left = 2;
    for (std::size_t at = first; at < std::min(first + kMostInLine, shapes.size()); ++at) {
      const std::vector<std::string> rows = drawn_rows(mask_of(shapes[at]), lattice);
      lines.resize(std::max(lines.size(), rows.size()));
      for (std::size_t row = 0; row < rows.size(); ++row) {
        lines[row].resize(left, ' ');
        lines[row] += rows[row];
      }
      left += rows.front().size() + kGap;
    }
    if (first > 0) out << '\n';
    for (const std::string& line : lines) out << line << '\n';
  }
}

std::string described(const Use& use) {
  const auto [least, most] = use.copies;
  std::string colours = use.colours > 1 ? ", in " + counted(use.colours, "colour") : "";
  if (!use.copies.is_limited()) return colours;
  if (least < most) return fmt::format(", used {} to {}{}", least, counted(most, "time"), colours);
  return fmt::format(", used {}{}", most == 1 ? "once" : counted(most, "time"), colours);
}

}  // namespace

void write_text(const TileSet& tiles, std::ostream& out, bool in_space) {
  if (in_space && tiles.lattice() != Lattice::kSquare) {
    throw InputError(fmt::format("the {} lattice has no layers", name_of(tiles.lattice())));
  }
  constexpr std::uint64_t kLongestShown = 3;
  const Pieces pieces = pieces_up_to(tiles, kLongestShown, in_space);
  std::size_t total = 0;
  for (const Piece& piece : pieces) {
    out << piece.name << ": " << counted(piece.orientations.size(), "orientation")
        << described(piece.use) << '\n';
    draw_side_by_side(out, piece.orientations, tiles.lattice());
    out << '\n';
    total += piece.orientations.size();
  }
  out << counted(pieces.size(), "piece") << " in " << counted(total, "orientation");
  for (const SizedItem& item : tiles.contents().sized) {
    const std::string_view plural = name_of(item.family);
    out << ", and every larger " << plural.substr(0, plural.size() - 1) << " that fits the board";
  }
  out << '\n';
}

}  // namespace accrue::tile
