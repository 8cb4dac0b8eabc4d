#include <algorithm>

#include "practice/problems/life/life.hpp"

namespace accrue::practice::life {
namespace {

/// A smaller board or range lowers the judge's limits on what follows it.
void keep_valid(Case& given) {
  given.range = std::min(given.range, std::max(given.rows(), given.columns()));
  given.a = std::min(given.a, window_cells(given.range));
  given.b = std::min(given.b, window_cells(given.range));
}

void crop_sides(Shrinker<Case>& shrinker) {
  const Case& best = shrinker.best();
  for (const bool keep_start : {true, false}) {
    const auto crop = [&](auto& line, std::int64_t size) {
      const auto cut = line.begin() + (keep_start ? size : 0);
      line.erase(cut, cut + (std::ssize(line) - size));
    };
    shrinker.lower(best.rows(), 1, [&](Case& given, std::int64_t rows) {
      crop(given.board, rows);
      keep_valid(given);
    });
    shrinker.lower(best.columns(), 1, [&](Case& given, std::int64_t columns) {
      for (std::string& row : given.board) crop(row, columns);
      keep_valid(given);
    });
  }
}

/// A cell less is a neighbour less, so the failure may move to lower thresholds.
void clear_cells(Shrinker<Case>& shrinker) {
  const Case& best = shrinker.best();
  for (std::int64_t row = 0; row < best.rows(); ++row) {
    for (std::int64_t column = 0; column < best.columns(); ++column) {
      if (best.board[row][column] != '*') continue;
      Case simpler = best;
      simpler.board[row][column] = '.';
      if (shrinker.offer(simpler) || simpler.b == 0) continue;
      simpler.a = std::max<std::int64_t>(simpler.a - 1, 0);
      --simpler.b;
      shrinker.offer(simpler);
    }
  }
}

}  // namespace

void simplify(Shrinker<Case>& shrinker) {
  const Case& best = shrinker.best();
  shrinker.lower(best.steps, 1, [](Case& given, std::int64_t steps) { given.steps = steps; });
  shrinker.lower(best.steps, 1, [](Case& given, std::int64_t steps) {
    given.board = board_after(given, given.steps - steps);
    given.steps = steps;
  });
  crop_sides(shrinker);
  shrinker.lower(best.range, 1, [](Case& given, std::int64_t range) {
    given.range = range;
    keep_valid(given);
  });
  shrinker.lower(best.a, 0, [](Case& given, std::int64_t a) { given.a = a; });
  shrinker.lower(best.b, 0, [](Case& given, std::int64_t b) { given.b = b; });
  clear_cells(shrinker);
}

}  // namespace accrue::practice::life
