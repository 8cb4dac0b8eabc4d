// The kernel for rules of range 1, which the patches, the sparse stepper and HashLife share. It
// steps a square window in place. A lane holds a whole row, with the leftmost cell in its lowest
// bit:
//
//     vector 0 | row 0 | row 1 | ... |      A cell's neighbours in its row are a shift of bits
//     away, vector 1 | row n | ...         |      and those above and below a shift of lanes.
//
// Each step spoils one more ring of cells at the window's edge. A *logic* gives the next rows from
// the rows above, the rows themselves and the rows below. There are three, the quickest first.

#if defined(ACCRUE_LIFE_ROWS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ACCRUE_LIFE_ROWS_INL
#undef ACCRUE_LIFE_ROWS_INL
#else
#define ACCRUE_LIFE_ROWS_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <type_traits>

#include "life/decay-inl.hpp"
#include "life/gate-inl.hpp"
#include "life/rule/rule_spec.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::life::HWY_NAMESPACE {

template <class Row>
struct RowWindow {
  using Tag = hn::CappedTag<Row, 64 / sizeof(Row)>;
  using Rows = hn::Vec<Tag>;
  static constexpr int kSide = 8 * sizeof(Row);
  static constexpr int kLanes = hn::MaxLanes(Tag());
  static constexpr int kVectors = kSide / kLanes;

  /// Vectors -1 and `kVectors` are blank.
  Rows padded[kVectors + 2];

  HWY_INLINE RowWindow() { padded[0] = padded[kVectors + 1] = hn::Zero(Tag()); }
  HWY_INLINE Rows& operator[](int index) { return padded[index + 1]; }
};

/// A vector's worth of rows from two that follow each other. It starts at the second row of
/// `first`, or else at its last.
template <bool kFromSecondRow, class Rows>
HWY_INLINE Rows rows_between(Rows first, Rows second) {
#if HWY_TARGET == HWY_SCALAR
  return kFromSecondRow ? second : first;
#else
  constexpr int kRowBytes = sizeof(hn::TFromV<Rows>);
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  constexpr int kSkip = kFromSecondRow ? kRowBytes / 4 : 16 - kRowBytes / 4;
  return Rows{_mm512_maskz_alignr_epi32(0xffff, second.raw, first.raw, kSkip)};
#else
  const hn::DFromV<Rows> d;
  if constexpr (sizeof(Rows) > 16) {
    (kFromSecondRow ? second : first) = hn::ConcatLowerUpper(d, second, first);
  }
  constexpr int kSkip = kFromSecondRow ? kRowBytes : 16 - kRowBytes;
  return hn::CombineShiftRightBytes<kSkip>(d, second, first);
#endif
#endif
}

/// The number of a cell's eight neighbours that are alive is ones + 2 (twos + more_twos) + 4 fours.
template <class Rows>
struct NeighbourCount {
  HWY_INLINE NeighbourCount(Rows above, Rows alive, Rows below) {
    const auto add_across = [](Rows sides, Rows middle, Rows& sum, Rows& carry) HWY_ATTR {
      const Rows west = sides + sides;
      const Rows east = hn::ShiftRight<1>(sides);
      sum = parity_of(west, east, middle);
      carry = carry_of(west, east, middle);
    };
    add_across(parity_of(above, below, alive), above ^ below, ones, more_twos);
    add_across(carry_of(above, below, alive), above & below, twos, fours);
  }

  Rows ones, twos, more_twos, fours;
};

/// B3/S23 alone.
struct LifeLogic {
  /// Roughly the vector instructions for one vector of rows.
  static constexpr int kCost = 20;

  explicit LifeLogic(const RuleSpec& /*rule*/) {}

  template <class Rows>
  HWY_INLINE Rows operator()(Rows above, Rows alive, Rows below) const {
    const NeighbourCount<Rows> count(above, alive, below);
    const Rows has_one_two =
        gate(count.twos, count.more_twos, count.fours,
             [](auto x, auto y, auto z) HWY_ATTR { return ((x ^ y) | z) ^ z; });
    return gate(has_one_two, count.ones, alive,
                [](auto x, auto y, auto z) HWY_ATTR { return x & (y | z); });
  }
};

/// Any rule that counts the eight neighbours. The verdict is a polynomial modulo 2 in the cell and
/// the digits of its count, and Horner's rule takes one gate for each term.
class CountLogic {
 public:
  static constexpr int kCost = 45;

  explicit CountLogic(const RuleSpec& rule) {
    for (int term = 0; term < kTerms; ++term) {
      bool is_present = false;
      for (int part = 0; part <= term; ++part) {
        if ((part & term) != part) continue;
        is_present ^= holds(part % 2 == 0 ? rule.birth : rule.survival, part / 2 + part % 2);
      }
      coefficients_[term] = is_present ? ~Word{0} : 0;
    }
  }

  template <class Rows>
  HWY_INLINE Rows operator()(Rows above, Rows alive, Rows below) const {
    const NeighbourCount<Rows> count(above, alive, below);
    const Rows carry = count.twos & count.more_twos;
    const Rows variables[] = {alive, count.ones, count.twos ^ count.more_twos, count.fours ^ carry};
    // A count of 8 has no other digit.
    return plus_product(polynomial<4>(variables, 0), count.fours & carry,
                        polynomial<1>(variables, 16));
  }

 private:
  static constexpr int kTerms = 18;

  template <class Rows>
  static HWY_INLINE Rows plus_product(Rows a, Rows b, Rows c) {
    return gate(a, b, c, [](auto x, auto y, auto z) HWY_ATTR { return x ^ (y & z); });
  }

  template <int kVariables, class Rows>
  HWY_INLINE Rows polynomial(const Rows* variables, int first) const {
    if constexpr (kVariables == 0) {
      return hn::Set(hn::DFromV<Rows>(), static_cast<hn::TFromV<Rows>>(coefficients_[first]));
    } else {
      return plus_product(polynomial<kVariables - 1>(variables, first), variables[kVariables - 1],
                          polynomial<kVariables - 1>(variables, first + (1 << (kVariables - 1))));
    }
  }

  /// Bit k of a term's number says whether it has variable k.
  std::array<Word, kTerms> coefficients_{};
};

/// Any rule of range 1, by its table of 512 bits. One cell of every byte is looked up at once. The
/// three cells above it and the three in its own row choose a byte, and the three below it a bit.
class TableLogic {
 public:
  static constexpr int kCost = HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL ? 80 : 140;

  explicit TableLogic(const RuleSpec& rule) {
    for (unsigned cells = 0; cells < 512; ++cells) {
      std::int64_t sum = 0;
      for (int i = 0; i < 9; ++i) {
        if ((cells >> i & 1) != 0) sum += rule.neighbourhood.weight({i % 3 - 1, i / 3 - 1});
      }
      if (holds((cells & 16) != 0 ? rule.survival : rule.birth, sum)) {
        table_[cells % 64] |= 1 << cells / 64;
      }
    }
  }

  template <class Rows>
  HWY_INLINE Rows operator()(Rows above, Rows alive, Rows below) const {
    const hn::DFromV<Rows> d;
    const bool stays_blank = (table_[0] & 1) == 0;
    if (stays_blank && hn::AllTrue(d, hn::Eq(above | alive | below, hn::Zero(d)))) return alive;
    return look_up(above, alive, below);
  }

 private:
#if HWY_TARGET == HWY_SCALAR
  template <class Rows>
  [[nodiscard]] Rows look_up(Rows above, Rows alive, Rows below) const {
    using Row = hn::TFromV<Rows>;
    Row verdicts = 0;
    for (std::size_t x = 0; x + 2 < 8 * sizeof(Row); ++x) {
      const auto three = [x](Rows rows) { return hn::GetLane(rows) >> x & 7; };
      verdicts |= static_cast<Row>(table_[three(above) + 8 * three(alive)] >> three(below) & 1)
                  << (x + 1);
    }
    return hn::Set(hn::DFromV<Rows>(), verdicts);
  }
#else
  template <class Rows>
  [[nodiscard]] HWY_INLINE Rows look_up(Rows above, Rows alive, Rows below) const {
    const hn::Repartition<std::uint8_t, hn::DFromV<Rows>> d;
    // Moves bit `from` of each byte to place `to`.
    const auto moved = [d](Rows rows, int from, int to) HWY_ATTR {
      return hn::BitCast(
          d, from < to ? hn::ShiftLeftSame(rows, to - from) : hn::ShiftRightSame(rows, from - to));
    };
    const auto bits =
        hn::BitCast(d, hn::Set(hn::Repartition<Word, decltype(d)>(), 0x8040201008040201));
    auto verdicts = hn::Zero(d);
#pragma GCC unroll 8
    for (int x = 0; x < 8; ++x) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL
      // One instruction reads a table of 64 bytes, and ignores the higher bits of its index.
      const auto entry = [](auto table, auto index) HWY_ATTR {
        return decltype(table){_mm512_maskz_permutexvar_epi8(~Word{0}, index.raw, table.raw)};
      };
      const auto index = gate(moved(above, x - 1, 0), moved(alive, x - 1, 3), hn::Set(d, 7),
                              [](auto a, auto b, auto c) HWY_ATTR { return ((a ^ b) & c) ^ b; });
      const auto byte = entry(hn::LoadU(d, table_.data()), index);
      const auto bit = entry(bits, moved(below, x - 1, 0));
#else
      const auto index =
          (moved(above, x - 1, 0) & hn::Set(d, 7)) | (moved(alive, x - 1, 3) & hn::Set(d, 8));
      const auto is_alive = [&](int at) HWY_ATTR {
        return hn::TestBit(moved(alive, at / 8, 0), hn::Set(d, 1 << std::min(at, 7)));
      };
      const auto entry = [&](std::size_t first) HWY_ATTR {
        return hn::IfThenElse(is_alive(x),
                              hn::TableLookupBytes(hn::LoadDup128(d, &table_[first + 16]), index),
                              hn::TableLookupBytes(hn::LoadDup128(d, &table_[first]), index));
      };
      const auto byte = hn::IfThenElse(is_alive(x + 1), entry(32), entry(0));
      const auto bit = hn::TableLookupBytes(bits, moved(below, x - 1, 0) & hn::Set(d, 7));
#endif
      verdicts = verdicts | hn::IfThenElseZero(hn::TestBit(byte, bit), hn::Set(d, 1 << x));
    }
    return hn::BitCast(hn::DFromV<Rows>(), verdicts);
  }
#endif

  alignas(16) std::array<std::uint8_t, 64> table_{};
};

/// A logic for the step from an even generation, and one for that from an odd one.
template <class Logic>
class RowKernel {
 public:
  explicit RowKernel(const RuleSpec& rule)
      : logics_{Logic(rule), Logic(rule.odd_rule ? *rule.odd_rule : rule)} {}

  /// Steps the vectors from `first` up to `end`, as if there were only two states.
  template <class Row>
  HWY_INLINE void judge(RowWindow<Row>& window, std::uint64_t generation, int first = 0,
                        int end = RowWindow<Row>::kVectors) const {
    const Logic& logic = logics_[generation % 2];
    auto previous = window[first - 1];
#pragma GCC unroll 4
    for (int i = first; i < end; ++i) {
      const auto rows = window[i];
      window[i] =
          logic(rows_between<false>(previous, rows), rows, rows_between<true>(rows, window[i + 1]));
      previous = rows;
    }
  }

 private:
  std::array<Logic, 2> logics_;
};

/// One step of a window for each plane. `judge()` steps the live cells from `first` up to `end`.
template <class Row, class Judge>
HWY_INLINE void step_planes(RowWindow<Row>* planes, int states, int first, int end, Judge judge) {
  RowWindow<Row> before;
  for (int i = first; i < end && states > 2; ++i) before[i] = planes[0][i];
  judge();
  for (int i = first; i < end && states > 2; ++i) {
    planes[0][i] = decayed(
        before[i], planes[0][i], states, [&](int plane) HWY_ATTR { return planes[plane + 1][i]; },
        [&](int plane, auto bits) HWY_ATTR { planes[plane + 1][i] = bits; });
  }
}

/// Calls `use(std::type_identity<Logic>())` with the quickest logic for a rule that `fits_rows`.
template <class Use>
auto with_logic(const RuleSpec& rule, Use use) {
  if (rule.neighbourhood != Neighbourhood("m", 1)) return use(std::type_identity<TableLogic>());
  const bool is_life =
      rule.birth == CountSet{{3, 3}} && rule.survival == CountSet{{3, 4}} && !rule.odd_rule;
  if (is_life) return use(std::type_identity<LifeLogic>());
  return use(std::type_identity<CountLogic>());
}

}  // namespace accrue::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
