// Steps a patch of a rule with the eight nearest neighbours four times, in registers. A lane holds
// a row, and each step moves the window up by one, so that the patch's own rows end up first.

#if defined(ACCRUE_LIFE_PATCH_BITS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ACCRUE_LIFE_PATCH_BITS_INL
#undef ACCRUE_LIFE_PATCH_BITS_INL
#else
#define ACCRUE_LIFE_PATCH_BITS_INL
#endif

#include <hwy/highway.h>

#include <vector>

#include "life/gate-inl.hpp"
#include "life/rule/rule_spec.hpp"
#include "life/search/patch_grid.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::life::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using RowsTag = hn::CappedTag<PatchRow, 8>;
using SomeRows = hn::Vec<RowsTag>;
inline constexpr RowsTag kRows;
inline constexpr int kRowLanes = hn::MaxLanes(kRows);

/// The rows from `kSkip` lanes into `vectors[0]`.
template <int kSkip>
HWY_INLINE SomeRows rows_after(const SomeRows* vectors) {
#if HWY_TARGET == HWY_SCALAR
  return vectors[kSkip];
#elif HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  return SomeRows{_mm256_alignr_epi32(vectors[1].raw, vectors[0].raw, kSkip)};
#else
  const SomeRows next_blocks =
      kRowLanes == 4 ? vectors[1] : hn::ConcatLowerUpper(kRows, vectors[1], vectors[0]);
  return hn::CombineShiftRightBytes<kSkip * sizeof(PatchRow)>(kRows, next_blocks, vectors[0]);
#endif
}

/// The rows from `first` of the window, in one of the three columns of patches around `patch`.
HWY_INLINE SomeRows rows_of_column(const Patch& patch, int column, int first) {
  const auto row = [&](int y) {
    const int from_above = y - kLeastHalo + kMostPatchRows;
    return &patch.around[from_above / kMostPatchRows * 3 + column]
                ->rows[from_above % kMostPatchRows];
  };
#if HWY_TARGET != HWY_SCALAR
  if (kRowLanes == 8 && first % kMostPatchRows == 0) {
    const hn::Half<RowsTag> half;
    return hn::Combine(kRows, hn::LoadU(half, row(first + 4)), hn::LoadU(half, row(first)));
  }
#endif
  return hn::LoadU(kRows, row(first));
}

/// Returns the low digit of a + b + c, and leaves the high one in `carry`.
HWY_INLINE SomeRows add_three(SomeRows a, SomeRows b, SomeRows c, SomeRows& carry) {
  carry = carry_of(a, b, c);
  return parity_of(a, b, c);
}

/// Life's own verdict takes half the instructions that a list of sums does.
template <bool kIsLife>
class BitKernel {
 public:
  static constexpr double kCyclesPerPatch = kIsLife ? 200 : 400;

  BitKernel(const RuleSpec& rule, const PatchGrid& /*grid*/) {
    const auto all_if = [](bool truth) { return truth ? ~PatchRow{0} : 0; };
    for (int sum = 0; sum <= 8; ++sum) {
      Term term{{}, all_if(holds(rule.birth, sum)), all_if(holds(rule.survival, sum + 1))};
      for (int digit = 0; digit < 4; ++digit) term.zeros[digit] = all_if((sum >> digit & 1) == 0);
      if ((term.is_born | term.survives) != 0) terms_.push_back(term);
    }
  }

  HWY_INLINE void step(Patch& patch) const {
    constexpr int kVectors = kWindowSide / kRowLanes;
    SomeRows window[kVectors + 2];
    window[kVectors] = window[kVectors + 1] = hn::Zero(kRows);
    HWY_UNROLL(8)
    for (int i = 0; i < kVectors; ++i) {
      window[i] = hn::ShiftRight<kMostPatchRows>(rows_of_column(patch, 0, i * kRowLanes)) |
                  rows_of_column(patch, 1, i * kRowLanes) |
                  hn::ShiftLeft<kMostPatchRows>(rows_of_column(patch, 2, i * kRowLanes));
    }
    HWY_UNROLL(4)
    for (int steps = 1; steps <= kLeastHalo; ++steps) {
      HWY_UNROLL(8)
      for (int i = 0; i * kRowLanes < kWindowSide - 2 * steps; ++i) {
        window[i] = next_rows(window + i);
      }
    }
    const SomeRows own = hn::Set(kRows, ((PatchRow{1} << kMostPatchRows) - 1) << kLeastHalo);
    HWY_UNROLL(8)
    for (int i = 0; i * kRowLanes < kMostPatchRows; ++i) {
      hn::Store(window[i] & own, kRows, &patch.next[i * kRowLanes]);
    }
  }

 private:
  /// A count of neighbours, as masks.
  struct Term {
    std::array<PatchRow, 4> zeros;
    PatchRow is_born;
    PatchRow survives;
  };

  /// Adds `middle` to the bits of `sides` on its left and right.
  static HWY_INLINE SomeRows add_across(SomeRows sides, SomeRows middle, SomeRows& carry) {
    return add_three(hn::ShiftLeft<1>(sides), hn::ShiftRight<1>(sides), middle, carry);
  }

  HWY_INLINE SomeRows next_rows(const SomeRows* window) const {
    const SomeRows above = *window;
    const SomeRows alive = rows_after<1>(window);
    const SomeRows below = rows_after<2>(window);
    SomeRows column_twos;
    SomeRows carried_two;
    const SomeRows column_ones = add_three(above, below, alive, column_twos);
    const SomeRows ones = add_across(column_ones, above ^ below, carried_two);
    SomeRows carried_four;
    const SomeRows pairs = add_across(column_twos, above & below, carried_four);
    if constexpr (kIsLife) {
      const SomeRows has_one_two =
          gate(pairs, carried_two, carried_four,
               [](auto x, auto y, auto z) HWY_ATTR { return ((x ^ y) | z) ^ z; });
      return gate(has_one_two, ones, alive,
                  [](auto x, auto y, auto z) HWY_ATTR { return x & (y | z); });
    }
    const SomeRows digits[] = {ones, pairs ^ carried_two, carried_four ^ (pairs & carried_two),
                               carried_four & pairs & carried_two};
    SomeRows verdict = hn::Zero(kRows);
    for (const Term& term : terms_) {
      SomeRows matches =
          hn::AndNot(alive, hn::Set(kRows, term.is_born)) | (alive & hn::Set(kRows, term.survives));
      HWY_UNROLL(4)
      for (int i = 0; i < 4; ++i) matches = matches & (digits[i] ^ hn::Set(kRows, term.zeros[i]));
      verdict = verdict | matches;
    }
    return verdict;
  }

  std::vector<Term> terms_;
};

}  // namespace accrue::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
