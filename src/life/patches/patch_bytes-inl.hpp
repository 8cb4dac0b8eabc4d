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

#include "life/patches/patch_grid.hpp"
#include "life/rows-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::life::HWY_NAMESPACE {

using PatchWindow = RowWindow<PatchRow>;
using SomeRows = PatchWindow::Rows;
inline constexpr PatchWindow::Tag kRows;
inline constexpr int kRowLanes = PatchWindow::kLanes;

template <class D>
HWY_INLINE Word bits_of(D tag, hn::Mask<D> mask) {
  Word bits = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

class ByteKernel {
 public:
  /// Roughly, for one step of one window.
  static constexpr double kCycles = 250;

  explicit ByteKernel(const RuleSpec& rule)
      : range_(rule.range),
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

  /// Steps the cells that lie `margin` inside the window, and clears those around them.
  HWY_INLINE void judge(PatchWindow& window, int margin) {
    const SomeRows near = hn::Set(kRows, inside(margin - growth_));
    Word used = 0;
    Word used_near = 0;
    for (int i = 0, y = 0; i < PatchWindow::kVectors; ++i, y += kRowLanes) {
      used |= bits_of(kRows, hn::Ne(window[i], hn::Zero(kRows))) << y;
      used_near |= bits_of(kRows, hn::Ne(window[i] & near, hn::Zero(kRows))) << y;
      hn::Store(window[i], kRows, &rows_[y]);
      hn::Store(window[i] = hn::Zero(kRows), kRows, &next_[y]);
    }
    if (used_near == 0 || (used & inside(margin - growth_)) == 0) return;

    const int first = std::countr_zero(used);
    const int end = static_cast<int>(std::bit_width(used));
    for (Profile& profile : profiles_) accumulate(profile, first, end);
    const bool is_plain = bands_.size() == 1 && birth_.size() == 1 && survival_.size() == 1;
    is_plain ? judge_rows<true>(first, end, margin) : judge_rows<false>(first, end, margin);
    for (int i = 0; i < PatchWindow::kVectors; ++i)
      window[i] = hn::Load(kRows, &next_[i * kRowLanes]);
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

  /// The bits or rows that lie `margin` inside the window.
  static HWY_INLINE PatchRow inside(int margin) { return ~PatchRow{0} << 2 * margin >> margin; }

  HWY_INLINE void accumulate(Profile& profile, int first, int end) const {
    for (int x = 0; x < kWindowSide; x += kLanes) {
      Bytes total = hn::Zero(d);
      hn::Store(total, d, profile.totals[first].of + x);
      for (int y = first; y < end; ++y) {
        const auto added = [&, row = rows_[y]](int byte) HWY_ATTR {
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
    return static_cast<PatchRow>(bits_of(d, all));
  }

  /// With one band and one range each for birth and survival, as in Bosco's rule, the inner loops
  /// vanish.
  template <bool kIsPlain>
  HWY_INLINE void judge_rows(int first, int end, int margin) {
    const std::span bands(bands_.data(), kIsPlain ? 1 : bands_.size());
    const std::span birth(birth_.data(), kIsPlain ? 1 : birth_.size());
    const std::span survival(survival_.data(), kIsPlain ? 1 : survival_.size());
    const PatchRow kept = inside(margin);
    const int last = std::min(end + growth_, kWindowSide - margin);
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
      next_[y] = kept & ~(not_born ^ (rows_[y] & (dies ^ not_born)));
    }
  }

  int range_;
  int growth_;
  std::vector<Bounds> birth_;
  std::vector<Bounds> survival_;
  std::vector<Profile> profiles_;
  std::vector<Band> bands_;
  alignas(64) PatchRow rows_[kWindowSide]{};
  alignas(64) PatchRow next_[kWindowSide]{};
};

}  // namespace accrue::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
