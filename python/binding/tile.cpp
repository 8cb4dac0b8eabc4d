#include "accrue/tile/count.hpp"
#include "accrue/tile/strip.hpp"
#include "accrue/tile/tilings.hpp"
#include "arrays.hpp"
#include "job.hpp"

namespace accrue::python {
namespace {

using recurrence::Integer;
using Integers = std::vector<Integer>;
using tile::Board;
using tile::StripRecurrence;
using tile::TileSet;
using tile::Tiling;
using tile::Tilings;

/// A Mask or a Tiling, from a contiguous array of its type of cell.
template <class Grid>
Grid to_grid(nb::handle array) {
  const Buffer buffer(array);
  const sums::Shape shape = buffer.view().shape;
  const auto cells = buffer.cells<const typename decltype(Grid::cells)::value_type>();
  return {static_cast<std::size_t>(shape.at(0)),
          static_cast<std::size_t>(shape.at(1)),
          {cells.begin(), cells.end()}};
}

nb::object grid_to_numpy(const auto& grid) {
  return to_numpy(grid.cells,
                  {static_cast<std::int64_t>(grid.height), static_cast<std::int64_t>(grid.width)});
}

nb::list masks_to_numpy(const std::vector<tile::Mask>& masks) {
  nb::list arrays;
  for (const tile::Mask& mask : masks) arrays.append(grid_to_numpy(mask));
  return arrays;
}

/// Each piece is a tuple of its name, its orientations and its copies.
TileSet from_pieces(const nb::list& pieces) {
  std::vector<tile::Tile> tiles;
  for (const nb::handle piece : pieces) {
    tile::Tile& made = tiles.emplace_back();
    made.name = nb::cast<std::string>(piece[0]);
    for (const nb::handle mask : piece[1]) made.orientations.push_back(to_grid<tile::Mask>(mask));
    made.copies = nb::cast<int>(piece[2]);
  }
  return TileSet::from_tiles(tiles);
}

nb::list to_pieces(const TileSet& tiles, std::uint64_t largest_square) {
  nb::list pieces;
  for (const auto& [name, orientations, copies] : tiles.tiles(largest_square)) {
    pieces.append(nb::make_tuple(name, masks_to_numpy(orientations), copies));
  }
  return pieces;
}

std::string strip_text(const Integers& signature, const Integers& initial,
                       const Integers& numerator, const Integers& denominator, std::uint64_t step,
                       double growth_rate, bool for_oeis) {
  const StripRecurrence strip{step, {signature, initial}, numerator, denominator, growth_rate};
  return written_by([&](std::ostream& out) {
    for_oeis ? tile::write_oeis(strip, out) : tile::write_text(strip, out);
  });
}

void bind_shapes(nb::module_& module) {
  nb::class_<TileSet>(module, "TileSet")
      .def("pieces", to_pieces)
      .def("has_squares", &TileSet::has_squares)
      .def("text", [](const TileSet& tiles) {
        return written_by([&](std::ostream& out) { tile::write_text(tiles, out); });
      });
  module.def("tiles_from_pieces", from_pieces);
  module.def("parse_tiles", [](std::string_view text, bool is_drawn, const Job& job) {
    return job.run([&](const Execution& execution) {
      return is_drawn ? TileSet::parse_drawings(text, "tiles", execution)
                      : TileSet::parse(text, execution);
    });
  });
  module.def("orientations", [](nb::handle shape, int freedom) {
    return masks_to_numpy(
        tile::orientations(to_grid<tile::Mask>(shape), static_cast<tile::Freedom>(freedom)));
  });

  nb::class_<Board>(module, "Board").def("height", &Board::height).def("width", &Board::width);
  module.def("rectangle", Board::rectangle);
  module.def("board_from_mask",
             [](nb::handle mask) { return Board::from_mask(to_grid<tile::Mask>(mask)); });
  module.def("read_board", [](std::string_view source, bool is_path, const Job& job) {
    return job.run([&](const Execution& execution) {
      return is_path ? Board::read(source, execution) : Board::parse(source, "board", execution);
    });
  });
}

void bind_tilings(nb::module_& module) {
  module.def("tiling_text", [](nb::handle array, bool as_svg, const Job& job) {
    const auto tiling = to_grid<Tiling>(array);
    return job.run([&](const Execution&) {
      return written_by([&](std::ostream& out) {
        as_svg ? tile::write_svg(tiling, out) : tile::write_text(tiling, out);
      });
    });
  });
  nb::class_<Tilings>(module, "Tilings")
      .def("__init__",
           [](Tilings* made, const TileSet& tiles, const Board& board, const Job& job) {
             new (made) Tilings(job.run(
                 [&](const Execution& execution) { return Tilings(tiles, board, execution); }));
           })
      .def("count", &Tilings::count)
      .def("at",
           [](const Tilings& all, const Integer& index, const Job& job) {
             return grid_to_numpy(
                 job.run([&](const Execution& execution) { return all.at(index, execution); }));
           })
      .def("sample", [](const Tilings& all, std::uint64_t seed, const Job& job) {
        return grid_to_numpy(
            job.run([&](const Execution& execution) { return all.sample(seed, execution); }));
      });
}

}  // namespace

void bind_tile(nb::module_& module) {
  bind_shapes(module);
  bind_tilings(module);
  module.def("count_tilings",
             [](const TileSet& tiles, const Board& board, std::uint64_t modulus, const Job& job) {
               return job.run([&](const Execution& execution) -> Integer {
                 if (modulus == 0) return tile::count(tiles, board, execution);
                 return tile::count_modulo(tiles, board, modulus, execution);
               });
             });
  module.def("tiling_terms", [](const TileSet& tiles, std::uint64_t height, std::uint64_t last,
                                std::uint64_t step, std::uint64_t modulus, const Job& job) {
    tile::Terms wanted{height, last, step};
    if (modulus != 0) wanted.modulus = modulus;
    return job.run([&](const Execution& execution) {
      runtime::Job keeping(execution, "this list of terms");
      runtime::Reservation held(keeping.budget());
      std::vector<Integer> terms;
      const auto keep = [&](std::uint64_t /*n*/, const Integer& term) {
        // Each is held twice, here and then as a Python integer.
        held.add(2 * (sizeof term + term.bytes().size()));
        terms.push_back(term);
      };
      tile::for_each_term(tiles, wanted, keep, keeping.execution());
      return terms;
    });
  });

  module.def("prove_recurrence", [](const TileSet& tiles, std::uint64_t height, const Job& job) {
    const StripRecurrence strip = job.run([&](const Execution& execution) {
      return tile::prove_recurrence(tiles, height, execution);
    });
    return nb::make_tuple(strip.recurrence.signature, strip.recurrence.initial, strip.step,
                          strip.numerator, strip.denominator, strip.growth_rate);
  });
  module.def("strip_text", strip_text);
}

}  // namespace accrue::python
