// A rank is one cache miss (see digit_line.hpp), so a batch is only as fast as the number of
// misses it keeps in flight. It goes through one level at a time, and asks for the lines of a
// later query while it answers this one.

#include <algorithm>
#include <array>

#include "count/ranges.hpp"
#include "count/symbols/wavelet_matrix.hpp"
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
        starts_end_(starts_ + level.starts.size<std::uint64_t>()) {}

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

  /// By the digit of the query's code that lies `shift` bits up.
  HWY_INLINE void descend(Query& query, unsigned shift) const {
    const std::size_t digit = (query.symbol >> shift) % Line::kRadix;
    const std::uint64_t begin = descend(digit, query.begin);
    query.end = descend(digit, query.end);
    query.begin = begin;
  }

  /// The steps that wait for one line fill the processor's queues, so unless both are asked for
  /// first, the second miss starts only when the first is over.
  HWY_INLINE void descend_alone(Query& query, unsigned shift) const {
    __builtin_prefetch(&lines_[query.begin / Line::kDigits]);
    __builtin_prefetch(&lines_[query.end / Line::kDigits]);
    descend(query, shift);
  }

  /// Where `descend` would lead if the digits of the superblock were spread evenly, which is known
  /// without waiting for a line.
  [[nodiscard]] HWY_INLINE std::uint64_t guess(std::size_t digit, std::uint64_t position) const {
    constexpr std::uint64_t kSuperblock = Line::kDigits * Line::kPerSuperblock;
    const std::uint64_t* start = &starts_[position / kSuperblock * Line::kRadix + digit];
    const std::uint64_t* next = starts_end_ - start > Line::kRadix ? start + Line::kRadix : start;
    return *start + (*next - *start) * (position % kSuperblock) / kSuperblock;
  }

  /// Asks for the two lines that are nearest to a guess.
  HWY_INLINE void prefetch_around(std::uint64_t position) const {
    const auto address =
        reinterpret_cast<std::uintptr_t>(lines_) + position * sizeof(Line) / Line::kDigits;
    // NOLINTBEGIN(performance-no-int-to-ptr): the first may lie before the array.
    __builtin_prefetch(reinterpret_cast<const void*>(address - sizeof(Line) / 2));
    __builtin_prefetch(reinterpret_cast<const void*>(address + sizeof(Line) / 2));
    // NOLINTEND(performance-no-int-to-ptr)
  }

 private:
  const Line* lines_;
  const std::uint64_t* starts_;
  const std::uint64_t* starts_end_;
};

std::uint64_t descend(const DigitLevel& level, unsigned digit, std::uint64_t position) {
  if (level.lines.is_saved()) level.check(position);
  switch (level.field.bits) {
    case 2: return Ranker<2>(level).descend(digit, position);
    case 3: return Ranker<3>(level).descend(digit, position);
    default: return Ranker<4>(level).descend(digit, position);
  }
}

std::uint64_t count_one(const DigitLevel* levels, std::uint32_t code, std::uint64_t begin,
                        std::uint64_t end) {
  Query query{code, begin, end};
  for (bool is_last = false; !is_last; is_last = levels++->field.shift == 0) {
    const DigitLevel& level = *levels;
    if (HWY_UNLIKELY(level.lines.is_saved())) {
      level.check(query.begin);
      level.check(query.end);
    }
    switch (level.field.bits) {
      case 2: Ranker<2>(level).descend_alone(query, level.field.shift); break;
      case 3: Ranker<3>(level).descend_alone(query, level.field.shift); break;
      default: Ranker<4>(level).descend_alone(query, level.field.shift);
    }
  }
  return query.end - query.begin;
}

/// These two are for levels in memory that have digits of these widths. The fewer instructions a
/// query takes, the more of its misses overlap the next's.
template <unsigned Bits>
std::uint64_t count_in_one(const DigitLevel* levels, std::uint32_t code, std::uint64_t begin,
                           std::uint64_t end) {
  Query query{code, begin, end};
  Ranker<Bits>(*levels).descend_alone(query, 0);
  return query.end - query.begin;
}

/// The lines of the second level are guessed, so that they come together with those of the first.
template <unsigned High, unsigned Low>
std::uint64_t count_in_two(const DigitLevel* levels, std::uint32_t code, std::uint64_t begin,
                           std::uint64_t end) {
  const Ranker<High> first(levels[0]);
  const Ranker<Low> second(levels[1]);
  second.prefetch_around(first.guess(code >> Low, begin));
  second.prefetch_around(first.guess(code >> Low, end));
  Query query{code, begin, end};
  first.descend(query, Low);
  second.descend(query, 0);
  return query.end - query.begin;
}

DigitKernels::Counter counter_for(std::span<const DigitLevel> levels) {
  const unsigned code_bits = levels.front().field.bits + levels.front().field.shift;
  constexpr std::array<DigitKernels::Counter, 7> kByCodeBits{
      count_in_one<2>,    count_in_one<3>,    count_in_one<4>,   count_in_two<3, 2>,
      count_in_two<3, 3>, count_in_two<4, 3>, count_in_two<4, 4>};
  return code_bits > 8 || levels.front().lines.is_saved() ? count_one : kByCodeBits[code_bits - 2];
}

/// `enter(i)` gives query i when its lines are to be asked for. It waits in `queries`, and
/// `leave(i, query)` is given it once it has descended.
template <unsigned Bits>
HWY_INLINE void descend_prefetching(const DigitLevel& level, std::span<Query> queries,
                                    const auto& enter, const auto& leave) {
  const Ranker<Bits> ranker(level);
  const auto descend_one = [&, shift = level.field.shift](std::size_t i) HWY_ATTR {
    Query query = queries[i];
    ranker.descend(query, shift);
    leave(i, query);
  };
  const std::size_t ahead = std::min<std::size_t>(64, queries.size());
  for (std::size_t i = 0; i < ahead; ++i) ranker.prefetch(enter(i));
  for (std::size_t i = ahead; i < queries.size(); ++i) {
    ranker.prefetch(enter(i));
    descend_one(i - ahead);
  }
  for (std::size_t i = queries.size() - ahead; i < queries.size(); ++i) descend_one(i);
}

HWY_INLINE void descend_all(const DigitLevel& level, std::span<Query> queries, const auto& enter,
                            const auto& leave) {
  switch (level.field.bits) {
    case 2: return descend_prefetching<2>(level, queries, enter, leave);
    case 3: return descend_prefetching<3>(level, queries, enter, leave);
    default: return descend_prefetching<4>(level, queries, enter, leave);
  }
}

// Encoding and answering are done within the first and last passes, while those wait for memory.
HWY_FLATTEN void count_all(std::span<const DigitLevel> levels, const Alphabet& alphabet,
                           std::span<const Query> asked, std::span<Query> room,
                           std::uint64_t* answers) {
  const auto encode = [=, &alphabet, length = levels.front().length](std::size_t i) {
    const auto [symbol, begin, end] = asked[i];
    require_range(begin, end, length);
    const std::uint64_t code = alphabet.code(symbol);
    return room[i] =
               Query{static_cast<Symbol>(code), begin, code == Alphabet::kAbsent ? begin : end};
  };
  const auto resume = [=](std::size_t i) { return room[i]; };
  const auto keep = [=](std::size_t i, const Query& query) {
    room[i].begin = query.begin;
    room[i].end = query.end;
  };
  const auto answer = [=](std::size_t i, const Query& query) {
    answers[i] = query.end - query.begin;
  };
  const bool is_saved = levels.front().lines.is_saved();
  for (std::size_t i = 0; is_saved && i < room.size(); ++i) encode(i);
  for (const DigitLevel& level : levels) {
    for (std::size_t i = 0; is_saved && i < room.size(); ++i) {
      level.check(room[i].begin);
      level.check(room[i].end);
    }
    const bool is_last = &level == &levels.back();
    if (&level == &levels.front() && !is_saved) {
      is_last ? descend_all(level, room, encode, answer) : descend_all(level, room, encode, keep);
    } else {
      is_last ? descend_all(level, room, resume, answer) : descend_all(level, room, resume, keep);
    }
  }
}

const DigitKernels& all_digit_kernels() {
  static constexpr DigitKernels kKernels{pack, descend, counter_for, count_all};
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
