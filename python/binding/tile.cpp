// Counts, recurrences and tilings of tiling puzzles.
#include "accrue/tile/count.hpp"
#include "accrue/tile/strip.hpp"
#include "accrue/tile/tilings.hpp"
#include "arrays.hpp"
#include "job.hpp"

namespace accrue::python {
namespace {

using recurrence::Integer;
using Integers = std::vector<Integer>;
using tile::StripRecurrence;
using tile::Tiling;
using tile::Tilings;

template <class Boards>
struct Question {
  tile::TileSet tiles;
  Boards board;
  tile::Rules rules;
};
using Puzzle = Question<tile::Board>;
using PuzzleFamily = Question<tile::BoardFamily>;

/// 0 stands for none.
std::optional<std::uint64_t> optional_modulus(std::uint64_t modulus) {
  return modulus == 0 ? std::nullopt : std::optional(modulus);
}

/// Its cells by layer, row and column; the piece, orientation and colour of each tile; and whether
/// it starts down.
nb::object tiling_to_numpy(const Tiling& tiling) {
  const tile::Board& board = tiling.board;
  std::vector<std::uint32_t> tiles;
  for (const auto& [piece, orientation, colour] : tiling.tiles) {
    tiles.insert(tiles.end(), {piece, orientation, colour});
  }
  return nb::make_tuple(to_numpy(tiling.cells, {static_cast<std::int64_t>(board.layers()),
                                                static_cast<std::int64_t>(board.height()),
                                                static_cast<std::int64_t>(board.width())}),
                        to_numpy(tiles, {std::ssize(tiling.tiles), 3}), board.starts_down());
}

std::string tiling_text(const tile::Board& board, nb::handle cells, nb::handle tiles, bool as_svg,
                        const Job& job) {
  const Buffer cell_buffer(cells);
  const Buffer tile_buffer(tiles);
  const auto numbers = cell_buffer.cells<const std::uint32_t>();
  Tiling tiling{board, {numbers.begin(), numbers.end()}};
  for (auto rest = tile_buffer.cells<const std::uint32_t>(); rest.size() >= 3;
       rest = rest.subspan(3)) {
    tiling.tiles.push_back({rest[0], rest[1], rest[2]});
  }
  return job.run([&](const Execution&) {
    return written_by([&](std::ostream& out) {
      as_svg ? tile::write_svg(tiling, out) : tile::write_text(tiling, out);
    });
  });
}

nb::list list_tilings(const Puzzle& puzzle, std::uint64_t limit, const Job& job) {
  const auto tilings = job.run([&](const Execution& execution) {
    runtime::Job keeping(execution, "this list of tilings");
    runtime::Reservation held(keeping.budget());
    std::vector<Tiling> kept;
    const auto keep = [&](const Tiling& tiling) {
      // Each is held twice, here and then as arrays.
      constexpr std::uint64_t kBytesPerTiling = 600;
      held.add(kBytesPerTiling + 2 * (sizeof(std::uint32_t) * tiling.cells.size() +
                                      sizeof(tile::PlacedTile) * tiling.tiles.size()));
      kept.push_back(tiling);
      return kept.size() < limit;
    };
    tile::for_each_tiling(puzzle.tiles, puzzle.board, puzzle.rules, keep, keeping.execution());
    return kept;
  });
  nb::list arrays;
  for (const Tiling& tiling : tilings) arrays.append(tiling_to_numpy(tiling));
  return arrays;
}

void bind_tilings(nb::module_& module) {
  module.def("tiling_text", tiling_text);
  module.def("list_tilings", list_tilings);
  module.def("find_tiling", [](const Puzzle& puzzle, std::uint64_t seed, const Job& job) {
    const auto found = job.run([&](const Execution& execution) {
      return tile::find_tiling(puzzle.tiles, puzzle.board, puzzle.rules, seed, execution);
    });
    return found ? tiling_to_numpy(*found) : nb::none();
  });
  nb::class_<Tilings>(module, "Tilings")
      .def("__init__",
           [](Tilings* made, const Puzzle& puzzle, const Job& job) {
             new (made) Tilings(job.run([&](const Execution& execution) {
               return Tilings(puzzle.tiles, puzzle.board, puzzle.rules, execution);
             }));
           })
      .def("count", &Tilings::count)
      .def("at",
           [](const Tilings& all, const Integer& index, const Job& job) {
             return tiling_to_numpy(
                 job.run([&](const Execution& execution) { return all.at(index, execution); }));
           })
      .def("sample", [](const Tilings& all, std::uint64_t seed, const Job& job) {
        return tiling_to_numpy(
            job.run([&](const Execution& execution) { return all.sample(seed, execution); }));
      });
}

/// The terms in one row, or the rows of a triangle by `item`, or the antidiagonals of an array.
std::vector<Integers> tiling_rows(const PuzzleFamily& family, std::string_view item, bool is_table,
                                  std::uint64_t first, std::uint64_t last, std::uint64_t modulus,
                                  int method, const Job& job) {
  const tile::TermOptions options{first, last, family.rules, optional_modulus(modulus),
                                  static_cast<tile::Method>(method)};
  return job.run([&](const Execution& execution) {
    runtime::Job keeping(execution, "this list of terms");
    runtime::Reservation held(keeping.budget());
    std::vector<Integers> rows(is_table ? 0 : 1);
    const auto keep = [&](std::uint64_t /*n*/, const Integer& term) {
      // Each is held twice, here and then as a Python integer.
      held.add(2 * (sizeof term + term.bytes().size()));
      rows.back().push_back(term);
    };
    const auto keep_row = [&](std::uint64_t n, const Integers& row) {
      rows.emplace_back();
      for (const Integer& term : row) keep(n, term);
    };
    const Execution& nested = keeping.execution();
    if (!is_table) {
      tile::for_each_term(family.tiles, family.board, options, keep, nested);
    } else if (item.empty()) {
      tile::for_each_antidiagonal(family.tiles, family.board, options, keep_row, nested);
    } else {
      tile::for_each_row_by(family.tiles, family.board, item, options, keep_row, nested);
    }
    return rows;
  });
}

std::string strip_text(const Integers& signature, const Integers& initial,
                       const Integers& numerator, const Integers& denominator, std::uint64_t step,
                       double growth_rate, std::string_view family, bool for_oeis) {
  const StripRecurrence strip{tile::BoardFamily::parse(family),
                              step,
                              {signature, initial},
                              numerator,
                              denominator,
                              growth_rate};
  return written_by([&](std::ostream& out) {
    for_oeis ? tile::write_oeis(strip, out) : tile::write_text(strip, out);
  });
}

void bind_counts(nb::module_& module) {
  module.def("count_tilings", [](const Puzzle& puzzle, std::uint64_t modulus, int method,
                                 const LongRun& run, const Job& job) {
    const tile::CountOptions options{puzzle.rules, optional_modulus(modulus), run,
                                     static_cast<tile::Method>(method)};
    return job.run([&](const Execution& execution) {
      return tile::count(puzzle.tiles, puzzle.board, options, execution);
    });
  });
  module.def("count_tilings_by",
             [](const Puzzle& puzzle, std::string_view item, std::uint64_t modulus, int method,
                const LongRun& run, const Job& job) {
               const tile::CountOptions options{puzzle.rules, optional_modulus(modulus), run,
                                                static_cast<tile::Method>(method)};
               const auto counts = job.run([&](const Execution& execution) {
                 return tile::count_by(puzzle.tiles, puzzle.board, item, options, execution);
               });
               nb::dict by_copies;
               for (const auto& [copies, count] : counts) by_copies[nb::cast(copies)] = count;
               return by_copies;
             });
  module.def("tiling_rows", tiling_rows);
  module.def("prove_recurrence", [](const PuzzleFamily& family, const Job& job) {
    const StripRecurrence strip = job.run([&](const Execution& execution) {
      return tile::prove_recurrence(family.tiles, family.board, family.rules, execution);
    });
    return nb::make_tuple(strip.recurrence.signature, strip.recurrence.initial, strip.step,
                          strip.numerator, strip.denominator, strip.growth_rate);
  });
  module.def("strip_text", strip_text);
}

template <class Boards>
void bind_question(nb::module_& module, const char* name) {
  nb::class_<Question<Boards>>(module, name)
      .def("__init__", [](Question<Boards>* made, const tile::TileSet& tiles, const Boards& boards,
                          bool tatami, bool fault_free, bool no_horizontal_faults,
                          bool no_vertical_faults, bool up_to_symmetry) {
        new (made) Question<Boards>{
            tiles,
            boards,
            {tatami, fault_free, up_to_symmetry, no_horizontal_faults, no_vertical_faults}};
      });
}

}  // namespace

void bind_tile(nb::module_& module) {
  bind_tile_shapes(module);
  bind_question<tile::Board>(module, "Puzzle");
  bind_question<tile::BoardFamily>(module, "PuzzleFamily");
  bind_counts(module);
  bind_tilings(module);
}

}  // namespace accrue::python
