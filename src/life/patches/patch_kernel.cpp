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

/// The union of all the lanes of each.
HWY_INLINE PatchChanges unions_of(SomeRows top, SomeRows all, SomeRows bottom) {
#if HWY_TARGET == HWY_SCALAR
  return {hn::GetLane(top), hn::GetLane(all), hn::GetLane(bottom)};
#else
  const hn::Repartition<Word, PatchWindow::Tag> d;
  const auto ends = hn::BitCast(
      d, hn::InterleaveLower(kRows, top, bottom) | hn::InterleaveUpper(kRows, top, bottom));
  const auto blocks = hn::InterleaveLower(d, ends, hn::BitCast(d, all)) |
                      hn::InterleaveUpper(d, ends, hn::BitCast(d, all));
  const auto fold = [](const auto& self, auto tag, auto words) HWY_ATTR {
    if constexpr (sizeof(words) > 16) {
      const hn::Half<decltype(tag)> half;
      return self(self, half, hn::LowerHalf(half, words) | hn::UpperHalf(half, words));
    } else {
      return std::pair(hn::GetLane(words), hn::ExtractLane(words, 1));
    }
  };
  const auto [first, second] = fold(fold, d, blocks);
  return {static_cast<PatchRow>(first), static_cast<PatchRow>(second | second >> 32),
          static_cast<PatchRow>(first >> 32)};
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

  [[nodiscard]] HWY_INLINE PatchChanges changes() const { return unions_of(top_, all_, bottom_); }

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
    if (usual_.size() <= grid_.size()) {
      usual_.resize(std::size_t{2} * grid_.size());
      changes_.resize(usual_.size());
    }
    at_frontier_.clear();
    const Patch* const patches = grid_.patches();
    const bool is_usual = kHasUsualPath && steps == kLeastHalo && rule_.states == 2;
    PatchNumber* end = usual_.data();
    std::size_t others = 0;
    take_flags(grid_.awake(), grid_.size(), [&](PatchNumber number) HWY_ATTR {
      if (is_usual && patches[number].is_regular) {
        *end++ = number;
      } else {
        step_any(number, generation, steps);
        ++others;
      }
    });
    if constexpr (kHasUsualPath) step_usual(end, generation);
    grid_.turn();
    for (const auto& [number, changes] : at_frontier_) grid_.note(number, changes);
    return others + (end - usual_.data());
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
  static constexpr bool kHasUsualPath = kIsOfRows && !std::is_same_v<Kernel, RowKernel<TableLogic>>;

  [[nodiscard]] PlaneOfPatches plane_of(PatchRow* cells, std::ptrdiff_t plane) const {
    return {cells + plane * kWindowSide, std::size_t{kWindowSide} * grid_.planes()};
  }

  HWY_INLINE void note(const Patch& patch, PatchChanges changes, Shape shape, std::uint8_t* awake,
                       std::uint8_t* uncounted) {
    const PatchNumber number = patch.around[4];
    wake_around(patch, changes, shape.halo, shape.width, awake);
    uncounted[number] = 1;
    if (awake[0] != 0) [[unlikely]] {
      awake[0] = 0;
      at_frontier_.emplace_back(number, changes);
    }
  }

  /// Nearly all the time goes here, so the windows stay in registers. With wide vectors, one window
  /// alone would leave the processor waiting for each result.
  HWY_INLINE void step_usual(PatchNumber* end, std::uint64_t generation) {
    constexpr int kAtOnce = PatchWindow::kVectors > 2 ? 1 : 2;
    const Patch* const patches = grid_.patches();
    const PlaneOfPatches cells{grid_.cells(), kWindowSide};
    const PlaneOfPatches next{grid_.next_cells(), kWindowSide};
    if (end == usual_.data()) return;
    PatchChanges* changes = changes_.data();
    *end = end[-1];  // It does no harm to step a patch twice.
    for (const PatchNumber* numbers = usual_.data(); numbers < end; numbers += kAtOnce) {
      PatchWindow windows[kAtOnce];
#pragma GCC unroll 2
      for (int i = 0; i < kAtOnce; ++i)
        gather_usual(patches, patches[numbers[i]], cells, windows[i]);
#pragma GCC unroll 8
      for (int i = 0; i < kLeastHalo * kAtOnce; ++i) {
        kernel_.judge(windows[i % kAtOnce], generation + i / kAtOnce);
      }
#pragma GCC unroll 2
      for (int i = 0; i < kAtOnce; ++i) {
        Committer committer({});
        committer.commit(windows[i], cells[numbers[i]], next[numbers[i]]);
        *changes++ = committer.changes();
      }
    }
    // Apart, since a branch that is mispredicted would hold up the vectors.
    std::uint8_t* const awake = grid_.next_awake();
    std::uint8_t* const uncounted = grid_.uncounted();
    changes = changes_.data();
    for (const PatchNumber* number = usual_.data(); number < end; ++number) {
      note(patches[*number], *changes++, {}, awake, uncounted);
    }
  }

  HWY_NOINLINE void step_any(PatchNumber number, std::uint64_t generation, int steps) {
    const Patch& patch = grid_.patches()[number];
    const int halo = grid_.halo();
    for (int plane = 0; plane < grid_.planes(); ++plane) {
      const PlaneOfPatches cells = plane_of(grid_.cells(), plane);
      if (kIsOfRows && patch.is_regular) {
        gather_usual(grid_.patches(), patch, cells, windows_[plane]);
      } else {
        gather(grid_.patches(), patch, halo, cells, windows_[plane]);
      }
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
    const Shape shape{halo, patch.width, patch.height};
    Committer committer(shape);
    for (int plane = 0; plane < grid_.planes(); ++plane) {
      committer.commit(windows_[plane], plane_of(grid_.cells(), plane)[number],
                       plane_of(grid_.next_cells(), plane)[number]);
    }
    note(patch, committer.changes(), shape, grid_.next_awake(), grid_.uncounted());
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
  /// Those of this pass that `step_usual` takes.
  std::vector<PatchNumber> usual_;
  std::vector<PatchChanges> changes_;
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
  constexpr double kInstructionsPerCycle = kRowLanes == 16 ? 2.4 : 1.8;
  const int planes = planes_for(rule.states);
  const int instructions =
      with_logic(rule, [](auto logic) { return decltype(logic)::type::kCost; });
  const double each_step = fits_rows(rule)
                               ? PatchWindow::kVectors * instructions / kInstructionsPerCycle
                               : ByteKernel::kCycles;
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
