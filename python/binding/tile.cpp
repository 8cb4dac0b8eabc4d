// Counts, recurrences and solutions of tiling puzzles.
#include "accrue/tile/count.hpp"
#include "accrue/tile/solutions.hpp"
#include "accrue/tile/strip.hpp"
#include "arrays.hpp"
#include "job.hpp"

namespace accrue::python {
namespace {

using recurrence::Integer;
using Integers = std::vector<Integer>;
using tile::Puzzle;
using tile::PuzzleFamily;
using tile::Solution;
using tile::Solutions;
using tile::StripRecurrence;

/// 0 stands for none.
std::optional<std::uint64_t> optional_modulus(std::uint64_t modulus) {
  return modulus == 0 ? std::nullopt : std::optional(modulus);
}

/// Its cells by layer, row and column; the piece, orientation and colour of each tile; and whether
/// it starts down.
nb::object solution_to_numpy(const Solution& solution) {
  const tile::Board& board = solution.board;
  std::vector<std::uint32_t> tiles;
  for (const auto& [piece, orientation, colour] : solution.tiles) {
    tiles.insert(tiles.end(), {piece, orientation, colour});
  }
  return nb::make_tuple(to_numpy(solution.cells, {static_cast<std::int64_t>(board.layers()),
                                                  static_cast<std::int64_t>(board.height()),
                                                  static_cast<std::int64_t>(board.width())}),
                        to_numpy(tiles, {std::ssize(solution.tiles), 3}), board.starts_down());
}

std::string solution_text(const tile::Board& board, nb::handle cells, nb::handle tiles, bool as_svg,
                          const Job& job) {
  const Buffer cell_buffer(cells);
  const Buffer tile_buffer(tiles);
  const auto numbers = cell_buffer.cells<const std::uint32_t>();
  Solution solution{board, {numbers.begin(), numbers.end()}};
  for (auto rest = tile_buffer.cells<const std::uint32_t>(); rest.size() >= 3;
       rest = rest.subspan(3)) {
    solution.tiles.push_back({rest[0], rest[1], rest[2]});
  }
  return job.run([&](const Execution&) {
    return written_by([&](std::ostream& out) {
      as_svg ? tile::write_svg(out, solution) : tile::write_text(out, solution);
    });
  });
}

nb::list list_solutions(const Puzzle& puzzle, std::uint64_t limit, const Job& job) {
  const auto solutions = job.run([&](const Execution& execution) {
    runtime::Job keeping(execution, "this list of tilings");
    runtime::Reservation held(keeping.budget());
    std::vector<Solution> kept;
    const auto keep = [&](const Solution& solution) {
      // Each is held twice, here and then as arrays.
      constexpr std::uint64_t kBytesPerSolution = 600;
      held.add(kBytesPerSolution + 2 * (sizeof(std::uint32_t) * solution.cells.size() +
                                        sizeof(tile::PlacedTile) * solution.tiles.size()));
      kept.push_back(solution);
      return kept.size() < limit;
    };
    tile::for_each_solution(puzzle, keep, keeping.execution());
    return kept;
  });
  nb::list arrays;
  for (const Solution& solution : solutions) arrays.append(solution_to_numpy(solution));
  return arrays;
}

void bind_solutions(nb::module_& module) {
  module.def("solution_text", solution_text);
  module.def("list_solutions", list_solutions);
  module.def("find_solution", [](const Puzzle& puzzle, std::uint64_t seed, const Job& job) {
    const auto found = job.run(
        [&](const Execution& execution) { return tile::find_solution(puzzle, seed, execution); });
    return found ? solution_to_numpy(*found) : nb::none();
  });
  nb::class_<Solutions>(module, "Solutions")
      .def("__init__",
           [](Solutions* made, const Puzzle& puzzle, const Job& job) {
             new (made) Solutions(
                 job.run([&](const Execution& execution) { return Solutions(puzzle, execution); }));
           })
      .def("count", &Solutions::count)
      .def("at",
           [](const Solutions& all, const Integer& index, const Job& job) {
             return solution_to_numpy(
                 job.run([&](const Execution& execution) { return all.at(index, execution); }));
           })
      .def("sample", [](const Solutions& all, std::uint64_t seed, const Job& job) {
        return solution_to_numpy(
            job.run([&](const Execution& execution) { return all.sample(seed, execution); }));
      });
}

Integers tiling_terms(const PuzzleFamily& family, std::uint64_t first, std::uint64_t last,
                      std::uint64_t modulus, const Job& job) {
  return job.run([&](const Execution& execution) {
    runtime::Job keeping(execution, "this list of terms");
    runtime::Reservation held(keeping.budget());
    Integers terms;
    const auto keep = [&](std::uint64_t /*n*/, const Integer& term) {
      // Each is held twice, here and then as a Python integer.
      held.add(2 * (sizeof term + term.bytes().size()));
      terms.push_back(term);
    };
    tile::for_each_term(family, {first, last, optional_modulus(modulus)}, keep,
                        keeping.execution());
    return terms;
  });
}

std::string strip_text(const Integers& signature, const Integers& initial,
                       const Integers& numerator, const Integers& denominator, std::uint64_t step,
                       double growth_rate, std::string_view family, bool for_oeis) {
  const StripRecurrence strip{step, {signature, initial}, numerator, denominator, growth_rate};
  const auto boards = tile::BoardFamily::parse(family);
  return written_by([&](std::ostream& out) {
    for_oeis ? tile::write_oeis(out, strip, boards) : tile::write_text(out, strip, boards);
  });
}

void bind_counts(nb::module_& module) {
  module.def("count_tilings", [](const Puzzle& puzzle, std::uint64_t modulus, const Job& job) {
    return job.run([&](const Execution& execution) -> Integer {
      if (modulus == 0) return tile::count(puzzle, execution);
      return tile::count_modulo(puzzle, modulus, execution);
    });
  });
  module.def("count_tilings_by", [](const Puzzle& puzzle, std::string_view item,
                                    std::uint64_t modulus, const Job& job) {
    const auto counts = job.run([&](const Execution& execution) {
      return tile::count_by(puzzle, item, optional_modulus(modulus), execution);
    });
    nb::dict by_copies;
    for (const auto& [copies, count] : counts) by_copies[nb::cast(copies)] = count;
    return by_copies;
  });
  module.def("tiling_terms", tiling_terms);
  module.def("prove_recurrence", [](const PuzzleFamily& family, const Job& job) {
    const StripRecurrence strip = job.run(
        [&](const Execution& execution) { return tile::prove_recurrence(family, execution); });
    return nb::make_tuple(strip.recurrence.signature, strip.recurrence.initial, strip.step,
                          strip.numerator, strip.denominator, strip.growth_rate);
  });
  module.def("strip_text", strip_text);
}

template <class Question, class Boards>
void bind_question(nb::module_& module, const char* name) {
  nb::class_<Question>(module, name)
      .def("__init__", [](Question* made, const tile::TileSet& tiles, const Boards& boards,
                          bool tatami, bool fault_free, bool up_to_symmetry) {
        new (made) Question{tiles, boards, {tatami, fault_free, up_to_symmetry}};
      });
}

}  // namespace

void bind_tile(nb::module_& module) {
  bind_tile_shapes(module);
  bind_question<Puzzle, tile::Board>(module, "Puzzle");
  bind_question<PuzzleFamily, tile::BoardFamily>(module, "PuzzleFamily");
  bind_counts(module);
  bind_solutions(module);
}

}  // namespace accrue::python
