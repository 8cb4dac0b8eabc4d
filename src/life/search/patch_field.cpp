#include <bit>
#include <cstring>

#include "life/search/patch_grid.hpp"
#include "runtime/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "life/search/patch_field.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "life/search/patch_bytes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::life::HWY_NAMESPACE {
namespace {

HWY_INLINE PatchRow union_of(SomeRows rows) {
#if HWY_TARGET != HWY_SCALAR
  if (kRowLanes == 8) rows = rows | hn::ConcatLowerUpper(kRows, rows, rows);
  rows = rows | hn::Shuffle1032(rows);
  rows = rows | hn::Shuffle2301(rows);
#endif
  return hn::GetLane(rows);
}

/// A pass takes as many steps as the halo allows.
template <class Kernel>
class PatchField final : public Field {
 public:
  PatchField(const RuleSpec& rule, runtime::MemoryBudget& budget)
      : grid_(std::max(rule.range, kLeastHalo), budget),
        kernel_(rule, grid_),
        passes_(kStride / (grid_.halo() / rule.range)) {
    for (int y = 0; y < grid_.halo(); ++y) top_[y] = bottom_[grid_.side() - 1 - y] = ~PatchRow{0};
  }

  void load(RunSpan cells) override {
    grid_.clear();
    grid_.flip(cells);
  }
  void add(RunSpan cells) override { grid_.flip(cells); }
  void remove(RunSpan cells) override { grid_.flip(cells); }

  double advance() override {
    std::size_t stepped = 0;
    for (int pass = 0; pass < passes_; ++pass) {
      const PatchList& awake = grid_.take_awake();
      for (std::size_t i = 0; i < awake.size(); ++i) kernel_.step(awake[i]);
      for (std::size_t i = 0; i < awake.size(); ++i) grid_.note(awake[i], commit(awake[i]));
      stepped += awake.size();
    }
    return Kernel::kCyclesPerPatch * static_cast<double>(stepped);
  }

  std::uint64_t population() override {
    return grid_.population([](const Patch::Rows& rows) HWY_ATTR {
      std::uint32_t cells = 0;
      for (int y = 0; y < kMostPatchRows; y += 2) {
        std::uint64_t pair = 0;
        std::memcpy(&pair, &rows[y], sizeof(pair));
        cells += hwy::PopCount(pair);
      }
      return cells;
    });
  }

  Box bounds() override {
    population();
    return grid_.bounds();
  }

  void read(Runs& cells) override {
    population();
    grid_.read(cells);
  }

 private:
  HWY_INLINE PatchChanges commit(Patch& patch) const {
    SomeRows top = hn::Zero(kRows);
    SomeRows all = top;
    SomeRows bottom = top;
    HWY_UNROLL(6)
    for (int y = 0; y < kMostPatchRows; y += kRowLanes) {
      const SomeRows next = hn::Load(kRows, &patch.next[y]);
      const SomeRows changed = next ^ hn::Load(kRows, &patch.rows[y]);
      hn::Store(next, kRows, &patch.rows[y]);
      all = all | changed;
      if (y < kMostHalo) top = top | (changed & hn::LoadU(kRows, &top_[y]));
      bottom = bottom | (changed & hn::LoadU(kRows, &bottom_[y]));
    }
    return {union_of(top), union_of(all), union_of(bottom)};
  }

  PatchGrid grid_;
  Kernel kernel_;
  int passes_;
  /// Masks of the rows that the patches above and below see.
  Patch::Rows top_{};
  Patch::Rows bottom_{};
};

}  // namespace

std::unique_ptr<Field> new_patch_field(const RuleSpec& rule, runtime::MemoryBudget& budget) {
  if (rule.range > 1 || rule.neighbourhood != Neighbourhood("m", 1)) {
    return std::make_unique<PatchField<ByteKernel>>(rule, budget);
  }
  if (rule.birth == CountSet{{3, 3}} && rule.survival == CountSet{{3, 4}}) {
    return std::make_unique<PatchField<BitKernel<true>>>(rule, budget);
  }
  return std::make_unique<PatchField<BitKernel<false>>>(rule, budget);
}

}  // namespace accrue::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::life {

HWY_EXPORT(new_patch_field);

bool fits_patches(const RuleSpec& rule) {
  return rule.topology == Topology::kUnbounded && rule.states == 2 && rule.range <= kMostHalo &&
         rule.possible.most - rule.possible.least <= UINT8_MAX && rule.state_weights.empty() &&
         !rule.neighbourhood.alternates() && !rule.odd_rule;
}

std::unique_ptr<Field> make_patch_field(const RuleSpec& rule, runtime::Job& job) {
  return ACCRUE_DISPATCH(new_patch_field, job.execution())(rule, job.budget());
}

}  // namespace accrue::life
#endif
