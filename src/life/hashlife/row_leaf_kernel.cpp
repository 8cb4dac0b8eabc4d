#include "life/hashlife/leaf_kernel.hpp"
#include "runtime/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "life/hashlife/row_leaf_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "life/rows-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::life::HWY_NAMESPACE {
namespace {

template <class Kernel>
class RowLeafKernel final : public LeafKernel {
 public:
  explicit RowLeafKernel(const RuleSpec& rule)
      : kernel_(rule), states_(rule.states), planes_(planes_for(rule.states)) {}

  bool step(const Leaves& leaves, int steps, std::uint64_t first, std::uint64_t* middle) override {
    for (int plane = 0; plane < planes_; ++plane) load(leaves, plane);
    int top = 0;
    int bottom = Window::kVectors;
    for (int step = 0; step < steps;) {
      // For a vector's worth of steps, cells spread no further than the next vector.
      while (top < bottom && is_blank(top)) ++top;
      while (top < bottom && is_blank(bottom - 1)) --bottom;
      if (top >= bottom) return false;
      const int margin = std::max(kQuarter - (steps - 1 - step), 0) / kLanes;
      top = std::max(top - 1, margin);
      bottom = std::min(bottom + 1, Window::kVectors - margin);
      for (const int end = std::min(step + kLanes, steps); step < end; ++step) {
        step_planes(windows_, states_, top, bottom,
                    [&]() HWY_ATTR { kernel_.judge(windows_[0], first + step, top, bottom); });
      }
    }
    Window::Rows any = hn::Zero(d);
    for (int plane = 0; plane < planes_; ++plane) any = any | store(plane, middle);
    return !hn::AllTrue(d, hn::Eq(any, hn::Zero(d)));
  }

 private:
  using Window = RowWindow<Word>;
  static constexpr Window::Tag d{};
  static constexpr hn::Rebind<std::uint32_t, Window::Tag> kLeafRows{};
  static constexpr int kLanes = Window::kLanes;
  static constexpr int kLeafSide = Window::kSide / 2;
  static constexpr int kQuarter = Window::kSide / 4;

  HWY_INLINE void load(const Leaves& leaves, int plane) {
#pragma GCC unroll 16
    for (int y = 0; y < Window::kSide; y += kLanes) {
      const auto rows_of = [&](int x) HWY_ATTR {
        const auto* rows = reinterpret_cast<const std::uint32_t*>(leaves[y / kLeafSide * 2 + x]);
        return hn::PromoteTo(d, hn::LoadU(kLeafRows, rows + plane * kLeafSide + y % kLeafSide));
      };
      windows_[plane][y / kLanes] = rows_of(0) | hn::ShiftLeft<kLeafSide>(rows_of(1));
    }
  }

  HWY_INLINE Window::Rows store(int plane, std::uint64_t* middle) {
    Window::Rows any = hn::Zero(d);
    for (int y = 0; y < kLeafSide; y += kLanes) {
      const auto rows = hn::ShiftRight<kQuarter>(windows_[plane][(kQuarter + y) / kLanes]);
      any = any | hn::ShiftLeft<kLeafSide>(rows);
      hn::StoreU(hn::TruncateTo(kLeafRows, rows), kLeafRows,
                 reinterpret_cast<std::uint32_t*>(middle) + plane * kLeafSide + y);
    }
    return any;
  }

  HWY_INLINE bool is_blank(int index) {
    Window::Rows any = windows_[0][index];
    for (int plane = 1; plane < planes_; ++plane) any = any | windows_[plane][index];
    return hn::AllTrue(d, hn::Eq(any, hn::Zero(d)));
  }

  Kernel kernel_;
  int states_;
  int planes_;
  Window windows_[kMaxPlanes];
};

}  // namespace

std::unique_ptr<LeafKernel> new_row_leaf_kernel(const RuleSpec& rule) {
  return with_logic(rule,
                    [&]<class Logic>(std::type_identity<Logic>) -> std::unique_ptr<LeafKernel> {
                      return std::make_unique<RowLeafKernel<RowKernel<Logic>>>(rule);
                    });
}

}  // namespace accrue::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::life {

HWY_EXPORT(new_row_leaf_kernel);

std::unique_ptr<LeafKernel> make_row_leaf_kernel(const RuleSpec& rule, const Execution& execution) {
  return ACCRUE_DISPATCH(new_row_leaf_kernel, execution)(rule);
}

}  // namespace accrue::life
#endif
