// The tables of each textbook method, for the lessons to draw.

#include <map>
#include <set>

#include "bridge.hpp"
#include "course.hpp"
#include "practice/common/instance_of.hpp"
#include "practice/problems/buildings.hpp"
#include "practice/problems/chessboard.hpp"
#include "practice/problems/letters.hpp"
#include "practice/problems/life.hpp"
#include "practice/problems/rectangles.hpp"
#include "practice/problems/remainders.hpp"
#include "practice/problems/sums.hpp"
#include "practice/problems/trominoes.hpp"
#include "practice/problems/window.hpp"
#include "practice/text/figures.hpp"

namespace accrue::web {
namespace {

using Index = std::int64_t;
using Totals = PrefixSum<std::int64_t>;

val entries_of(const auto& totals) {
  return tabulate(totals.size() + 1, [&](Index end) { return totals.sum({0, end}); });
}

val corners_of(const auto& table) {
  return tabulate(table.rows() + 1, table.columns() + 1,
                  [&](Index row, Index column) { return table.sum({0, row}, {0, column}); });
}

val range_of(Range range) { return object({{"begin", range.begin}, {"end", range.end}}); }

val area_of(Range rows, Range columns) {
  return object({{"rows", range_of(rows)}, {"columns", range_of(columns)}});
}

val tables_of(const practice::sums::Case& given) {
  return object({{"totals", entries_of(Totals(given.values))}});
}

val tables_of(const practice::window::Case& given) {
  const Totals totals(given.values);
  const auto window_from = [&](Index begin) { return totals.sum({begin, begin + given.width}); };
  return object({{"totals", entries_of(totals)},
                 {"windows", tabulate(totals.size() - given.width + 1, window_from)},
                 {"best", practice::window::best_window(totals, given.width).begin}});
}

val tables_of(const practice::letters::Case& given) {
  std::set<char> letters(given.text.begin(), given.text.end());
  for (const auto& query : given.queries) letters.insert(query.letter);
  return array(letters, [&](char letter) {
    return object({{"letter", std::string(1, letter)},
                   {"counts", entries_of(practice::letters::running_counts(given.text, letter))}});
  });
}

val tables_of(const practice::remainders::Case& given) {
  const Totals totals(given.values);
  const auto remainder_at = [&](Index end) { return totals.sum({0, end}) % given.modulus; };
  const auto counts = totals_by_remainder(given);
  val ranges = val::array();
  for (Index begin = 0; begin < totals.size(); ++begin) {
    for (Index end = begin + 1; end <= totals.size(); ++end) {
      if (remainder_at(begin) != remainder_at(end)) continue;
      ranges.call<void>(
          "push", object({{"begin", begin}, {"end", end}, {"sum", totals.sum({begin, end})}}));
    }
  }
  return object({{"totals", entries_of(totals)},
                 {"remainders", tabulate(totals.size() + 1, remainder_at)},
                 {"counts", array(counts)},
                 {"pairs", array(counts, practice::remainders::pairs_among)},
                 {"ranges", ranges}});
}

val tables_of(const practice::rectangles::Case& given) {
  return object({{"table", corners_of(practice::rectangles::table_of(given.grid))}});
}

val tables_of(const practice::chessboard::Case& given) {
  const auto table = differences(given);
  const Index side = given.side;
  const auto square_at = [&](Index row, Index column) {
    const Index marks = table.sum({row, row + side}, {column, column + side});
    return object({{"marks", marks}, {"others", side * side - marks}});
  };
  const practice::Box best = practice::chessboard::best_square(table, side).square;
  return object(
      {{"differs", tabulate(given.rows(), given.columns(),
                            [&](Index row, Index column) { return given.differs(row, column); })},
       {"table", corners_of(table)},
       {"squares", tabulate(given.rows() - side + 1, given.columns() - side + 1, square_at)},
       {"best", area_of(best.rows, best.columns)}});
}

val tables_of(const practice::life::Case& given) {
  const auto live = practice::life::live_cells(given.board);
  const auto cell_at = [&](Index row, Index column) {
    const Range rows = Range::around(row, given.range).clamped(given.rows());
    const Range columns = Range::around(column, given.range).clamped(given.columns());
    const bool alive = given.board[row][column] == '*';
    return object({{"window", area_of(rows, columns)},
                   {"sum", live.sum(rows, columns)},
                   {"neighbours", neighbours(live, given, alive, row, column)}});
  };
  return object({{"table", corners_of(live)},
                 {"cells", tabulate(given.rows(), given.columns(), cell_at)},
                 {"next", array(board_after(given, 1))}});
}

val tables_of(const practice::buildings::Case& given) {
  const Index rows = given.board.rows, columns = given.board.columns;
  const auto mark_at = [&](Index row, Index column) {
    Index mark = 0;
    for (const auto& [box, change] : given.skills)
      mark += change * practice::sign_at(row, box.rows) * practice::sign_at(column, box.columns);
    return mark;
  };
  const SummedArea<Index> marks(rows + 1, columns + 1, mark_at);
  const auto across = [&](Index row, Index column) {
    return marks.sum({row, row + 1}, {0, column + 1});
  };
  const auto down = [&](Index row, Index column) {
    return marks.sum({0, row + 1}, {0, column + 1});
  };
  const auto strength = [&](Index row, Index column) {
    return given.board(row, column) + down(row, column);
  };
  return object({{"marks", tabulate(rows + 1, columns + 1, mark_at)},
                 {"across", tabulate(rows + 1, columns + 1, across)},
                 {"down", tabulate(rows + 1, columns + 1, down)},
                 {"strengths", tabulate(rows, columns, strength)}});
}

val tables_of(const practice::trominoes::Case& given) {
  static const auto kBlocks = practice::trominoes::uncuttable_blocks();
  const Index n = given.width;
  const practice::trominoes::Terms a(n);
  const auto ending_in = [&](Index before) {
    const auto& blocks = kBlocks[before + 1];
    return object(
        {{"blocks", array(blocks, [](const tile::Tiling& block) { return array(block.cells); })},
         {"product", std::ssize(blocks) * a(n - before - 1) % practice::trominoes::kModulus}});
  };
  return object({{"terms", tabulate(n + 1, std::cref(a))},
                 {"everyThird", tabulate(n + 1, [&](Index k) { return a.every_third(k); })},
                 {"endings", tabulate(std::min<Index>(n, std::ssize(kBlocks) - 1), ending_in)}});
}

template <class Case>
val tables_for(const practice::Instance& instance) {
  return tables_of(practice::case_of<Case>(instance));
}

val lesson(const std::string& name, const std::string& input) {
  static const std::map<std::string, val (*)(const practice::Instance&)> kTables{
      {"sums", tables_for<practice::sums::Case>},
      {"window", tables_for<practice::window::Case>},
      {"letters", tables_for<practice::letters::Case>},
      {"remainders", tables_for<practice::remainders::Case>},
      {"rectangles", tables_for<practice::rectangles::Case>},
      {"chessboard", tables_for<practice::chessboard::Case>},
      {"life", tables_for<practice::life::Case>},
      {"buildings", tables_for<practice::buildings::Case>},
      {"trominoes", tables_for<practice::trominoes::Case>}};
  const practice::Problem& problem = practice::find_problem(name);
  const auto instance = read_instance(problem, input);
  return object({{"input", instance->input()},
                 {"answer", instance->answer()},
                 {"tables", kTables.at(problem.name)(*instance)}});
}

/// In a problem that has cells, it is about the first step of the one at `row` and `column`.
/// In one that has queries, it is about the one at `row`.
val explanation(const std::string& name, const std::string& input, unsigned row, unsigned column) {
  const practice::Problem& problem = practice::find_problem(name);
  const auto instance = read_instance(problem, input);
  practice::Focus focus;
  if (problem.focus.cell) focus.cell = instance->focus_on(row, column).cell;
  if (problem.focus.query) focus.query = row + 1;
  return Value(on_page([&](practice::Page& page) { instance->explain(focus, page); })).js;
}

}  // namespace

EMSCRIPTEN_BINDINGS(lessons) {
  emscripten::function("lesson", guarded<lesson>);
  emscripten::function("explanation", guarded<explanation>);
}

}  // namespace accrue::web
