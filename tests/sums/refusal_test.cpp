// What is refused, and what memory the rest takes.

#include <gmock/gmock.h>

#include <atomic>

#include "accrue/sums/table.hpp"
#include "accrue/sums/windows.hpp"
#include "support/errors.hpp"

namespace accrue::sums {
namespace {

using Numbers = std::vector<std::int64_t>;

/// Any number of cells that all hold `value`.
template <class T>
View repeated(const T& value, const Shape& shape) {
  return {&value, type_of<T>(), shape, Numbers(shape.size())};
}

TEST(Sums, NameTheBoxThatIsWrong) {
  const Table table(repeated(1, {4, 5}));
  EXPECT_EQ(table.sum<int>({{1, 4}, {5, 5}}), 0);
  EXPECT_REFUSED(table.sum<int>({{3, 1}, {0, 5}}), InputError,
                 "from 3 to 1 along axis 0, which is reversed");
  EXPECT_REFUSED(table.sum<int>({{0, 4}, {-1, 5}}), InputError,
                 "axis 1, which is not inside 0 to 5");
  EXPECT_REFUSED(table.sum<int>({{0, 4}}), InputError, "needs 2 ranges, not 1");
  EXPECT_REFUSED(table.sums({Numbers{0, 0, 0, 0}, Numbers{1, 1, 1, 6}}), InputError,
                 "box 1 runs from 0 to 6");
  EXPECT_REFUSED(table.sums({Numbers{0, 0, 0}, Numbers{1, 1, 1}}), InputError, "each box needs 2");
  EXPECT_REFUSED(add_boxes({4}, {Numbers{0}, Numbers{5}}, repeated(1, {1})), InputError, "box 0");
  EXPECT_REFUSED(add_boxes({4}, {Numbers{0}, Numbers{4}}, repeated(1, {2})), InputError,
                 "each of the 1 boxes");
}

TEST(Sums, RefuseAShapeThatHasNoMeaning) {
  EXPECT_REFUSED(Table(repeated(1, {})), InputError, "from 1 to 8 axes, not 0");
  EXPECT_REFUSED(Table(repeated(1, Shape(9, 1))), InputError, "not 9");
  EXPECT_REFUSED(Table(repeated(1, {2, -1})), InputError, "length of -1");
  EXPECT_REFUSED(Table(repeated(1, {INT64_MAX, 4, 0})), LimitError, "too large");
  EXPECT_REFUSED(Table({nullptr, Type::kBool, {1}}), InputError, "no data");
  EXPECT_REFUSED(Table({"", Type::kBool, {1}, {1, 1}}), InputError, "2 strides");
  EXPECT_REFUSED(add_boxes({1LL << 32, 1LL << 32}, {}, repeated(1, {0})), LimitError, "too large");
  EXPECT_REFUSED(window_sums(repeated(1, {3}), {0}), InputError, "at least 1, not 0");
  EXPECT_REFUSED(window_sums(repeated(1, {3, 3}), {}), InputError, "needs 1 or 2 sizes, not 0");
  EXPECT_REFUSED(window_sums(repeated(1, {3, 3}), {INT64_MAX}, Edge::kWrap), LimitError,
                 "a window of");
  EXPECT_EQ(window_sums(repeated(1, {3, 3}), {INT64_MAX}).cells<std::int64_t>()[0], 9);
  EXPECT_EQ(window_sums(repeated(1, {3, 3}), {INT64_MAX, 2}, Edge::kValid).shape(), (Shape{0, 2}));
}

TEST(Sums, AreOnlyOfATypeThatHoldsThem) {
  const Table table(repeated(INT64_MAX, {3}));
  EXPECT_EQ(table.sum<std::uint64_t>({{0, 2}}), UINT64_MAX - 1);
  EXPECT_REFUSED(table.sum<std::uint64_t>({{0, 3}}), LimitError,
                 "27670116110564327421, which does not fit in uint64");
  EXPECT_REFUSED(table.sum<float>({{0, 1}}), InputError, "integers or float64, not float32");
  EXPECT_REFUSED(window_sums(repeated(0.5, {3}), {1}, Edge::kZero, Type::kBool), InputError,
                 "integers or floats, not bool");
  EXPECT_REFUSED(window_sums(repeated(1, {3}), {1}).cells<int>(), InputError, "int64, not int32");
  EXPECT_EQ(Table({"\2\377", Type::kBool, {3}}).sum<int>({{0, 3}}), 2);
}

TEST(Sums, KeepTotalsAsNarrowAsTheDataAllows) {
  EXPECT_EQ(Table(repeated(std::int64_t{-7}, {100})).memory_size(), 400U);
  EXPECT_EQ(Table(repeated(INT32_MAX, {100})).memory_size(), 800U);
  EXPECT_EQ(Table(repeated(1.0 / 3, {100})).memory_size(), 1600U);
  EXPECT_EQ(Table(repeated(0.1F, {100})).memory_size(), 800U);
}

TEST(Sums, KeepToTheMemoryAllowed) {
  constexpr std::uint64_t kResult = 8 * 512 * 512;
  const double third = 1.0 / 3;
  const View cells = repeated(third, {512, 512});
  EXPECT_EQ(window_sums(cells, {301}, Edge::kZero, {}, {.max_memory = kResult + 100'000}).size(),
            512U * 512);
  EXPECT_REFUSED_FOR(window_sums(cells, {3}, Edge::kZero, {}, {.max_memory = kResult - 1}),
                     LimitError, Cause::kMemory);
  EXPECT_REFUSED_FOR(Table(cells, {.max_memory = 2 * kResult - 1}), LimitError, Cause::kMemory);
  EXPECT_REFUSED_FOR(Table(repeated(third, {kMaxCells})), LimitError, Cause::kMemory);
}

TEST(Sums, ReportProgressAndCanBeCancelled) {
  std::atomic<bool> cancel = false;
  const auto watch = [&](const Progress& progress) { cancel = progress.task == "sum"; };
  EXPECT_THROW(static_cast<void>(window_sums(
                   repeated(true, {1LL << 40}), {1LL << 40}, Edge::kValid, {},
                   {.on_progress = [&](const Progress&) { cancel = true; }, .cancel = &cancel})),
               Cancelled);
  cancel = false;
  EXPECT_THROW(
      Table(repeated(true, {4000, 4000}), {.threads = 1, .on_progress = watch, .cancel = &cancel}),
      Cancelled);
}

}  // namespace
}  // namespace accrue::sums
