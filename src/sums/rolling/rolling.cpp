#include "accrue/sums/rolling.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <functional>
#include <utility>
#include <vector>

#include "sums/results.hpp"
#include "sums/rolling/groups.hpp"
#include "sums/rolling/runner.hpp"

namespace accrue::sums {
namespace {

Question checked_question(std::int64_t window, Statistic statistic, const RollingOptions& options) {
  if (window < 1) throw InputError(fmt::format("a window must be at least 1, not {}", window));
  if (options.ddof < 0)
    throw InputError(fmt::format("ddof must be at least 0, not {}", options.ddof));
  const bool is_by_count = options.times.empty() && window != kExpanding;
  const Question question{statistic, options.min_periods.value_or(is_by_count ? window : 1),
                          std::min(options.ddof, kMaxCells)};
  if (question.min_periods < 0)
    throw InputError(fmt::format("min_periods must be at least 0, not {}", question.min_periods));
  if (is_by_count && question.min_periods > window) {
    throw InputError(fmt::format("min_periods is {}, which is more than the window of {}",
                                 question.min_periods, window));
  }
  if (options.other.has_value() != (question.series() == 2))
    throw InputError("a covariance or a correlation takes another series, and nothing else does");
  return question;
}

void require_equal_lengths(const View& values, const RollingOptions& options) {
  if (options.other && options.other->shape != values.shape) {
    throw InputError(fmt::format("the two series must have one shape, not {} and {}",
                                 fmt::join(values.shape, " x "),
                                 fmt::join(options.other->shape, " x ")));
  }
  for (const auto& [name, labels] :
       {std::pair("times", options.times), std::pair("groups", options.groups)}) {
    if (!labels.empty() && std::ssize(labels) != values.shape.back()) {
      throw InputError(
          fmt::format("there are {} rows, but {} {}", values.shape.back(), labels.size(), name));
    }
  }
}

void require_times_in_order(const RollingOptions& options, const Groups& groups) {
  const auto refuse = [&](std::size_t row) {
    if (options.times[row] == INT64_MIN)
      throw InputError(fmt::format("the time of row {} is missing", row));
    throw InputError(
        fmt::format("the times must be in order, but row {} is earlier than the one before it{}",
                    row, options.groups.empty() ? "" : " in its group"));
  };
  if (options.groups.empty()) {
    if (options.times[0] == INT64_MIN) refuse(0);
    const auto wrong = std::ranges::is_sorted_until(options.times);
    if (wrong != options.times.end()) refuse(wrong - options.times.begin());
    return;
  }
  std::vector<std::int64_t> latest(groups.count(), INT64_MIN + 1);
  for (std::size_t row = 0; row < options.times.size(); ++row) {
    const std::int64_t group = options.groups[row];
    if (group >= 0 && options.times[row] < std::exchange(latest[group], options.times[row]))
      refuse(row);
  }
}

View row_of(std::span<const std::int64_t> numbers) {
  return view_of(numbers.data(), {std::ssize(numbers)});
}

/// Shares the rows of all series evenly among the threads.
class Sharing {
 public:
  Sharing(const Question& question, const Bounding& bounding, std::int64_t all_rows,
          runtime::Job& job)
      : question_(question), bounding_(bounding), all_rows_(all_rows), job_(job) {}

  /// `series_at` gives the series that a row is in.
  void roll(std::int64_t rows, const std::function<Series(std::int64_t)>& series_at,
            double* results) {
    constexpr std::int64_t kRowsPerReport = 1 << 15;
    const auto shares = std::clamp<std::int64_t>(rows / kRowsPerReport, 1, job_.workers().count());
    job_.workers().for_each(shares, [&](std::size_t index, unsigned) {
      const auto share = static_cast<std::int64_t>(index);
      Runner runner(question_, bounding_, results, job_);
      const std::int64_t end = rows * (share + 1) / shares;
      for (std::int64_t row = rows * share / shares; row < end;) {
        const std::int64_t stop = std::min(row + kRowsPerReport, end);
        job_.report({"row", done_.fetch_add(stop - row), static_cast<std::uint64_t>(all_rows_)});
        while (row < stop) {
          const Series series = series_at(row);
          const Range wanted{row - series.first, std::min(stop - series.first, series.length)};
          runner.add(series, wanted);
          row += wanted.size();
        }
      }
      runner.flush();
    });
  }

 private:
  Question question_;
  Bounding bounding_;
  std::int64_t all_rows_;
  runtime::Job& job_;
  std::atomic<std::uint64_t> done_ = 0;
};

void roll_groups(Both<const Cells*> cells, const RollingOptions& options, const Groups& groups,
                 Sharing& sharing, double* results, runtime::Job& job) {
  const std::int64_t rows = groups.rows();
  const auto room_for = [&](Type type, bool is_needed) {
    return new_array({is_needed ? rows : 0}, type, job);
  };
  const bool has_times = !options.times.empty();
  const Array times = room_for(Type::kInt64, has_times);
  if (has_times) groups.sort(Cells(row_of(options.times)), 0, times.data());
  const Array x = room_for(cells[0]->type(), true);
  const Array y = room_for(cells[1]->type(), options.other.has_value());
  const Array sorted = room_for(Type::kDouble, true);
  const Both<Cells> sorted_cells{Cells(x.view()), Cells(y.view())};
  const auto series_at = [&](std::int64_t row) {
    const Range group = groups.group_at(row);
    return Series{{sorted_cells.data(), &sorted_cells[1]},
                  group.begin,
                  group.size(),
                  has_times ? static_cast<std::int64_t*>(times.data()) + group.begin : nullptr};
  };
  for (std::int64_t first = 0; first < cells[0]->size(); first += std::ssize(options.groups)) {
    groups.sort(*cells[0], first, x.data());
    if (options.other) groups.sort(*cells[1], first, y.data());
    sharing.roll(rows, series_at, sorted.cells<double>().data());
    groups.unsort(sorted.cells<double>().data(), results + first);
  }
}

}  // namespace

Array rolling(const View& values, std::int64_t window, Statistic statistic,
              const RollingOptions& options, const Execution& execution) {
  const View& other = options.other ? *options.other : values;
  const Cells x(values);
  const Cells y(other);
  const Question question = checked_question(window, statistic, options);
  require_equal_lengths(values, options);
  const Groups groups(options.groups);
  if (!options.times.empty()) require_times_in_order(options, groups);
  if (options.out) {
    for (const View& input : {values, other, row_of(options.times), row_of(options.groups)})
      require_apart(*options.out, input);
  }

  runtime::Job job(execution, "rolling these windows");
  Array results = array_for(options.out, values.shape, Type::kDouble, job);
  auto* out = static_cast<double*>(results.data());
  Sharing sharing(question, Bounding(window, options, execution), x.size(), job);
  if (!options.groups.empty()) {
    roll_groups({&x, &y}, options, groups, sharing, out, job);
    return results;
  }
  const std::int64_t length = values.shape.back();
  const std::int64_t* times = options.times.empty() ? nullptr : options.times.data();
  sharing.roll(
      x.size(),
      [&](std::int64_t row) { return Series{{&x, &y}, row - row % length, length, times}; }, out);
  return results;
}

}  // namespace accrue::sums
