// Draws a tiling as SVG.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <ostream>
#include <tuple>
#include <vector>

#include "tile/pictures/tile_map.hpp"
#include "tile/shapes/lattice.hpp"

namespace accrue::tile {

/// A cell as it is drawn.
struct Polygon {
  Point centre;
  /// Clockwise.
  std::vector<Point> corners;
  /// The cell beyond the edge that starts at each corner.
  std::vector<Cell> beyond;
};

[[nodiscard]] Polygon polygon_of(Lattice lattice, Cell cell);

namespace {

/// With corners and neighbours still relative to the centre and the cell.
Polygon about_centre(Lattice lattice, Cell cell) {
  const double row = cell.row;
  const double column = cell.column;
  if (lattice == Lattice::kSquare) {
    return {{column, row},
            {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}},
            {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
  }
  if (lattice == Lattice::kHexagon) {
    constexpr double kRadius = std::numbers::inv_sqrt3;
    constexpr double kHalf = kRadius / 2;
    return {
        {column - row / 2, 1.5 * kRadius * row},
        {{0, -kRadius}, {0.5, -kHalf}, {0.5, kHalf}, {0, kRadius}, {-0.5, kHalf}, {-0.5, -kHalf}},
        {{-1, 0}, {0, 1}, {1, 1}, {1, 0}, {0, -1}, {-1, -1}}};
  }
  constexpr double kHalfSide = 0.75;
  constexpr double kThird = kHalfSide * std::numbers::inv_sqrt3;
  if (cell.is_even()) {
    return {{kHalfSide * column, kThird * (3 * row + 2)},
            {{0, -2 * kThird}, {kHalfSide, kThird}, {-kHalfSide, kThird}},
            {{0, 1}, {1, 0}, {0, -1}}};
  }
  return {{kHalfSide * column, kThird * (3 * row + 1)},
          {{-kHalfSide, -kThird}, {kHalfSide, -kThird}, {0, 2 * kThird}},
          {{-1, 0}, {0, 1}, {0, -1}}};
}

}  // namespace

Polygon polygon_of(Lattice lattice, Cell cell) {
  Polygon polygon = about_centre(lattice, cell);
  for (Point& corner : polygon.corners) {
    corner = {polygon.centre.x + corner.x, polygon.centre.y + corner.y};
  }
  for (Cell& next : polygon.beyond) next = cell + next;
  return polygon;
}

std::vector<Point> corners_of(const Mask& mask, Lattice lattice, std::size_t row,
                              std::size_t column) {
  const Cell cell{static_cast<int>(row), static_cast<int>(column) + (mask.starts_down ? 1 : 0)};
  return polygon_of(lattice, cell).corners;
}

namespace {

using CellsByTile = std::map<std::uint32_t, std::vector<Cell>>;

constexpr std::array<std::string_view, 12> kSvgColours{"#3b7ea1", "#f0a83c", "#d1604f", "#5aa882",
                                                       "#8a6bb1", "#8fc7dd", "#e58fae", "#2f5d68",
                                                       "#b9c95c", "#a9744f", "#f3d27a", "#8b95a5"};
constexpr std::size_t kMostOrientationsApart = 8;
constexpr int kCellSize = 24;

/// Whether a tile's shape can be seen in its cells.
bool shows_shapes(const Board& board) { return !board.is_solid() && board.wrap() == Wrap::kNone; }

/// A paint for each colour of each orientation, or of each piece if the orientations are too many.
std::map<std::uint32_t, std::string_view> paints_of(const TileMap& map, const CellsByTile& tiles) {
  const Grid grid{map.board().lattice()};
  using Look = std::tuple<std::optional<Shape>, std::uint32_t, std::uint32_t, std::uint32_t>;
  std::map<Look, std::vector<std::uint32_t>> looks;
  for (const auto& [tile, cells] : tiles) {
    const auto [piece, orientation, colour] = map.placed(tile);
    looks[shows_shapes(map.board()) ? Look{Shape(cells, grid.lattice), 0, 0, colour}
                                    : Look{std::nullopt, piece, orientation, colour}]
        .push_back(tile);
  }
  std::map<Look, std::size_t> classes;
  std::map<std::uint32_t, std::string_view> paints;
  for (const auto& [look, alike] : looks) {
    auto [shape, piece, orientation, colour] = look;
    if (looks.size() > kMostOrientationsApart || colour > 0) {
      if (shape) shape = std::ranges::min(orientations(*shape, Freedom::kFree, grid));
      orientation = 0;
    }
    const auto entry =
        classes.emplace(Look{shape, piece, orientation, colour}, classes.size()).first;
    for (const std::uint32_t tile : alike) {
      paints[tile] = kSvgColours[entry->second % kSvgColours.size()];
    }
  }
  return paints;
}

void open_picture(std::ostream& out, std::uint64_t width, std::uint64_t height, std::size_t tiles) {
  out << fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">)"
      "\n<title>A tiling by {2}</title>\n",
      width, height, counted(tiles, "tile"));
}

/// A tile as overlapping boxes: each cell, stretched over its neighbours in the same tile.
std::string rounded_outline(const TileMap& map, std::uint32_t tile,
                            const std::vector<Cell>& cells) {
  // The stroke that rounds a tile's corners takes back most of this.
  constexpr int kInset = 4;
  std::string path;
  for (const Cell cell : cells) {
    const auto box = [&](int rows, int columns) {
      const int width = columns * kCellSize - 2 * kInset;
      path +=
          fmt::format("M{} {}h{}v{}h-{}z", cell.column * kCellSize + kInset,
                      cell.row * kCellSize + kInset, width, rows * kCellSize - 2 * kInset, width);
    };
    const auto joins = [&](int down, int right) {
      return map.at(cell + Cell{down, right}) == tile;
    };
    if (joins(0, 1) && joins(1, 0) && joins(1, 1)) {
      box(2, 2);
      continue;
    }
    if (joins(0, 1)) box(1, 2);
    if (joins(1, 0)) box(2, 1);
    if (!joins(0, 1) && !joins(1, 0) && !joins(0, -1) && !joins(-1, 0)) box(1, 1);
  }
  return path;
}

void draw_rounded_tiles(std::ostream& out, const TileMap& map, const CellsByTile& tiles) {
  const auto paints = paints_of(map, tiles);
  open_picture(out, map.board().width() * kCellSize, map.board().height() * kCellSize,
               tiles.size());
  out << R"(<g stroke-width="6" stroke-linejoin="round">)" << '\n';
  for (const auto& [tile, cells] : tiles) {
    out << fmt::format(R"(<path fill="{0}" stroke="{0}" d="{1}"/>)", paints.at(tile),
                       rounded_outline(map, tile, cells))
        << '\n';
  }
  out << "</g>\n</svg>\n";
}

/// Where the cells fall on the page, with the layers side by side.
class Page {
 public:
  Page(const TileMap& map, const CellsByTile& tiles) : layers_(map.sides().layer) {
    for (const auto& [tile, cells] : tiles) {
      for (const Cell cell : cells) {
        for (const Point corner : polygon_of(map.board().lattice(), cell).corners) {
          least_ = {std::min(least_.x, corner.x), std::min(least_.y, corner.y)};
          most_ = {std::max(most_.x, corner.x), std::max(most_.y, corner.y)};
        }
      }
    }
    if (tiles.empty()) least_ = most_ = {};
  }

  [[nodiscard]] std::uint64_t width() const {
    return std::lround(place(most_, layers_ - 1).x) + kMargin;
  }
  [[nodiscard]] std::uint64_t height() const { return std::lround(place(most_, 0).y) + kMargin; }

  [[nodiscard]] Point place(Point point, int layer) const {
    const double across = point.x - least_.x + layer * (most_.x - least_.x + 0.75);
    return {kMargin + kCellSize * across, kMargin + kCellSize * (point.y - least_.y)};
  }

  [[nodiscard]] std::string step(char command, Point point, int layer) const {
    const Point at = place(point, layer);
    return fmt::format("{}{:.1f} {:.1f}", command, at.x, at.y);
  }

 private:
  static constexpr int kMargin = 2;

  int layers_;
  Point least_{HUGE_VAL, HUGE_VAL};
  Point most_{-HUGE_VAL, -HUGE_VAL};
};

bool is_beyond_a_join(const TileMap& map, Cell cell) {
  cell = cell - map.origin();
  const auto is_outside = [&](int axis) {
    return cell[axis] < 0 || cell[axis] >= map.sides()[axis];
  };
  const auto can_cross = [&](int axis) {
    return !is_outside(axis) || is_glued(map.board().wrap(), axis);
  };
  return (is_outside(0) || is_outside(1)) && can_cross(0) && can_cross(1);
}

/// A tile that is in several parts is told by the number on its cells.
void draw_polygons(std::ostream& out, const TileMap& map, const CellsByTile& tiles) {
  const auto paints = paints_of(map, tiles);
  const Page page(map, tiles);
  open_picture(out, page.width(), page.height(), tiles.size());
  std::string borders;
  std::string joins;
  std::string labels;
  for (const auto& [tile, cells] : tiles) {
    std::string area;
    for (const Cell cell : cells) {
      const auto [centre, corners, beyond] = polygon_of(map.board().lattice(), cell);
      for (std::size_t at = 0; at < corners.size(); ++at) {
        area += page.step(at == 0 ? 'M' : 'L', corners[at], cell.layer);
        if (map.at(beyond[at]) >= tile) continue;
        (is_beyond_a_join(map, beyond[at]) ? joins : borders) +=
            page.step('M', corners[at], cell.layer) +
            page.step('L', corners[(at + 1) % corners.size()], cell.layer);
      }
      area += 'z';
      if (shows_shapes(map.board())) continue;
      const Point at = page.place(centre, cell.layer);
      labels += fmt::format(R"(<text x="{:.1f}" y="{:.1f}">{}</text>)", at.x, at.y + 3.5, tile);
    }
    out << fmt::format(R"(<path fill="{}" d="{}"/>)", paints.at(tile), area) << '\n';
  }
  out << R"(<path stroke="#fff" stroke-width="2" stroke-linecap="round" d=")" << borders << "\"/>\n"
      << R"(<path stroke="#222" stroke-width="2" stroke-dasharray="4" d=")" << joins << "\"/>\n"
      << R"(<g font-family="sans-serif" font-size="10" text-anchor="middle" fill="#111">)" << labels
      << "</g>\n</svg>\n";
}

}  // namespace

void write_svg(const Tiling& tiling, std::ostream& out) {
  const TileMap map(tiling);
  const bool is_plain = map.board().lattice() == Lattice::kSquare && shows_shapes(map.board());
  (is_plain ? draw_rounded_tiles : draw_polygons)(out, map, map.cells_by_tile());
}

}  // namespace accrue::tile
