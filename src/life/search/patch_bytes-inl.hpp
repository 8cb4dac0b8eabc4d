// Steps a patch of any small neighbourhood, with a byte for each cell of a row.
//
// The neighbourhood is cut into bands of equal rows. What a row of cells adds through one such
// profile is looked up, a byte of the row at a time, and accumulated downward. A band's share of a
// sum is then the difference of two of those totals. Blank rows are passed over.

#if defined(ACCRUE_LIFE_PATCH_BYTES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ACCRUE_LIFE_PATCH_BYTES_INL
#undef ACCRUE_LIFE_PATCH_BYTES_INL
#else
#define ACCRUE_LIFE_PATCH_BYTES_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

#include "life/rule/rule_spec.hpp"
#include "life/search/patch_bits-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::life::HWY_NAMESPACE {

class ByteKernel {
 public:
  static constexpr double kCyclesPerPatch = 250;

  ByteKernel(const RuleSpec& rule, const PatchGrid& grid)
      : halo_(grid.halo()),
        side_(grid.side()),
        range_(rule.range),
        growth_(static_cast<int>(rule.growth)),
        birth_(bounds_of(rule.birth)),
        survival_(bounds_of(rule.survival)) {
    std::vector<std::vector<int>> known;
    std::vector<int> above;
    for (int dy = -range_; dy <= range_; ++dy) {
      std::vector<int> weights;
      for (int dx = -range_; dx <= range_; ++dx) {
        weights.push_back(rule.neighbourhood.weight({dx, dy}));
      }
      if (weights != above) {
        const std::size_t profile = std::ranges::find(known, weights) - known.begin();
        if (profile == known.size()) add_profile(known.emplace_back(weights));
        bands_.push_back({profile, dy, dy});
      }
      bands_.back().bottom = dy;
      above = weights;
    }
  }

  HWY_INLINE void step(Patch& patch) {
    gather(patch);
    for (int margin = halo_ % range_ + range_; margin <= halo_; margin += range_) {
      if (!step_window(margin)) {
        return clear(patch.next.data(), kMostPatchRows);
      }
    }
    for (int y = 0; y < kMostPatchRows; y += kRowLanes) {
      hn::Store(hn::LoadU(kRows, &window_[halo_ + y]), kRows, &patch.next[y]);
    }
  }

 private:
  using Tag = hn::CappedTag<std::int8_t, kWindowSide>;
  using Bytes = hn::Vec<Tag>;
  static constexpr Tag d{};
  static constexpr int kLanes = hn::MaxLanes(d);

  struct alignas(kWindowSide) Sums {
    std::int8_t of[kWindowSide];
  };
  struct Profile {
    /// What each value of each byte of a row adds.
    Sums added[sizeof(PatchRow)][256];
    /// Entry y + 1 is the total of the rows down to y.
    Sums totals[kWindowSide + 1];
  };
  struct Band {
    std::size_t profile;
    int top;
    int bottom;
  };
  /// A sum is outside a range if it exceeds `limit` once `shift` is added, as a signed byte.
  struct Bounds {
    Sums shift;
    Sums limit;
  };

  static std::vector<Bounds> bounds_of(const CountSet& set) {
    std::vector<Bounds> all(set.size());
    for (std::size_t i = 0; i < set.size(); ++i) {
      std::ranges::fill(all[i].shift.of, static_cast<std::int8_t>(-128 - set[i].least));
      std::ranges::fill(all[i].limit.of,
                        static_cast<std::int8_t>(set[i].most - set[i].least - 128));
    }
    return all;
  }

  void add_profile(const std::vector<int>& weights) {
    Profile& profile = profiles_.emplace_back();
    for (int byte = 0; byte < 4; ++byte) {
      for (unsigned value = 1; value < 256; ++value) {
        Sums& sums = profile.added[byte][value] = profile.added[byte][value & (value - 1)];
        const int cell = 8 * byte + std::countr_zero(value);
        for (int x = std::max(cell - range_, 0); x <= std::min(cell + range_, 31); ++x) {
          sums.of[x] = static_cast<std::int8_t>(sums.of[x] + weights[cell - x + range_]);
        }
      }
    }
  }

  /// Each part may run past its end, into what the next part or nothing uses.
  HWY_INLINE void gather(const Patch& patch) {
    const auto copy = [&](int west, int from, int rows, int to) HWY_ATTR {
      for (int y = 0; y < rows; y += kRowLanes) {
        const auto of = [&](int i) HWY_ATTR {
          return hn::LoadU(kRows, patch.around[west + i]->rows.data() + from + y);
        };
        hn::StoreU(hn::ShiftRightSame(of(0), side_) | of(1) | hn::ShiftLeftSame(of(2), side_),
                   kRows, &window_[to + y]);
      }
    };
    copy(0, side_ - halo_, 8, 0);
    copy(3, 0, kMostPatchRows, halo_);
    copy(6, 0, 8, halo_ + side_);
  }

  /// The bits or rows that lie `margin` inside the window.
  static HWY_INLINE PatchRow inside(int margin) { return ~PatchRow{0} << 2 * margin >> margin; }

  /// The next generation of the cells that lie `margin` inside the window, with none around them.
  /// Returns false, and does nothing, if it is plain that there will be none.
  HWY_INLINE bool step_window(int margin) {
    const SomeRows near = hn::Set(kRows, inside(margin - growth_));
    PatchRow used = 0;
    PatchRow used_near = 0;
    for (int y = 0; y < kWindowSide; y += kRowLanes) {
      const SomeRows rows = hn::Load(kRows, &window_[y]);
      used |= bits_of(kRows, hn::Ne(rows, hn::Zero(kRows))) << y;
      used_near |= bits_of(kRows, hn::Ne(rows & near, hn::Zero(kRows))) << y;
    }
    if (used_near == 0 || (used & inside(margin - growth_)) == 0) return false;

    const int first = std::countr_zero(used);
    const int end = static_cast<int>(std::bit_width(used));
    for (Profile& profile : profiles_) accumulate(profile, first, end);
    const bool is_plain = bands_.size() == 1 && birth_.size() == 1 && survival_.size() == 1;
    is_plain ? judge<true>(first, end, margin) : judge<false>(first, end, margin);
    return true;
  }

  /// Compilers make a slow string instruction of a loop that they can see through.
  static HWY_INLINE void clear(PatchRow* rows, int count) {
    HWY_UNROLL(8)
    for (int y = 0; y < count; y += kRowLanes) hn::Store(hn::Zero(kRows), kRows, rows + y);
  }

  template <class D>
  static HWY_INLINE PatchRow bits_of(D tag, hn::Mask<D> mask) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
    return static_cast<PatchRow>(bits);
  }

  HWY_INLINE void accumulate(Profile& profile, int first, int end) const {
    for (int x = 0; x < kWindowSide; x += kLanes) {
      Bytes total = hn::Zero(d);
      hn::Store(total, d, profile.totals[first].of + x);
      for (int y = first; y < end; ++y) {
        const auto added = [&, row = window_[y]](int byte) HWY_ATTR {
          return hn::Load(d, profile.added[byte][row >> 8 * byte & 255].of + x);
        };
        total = total + ((added(0) + added(1)) + (added(2) + added(3)));
        hn::Store(total, d, profile.totals[y + 1].of + x);
      }
    }
  }

  static HWY_INLINE PatchRow outside(Bytes sum, std::span<const Bounds> set) {
    auto all = hn::Eq(sum, sum);
    for (const Bounds& bounds : set) {
      all = hn::And(all, hn::Gt(sum + hn::Load(d, bounds.shift.of), hn::Load(d, bounds.limit.of)));
    }
    return bits_of(d, all);
  }

  /// With one band and one range each for birth and survival, as in Bosco's rule, the inner loops
  /// vanish.
  template <bool kIsPlain>
  HWY_INLINE void judge(int first, int end, int margin) {
    const std::span bands(bands_.data(), kIsPlain ? 1 : bands_.size());
    const std::span birth(birth_.data(), kIsPlain ? 1 : birth_.size());
    const std::span survival(survival_.data(), kIsPlain ? 1 : survival_.size());
    const PatchRow kept = inside(margin);
    const int last = std::min(end + growth_, kWindowSide - margin);
    alignas(kWindowSide) PatchRow next[kWindowSide];
    clear(next, kWindowSide);
    for (int y = std::max(first - growth_, margin); y < last; ++y) {
      PatchRow not_born = 0;
      PatchRow dies = 0;
      for (int x = 0; x < kWindowSide; x += kLanes) {
        Bytes sum = hn::Zero(d);
        for (const Band& band : bands) {
          const Sums* totals = profiles_[kIsPlain ? 0 : band.profile].totals;
          const int past = y + band.bottom + 1;
          const int top = y + band.top;
          sum =
              sum +
              hn::Load(
                  d, totals[kIsPlain ? std::min(past, end) : std::clamp(past, first, end)].of + x) -
              hn::Load(
                  d, totals[kIsPlain ? std::max(top, first) : std::clamp(top, first, end)].of + x);
        }
        not_born |= outside(sum, birth) << x;
        dies |= outside(sum, survival) << x;
      }
      next[y] = kept & ~(not_born ^ (window_[y] & (dies ^ not_born)));
    }
    HWY_UNROLL(8)
    for (int y = 0; y < kWindowSide; y += kRowLanes) {
      hn::Store(hn::Load(kRows, next + y), kRows, &window_[y]);
    }
  }

  int halo_;
  int side_;
  int range_;
  int growth_;
  std::vector<Bounds> birth_;
  std::vector<Bounds> survival_;
  std::vector<Profile> profiles_;
  std::vector<Band> bands_;
  alignas(kWindowSide) PatchRow window_[kWindowSide + 8]{};
};

}  // namespace accrue::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
