#include "sums/rolling/series.hpp"

#include <algorithm>
#include <limits>

#include "sums/types.hpp"

namespace accrue::sums {
namespace {

template <class Cell>
double to_double(Cell cell) {
  if constexpr (std::is_same_v<Cell, Truth>) {
    return cell == Truth{} ? 0 : 1;
  } else if constexpr (std::integral<Cell> && sizeof(Cell) == 8) {
    const auto value = static_cast<double>(cell);
    const bool is_equal = value < static_cast<double>(std::numeric_limits<Cell>::max()) &&
                          static_cast<Cell>(value) == cell;
    return is_equal ? value : std::numeric_limits<double>::infinity();
  } else {
    return cell;
  }
}

std::int64_t shifted_time(std::int64_t time, std::int64_t shift) {
  std::int64_t sum = 0;
  if (__builtin_add_overflow(time, shift, &sum)) return shift < 0 ? INT64_MIN : INT64_MAX;
  return sum;
}

/// The first row from `row` on that is later than `time`.
[[gnu::always_inline]] inline std::int64_t first_after(const Series& series, std::int64_t row,
                                                       std::int64_t time) {
  // How far a window moves cannot be predicted, so the usual few rows are passed without a branch.
  if (row + 4 <= series.length) {
    const std::int64_t* next = series.times + row;
    row += (int{next[0] <= time} + int{next[1] <= time}) +
           (int{next[2] <= time} + int{next[3] <= time});
  }
  while (row < series.length && series.times[row] <= time) ++row;
  return row;
}

}  // namespace

const double* Series::read(std::size_t which, std::int64_t row, std::size_t count,
                           double* room) const {
  const Range inside = Range{row, row + static_cast<std::int64_t>(count)}.clamped(length);
  const auto present = static_cast<std::size_t>(std::max<std::int64_t>(inside.size(), 0));
  if (present < count) std::fill_n(room, count, std::numeric_limits<double>::quiet_NaN());
  if (present == 0) return room;
  Cells::Scratch scratch;
  const Type type = cells[which]->type();
  const void* found = cells[which]->read(first + inside.begin, present, scratch);
  if (type == Type::kDouble && present == count && found != scratch.data())
    return static_cast<const double*>(found);
  with_type(type, [&]<class Cell>(Cell) {
    const auto* from = static_cast<const Cell*>(found);
    double* to = room + (inside.begin - row);
    for (std::size_t at = 0; at < present; ++at) to[at] = to_double(from[at]);
  });
  return room;
}

Bounding::Bounding(std::int64_t window, const RollingOptions& options) {
  const bool has_left = options.closed == Closed::kLeft || options.closed == Closed::kBoth;
  const bool has_right = options.closed == Closed::kRight || options.closed == Closed::kBoth;
  if (options.times.empty()) {
    const std::int64_t after = options.center ? (window - 1) / 2 : 0;
    begin_ = after - window + (has_left ? 0 : 1);
    end_ = after + (has_right ? 1 : 0);
  } else if (options.center) {
    // The ends of an odd duration fall between two times, so whether they count does not matter.
    const bool is_odd = window % 2 == 1;
    begin_ = -(window / 2) - (has_left || is_odd ? 1 : 0);
    end_ = window / 2 - (has_right || is_odd ? 0 : 1);
  } else {
    begin_ = -window - (has_left ? 1 : 0);
    end_ = -1;
    ends_at_its_row_ = has_right;
  }
}

Range Bounding::window_of(const Series& series, std::int64_t row) const {
  if (series.times == nullptr) return unclamped(series, row).clamped(series.length);
  const auto after = [&](std::int64_t shift) -> std::int64_t {
    return std::upper_bound(series.times, series.times + series.length,
                            shifted_time(series.times[row], shift)) -
           series.times;
  };
  return {after(begin_), ends_at_its_row_ ? row + 1 : after(end_)};
}

void Bounding::windows_from(const Series& series, std::int64_t row,
                            std::span<Range> windows) const {
  if (series.times == nullptr) {
    for (Range& window : windows) window = window_of(series, row++);
    return;
  }
  // Each window waits for the one before it, so several parts are followed side by side.
  constexpr std::size_t kParts = 4;
  const Series rows = series;  // Stores cannot reach a copy, so its fields stay in registers.
  const auto follow = [&, bounding = *this](std::size_t at, Range before) {
    const std::int64_t own = row + static_cast<std::int64_t>(at);
    const std::int64_t time = rows.times[own];
    fetch_ahead(rows.times + own, sizeof time * windows.size());
    windows[at] = {first_after(rows, before.begin, shifted_time(time, bounding.begin_)),
                   bounding.ends_at_its_row_
                       ? own + 1
                       : first_after(rows, before.end, shifted_time(time, bounding.end_))};
  };
  const std::size_t part = windows.size() < 16 * kParts ? 0 : windows.size() / kParts;
  for (std::size_t at = 0; at < std::max<std::size_t>(kParts * part, 1);
       at += std::max<std::size_t>(part, 1))
    windows[at] = window_of(rows, row + static_cast<std::int64_t>(at));
  for (std::size_t step = 1; step < part; ++step) {
    for (std::size_t at = step; at < kParts * part; at += part) follow(at, windows[at - 1]);
  }
  for (std::size_t at = std::max<std::size_t>(kParts * part, 1); at < windows.size(); ++at)
    follow(at, windows[at - 1]);
}

}  // namespace accrue::sums
