// Draws the pieces of a set.
#include <fmt/format.h>

#include <ostream>

#include "accrue/error.hpp"
#include "tile/pictures/tile_map.hpp"
#include "tile/shapes/drawing.hpp"
#include "tile/shapes/pieces.hpp"

namespace accrue::tile {
namespace {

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
  constexpr std::uint64_t kSquaresShown = 3;
  const Pieces pieces = pieces_for(tiles, kSquaresShown, in_space || has_solid_pieces(tiles));
  std::size_t total = 0;
  for (const Piece& piece : pieces) {
    out << piece.name << ": " << counted(piece.orientations.size(), "orientation")
        << described(piece.use) << '\n';
    draw_side_by_side(out, piece.orientations, tiles.lattice());
    out << '\n';
    total += piece.orientations.size();
  }
  out << counted(pieces.size(), "piece") << " in " << counted(total, "orientation")
      << (tiles.has_squares() ? ", and every larger square that fits the board\n" : "\n");
}

}  // namespace accrue::tile
