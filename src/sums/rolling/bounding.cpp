#include "sums/rolling/bounding.hpp"

#include "runtime/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sums/rolling/bounding.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace accrue::sums::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Sets one `end` of the windows from `row` on, to the first row that is later than the window's
/// own time plus `shift`. None of those is before `from`. Stops short of the series' last few rows,
/// and returns how many it has set.
std::size_t follow_times(const Series& series, std::int64_t row, std::int64_t shift,
                         std::int64_t Range::* end, std::int64_t from, std::span<Range> windows) {
  const hn::CappedTag<std::int64_t, 8> tag;
  constexpr std::size_t kLanes = hn::MaxLanes(decltype(tag)());
  // How far an end moves cannot be predicted, so more rows than it usually passes are all compared.
  constexpr std::int64_t kCompared = 2 * kLanes + 4;
  const std::int64_t* const times = series.times;
  const std::int64_t length = series.length;
  const auto earliest = hn::Set(tag, INT64_MIN - std::min<std::int64_t>(shift, 0));
  const auto latest = hn::Set(tag, INT64_MAX - std::max<std::int64_t>(shift, 0));
  std::size_t done = 0;
  for (; done + kLanes <= windows.size(); done += kLanes) {
    fetch_ahead(times + row + done);
    const auto own = hn::Min(hn::Max(hn::LoadU(tag, times + row + done), earliest), latest);
    const auto limits = hn::Add(own, hn::Set(tag, shift));
    auto found = hn::Set(tag, from);
    std::int64_t ends[kLanes];
    do {
      if (from + kCompared > length) return done;
      found = hn::Add(found, hn::Set(tag, kCompared));
      HWY_UNROLL(32)
      for (std::int64_t at = 0; at < kCompared; ++at)
        found =
            hn::Add(found, hn::VecFromMask(tag, hn::Gt(hn::Set(tag, times[from + at]), limits)));
      from += kCompared;
      hn::StoreU(found, tag, ends);
    } while (ends[kLanes - 1] == from);
    from = ends[kLanes - 1];
    HWY_UNROLL(8)
    for (std::size_t lane = 0; lane < kLanes; ++lane) windows[done + lane].*end = ends[lane];
  }
  return done;
}

}  // namespace accrue::sums::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::sums {
namespace {

std::int64_t shifted_time(std::int64_t time, std::int64_t shift) {
  std::int64_t sum = 0;
  if (__builtin_add_overflow(time, shift, &sum)) return shift < 0 ? INT64_MIN : INT64_MAX;
  return sum;
}

}  // namespace

HWY_EXPORT(follow_times);

Bounding::Bounding(std::int64_t window, const RollingOptions& options, const Execution& execution)
    : follow_(ACCRUE_DISPATCH(follow_times, execution)) {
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
  const Range first = window_of(series, row);
  const auto follow = [&](std::int64_t Range::* end, std::int64_t shift) {
    std::size_t at = follow_(series, row, shift, end, first.*end, windows);
    for (std::int64_t next = (at == 0 ? first : windows[at - 1]).*end; at < windows.size(); ++at) {
      const std::int64_t limit = shifted_time(series.times[row + at], shift);
      while (next < series.length && series.times[next] <= limit) ++next;
      windows[at].*end = next;
    }
  };
  follow(&Range::begin, begin_);
  if (ends_at_its_row_) {
    for (Range& window : windows) window.end = ++row;
  } else {
    follow(&Range::end, end_);
  }
}

}  // namespace accrue::sums
#endif
