#include "sums/rolling/roller.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <numeric>
#include <vector>

namespace accrue::sums {
namespace {

constexpr double kNoValue = std::numeric_limits<double>::quiet_NaN();
constexpr std::int64_t kLongestStretch = kSteps;

/// Copies `count` values, and follows them with NaN up to `steps`. Since `count` cannot be
/// predicted, a few steps are always written as `kWidth` of each.
template <std::int64_t kWidth>
void copy_padded(const double* from, std::int64_t count, std::int64_t steps, double* to) {
  if (steps <= kWidth) {
    std::memcpy(to, from, kWidth * sizeof(double));
    std::fill_n(to + count, kWidth, kNoValue);
  } else {
    std::fill_n(std::copy_n(from, count, to), steps - count, kNoValue);
  }
}

}  // namespace

Roller::Roller(const Question& question, const Bounding& bounding, double* results,
               runtime::Job& job)
    : question_(question),
      bounding_(bounding),
      results_(results),
      kernels_(rolling_kernels(question.statistic, job.execution())),
      cores_(question, kernels_, job),
      exact_(question, job) {}

void Roller::add(const Series& series, Range rows) {
  if (series.times == nullptr && bounding_.unclamped(series, 0).size() > 0) {
    while (rows.size() > 0) rows.begin += deal_even(series, rows.begin, rows.size());
    return;
  }
  std::vector<Range> windows(std::min(rows.size(), 8 * kLongestStretch));
  while (rows.size() > 0) {
    std::span<Range> left =
        std::span(windows).first(std::min<std::int64_t>(std::ssize(windows), rows.size()));
    bounding_.windows_from(series, rows.begin, left);
    while (!left.empty()) {
      const std::int64_t dealt = question_.series() == 1 ? deal_uneven<1>(series, rows.begin, left)
                                                         : deal_uneven<2>(series, rows.begin, left);
      rows.begin += dealt;
      left = left.subspan(dealt);
    }
  }
}

std::int64_t Roller::deal_even(const Series& series, std::int64_t row, std::int64_t most) {
  const Range window = bounding_.unclamped(series, row);
  const std::int64_t piece = window.size();
  // Whole pieces need no core, and whole vectors are the quickest to transpose.
  const std::int64_t ideal = std::lcm<std::int64_t>(piece, kMostLanes);
  const std::int64_t unit = ideal <= kLongestStretch ? ideal : std::min(piece, kLongestStretch);
  const std::int64_t steps = std::min(most, kLongestStretch / unit * unit);

  Stretch& stretch = stretches_[dealt_];
  Lane& lane = batch_.lanes[dealt_];
  lane.steps = static_cast<std::size_t>(steps);
  lane.results = results_ + series.first + row;
  for (std::size_t which = 0; which < question_.series(); ++which) {
    lane.leaving[which] =
        series.read(which, window.begin, lane.steps, stretch.leaving[which].data());
    lane.entering[which] =
        series.read(which, window.end, lane.steps, stretch.entering[which].data());
  }
  const auto bit = static_cast<Batch::Lanes>(1U << dealt_);
  std::int64_t start = 0;
  for (; start < steps; start += piece) batch_.starts[start] |= bit;
  batch_.longest = std::max(batch_.longest, piece);
  const Range core{window.begin + steps, window.begin + start};
  finish_dealing(series, {row, row + steps}, core.clamped(series.length), true);
  return steps;
}

template <std::size_t kSeries>
std::int64_t Roller::deal_uneven(const Series& series, std::int64_t row,
                                 std::span<const Range> windows) {
  Stretch& stretch = stretches_[dealt_];
  const Range first = windows.front();
  const auto reach =
      static_cast<std::size_t>(std::min(kLongestStretch, series.length - first.begin) + kCopied);
  Both<Both<Room>> room;
  Both<const double*> leaving{};
  Both<const double*> entering{};
  for (std::size_t which = 0; which < kSeries; ++which) {
    leaving[which] = series.read(which, first.begin, reach, room[0][which].data());
    entering[which] = series.read(which, first.end, reach, room[1][which].data());
  }

  const auto bit = static_cast<Batch::Lanes>(1U << dealt_);
  batch_.starts[0] |= bit;
  Range now = first;
  // The piece lasts until the rows before this one have left.
  std::int64_t pivot = first.end;
  std::int64_t step = 0;
  std::size_t rows = 1;
  for (stretch.step_of[0] = 0; rows < windows.size(); ++rows) {
    const Range next = windows[rows];
    const bool starts = next.begin >= pivot;
    const std::int64_t leave = std::min(next.begin, pivot) - now.begin;
    const std::int64_t enter = (next.end - now.end) * std::int64_t{!starts};
    const std::int64_t steps = std::max(std::max(leave, enter), std::int64_t{1});
    const std::int64_t furthest =
        std::max(step + steps, std::max(next.begin - first.begin, next.end - first.end));
    if (furthest >= kLongestStretch) break;
    for (std::size_t which = 0; which < kSeries; ++which) {
      fetch_ahead(entering[which] + (now.end - first.end));
      copy_padded<kCopied>(leaving[which] + (now.begin - first.begin), leave, steps,
                           &stretch.leaving[which][step]);
      copy_padded<kCopied>(entering[which] + (now.end - first.end), enter, steps,
                           &stretch.entering[which][step]);
    }
    step += steps;
    stretch.step_of[rows] = static_cast<std::uint16_t>(step);
    batch_.starts[step] |= bit * int{starts};
    pivot += (next.end - pivot) * std::int64_t{starts};
    now = next;
  }
  for (std::size_t which = 0; which < kSeries; ++which)
    stretch.leaving[which][step] = stretch.entering[which][step] = kNoValue;
  batch_.lanes[dealt_] = {static_cast<std::size_t>(step + 1),
                          {stretch.leaving[0].data(), stretch.leaving[1].data()},
                          {stretch.entering[0].data(), stretch.entering[1].data()},
                          stretch.results.data()};
  batch_.longest = std::max(batch_.longest, now.end - first.begin);
  const auto dealt = static_cast<std::int64_t>(rows);
  finish_dealing(series, {row, row + dealt}, {now.begin, pivot}, false);
  return dealt;
}

void Roller::finish_dealing(const Series& series, Range rows, Range core, bool is_even) {
  Stretch& stretch = stretches_[dealt_];
  stretch.series = series;
  stretch.rows = rows;
  stretch.is_even = is_even;
  if (core.size() > 0) cores_.place(series, core, dealt_, batch_);
  if (++dealt_ == kernels_.lanes) flush();
}

void Roller::flush() {
  if (dealt_ == 0) return;
  const bool has_doubts = kernels_.roll(question_, batch_);
  for (std::size_t lane = 0; lane < dealt_; ++lane) {
    collect(lane, has_doubts);
    batch_.lanes[lane].steps = 0;
  }
  dealt_ = 0;
  batch_.longest = 0;
  batch_.with_core = 0;
  batch_.starts.fill(0);
  batch_.doubts.fill(0);
}

void Roller::collect(std::size_t lane, bool has_doubts) {
  const Stretch& stretch = stretches_[lane];
  const Series& series = stretch.series;
  const auto [first, end] = stretch.rows;
  double* results = results_ + series.first;
  if (!stretch.is_even) {
    for (std::int64_t row = first; row < end; ++row)
      results[row] = stretch.results[stretch.step_of[row - first]];
  }
  for (std::int64_t row = first; has_doubts && row < end; ++row) {
    const std::size_t step = stretch.is_even ? row - first : stretch.step_of[row - first];
    if ((batch_.doubts[step] >> lane & 1) != 0)
      results[row] = exact_.result(series, bounding_.window_of(series, row));
  }
  // A count asks for rows, and not for values. Only one that is too low can lack those.
  for (std::int64_t row = first; question_.statistic == Statistic::kCount && row < end; ++row) {
    if (results[row] < static_cast<double>(question_.min_periods) &&
        bounding_.window_of(series, row).size() < question_.min_periods)
      results[row] = kNoValue;
  }
}

}  // namespace accrue::sums
