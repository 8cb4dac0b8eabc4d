#include "sums/rolling/exact_window.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "sums/types.hpp"

namespace accrue::sums {
namespace {

struct Reading {
  Term term;
  /// The cell itself if it is not finite, and otherwise 0.
  double oddity;
};

void read_exactly(const Cells& cells, std::int64_t first, std::size_t count, Reading* readings) {
  Cells::Scratch scratch;
  const void* found = cells.read(first, count, scratch);
  with_type(cells.type(), [&]<class Cell>(Cell) {
    for (std::size_t at = 0; at < count; ++at) {
      const Cell cell = static_cast<const Cell*>(found)[at];
      if constexpr (std::floating_point<Cell>) {
        readings[at] = {Term::of(double{cell}), std::isfinite(cell) ? 0 : double{cell}};
      } else if constexpr (std::integral<Cell>) {
        readings[at] = {Term::of(cell), 0};
      } else {
        readings[at] = {Term::of(int{cell != Truth{}}), 0};
      }
    }
  });
}

}  // namespace

double ExactWindow::result(const Series& series, Range rows) {
  constexpr double kNone = std::numeric_limits<double>::quiet_NaN();
  move_to(series, rows);
  const auto count = static_cast<std::uint64_t>(count_);
  if (rises_ > 0 || falls_ > 0)
    return question_.is_of_products() ? kNone
                                      : detail::beyond_finite<double>(rises_ > 0, falls_ > 0);
  if (!question_.is_of_products())
    return x_.over<double>({question_.statistic == Statistic::kMean ? count : 1});

  Exact xy;
  find_comoment(xy_, x_, question_.series() == 2 ? y_ : x_, xy);
  if (question_.statistic != Statistic::kCorrelation) {
    const auto value = xy.over<double>({count, count - question_.ddof});
    return question_.statistic == Statistic::kDeviation ? std::sqrt(value) : value;
  }
  Exact xx;
  find_comoment(xx_, x_, x_, xx);
  Exact yy;
  find_comoment(yy_, y_, y_, yy);
  return xx.sign() == 0 || yy.sign() == 0 ? kNone : correlation(xy, xx, yy);
}

void ExactWindow::find_comoment(Exact& products, Exact& x, Exact& y, Exact& comoment) const {
  Exact count;
  count.add(Term::of(count_));
  comoment.add_product(count, products);
  comoment.add_product(x, y, true);
}

void ExactWindow::move_to(const Series& series, Range rows) {
  if (series.first != series_ || rows.begin - rows_.begin >= rows_.end - rows.begin) {
    series_ = series.first;
    rows_ = {rows.begin, rows.begin};
    count_ = rises_ = falls_ = 0;
    for (Exact* sum : {&x_, &y_, &xy_, &xx_, &yy_}) sum->clear();
  }
  add(series, {rows_.begin, rows.begin}, true);
  add(series, {rows_.end, rows.end}, false);
  rows_ = rows;
}

void ExactWindow::add(const Series& series, Range rows, bool negates) {
  const int change = negates ? -1 : 1;
  Both<std::array<Reading, kSteps>> readings;
  for (; rows.begin < rows.end; rows.begin += kSteps) {
    job_.stop_if_cancelled();
    const auto count = static_cast<std::size_t>(std::min<std::int64_t>(kSteps, rows.size()));
    for (std::size_t which = 0; which < question_.series(); ++which)
      read_exactly(*series.cells[which], series.first + rows.begin, count, readings[which].data());
    for (std::size_t at = 0; at < count; ++at) {
      const Reading& x = readings[0][at];
      const Reading& y = readings[question_.series() - 1][at];
      if (std::isnan(x.oddity) || std::isnan(y.oddity)) continue;
      count_ += change;
      if (x.oddity == 0 && y.oddity == 0) {
        add_row(x.term, y.term, negates);
      } else {
        (x.oddity < 0 ? falls_ : rises_) += change;
      }
    }
  }
}

void ExactWindow::add_row(Term x, Term y, bool negates) {
  x_.add(x.negated_if(negates));
  if (question_.series() == 2) y_.add(y.negated_if(negates));
  if (question_.is_of_products()) xy_.add_product(x.negated_if(negates), y);
  if (question_.statistic == Statistic::kCorrelation) {
    xx_.add_product(x.negated_if(negates), x);
    yy_.add_product(y.negated_if(negates), y);
  }
}

}  // namespace accrue::sums
