#include <gmock/gmock.h>

#include "accrue/error.hpp"
#include "accrue/sums/table.hpp"
#include "accrue/sums/windows.hpp"
#include "naive/array_sums.hpp"
#include "support/every_execution.hpp"

namespace accrue::sums {
namespace {

using naive::ExactSum;
using naive::Index;
using naive::RandomArray;

class Exactly : public test::EveryExecution {
 protected:
  using Twin = std::function<void(const Index& at, ExactSum& sum)>;

  /// Every type in turn, and floats as often as all the others.
  static Type cell_type(int round) {
    return round % 2 == 0   ? static_cast<Type>(round / 2 % 11)
           : round % 8 == 1 ? Type::kFloat
                            : Type::kDouble;
  }

  Type result_for(Type cells) {
    if (cells >= Type::kFloat || random_.below(4) == 0) return Type::kDouble;
    return random_.below(2) == 0 ? Type::kInt64 : static_cast<Type>(random_.between(1, 8));
  }

  /// Of any number of axes, and about `cells` cells at most.
  Shape any_shape(double cells) {
    Shape shape(random_.below(8) == 0 ? random_.between(4, 8) : random_.between(1, 3));
    for (std::size_t axis = shape.size(); axis-- > 0;) {
      const double fair = std::pow(cells, 1.0 / static_cast<double>(axis + 1));
      shape[axis] = random_.below(60) == 0
                        ? 0
                        : random_.between(1, static_cast<int>(std::max(1.5 * fair, 2.0)));
      cells /= std::max(static_cast<double>(shape[axis]), 1.0);
    }
    return shape;
  }

  void add_any_box(const Shape& shape, Index& begins, Index& ends) {
    for (const std::int64_t length : shape) {
      begins.push_back(random_.below(3) == 0 ? 0 : random_.between<std::int64_t>(0, length));
      ends.push_back(random_.below(3) == 0 ? length : random_.between(begins.back(), length));
    }
  }

  /// Holds what `make` gives to the twin's sums, or to an overflow if one of those does not fit.
  /// Only one cell in `sparseness` is compared.
  void compare(const std::function<Array()>& make, const Shape& shape, Type result,
               const Twin& twin, std::uint64_t sparseness = 1) {
    std::optional<Array> found;
    try {
      found = make();
      ASSERT_EQ(found->shape(), shape);
    } catch (const LimitError& error) {
      ASSERT_EQ(error.cause(), Cause::kSumOverflow);
    }
    bool overflows = false;
    std::size_t cell = 0;
    naive::for_each_index(Index(shape.size()), shape, [&](const Index& at) {
      if (++cell, HasFailure() || random_.below(sparseness) != 0) return;
      ExactSum sum;
      twin(at, sum);
      naive::with_cell_type(result, [&]<class T>(T) {
        overflows = overflows || !sum.as<T>();
        if (!found || overflows) return;
        const T value = found->cells<T>()[cell - 1];
        if (!naive::same_bits(value, *sum.as<T>()))
          ADD_FAILURE() << +value << " for " << +*sum.as<T>() << " at cell " << cell - 1;
      });
    });
    ASSERT_EQ(overflows, !found);
  }

  void compare_windows(const RandomArray& array, const Shape& sizes, Edge edge, Type result,
                       std::uint64_t sparseness = 1) {
    SCOPED_TRACE(testing::PrintToString(array.view().shape) + " by " +
                 testing::PrintToString(sizes) + ", edge " +
                 std::to_string(static_cast<int>(edge)));
    Shape shape = array.view().shape;
    for (std::size_t axis = 0; axis < shape.size() && edge == Edge::kValid; ++axis)
      shape[axis] = std::max<std::int64_t>(shape[axis] - sizes[axis] + 1, 0);
    const auto twin = [&](Index begin, ExactSum& sum) {
      Index end = begin;
      for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        if (edge != Edge::kValid) begin[axis] -= sizes[axis] / 2;
        end[axis] = begin[axis] + sizes[axis];
      }
      array.add_box(begin, end, edge == Edge::kWrap, sum);
    };
    compare([&] { return window_sums(array.view(), sizes, edge, result, GetParam()); }, shape,
            result, twin, sparseness);
  }

  void compare_table(const RandomArray& array, std::int64_t boxes, Type result,
                     std::uint64_t sparseness = 1) {
    const Shape& shape = array.view().shape;
    SCOPED_TRACE(testing::PrintToString(shape));
    const Table table(array.view(), GetParam());
    Index begins;
    Index ends;
    for (std::int64_t box = 0; box < boxes; ++box) add_any_box(shape, begins, ends);
    const auto part = [&](const Index& all, std::int64_t box) {
      return Index(all.begin() + box * std::ssize(shape),
                   all.begin() + (box + 1) * std::ssize(shape));
    };
    const auto twin = [&](const Index& at, ExactSum& sum) {
      array.add_box(part(begins, at[0]), part(ends, at[0]), false, sum);
    };
    compare([&] { return table.sums({begins, ends}, result, GetParam()); }, {boxes}, result, twin,
            sparseness);

    std::vector<Range> first(shape.size());
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
      first[axis] = {begins[axis], ends[axis]};
    naive::with_cell_type(result, [&]<class T>(T) {
      compare([&] { return Array(std::make_shared<T>(table.sum<T>(first)), result, {1}); }, {1},
              result, twin);
    });
  }

  void compare_boxes(Type type, const Shape& shape, std::int64_t boxes, Type result,
                     std::uint64_t sparseness = 1) {
    SCOPED_TRACE(testing::PrintToString(shape));
    const RandomArray values(random_, type, {boxes});
    Index begins;
    Index ends;
    for (std::int64_t box = 0; box < boxes; ++box) add_any_box(shape, begins, ends);
    const auto twin = [&](const Index& at, ExactSum& sum) {
      for (std::int64_t box = 0; box < boxes; ++box) {
        bool holds = true;
        for (std::size_t axis = 0, i = box * at.size(); axis < at.size(); ++axis, ++i)
          holds = holds && begins[i] <= at[axis] && at[axis] < ends[i];
        if (holds) values.add_cell({box}, sum);
      }
    };
    compare([&] { return add_boxes(shape, {begins, ends}, values.view(), result, GetParam()); },
            shape, result, twin, sparseness);
  }

  /// Each execution draws other cases.
  runtime::Random random_{GetParam().threads + 10 * GetParam().simd.size()};
};

TEST_P(Exactly, SumsWindows) {
  for (int round = 0; round < 660 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const RandomArray array(random_, cell_type(round), any_shape(80));
    Shape sizes;
    double room = 60;
    for (const std::int64_t length : array.view().shape) {
      const auto most = std::min<std::int64_t>(random_.below(3) == 0 ? 3 * length + 2 : 4,
                                               std::max(static_cast<int>(room), 1));
      room /= static_cast<double>(sizes.emplace_back(random_.between<std::int64_t>(1, most)));
    }
    compare_windows(array, sizes, static_cast<Edge>(round % 3), result_for(cell_type(round)));
  }
}

TEST_P(Exactly, SumsBoxes) {
  for (int round = 0; round < 440 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    compare_table(RandomArray(random_, cell_type(round), any_shape(round % 5 == 0 ? 900 : 60)), 20,
                  result_for(cell_type(round)));
  }
}

TEST_P(Exactly, AddsToBoxes) {
  for (int round = 0; round < 440 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    compare_boxes(cell_type(round), any_shape(80), random_.between(0, 30),
                  result_for(cell_type(round)));
  }
}

// These are cut into chunks, and into bands for the threads.
TEST_P(Exactly, SumsLargeArrays) {
  const std::vector<std::pair<Shape, Shape>> jobs{
      {{100'000}, {2500}},         {{90, 1100}, {7, 40}},     {{40, 850, 3}, {5, 9, 1}},
      {{3, 20, 1700}, {1, 45, 3}}, {{35, 45, 65}, {3, 4, 1}}, {{50'000, 2}, {31, 2}}};
  for (int round = 0; round < 12 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const auto& [shape, sizes] = jobs[round / 2];
    const Type type = cell_type(round + 2 * random_.between(0, 10));
    const RandomArray array(random_, type, shape);
    compare_windows(array, sizes, static_cast<Edge>(random_.below(3)), Type::kDouble, 1000);
    compare_table(array, 2, Type::kDouble);
    compare_boxes(type, shape, 1100, Type::kDouble, 2000);
  }
  compare_table(RandomArray(random_, Type::kDouble, {6, 7}), 40'000, Type::kDouble, 50);
}

// A sample of the cells suggests how to encode them, and it misses the odd one.
TEST_P(Exactly, NoticesOneCellUnlikeTheRest) {
  constexpr std::int64_t kSide = 301;
  std::vector<double> cells(kSide * kSide);
  for (double& cell : cells) cell = std::ldexp(static_cast<double>(random_.bits() >> 11), -53);
  const double infinity = std::numeric_limits<double>::infinity();
  for (const double odd : {0.5, -0.0, 7.9, -8.0, 8.1, 70.0, -1e300, 0x1p-88, 0x1p-90, 0x1p-1074,
                           infinity, std::nan("")}) {
    for (const std::int64_t at : {kSide * kSide - 1, std::int64_t{2000}}) {
      cells[0] = at == 2000 && std::isinf(odd) ? std::nan("") : 0;
      const double before = std::exchange(cells[at], odd);
      const double other = std::exchange(cells[at - 1], -cells[at - 2]);
      for (const Shape& shape : {Shape{kSide * kSide}, Shape{kSide, kSide}}) {
        const Shape sizes = shape.size() == 1 ? Shape{3} : Shape{2, 3};
        const Array sums =
            window_sums(view_of(cells.data(), shape), sizes, Edge::kZero, {}, GetParam());
        ExactSum expected;
        for (std::size_t row = 0; row < shape.size(); ++row) {
          for (int back = 0; back < 3; ++back) expected.add(cells[at - row * kSide - back]);
        }
        EXPECT_PRED2(naive::same_bits<double>, sums.cells<double>()[at - 1], *expected.as<double>())
            << odd;
      }
      cells[at] = before;
      cells[at - 1] = other;
    }
  }
}

// Every digit is as large as it can be, in every cell.
TEST_P(Exactly, LeavesRoomForTheLargestSums) {
  for (int bits = 1; bits <= 53; ++bits) {
    for (const double sign : {1, -1}) {
      const std::vector cells(8, sign * (std::ldexp(1, bits) - 1));
      for (const std::int64_t size : {std::int64_t{1}, std::int64_t{1024}, kMaxCells}) {
        const Array sums =
            window_sums(view_of(cells.data(), {8}), {size}, Edge::kWrap, {}, GetParam());
        ASSERT_EQ(sums.cells<double>()[3], cells[0] * static_cast<double>(size)) << bits;
      }
    }
  }
  const std::vector<double> extremes{0x1p1000, 0x1p-1074, -0x1p1000, 0};
  EXPECT_EQ(window_sums(view_of(extremes.data(), {4}), {kMaxCells}, Edge::kWrap, {}, GetParam())
                .cells<double>()[0],
            0x1p-1032);
  const std::vector<std::uint16_t> shorts{65535};
  EXPECT_EQ(window_sums(view_of(shorts.data(), {1}), {kMaxCells}, Edge::kWrap, {}, GetParam())
                .cells<std::int64_t>()[0],
            65535 * kMaxCells);
}

ACCRUE_ON_EVERY_EXECUTION(Exactly);

}  // namespace
}  // namespace accrue::sums
