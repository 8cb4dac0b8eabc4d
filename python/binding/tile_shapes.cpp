// Tile sets and boards.
#include "accrue/tile/board_family.hpp"
#include "accrue/tile/tile_set.hpp"
#include "arrays.hpp"
#include "job.hpp"

namespace accrue::python {
namespace {

using tile::Board;
using tile::BoardFamily;
using tile::Lattice;
using tile::TileSet;

/// From a contiguous array of layers, rows and columns.
tile::Mask to_mask(nb::handle array) {
  const Buffer buffer(array);
  const sums::Shape shape = buffer.view().shape;
  const auto cells = buffer.cells<const std::uint8_t>();
  return {static_cast<std::size_t>(shape.at(1)),
          static_cast<std::size_t>(shape.at(2)),
          {cells.begin(), cells.end()},
          static_cast<std::size_t>(shape.at(0))};
}

/// Each is an array, and whether it starts down.
nb::list masks_to_numpy(const std::vector<tile::Mask>& masks) {
  nb::list arrays;
  for (const tile::Mask& mask : masks) {
    const nb::object cells = to_numpy(
        mask.cells, {static_cast<std::int64_t>(mask.layers), static_cast<std::int64_t>(mask.height),
                     static_cast<std::int64_t>(mask.width)});
    arrays.append(nb::make_tuple(cells, mask.starts_down));
  }
  return arrays;
}

/// Each piece is a tuple of its name, orientations, least and most copies, colours and freedom.
TileSet from_pieces(const nb::list& pieces, int lattice) {
  std::vector<tile::Tile> tiles;
  for (const nb::handle piece : pieces) {
    tile::Tile& made = tiles.emplace_back();
    made.name = nb::cast<std::string>(piece[0]);
    for (const nb::handle mask : piece[1]) made.orientations.push_back(to_mask(mask));
    made.copies = {nb::cast<std::uint32_t>(piece[2]), nb::cast<std::uint32_t>(piece[3])};
    made.colours = nb::cast<std::uint32_t>(piece[4]);
    made.freedom = static_cast<tile::Freedom>(nb::cast<int>(piece[5]));
  }
  return TileSet::from_tiles(tiles, static_cast<Lattice>(lattice));
}

nb::list to_pieces(const TileSet& tiles, std::uint64_t largest_square) {
  nb::list pieces;
  for (const auto& [name, orientations, copies, colours, freedom] : tiles.tiles(largest_square)) {
    pieces.append(nb::make_tuple(name, masks_to_numpy(orientations), copies.least, copies.most,
                                 colours, static_cast<int>(freedom)));
  }
  return pieces;
}

void bind_tile_sets(nb::module_& module) {
  module.attr("ANY_COPIES") = tile::Copies::kAny;
  nb::class_<TileSet>(module, "TileSet")
      .def("pieces", to_pieces)
      .def("depends_on_board", &TileSet::depends_on_board)
      .def("text", [](const TileSet& tiles, bool in_space) {
        return written_by([&](std::ostream& out) { tile::write_text(tiles, out, in_space); });
      });
  module.def("tiles_from_pieces", from_pieces);
  module.def("parse_tiles", [](std::string_view text, bool is_drawn, int kind, const Job& job) {
    const auto lattice = static_cast<Lattice>(kind);
    return job.run([&](const Execution& execution) {
      return is_drawn ? TileSet::parse_drawings(text, {lattice, "tiles"}, execution)
                      : TileSet::parse(text, lattice, execution);
    });
  });
  module.def("orientations", [](nb::handle shape, int freedom, int lattice) {
    return masks_to_numpy(tile::orientations(to_mask(shape), static_cast<tile::Freedom>(freedom),
                                             static_cast<Lattice>(lattice)));
  });
}

void bind_boards(nb::module_& module) {
  nb::class_<Board>(module, "Board").def("wrapped", [](const Board& board, int wrap) {
    return board.wrapped(static_cast<tile::Wrap>(wrap));
  });
  module.def("board_from_mask", [](nb::handle array, bool starts_down, int lattice) {
    tile::Mask mask = to_mask(array);
    mask.starts_down = starts_down;
    return Board::from_mask(mask, static_cast<Lattice>(lattice));
  });
  module.def("read_board", [](std::string_view source, bool is_path, int kind, const Job& job) {
    const auto lattice = static_cast<Lattice>(kind);
    return job.run([&](const Execution& execution) {
      return is_path ? Board::read(source, lattice, execution)
                     : Board::parse(source, {lattice, "board"}, execution);
    });
  });
  nb::class_<BoardFamily>(module, "BoardFamily")
      .def("first", &BoardFamily::first)
      .def("is_array", &BoardFamily::is_array)
      .def("only", &BoardFamily::only);
  module.def("parse_boards", [](std::string_view text, int lattice, int wrap) {
    return BoardFamily::parse(text, static_cast<Lattice>(lattice), static_cast<tile::Wrap>(wrap));
  });
}

}  // namespace

void bind_tile_shapes(nb::module_& module) {
  bind_tile_sets(module);
  bind_boards(module);
}

}  // namespace accrue::python
