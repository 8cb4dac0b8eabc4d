// Rolling and window statistics, beside their definitions in MPFR.

#include <gmock/gmock.h>

#include <numeric>

#include "accrue/sums/rolling.hpp"
#include "accrue/sums/windows.hpp"
#include "naive/array_sums.hpp"
#include "naive/exact_moments.hpp"
#include "support/errors.hpp"
#include "support/every_execution.hpp"

namespace accrue::sums {
namespace {

using naive::Index;

long double cell_at(const View& view, const Index& at) {
  std::int64_t offset = 0;
  long double value = 0;
  naive::with_cell_type(view.type, [&](auto cell) {
    for (std::size_t axis = 0; axis < at.size(); ++axis) {
      offset = view.strides.empty()
                   ? offset * view.shape[axis] + at[axis] * std::int64_t{sizeof cell}
                   : offset + at[axis] * view.strides[axis];
    }
    std::memcpy(&cell, static_cast<const char*>(view.data) + offset, sizeof cell);
    value = cell;
  });
  return value;
}

/// Whether the window of `row` holds `other`, as pandas defines it.
bool holds(std::int64_t window, const RollingOptions& options, const Index& place, std::int64_t row,
           std::int64_t other) {
  if (!options.groups.empty() && options.groups[other] != options.groups[row]) return false;
  const bool left = options.closed == Closed::kLeft || options.closed == Closed::kBoth;
  const bool right = options.closed == Closed::kRight || options.closed == Closed::kBoth;
  const bool by_time = !options.times.empty();
  if (by_time && !options.center && other > row) return false;
  // In halves, from the window's right end.
  __int128_t at = 2 * (by_time ? __int128_t{options.times[other]} - options.times[row]
                               : __int128_t{place[other]} - place[row]);
  if (options.center) at -= by_time ? window : (window - 1) / 2 * 2;
  const __int128_t start = -2 * __int128_t{window};
  return (left ? at >= start : at > start) && (right ? at <= 0 : at < 0);
}

/// Where `position` lands on an axis, or -1 for a zero.
std::int64_t folded(std::int64_t position, std::int64_t length, Edge edge) {
  while (position < 0 || position >= length) {
    if (edge == Edge::kZero) return -1;
    if (edge == Edge::kNearest || length == 1) return position < 0 ? 0 : length - 1;
    if (edge == Edge::kWrap) {
      position += position < 0 ? length : -length;
    } else {
      const int repeats = edge == Edge::kReflect ? 1 : 0;
      position = position < 0 ? -position - repeats : 2 * length - 2 + repeats - position;
    }
  }
  return position;
}

class Statistics : public test::EveryExecution {
 protected:
  /// Data as people have it, which the vectors decide without help.
  std::vector<double> ordinary(std::int64_t count) {
    const auto kind = random_.below(7);
    const std::uint64_t gaps = random_.below(3) == 0 ? random_.between(2, 30) : UINT64_MAX;
    std::vector<double> values(count);
    double level = 1e4;
    for (std::int64_t at = 0; at < count; ++at) {
      const double noise = std::ldexp(static_cast<double>(random_.bits() >> 11), -52) - 1;
      level += random_.below(4) == 0 ? noise : 0;
      values[at] = std::array{noise / 3,
                              std::round(100 * level) / 100,
                              std::round(3 * noise),
                              std::ldexp(noise, random_.between(-100, 100)),
                              double{static_cast<float>(noise)},
                              random_.below(9000) == 0 ? 1e-300 : noise * 1.1,
                              std::ldexp(noise, static_cast<int>(at * 700 / count) - 350)}[kind];
      if (random_.below(gaps) == 0) values[at] = NAN;
    }
    return values;
  }

  /// Stretches of ordinary data at several levels, with a few values that upset running totals.
  std::vector<double> changeable(std::int64_t count) {
    std::vector<double> values;
    while (std::ssize(values) < count) {
      const double level = std::array{0.0, 0.0, 1e9, -3.0}[random_.below(4)];
      for (const double value : ordinary(random_.between(1, 900))) values.push_back(level + value);
      if (random_.below(3) == 0)
        values.push_back(std::array{1e12, 1e300, 5e-324, -HUGE_VAL}[random_.below(4)]);
    }
    values.resize(count);
    return values;
  }

  Type any_type() {
    return random_.below(2) == 0 ? Type::kDouble : static_cast<Type>(random_.below(11));
  }

  /// With random options, at about `samples` of the rows.
  void compare_rolling(const View& x, const View& y, Statistic statistic, std::int64_t window,
                       std::int64_t samples) {
    const std::int64_t rows = x.shape[1];
    Index times(random_.below(3) == 0 ? rows : 0);
    const int pace = random_.between(1, 4);
    for (std::size_t at = 1; at < times.size(); ++at)
      times[at] = times[at - 1] + random_.between(0, random_.below(300) == 0 ? 900 : pace);
    Index groups(random_.below(4) == 0 ? rows : 0);
    const auto most_group = std::min<std::int64_t>(rows - 1, random_.between(0, 12));
    for (std::int64_t& group : groups) group = random_.between<std::int64_t>(-1, most_group);
    Index place(rows);
    Index seen(most_group + 2);
    for (std::int64_t row = 0; row < rows; ++row)
      place[row] = groups.empty() ? row : seen[groups[row] + 1]++;
    const bool is_pair = statistic >= Statistic::kCovariance;
    const RollingOptions options{
        .other = is_pair ? std::optional(y) : std::nullopt,
        .min_periods = random_.between<std::int64_t>(0, std::min<std::int64_t>(window, 3)),
        .center = random_.below(3) == 0,
        .closed = static_cast<Closed>(random_.below(4)),
        .times = times,
        .groups = groups,
        .ddof = random_.between(0, 2)};
    const Array found = rolling(x, window, statistic, options, GetParam());

    naive::for_each_index({0, 0}, x.shape, [&](const Index& at) {
      if (HasFailure() || random_.below(1 + found.size() / samples) != 0) return;
      naive::ExactMoments moments;
      std::int64_t held = 0;
      for (std::int64_t other = 0; other < rows; ++other) {
        if (!holds(window, options, place, at[1], other)) continue;
        ++held;
        const long double a = cell_at(x, {at[0], other});
        const long double b = is_pair ? cell_at(y, {at[0], other}) : a;
        if (!std::isnan(a) && !std::isnan(b)) moments.add(a, b);
      }
      const bool has_value =
          (statistic == Statistic::kCount ? held : moments.count()) >= options.min_periods &&
          (groups.empty() || groups[at[1]] >= 0);
      EXPECT_PRED2(naive::same_bits<long double>, cell_at(found.view(), at),
                   has_value ? moments.rounded<double>(statistic, options.ddof) : NAN)
          << "row " << at[1] << " of " << rows << ", window " << window;
    });
  }

  static long double window_twin(const View& array, const Shape& sizes, Statistic statistic,
                                 const WindowOptions& options, const Index& at) {
    naive::ExactMoments moments;
    Index cell(at.size());
    naive::for_each_index(Index(at.size()), sizes, [&](const Index& step) {
      for (std::size_t axis = 0; axis < at.size(); ++axis) {
        const std::int64_t back = options.edge == Edge::kValid ? 0 : sizes[axis] / 2;
        cell[axis] = folded(at[axis] + step[axis] - back, array.shape[axis], *options.edge);
      }
      const long double value = std::ranges::min(cell) < 0 ? 0 : cell_at(array, cell);
      if (!options.skip_nan || !std::isnan(value)) moments.add(value, value);
    });
    long double result = 0;
    naive::with_cell_type(
        *options.result, [&]<class T>(T) { result = moments.rounded<T>(statistic, options.ddof); });
    return result;
  }

  /// With random options, at about `samples` of the cells and at the corners.
  void compare_windows(const View& array, const Shape& sizes, Type result, std::int64_t samples) {
    const auto which = random_.below(3);
    const Statistic statistic =
        std::array{Statistic::kSum, Statistic::kMean, Statistic::kVariance}[which];
    const WindowOptions options{static_cast<Edge>(random_.below(6)), result, random_.below(2) == 0,
                                random_.between(0, 1)};
    const auto make = which == 0   ? static_cast<decltype(&window_means)>(window_sums)
                      : which == 1 ? window_means
                                   : window_variances;
    Shape shape = array.shape;
    for (std::size_t axis = 0; axis < shape.size() && options.edge == Edge::kValid; ++axis)
      shape[axis] = std::max<std::int64_t>(shape[axis] - sizes[axis] + 1, 0);
    std::optional<Array> found;
    try {
      found = make(array, sizes, options, GetParam());
      ASSERT_EQ(found->shape(), shape);
    } catch (const LimitError& error) {
      ASSERT_EQ(error.cause(), Cause::kSumOverflow);
    }
    bool overflows = false;
    const std::int64_t cells =
        std::reduce(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies());
    std::int64_t passed = 0;
    naive::for_each_index(Index(shape.size()), shape, [&](const Index& at) {
      ++passed;
      const bool is_corner = passed == 1 || passed == cells;
      if (overflows || (!is_corner && random_.below(1 + cells / samples) != 0)) return;
      const long double expected = window_twin(array, sizes, statistic, options, at);
      overflows = result < Type::kFloat && std::isnan(expected);
      if (!found || HasFailure()) return;
      EXPECT_PRED2(naive::same_bits<long double>, cell_at(found->view(), at), expected)
          << "statistic " << which << ", edge " << static_cast<int>(*options.edge) << ", at "
          << testing::PrintToString(at) << " of " << testing::PrintToString(shape);
    });
    ASSERT_EQ(overflows, !found);
  }

  /// Each execution draws other cases.
  runtime::Random random_{GetParam().threads + 10 * GetParam().simd.size()};
};

TEST_P(Statistics, RollOverHardValues) {
  for (int round = 0; round < 1050 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const Shape shape{random_.between(1, 3), random_.between(1, round % 10 == 0 ? 700 : 40)};
    const naive::RandomArray x(random_, any_type(), shape);
    const naive::RandomArray y(random_, any_type(), shape);
    const auto window = random_.below(12) == 0 ? kExpanding : random_.between(1, 9);
    compare_rolling(x.view(), random_.below(9) == 0 ? x.view() : y.view(),
                    static_cast<Statistic>(round % 7), window, 30);
  }
}

// These take many lanes, cores and threads.
TEST_P(Statistics, RollOverOrdinaryValues) {
  constexpr std::array<std::int64_t, 11> kWindows{2,   2,   3,   4,    7,         20,
                                                  100, 256, 257, 1100, kExpanding};
  for (int round = 0; round < 154 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const std::int64_t window = kWindows[round % 11];
    const std::int64_t rows = round % 25 == 6 && window < 2000 ? 70'000 : random_.between(1, 3000);
    const std::vector<double> x = ordinary(rows);
    const std::vector<double> y = ordinary(rows);
    compare_rolling(view_of(x.data(), {1, rows}), view_of(y.data(), {1, rows}),
                    static_cast<Statistic>(round % 7), window, window < 50 ? 60 : 8);
  }
}

TEST_P(Statistics, RollOnAfterTheDataChange) {
  for (int round = 0; round < 42 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const std::int64_t window = std::array{1, 2, 2, 3, 8, 64, 600}[round % 7];
    const std::vector<double> x = changeable(1500);
    const std::vector<double> y = changeable(1500);
    compare_rolling(view_of(x.data(), {1, 1500}), view_of(y.data(), {1, 1500}),
                    static_cast<Statistic>(1 + round % 6), window, window < 50 ? 300 : 20);
  }
}

// Small integers are then measured from a large value that has left, and whose last bit is finer.
TEST_P(Statistics, RollPastAValueThatOnlyNanFollows) {
  for (int round = 0; round < 60 && !HasFailure(); ++round) {
    std::vector<double> values(60, NAN);
    const int large = random_.between(15, 25);
    values[large] = std::ldexp(static_cast<double>(random_.bits() >> 11), -16);
    for (int at = large + 6; at < 60; ++at) values[at] = random_.between(0, 2);
    const View series = view_of(values.data(), {1, 60});
    compare_rolling(series, series, Statistic::kVariance, 15, 100);
  }
}

TEST_P(Statistics, OfWindowsOfHardValues) {
  for (int round = 0; round < 2000 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    Shape shape(random_.between(1, 3));
    Shape sizes;
    for (std::int64_t& length : shape) {
      length = random_.between(1, std::array{30, 6, 3}[shape.size() - 1]);
      sizes.push_back(random_.between(1, shape.size() == 1 && round % 4 == 0 ? 70 : 4));
    }
    const naive::RandomArray array(random_, any_type(), shape);
    const Type result = random_.below(3) == 0 ? static_cast<Type>(random_.between(1, 8))
                                              : static_cast<Type>(random_.between(9, 10));
    compare_windows(array.view(), sizes, result, result < Type::kFloat ? 1000 : 10);
  }
}

// These are cut into bands and tiles, and have channels and windows too long for margins.
TEST_P(Statistics, OfWindowsOfLargeArrays) {
  const std::vector<std::pair<Shape, Shape>> jobs{
      {{200'000}, {24}},          {{400, 500}, {2, 2}},       {{150, 300, 3}, {3, 4, 1}},
      {{9, 700, 2}, {2, 300, 1}}, {{2, 300, 330}, {1, 5, 3}}, {{30, 40, 5}, {6, 3, 1}},
      {{1100, 1500}, {3, 2}}};
  for (int round = 0; round < 20 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const auto& [shape, sizes] = jobs[round % 7];
    const std::vector<double> cells =
        ordinary(std::reduce(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies()));
    compare_windows(view_of(cells.data(), shape), sizes,
                    round % 3 == 0 ? Type::kFloat : Type::kDouble, round % 7 == 3 ? 10 : 150);
  }
}

TEST_P(Statistics, BlurBytesToBytes) {
  for (const std::int64_t channels : {1, 2, 3, 4, 17}) {
    const Shape shape{9, 70, channels};
    const naive::RandomArray image(random_, Type::kUint8, shape);
    const Shape sizes{random_.between(1, 6), random_.between(2, 6), 1};
    const WindowOptions options{Edge::kReflect, Type::kUint8};
    const Array blurred = window_means(image.view(), sizes, options, GetParam());
    naive::for_each_index({0, 0, 0}, {2, 70, channels}, [&](const Index& at) {
      ASSERT_EQ(cell_at(blurred.view(), at),
                window_twin(image.view(), sizes, Statistic::kMean, options, at));
    });
  }
}

// The largest means lie nearest to a tie, for a float's precision.
TEST_P(Statistics, RoundMeansOfManyBytesOnEitherSideOfATie) {
  for (const std::int64_t size : {8189, 8190, 8191, 8193, 16'383}) {
    std::vector<std::uint8_t> bytes(2 * size, 255);
    std::fill_n(bytes.begin(), size, 254);
    const Array means = window_means(view_of(bytes.data(), {2 * size}), {size},
                                     {Edge::kValid, Type::kUint8}, GetParam());
    for (std::int64_t at = 0; at <= size; ++at)
      ASSERT_EQ(means.cells<std::uint8_t>()[at], 2 * at > size ? 255 : 254) << size;
  }
}

TEST_P(Statistics, AccumulateAlongEachAxis) {
  for (int round = 0; round < 60; ++round) {
    const naive::RandomArray array(random_, round % 3 == 0 ? Type::kInt16 : Type::kDouble, {5, 11});
    const std::size_t axis = round % 2;
    const Array totals = cumsum(array.view(), axis, GetParam());
    naive::for_each_index({0, 0}, {5, 11}, [&](const Index& at) {
      naive::ExactSum sum;
      array.add_box({axis == 0 ? 0 : at[0], axis == 1 ? 0 : at[1]}, {at[0] + 1, at[1] + 1}, false,
                    sum);
      ASSERT_PRED2(naive::same_bits<long double>, cell_at(totals.view(), at), *sum.as<double>());
    });
  }
}

TEST_P(Statistics, AccumulateLongSeries) {
  for (int round = 0; round < 8; ++round) {
    const std::vector<double> values = ordinary(5000);
    const Array totals = cumsum(view_of(values.data(), {5000}), 0, GetParam());
    naive::ExactSum sum;
    for (std::size_t at = 0; at < values.size(); ++at) {
      sum.add(values[at]);
      ASSERT_PRED2(naive::same_bits<double>, totals.cells<double>()[at], *sum.as<double>());
    }
  }
}

ACCRUE_ON_EVERY_EXECUTION(Statistics);

TEST(Rolling, RefusesWhatHasNoMeaning) {
  std::array values{1.0, 2.0, 3.0};
  const View row = view_of(values.data(), {3});
  const auto mean = [&](std::int64_t window, const RollingOptions& options) {
    return rolling(row, window, Statistic::kMean, options);
  };
  EXPECT_REFUSED(mean(0, {}), InputError, "at least 1, not 0");
  EXPECT_REFUSED(mean(2, {.min_periods = 3}), InputError, "more than the window of 2");
  EXPECT_REFUSED(mean(2, {.times = Index{1, 3, 2}}), InputError, "row 2 is earlier");
  EXPECT_REFUSED(mean(2, {.times = Index{5, 1, 2}, .groups = Index{0, 1, 0}}), InputError,
                 "row 2 is earlier than the one before it in its group");
  EXPECT_REFUSED(mean(2, {.times = Index{1, 2}}), InputError, "3 rows, but 2 times");
  EXPECT_REFUSED(mean(2, {.groups = Index{0, 3, 0}}), InputError, "numbered below 3");
  EXPECT_REFUSED(rolling(row, 2, Statistic::kCorrelation), InputError, "takes another series");
  EXPECT_REFUSED(rolling(row, 2, Statistic::kCovariance, {.other = view_of(values.data(), {2})}),
                 InputError, "one shape, not 3 and 2");
  const Array same({std::shared_ptr<void>(), values.data()}, Type::kDouble, {3});
  EXPECT_REFUSED(mean(2, {.out = same}), InputError, "overlaps");
  EXPECT_REFUSED(window_means(row, {2}, {.out = same}), InputError, "overlaps");
  EXPECT_REFUSED(window_means(row, {2}, {.out = cumsum(view_of(values.data(), {2}))}), InputError,
                 "out must be 3 of float64, not 2 of float64");
  EXPECT_REFUSED(window_variances(row, {kMaxCells}), LimitError, "the limit is 2^32");
  EXPECT_REFUSED(cumsum(row, 1), InputError, "no axis 1");
}

}  // namespace
}  // namespace accrue::sums
