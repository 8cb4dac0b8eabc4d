// The summed-area subtraction without the table, for a vector of patches at once. Each row adds
// its entering cells to the column counters and takes the leaving ones away. Along the row, the
// count gains one column and loses another:
//
//     leaving column  ->  - . . . . +  <- entering column
//                         - . . o . +
//                         - . . . . +

#include "life/dense/strip_kernel.hpp"

#include <utility>

#include "runtime/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "life/dense/strip_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "life/dense/counter-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::life::HWY_NAMESPACE {
namespace {

/// Counts `height` cells down from each of `count` vectors.
template <class Column>
HWY_NOINLINE void start_columns(const Word* top, std::int64_t pitch, std::int64_t height,
                                std::int64_t count, Word* columns) {
  for (std::int64_t x = 0; x < count; ++x, columns += Column::kWords) {
    Column column = Column::zero();
    const Word* cell = top + x * kSliceWords;
    std::int64_t left = height;
    for (; left >= 4; left -= 4, cell += 4 * pitch) {
      const Slice carry = column.template fold<false>(
          load(cell), load(cell + pitch), load(cell + 2 * pitch), load(cell + 3 * pitch));
      column.template count<2>(carry, hn::Zero(kSlice));
    }
    for (; left > 0; --left, cell += pitch) column.count(load(cell), hn::Zero(kSlice));
    column.save(columns);
  }
}

template <class Column>
HWY_NOINLINE void lower_columns(const Word* entering, const Word* leaving, std::int64_t count,
                                Word* columns) {
  for (std::int64_t i = 0; i < count * kSliceWords; i += kSliceWords, columns += Column::kWords) {
    Column column = Column::from(columns);
    column.count(load(entering + i), load(leaving + i));
    column.save(columns);
  }
}

template <class Count>
HWY_INLINE void slide(Count& count, const Word* centre, std::span<const EdgeRows> edge) {
  for (const auto& [in, out] : edge) {
    const Slice carry = count.template fold<false>(load(centre + in[0]), load(centre + in[1]),
                                                   load(centre + in[2]), load(centre + in[3]));
    const Slice borrow = count.template fold<true>(load(centre + out[0]), load(centre + out[1]),
                                                   load(centre + out[2]), load(centre + out[3]));
    count.template count<2>(carry, borrow);
  }
}

/// The count of the cell just left of the strip's first, from which all others slide.
template <class Count, class Column>
Count start_strip(const Strip& strip) {
  const Layout& layout = strip.layout;
  Count count = Count::zero();
  Word* columns = strip.columns;
  for (const Box& box : strip.plan.tall) {
    start_columns<Column>(strip.cells + layout.word({box.x - 1, box.y}), layout.pitch, box.height,
                          strip.width + box.width, columns);
    for (std::int64_t x = 0; x < box.width; ++x) {
      count.add_difference(Column::from(columns + x * Column::kWords), Column::zero());
    }
    columns += (strip.width + box.width) * Column::kWords;
  }
  for (const Box& box : strip.plan.flat) {
    for (std::int64_t i = 0; i < box.width * box.height; ++i) {
      const Offset at{box.x - 1 + i % box.width, box.y + i / box.width};
      count.count(load(strip.cells + layout.word(at)), hn::Zero(kSlice));
    }
  }
  return count;
}

/// A count exceeds a threshold when adding the threshold's complement carries. Each cell picks the
/// digits of its own threshold, for birth or for survival, so that one addition serves both.
template <int kDigits>
HWY_INLINE Slice exceeds(const Counter<kDigits>& count, const std::array<When, kMaxDigits>& digits,
                         const Slice* masks) {
  Slice carry = count.digits[0] & masks[static_cast<int>(digits[0])];
  HWY_UNROLL(20)
  for (int i = 1; i < kDigits; ++i) {
    carry = carry_of(carry, count.digits[i], masks[static_cast<int>(digits[i])]);
  }
  return carry;
}

template <int kDigits>
HWY_NOINLINE void judge_row(const Strip& strip, std::int64_t y, const Counter<kDigits>& first) {
  using Column = Counter<column_digits(kDigits)>;
  const std::span tall = strip.plan.tall;
  const std::span thresholds = strip.plan.thresholds;
  const std::span rightward = strip.rightward;
  const int at_zero = static_cast<int>(strip.plan.verdict_at_zero);
  const std::int64_t width = strip.width;
  const std::int64_t pitch = strip.layout.pitch;
  const std::int64_t unread_row = (strip.layout.radius.dy + 1) * pitch;
  const Word* centre = strip.cells + y * pitch;
  Word* next = strip.next + y * pitch;
  const Word* first_column = strip.columns;

  Counter<kDigits> count = first;
  Slice masks[4] = {hn::Zero(kSlice), {}, {}, hn::Not(hn::Zero(kSlice))};  // By `When`.
  for (std::int64_t x = 0; x < width; ++x, centre += kSliceWords, next += kSliceWords) {
    __builtin_prefetch(centre + unread_row, 0, 2);
    __builtin_prefetch(next + pitch, 1, 2);
    const Slice alive = load(centre);
    masks[static_cast<int>(When::kIfDead)] = hn::Not(alive);
    masks[static_cast<int>(When::kIfAlive)] = alive;

    const Word* leaving = first_column + x * Column::kWords;
    for (const Box& box : tall) {
      const Word* entering = leaving + box.width * Column::kWords;
      count.add_difference(Column::from(entering), Column::from(leaving));
      leaving = entering + width * Column::kWords;
    }
    slide(count, centre, rightward);

    Slice verdict = masks[at_zero];
    for (const auto& threshold : thresholds) verdict = verdict ^ exceeds(count, threshold, masks);
    store(verdict, next);
  }
}

template <int kDigits>
void judge(const Strip& strip) {
  using Column = Counter<column_digits(kDigits)>;
  const Layout& layout = strip.layout;
  auto first = start_strip<Counter<kDigits>, Column>(strip);
  for (std::int64_t y = 0;;) {
    judge_row(strip, y, first);
    if (strip.after_row) strip.after_row(y);
    if (++y == layout.height) break;

    slide(first, strip.cells + layout.word({-1, y}), strip.downward);
    Word* columns = strip.columns;
    for (const Box& box : strip.plan.tall) {
      const Word* leaving = strip.cells + layout.word({box.x - 1, y + box.y - 1});
      lower_columns<Column>(leaving + box.height * layout.pitch, leaving, strip.width + box.width,
                            columns);
      columns += (strip.width + box.width) * Column::kWords;
    }
  }
}

void copy_rows(std::span<const RowCopy> copies, Word* first, std::int64_t width) {
  for (const RowCopy& copy : copies) {
    const Slice replace = hn::Set(kSlice, copy.replace);
    const Slice take = hn::Set(kSlice, copy.take);
    const int up = std::max(copy.shift, 0);
    const int down = std::max(-copy.shift, 0);
    const Word* from = first + copy.from;
    Word* to = first + copy.to;
    for (std::int64_t i = 0; i < width * kSliceWords; i += kSliceWords) {
      const Slice moved = hn::ShiftRightSame(hn::ShiftLeftSame(load(from + i), up), down);
      store(hn::AndNot(replace, load(to + i)) | (moved & take), to + i);
    }
  }
}

/// Swaps the off-diagonal quarters of every square of side 2 * `kHalf`, then does the same inside
/// the quarters.
template <int kHalf>
void transpose(Word* vectors) {
  const Slice low = hn::Set(kSlice, ~Word{0} / ((Word{1} << kHalf) + 1));
  for (int square = 0; square < kWordBits; square += 2 * kHalf) {
    for (int i = square; i < square + kHalf; ++i) {
      Word* upper = vectors + i * kSliceWords;
      Word* lower = upper + kHalf * kSliceWords;
      const Slice a = load(upper);
      const Slice b = load(lower);
      const Slice differ = (hn::ShiftRight<kHalf>(a) ^ b) & low;
      store(a ^ hn::ShiftLeft<kHalf>(differ), upper);
      store(b ^ differ, lower);
    }
  }
  if constexpr (kHalf > 1) transpose<kHalf / 2>(vectors);
}

template <std::size_t kIndex = 0>
auto judge_for(int digits) -> void (*)(const Strip&) {
  if constexpr (kIndex + 1 < kCompiledDigits.size()) {
    if (digits > kCompiledDigits[kIndex]) return judge_for<kIndex + 1>(digits);
  }
  return judge<kCompiledDigits[kIndex]>;
}

}  // namespace

StripKernel kernel_for(int digits) {
  return {kSliceWords, judge_for(digits), copy_rows, transpose<kWordBits / 2>};
}

}  // namespace accrue::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::life {

HWY_EXPORT(kernel_for);

StripKernel strip_kernel(int digits, const Execution& execution) {
  return ACCRUE_DISPATCH(kernel_for, execution)(digits);
}

}  // namespace accrue::life
#endif
