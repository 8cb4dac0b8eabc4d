#include <fmt/format.h>

#include <algorithm>

#include "accrue/error.hpp"
#include "accrue/life/universe.hpp"
#include "practice/engines/solve.hpp"

namespace accrue::practice::life {
namespace {

namespace engine = accrue::life;

engine::Rule rule_of(const Case& given) {
  const std::int64_t rows = given.rows();
  const std::int64_t columns = given.columns();
  // A window that covers the board from every cell gains nothing by growing.
  const std::int64_t range =
      std::min(given.range, std::max<std::int64_t>({rows - 1, columns - 1, 1}));
  if (range > 500) throw TooLarge("life.out-of-reach");
  const std::int64_t most = std::min(given.b, 4 * range * (range + 1));
  const auto above = [&](std::int64_t count) {
    return count < most ? fmt::format("{}-{}", count + 1, most) : "";
  };
  return engine::Rule(fmt::format("R{},C2,S{},B{},NM:P{},{}", range, above(given.a - 1),
                                  above(given.a), columns, rows));
}

}  // namespace

Board solve(const Case& given, const Execution& execution) {
  // Over a longer run the engine may gain more, by skipping what repeats, than it loses in a step.
  constexpr std::int64_t kMostTableSteps = 1000;
  if (std::max(given.rows(), given.columns()) <= kLongestTableSide && given.range > 1 &&
      given.steps <= kMostTableSteps) {
    return solve_by_table(given, execution);
  }
  const engine::Rule rule = rule_of(given);
  const engine::Box grid = rule.grid();
  engine::Pattern pattern;
  for (std::int64_t y = 0; y < grid.height; ++y) {
    for (std::int64_t x = 0; x < grid.width; ++x) {
      if (given.board[y][x] == '*') pattern.set({grid.x + x, grid.y + y});
    }
  }
  engine::Universe universe(rule, std::move(pattern), execution);
  universe.step(given.steps);

  Board board(grid.height, std::string(grid.width, '.'));
  universe.pattern().for_each_run([&](const engine::Run& run) {
    std::fill_n(&board[run.y - grid.y][run.x - grid.x], run.length, '*');
  });
  return board;
}

}  // namespace accrue::practice::life
