// A rank is one cache miss (see digit_line.hpp), so a batch is only as fast as the number of
// misses it keeps in flight. It goes through one level at a time, and asks for the lines of a
// later query while it answers this one.

#include "count/symbols/digit_kernels.hpp"

#include <algorithm>
#include <array>

#include "runtime/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "count/symbols/digit_kernels.cpp"
#include <hwy/foreach_target.h>  // Must precede highway.h.

#include "count/byte_masks-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::count::HWY_NAMESPACE {
namespace {

template <class Line>
void pack_lines(std::span<const std::uint8_t> digits, Line* line, std::uint64_t* totals) {
  std::array<std::uint32_t, Line::kRadix> seen{};
  for (std::size_t done = 0; done < digits.size(); ++line) {
    for (unsigned word = 0; word < Line::kWords; ++word, done += 64) {
      for (unsigned bit = 0; bit < Line::kBits; ++bit) {
        line->planes[word][bit] = bytes_equal<64>(&digits[done], 1U << bit, 1U << bit);
      }
      if (word >= Line::kFirstCountedWord) {
        std::ranges::copy(seen, line->counts[word - Line::kFirstCountedWord].begin());
      }
#pragma GCC unroll 16
      for (unsigned digit = 0; digit < Line::kRadix; ++digit) {
        seen[digit] += __builtin_popcountll(line->matches(word, digit));
      }
    }
  }
  std::ranges::copy(seen, totals);
}

void pack(unsigned bits, std::span<const std::uint8_t> digits, std::byte* lines,
          std::uint64_t* totals) {
  with_line_type(bits,
                 [&]<class Line>() { pack_lines(digits, reinterpret_cast<Line*>(lines), totals); });
}

/// A level's arrays, typed, and held where the compiler can keep them in registers.
template <unsigned Bits>
class Ranker {
 public:
  using Line = DigitLine<Bits>;

  HWY_INLINE explicit Ranker(const DigitLevel& level)
      : lines_(level.lines.unchecked<Line>()),
        starts_(level.starts.unchecked<std::uint64_t>()),
        shift_(level.field.shift) {}

  // Into the L2 cache only, which can wait for about twice as many lines at once as the L1.
  HWY_INLINE void prefetch(const Query& query) const {
    __builtin_prefetch(&lines_[query.begin / Line::kDigits], 0, 2);
    __builtin_prefetch(&lines_[query.end / Line::kDigits], 0, 2);
  }

  [[nodiscard]] HWY_INLINE std::uint64_t descend(std::size_t digit, std::uint64_t position) const {
    const std::uint64_t line = position / Line::kDigits;
    return starts_[line / Line::kPerSuperblock * Line::kRadix + digit] +
           lines_[line].rank(digit, position % Line::kDigits);
  }

  HWY_INLINE void descend(Query& query) const {
    const std::size_t digit = (query.symbol >> shift_) % Line::kRadix;
    const std::uint64_t begin = descend(digit, query.begin);
    query.end = descend(digit, query.end);
    query.begin = begin;
  }

 private:
  const Line* lines_;
  const std::uint64_t* starts_;
  unsigned shift_;
};

std::uint64_t descend(const DigitLevel& level, unsigned digit, std::uint64_t position) {
  if (level.lines.is_saved()) level.check(position);
  switch (level.field.bits) {
    case 2: return Ranker<2>(level).descend(digit, position);
    case 3: return Ranker<3>(level).descend(digit, position);
    default: return Ranker<4>(level).descend(digit, position);
  }
}

std::uint64_t count_one(std::span<const DigitLevel> levels, std::uint32_t code, std::uint64_t begin,
                        std::uint64_t end) {
  Query query{code, begin, end};
  for (const DigitLevel& level : levels) {
    if (HWY_UNLIKELY(level.lines.is_saved())) {
      level.check(query.begin);
      level.check(query.end);
    }
    switch (level.field.bits) {
      case 2: Ranker<2>(level).descend(query); break;
      case 3: Ranker<3>(level).descend(query); break;
      default: Ranker<4>(level).descend(query);
    }
  }
  return query.end - query.begin;
}

template <unsigned Bits>
void descend_prefetching(const Ranker<Bits> ranker, std::span<Query> queries) {
  const std::size_t ahead = std::min<std::size_t>(64, queries.size());
  for (const Query& query : queries.first(ahead)) ranker.prefetch(query);
  for (std::size_t i = ahead; i < queries.size(); ++i) {
    ranker.prefetch(queries[i]);
    ranker.descend(queries[i - ahead]);
  }
  for (Query& query : queries.last(ahead)) ranker.descend(query);
}

void descend_all(const DigitLevel& level, std::span<Query> queries) {
  if (level.lines.is_saved()) {
    for (const Query& query : queries) {
      level.check(query.begin);
      level.check(query.end);
    }
  }
  switch (level.field.bits) {
    case 2: return descend_prefetching(Ranker<2>(level), queries);
    case 3: return descend_prefetching(Ranker<3>(level), queries);
    default: return descend_prefetching(Ranker<4>(level), queries);
  }
}

const DigitKernels& all_digit_kernels() {
  static constexpr DigitKernels kKernels{pack, descend, count_one, descend_all};
  return kKernels;
}

}  // namespace
}  // namespace accrue::count::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::count {

HWY_EXPORT(all_digit_kernels);

const DigitKernels& digit_kernels(const Execution& execution) {
  return ACCRUE_DISPATCH(all_digit_kernels, execution)();
}

}  // namespace accrue::count
#endif
