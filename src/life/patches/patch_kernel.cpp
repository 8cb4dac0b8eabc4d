#include "life/patches/patch_kernel.hpp"

#include <bit>
#include <cstring>
#include <vector>

#include "runtime/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "life/patches/patch_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "life/patches/patch_bytes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::life::HWY_NAMESPACE {
namespace {

constexpr int kUsualSide = kWindowSide - 2 * kLeastHalo;

/// The lanes of vector `index` that hold the rows from `first` up to `end`, with the bits
/// `columns`.
HWY_INLINE SomeRows rows_within(int index, int first, int end, PatchRow columns = ~PatchRow{0}) {
  alignas(64) static constexpr auto kStep = [] {
    std::array<PatchRow, std::size_t{2} * kWindowSide> step{};
    std::fill_n(step.begin(), kWindowSide, ~PatchRow{0});
    return step;
  }();
  const auto before = [&](int y) HWY_ATTR {
    return hn::LoadU(kRows, &kStep[kWindowSide - y + index * kRowLanes]);
  };
  return hn::AndNot(before(first), before(end)) & hn::Set(kRows, columns);
}

HWY_INLINE PatchRow union_of(SomeRows rows) {
#if HWY_TARGET != HWY_SCALAR
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  const auto half = hn::LowerHalf(rows) | hn::UpperHalf(hn::Half<PatchWindow::Tag>(), rows);
#else
  const auto half = rows;
#endif
  auto block = half;
  if (kRowLanes > 4) block = half | hn::ConcatLowerUpper(hn::DFromV<decltype(block)>(), half, half);
  block = block | hn::Shuffle1032(block);
  return hn::GetLane(block | hn::Shuffle2301(block));
#else
  return hn::GetLane(rows);
#endif
}

/// Calls `visit(number)` for each flag that is set among the first `size`, and clears them.
template <class Visit>
HWY_INLINE void take_flags(std::uint8_t* flags, PatchNumber size, Visit visit) {
  const hn::CappedTag<std::uint8_t, PatchGrid::kFlagsAtOnce> d;
  for (PatchNumber first = 0; first < size; first += PatchGrid::kFlagsAtOnce) {
    Word set = 0;
    for (std::size_t i = 0; i < PatchGrid::kFlagsAtOnce; i += hn::Lanes(d)) {
      set |= bits_of(d, hn::Ne(hn::Load(d, flags + first + i), hn::Zero(d))) << i;
      hn::Store(hn::Zero(d), d, flags + first + i);
    }
    for (; set != 0; set &= set - 1) visit(first + std::countr_zero(set));
  }
}

/// The windows of one plane, by the numbers of their patches.
struct PlaneOfPatches {
  PatchRow* first;
  std::size_t stride;

  [[nodiscard]] HWY_INLINE PatchRow* operator[](PatchNumber number) const {
    return first + number * stride;
  }
};

struct Shape {
  int halo = kLeastHalo;
  int width = kUsualSide;
  int height = kUsualSide;
};

/// Fills a window from a patch of any shape and from those around it.
HWY_INLINE void gather(const Patch* patches, const Patch& patch, int halo, PlaneOfPatches cells,
                       PatchWindow& window) {
  const auto side_of = [&](int first, int step, std::uint8_t Patch::* side) {
    return std::max({patches[patch.around[first]].*side, patches[patch.around[first + step]].*side,
                     patches[patch.around[first + 2 * step]].*side});
  };
  const int west_width = side_of(0, 3, &Patch::width);
  const int north_height = side_of(0, 1, &Patch::height);
  const auto across = [&](int west, int y) HWY_ATTR {
    const auto of = [&](int i) HWY_ATTR { return hn::LoadU(kRows, cells[patch.around[i]] + y); };
    return hn::ShiftRightSame(of(west), west_width) | of(west + 1) |
           hn::ShiftLeftSame(of(west + 2), patch.width);
  };
  const int south = halo + patch.height;
  for (int i = 0, y = 0; i < PatchWindow::kVectors; ++i, y += kRowLanes) {
    window[i] = across(3, y);
    if (y < halo) window[i] = window[i] | (across(0, y + north_height) & rows_within(i, 0, halo));
    if (y + kRowLanes > south) {
      window[i] = window[i] | (across(6, y - patch.height) & rows_within(i, south, kWindowSide));
    }
  }
}

/// The same for a regular patch with the least halo, which is one block of a vector.
HWY_INLINE void gather_usual(const Patch* patches, const Patch& patch, PlaneOfPatches cells,
                             PatchWindow& window) {
  if (kRowLanes < kLeastHalo) return gather(patches, patch, kLeastHalo, cells, window);
#pragma GCC unroll 8
  for (int i = 0; i < PatchWindow::kVectors; ++i) {
    const auto column = [&](int x) HWY_ATTR {
      const SomeRows rows = hn::Load(kRows, cells[patch.around[3 + x]] + i * kRowLanes);
      if (i == 0) {
        return hn::IfThenElse(hn::FirstN(kRows, kLeastHalo),
                              hn::LoadDup128(kRows, cells[patch.around[x]] + kUsualSide), rows);
      }
      if (i < PatchWindow::kVectors - 1) return rows;
      return hn::IfThenElse(hn::FirstN(kRows, kRowLanes - kLeastHalo), rows,
                            hn::LoadDup128(kRows, cells[patch.around[6 + x]] + kLeastHalo));
    };
    window[i] =
        gate(hn::ShiftRight<kUsualSide>(column(0)), column(1), hn::ShiftLeft<kUsualSide>(column(2)),
             [](auto x, auto y, auto z) HWY_ATTR { return x | y | z; });
  }
}

/// Collects what has changed, as the windows of a patch's planes are stored.
class Committer {
 public:
  HWY_INLINE explicit Committer(Shape shape)
      : shape_(shape), top_(hn::Zero(kRows)), all_(top_), bottom_(top_) {}

  HWY_INLINE void commit(PatchWindow& window, const PatchRow* old, PatchRow* next) {
    const auto [halo, width, height] = shape_;
#pragma GCC unroll 8
    for (int i = 0; i < PatchWindow::kVectors; ++i) {
      const int y = i * kRowLanes;
      const SomeRows rows =
          window[i] & rows_within(i, halo, halo + height, row_of_ones(halo, width));
      const SomeRows changed = rows ^ hn::Load(kRows, old + y);
      hn::Store(rows, kRows, next + y);
      all_ = all_ | changed;
      if (y < 2 * halo) top_ = top_ | (changed & rows_within(i, 0, 2 * halo));
      if (y + kRowLanes > height)
        bottom_ = bottom_ | (changed & rows_within(i, height, kWindowSide));
    }
  }

  [[nodiscard]] HWY_INLINE PatchChanges changes() const {
    return {union_of(top_), union_of(all_), union_of(bottom_)};
  }

 private:
  Shape shape_;
  SomeRows top_;
  SomeRows all_;
  SomeRows bottom_;
};

template <class Kernel>
class PatchKernelOf final : public PatchKernel {
 public:
  PatchKernelOf(const RuleSpec& rule, PatchGrid& grid) : rule_(rule), grid_(grid), kernel_(rule) {}

  std::size_t pass(std::uint64_t generation, int steps) override {
    const Patch* const patches = grid_.patches();
    const PlaneOfPatches cells{grid_.cells(), kWindowSide};
    const PlaneOfPatches next{grid_.next_cells(), kWindowSide};
    std::uint8_t* const awake = grid_.next_awake();
    std::uint8_t* const uncounted = grid_.uncounted();
    const bool is_usual = kIsOfRows && steps == kLeastHalo && rule_.states == 2;
    std::size_t stepped = 0;
    at_frontier_.clear();
    take_flags(grid_.awake(), grid_.size(), [&](PatchNumber number) HWY_ATTR {
      const Patch& patch = patches[number];
      PatchChanges changes;
      if (is_usual && patch.is_regular) [[likely]] {
        changes = step_usual(patches, patch, cells, next[number], generation);
        wake_around(patch, changes, kLeastHalo, kUsualSide, awake);
      } else {
        changes = step_any(number, generation, steps);
        wake_around(patch, changes, grid_.halo(), patch.width, awake);
      }
      uncounted[number] |= changes.all != 0 ? 1 : 0;
      if (awake[0] != 0) [[unlikely]] {
        awake[0] = 0;
        at_frontier_.emplace_back(number, changes);
      }
      ++stepped;
    });
    grid_.turn();
    for (const auto& [number, changes] : at_frontier_) grid_.note(number, changes);
    return stepped;
  }

  std::int64_t recount() override {
    const PlaneOfPatches cells = plane_of(grid_.cells(), 0);
    std::int64_t change = 0;
    take_flags(grid_.uncounted(), grid_.size(), [&](PatchNumber number) HWY_ATTR {
      std::uint32_t population = 0;
      for (int y = kLeastHalo; y < kWindowSide - kLeastHalo; y += 2) {
        std::uint64_t pair = 0;
        std::memcpy(&pair, cells[number] + y, sizeof(pair));
        population += hwy::PopCount(pair);
      }
      change +=
          std::int64_t{population} - std::exchange(grid_.patches()[number].population, population);
    });
    return change;
  }

 private:
  static constexpr bool kIsOfRows = !std::is_same_v<Kernel, ByteKernel>;

  [[nodiscard]] PlaneOfPatches plane_of(PatchRow* cells, std::ptrdiff_t plane) const {
    return {cells + plane * kWindowSide, std::size_t{kWindowSide} * grid_.planes()};
  }

  /// Nearly all the time goes here, so the window stays in registers.
  HWY_INLINE PatchChanges step_usual(const Patch* patches, const Patch& patch, PlaneOfPatches cells,
                                     PatchRow* next, std::uint64_t generation) {
    PatchWindow window;
    gather_usual(patches, patch, cells, window);
    if constexpr (kIsOfRows) {
#pragma GCC unroll 1
      for (int step = 0; step < kLeastHalo; ++step) kernel_.judge(window, generation + step);
    }
    Committer committer({});
    committer.commit(window, cells[patch.around[4]], next);
    return committer.changes();
  }

  HWY_NOINLINE PatchChanges step_any(PatchNumber number, std::uint64_t generation, int steps) {
    const Patch& patch = grid_.patches()[number];
    const int halo = grid_.halo();
    for (int plane = 0; plane < grid_.planes(); ++plane) {
      const PlaneOfPatches cells = plane_of(grid_.cells(), plane);
      kIsOfRows&& patch.is_regular ? gather_usual(grid_.patches(), patch, cells, windows_[plane])
                                   : gather(grid_.patches(), patch, halo, cells, windows_[plane]);
    }
    for (int step = 0; step < steps; ++step) {
      step_planes(windows_, rule_.states, 0, PatchWindow::kVectors, [&]() HWY_ATTR {
        if constexpr (kIsOfRows) {
          kernel_.judge(windows_[0], generation + step);
        } else {
          kernel_.judge(windows_[0], halo - (steps - 1 - step) * rule_.range);
        }
      });
      if (!patch.is_regular && rule_.topology == Topology::kPlane) clear_beyond_edge(patch);
    }
    Committer committer({halo, patch.width, patch.height});
    for (int plane = 0; plane < grid_.planes(); ++plane) {
      committer.commit(windows_[plane], plane_of(grid_.cells(), plane)[number],
                       plane_of(grid_.next_cells(), plane)[number]);
    }
    return committer.changes();
  }

  void clear_beyond_edge(const Patch& patch) {
    const Box own = grid_.box_at(patch.place);
    const Box window{own.x - grid_.halo(), own.y - grid_.halo(), kWindowSide, kWindowSide};
    const Box kept = moved(intersection(window, rule_.grid), {-window.x, -window.y});
    for (int i = 0; i < PatchWindow::kVectors; ++i) {
      windows_[0][i] =
          windows_[0][i] &
          rows_within(i, static_cast<int>(kept.y), static_cast<int>(kept.bottom()),
                      row_of_ones(static_cast<int>(kept.x), static_cast<int>(kept.width)));
    }
  }

  const RuleSpec& rule_;
  PatchGrid& grid_;
  Kernel kernel_;
  PatchWindow windows_[kMaxPlanes];
  /// The patches whose changes are seen where there is no patch yet.
  std::vector<std::pair<PatchNumber, PatchChanges>> at_frontier_;
};

}  // namespace

std::unique_ptr<PatchKernel> new_patch_kernel(PatchGrid& grid) {
  const RuleSpec& rule = grid.rule();
  if (!fits_rows(rule)) return std::make_unique<PatchKernelOf<ByteKernel>>(rule, grid);
  return with_logic(rule,
                    [&]<class Logic>(std::type_identity<Logic>) -> std::unique_ptr<PatchKernel> {
                      return std::make_unique<PatchKernelOf<RowKernel<Logic>>>(rule, grid);
                    });
}

double patch_cost(const RuleSpec& rule) {
  const int planes = planes_for(rule.states);
  const int instructions =
      with_logic(rule, [](auto logic) { return decltype(logic)::type::kCost; });
  const double each_step =
      fits_rows(rule) ? PatchWindow::kVectors * instructions / 4.0 : ByteKernel::kCycles;
  return 40 * planes +
         steps_per_pass(rule) * (each_step + PatchWindow::kVectors * 3 * (planes - 1));
}

}  // namespace accrue::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::life {

HWY_EXPORT(new_patch_kernel);
HWY_EXPORT(patch_cost);

double cycles_per_patch(const RuleSpec& rule, const Execution& execution) {
  return ACCRUE_DISPATCH(patch_cost, execution)(rule);
}

std::unique_ptr<PatchKernel> make_patch_kernel(PatchGrid& grid, const Execution& execution) {
  return ACCRUE_DISPATCH(new_patch_kernel, execution)(grid);
}

}  // namespace accrue::life
#endif
