#include "sums/rolling/runner.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace accrue::sums {
namespace {

/// A Roller takes shorter series several at a time, one in each lane.
constexpr std::int64_t kShortestSlide = 64;
constexpr std::int64_t kLongestRest = 1 << 16;

/// How far the further end of a window moves.
std::int64_t rows_moved(Range from, Range to) {
  return std::max(to.begin - from.begin, to.end - from.end);
}

}  // namespace

Runner::Runner(const Question& question, const Bounding& bounding, double* results,
               runtime::Job& job)
    : question_(question),
      bounding_(bounding),
      results_(results),
      job_(job),
      kernel_(move_kernel(question.statistic, job.execution())) {}

void Runner::add(const Series& series, Range rows) {
  const bool is_by_count = series.times == nullptr;
  if (question_.statistic == Statistic::kCount || series.length < kShortestSlide ||
      (is_by_count && bounding_.unclamped(series, 0).size() <= 0)) {
    roller().add(series, rows);
    return;
  }
  std::vector<Range> windows(is_by_count ? 0 : std::min(rows.size(), 8 * kBlock));
  while (rows.size() > 0) {
    if (resting_ > 0) {
      rows.begin += rest(series, rows.begin, rows.size());
    } else if (is_by_count) {
      rows.begin += slide(series, rows.begin, rows.size());
    } else {
      auto left =
          std::span(windows).first(std::min<std::int64_t>(std::ssize(windows), rows.size()));
      bounding_.windows_from(series, rows.begin, left);
      while (!left.empty() && resting_ == 0) {
        const std::int64_t done = jump(series, rows.begin, left);
        rows.begin += done;
        left = left.subspan(done);
      }
    }
  }
}

void Runner::flush() {
  if (roller_) roller_->flush();
}

std::int64_t Runner::slide(const Series& series, std::int64_t row, std::int64_t most) {
  const std::int64_t rows = std::min(most, kBlock);
  go_to(series, bounding_.unclamped(series, row - 1));
  answer(series, row,
         {.from = window_,
          .to = bounding_.unclamped(series, row - 1 + rows),
          .results = {results_ + series.first + row, static_cast<std::size_t>(rows)}});
  return rows;
}

std::int64_t Runner::jump(const Series& series, std::int64_t row, std::span<const Range> windows) {
  const bool is_near = series.first == series_ && rows_moved(window_, windows[0]) <= kBlock;
  if (!is_near) go_to(series, windows[0]);
  windows = windows.first(std::min<std::size_t>(windows.size(), kBlock));
  const auto beyond = std::ranges::partition_point(
      windows, [&](Range window) { return rows_moved(window_, window) <= kBlock; });
  windows = {windows.begin(), beyond};
  answer(series, row,
         {.from = window_,
          .to = windows.back(),
          .results = {results_ + series.first + row, windows.size()},
          .windows = windows.data(),
          .ends_evenly = bounding_.ends_at_its_row() && window_.end == row});
  return std::ssize(windows);
}

std::int64_t Runner::rest(const Series& series, std::int64_t row, std::int64_t most) {
  const std::int64_t rows = std::min(most, resting_);
  roller().add(series, {row, row + rows});
  resting_ -= rows;
  return rows;
}

void Runner::go_to(const Series& series, Range window) {
  if (series.first != series_ || window.begin >= window_.end) {
    series_ = series.first;
    const Range held = window.clamped(series.length);
    // Rows before the series hold nothing, so they need not enter.
    window_ = {window.begin, std::min(held.begin, window.end)};
    totals_ = {.may_anchor = !totals_.has_lost_anchor};
    age_ = 0;
  }
  while (rows_moved(window_, window) > 0) {
    job_.stop_if_cancelled();
    make(series, {window_,
                  {std::min(window.begin, window_.begin + kBlock),
                   std::min(window.end, window_.end + kBlock)}});
  }
}

Range Runner::make(const Series& series, Move move) {
  Both<Both<std::array<double, kBlock>>> room;
  for (std::size_t which = 0; which < question_.series(); ++which) {
    move.leaving[which] =
        series.read(which, move.from.begin, move.to.begin - move.from.begin, room[0][which].data());
    move.entering[which] =
        series.read(which, move.from.end, move.to.end - move.from.end, room[1][which].data());
  }
  window_ = move.to;
  return kernel_(question_, move, totals_);
}

void Runner::answer(const Series& series, std::int64_t row, const Move& move) {
  const Range doubtful = make(series, move);
  const std::int64_t rows = std::ssize(move.results);
  const std::int64_t held = window_.clamped(series.length).size();
  age_ += rows;
  if (doubtful.size() > 0) roller().add(series, {row + doubtful.begin, row + doubtful.end});
  // Starting afresh forgets old errors and outliers. It costs a window's rows, so it waits for as
  // many.
  if (2 * doubtful.size() > rows) {
    last_rest_ = std::min(2 * last_rest_ + kBlock, kLongestRest);
    resting_ = std::max(last_rest_ - kBlock, held - age_);
    series_ = -1;
  } else if (age_ >= (doubtful.size() > 0 ? held : 16 * std::max(held, kBlock))) {
    series_ = -1;
  } else {
    last_rest_ = last_rest_ * 3 / 4;
  }
}

Roller& Runner::roller() {
  if (!roller_) roller_ = std::make_unique<Roller>(question_, bounding_, results_, job_);
  return *roller_;
}

}  // namespace accrue::sums
