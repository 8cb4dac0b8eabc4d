// The Tile page's calls. A puzzle is a Puzzle of engine/types.ts.

#include <algorithm>
#include <optional>
#include <span>
#include <sstream>

#include "accrue/error.hpp"
#include "accrue/tile/count.hpp"
#include "accrue/tile/tilings.hpp"
#include "bridge.hpp"

namespace accrue::web {
namespace {

/// `names` are in the order of the enumerators.
template <class Enum>
Enum named(const val& name, std::span<const std::string_view> names) {
  return static_cast<Enum>(std::ranges::find(names, name.as<std::string>()) - names.begin());
}

tile::Lattice lattice_named(const val& name) {
  return named<tile::Lattice>(name, tile::kLatticeNames);
}

tile::TileSet tiles_in(const std::string& list, tile::Lattice lattice) {
  return tile::TileSet::parse(list, lattice, in_browser());
}

/// From a name, which has a digit, or a drawing in one line.
tile::Board board_in(const std::string& text, tile::Lattice lattice) {
  if (text.find_first_of("0123456789") != std::string::npos)
    return tile::BoardFamily::parse(text, lattice).only();
  return tile::Board::parse(text, {lattice, "the board"});
}

struct Puzzle {
  tile::TileSet tiles;
  tile::Board board;
  tile::Rules rules;
};

Puzzle puzzle_of(const val& given) {
  const tile::Lattice lattice = lattice_named(given["lattice"]);
  const auto wrap = named<tile::Wrap>(given["wrap"], tile::kWrapNames);
  return {tiles_in(given["tiles"].as<std::string>(), lattice),
          board_in(given["board"].as<std::string>(), lattice).wrapped(wrap),
          {.tatami = given["tatami"].as<bool>(),
           .fault_free = given["faultFree"].as<bool>(),
           .up_to_symmetry = given["upToSymmetry"].as<bool>(),
           .no_horizontal_faults = given["noHorizontalFaults"].as<bool>(),
           .no_vertical_faults = given["noVerticalFaults"].as<bool>()}};
}

/// Row by row, every place of a mask's first layer.
val places_of(const tile::Mask& mask, tile::Lattice lattice) {
  return tabulate(mask.height, mask.width, [&](std::int64_t row, std::int64_t column) {
    const auto point = [](tile::Point at) { return object({{"x", at.x}, {"y", at.y}}); };
    const char* triangle = mask.points_up(row, column) ? "^" : "v";
    return object({{"corners", array(corners_of(mask, lattice, row, column), point)},
                   {"mark", lattice == tile::Lattice::kTriangle ? triangle : "#"},
                   {"isCell", mask.cells[row * mask.width + column] != 0}});
  });
}

/// The first few pieces, each in its first orientation, and how many there are.
val describe_pieces(const std::string& list, const val& lattice) {
  constexpr std::size_t kMostShown = 36;
  constexpr std::uint64_t kSquaresShown = 4;
  const tile::TileSet tiles = tiles_in(list, lattice_named(lattice));
  const std::vector<tile::Tile> pieces = tiles.tiles(kSquaresShown);
  const auto describe = [&](const tile::Tile& piece) {
    return object(
        {{"name", piece.name}, {"places", places_of(piece.orientations.front(), tiles.lattice())}});
  };
  return object({{"shown", array(pieces | std::views::take(kMostShown), describe)},
                 {"total", pieces.size()}});
}

val describe_board(const std::string& text, const val& lattice) {
  constexpr double kMostPainted = 2500;
  const tile::Board board = board_in(text, lattice_named(lattice));
  const double places = static_cast<double>(board.height()) * static_cast<double>(board.width());
  const bool can_paint = !board.is_solid() && places > 0 && places <= kMostPainted;
  return object({{"rows", board.height()},
                 {"columns", board.width()},
                 {"places", can_paint ? places_of(board.mask(), board.lattice()) : val::null()}});
}

/// As bytes, lowest first. A count alone needs far less memory than an index of the tilings.
val count_tilings(const val& puzzle, const val& on_progress) {
  const auto [tiles, board, rules] = puzzle_of(puzzle);
  return array(tile::count(tiles, board, {rules}, in_browser(on_progress)).bytes(),
               [](std::byte byte) { return std::to_integer<int>(byte); });
}

val svg_of(const tile::Tiling& tiling) {
  constexpr std::size_t kMostDrawn = 50'000;
  if (tiling.cells.size() > kMostDrawn) throw LimitError("this board is too large to draw");
  std::ostringstream picture;
  write_svg(tiling, picture);
  return val(picture.str());
}

/// The index is kept for the next seed.
val sample_tiling(const val& puzzle, double seed, const val& on_progress) {
  static std::optional<tile::Tilings> index;
  static std::string indexed;
  const Execution execution = in_browser(on_progress);
  const auto wanted = val::global("JSON").call<std::string>("stringify", puzzle);
  if (!index || indexed != wanted) {
    index.reset();
    const auto [tiles, board, rules] = puzzle_of(puzzle);
    index.emplace(tiles, board, rules, execution);
    indexed = wanted;
  }
  return svg_of(index->sample(static_cast<std::uint64_t>(seed), execution));
}

val find_tiling(const val& puzzle, double seed, const val& on_progress) {
  const auto [tiles, board, rules] = puzzle_of(puzzle);
  const auto found = tile::find_tiling(tiles, board, rules, static_cast<std::uint64_t>(seed),
                                       in_browser(on_progress));
  return found ? svg_of(*found) : val::null();
}

}  // namespace

EMSCRIPTEN_BINDINGS(tile) {
  emscripten::function("describePieces", guarded<describe_pieces>);
  emscripten::function("describeBoard", guarded<describe_board>);
  emscripten::function("countTilings", guarded<count_tilings>);
  emscripten::function("sampleTiling", guarded<sample_tiling>);
  emscripten::function("findTiling", guarded<find_tiling>);
}

}  // namespace accrue::web
