#include <utility>

#include "life/sparse/window_kernel.hpp"
#include "runtime/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "life/sparse/row_window_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "life/rows-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::life::HWY_NAMESPACE {
namespace {

/// A rule of range 1 needs no lane for each cell. The row kernel's logic gets a word right but for
/// its ends, so it is applied to each word, and to the word that straddles it and the next.
template <class Logic>
class RowWindowKernel final : public WindowKernel {
 public:
  RowWindowKernel(const RuleSpec& rule, std::unique_ptr<WindowKernel> for_sums)
      : logic_(rule), for_sums_(std::move(for_sums)) {}

  void judge(std::span<const Bitmap> weights, const Bitmap& alive, Bitmap& verdicts,
             std::uint32_t* sums) override {
    if (sums != nullptr) return for_sums_->judge(weights, alive, verdicts, sums);
    const std::int64_t pitch = alive.pitch();
    const std::int64_t words = (alive.box().height - 2) * pitch;
    const Word* cells = alive.row(1);
    Word* out = verdicts.row(1);
    const auto middle_of = [&](auto load) HWY_ATTR {
      return logic_(load(-pitch), load(0), load(pitch)) & hn::Set(d, ones(16, 32));
    };
    const auto add = [](auto bits, Word* to)
                         HWY_ATTR { hn::StoreU(hn::LoadU(d, to) | bits, d, to); };
    for (std::int64_t i = -1; i < words; i += kLanes) {
      const auto own =
          middle_of([&](std::int64_t by) HWY_ATTR { return hn::LoadU(d, cells + i + by); });
      const auto straddling = middle_of([&](std::int64_t by) HWY_ATTR {
        return hn::ShiftRight<32>(hn::LoadU(d, cells + i + by)) |
               hn::ShiftLeft<32>(hn::LoadU(d, cells + i + by + 1));
      });
      add(own | hn::ShiftLeft<32>(straddling), out + i);
      add(hn::ShiftRight<32>(straddling), out + i + 1);
    }
  }

  [[nodiscard]] double cost_per_cell() const override {
    return (Logic::kCost + 20.0) / (kWordBits * kLanes);
  }

 private:
  static constexpr RowWindow<Word>::Tag d{};
  static constexpr int kLanes = RowWindow<Word>::kLanes;

  Logic logic_;
  std::unique_ptr<WindowKernel> for_sums_;
};

}  // namespace

std::unique_ptr<WindowKernel> new_row_window_kernel(const RuleSpec& rule,
                                                    std::unique_ptr<WindowKernel>& for_sums) {
  return with_logic(rule,
                    [&]<class Logic>(std::type_identity<Logic>) -> std::unique_ptr<WindowKernel> {
                      return std::make_unique<RowWindowKernel<Logic>>(rule, std::move(for_sums));
                    });
}

}  // namespace accrue::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::life {

HWY_EXPORT(new_row_window_kernel);

std::unique_ptr<WindowKernel> make_row_window_kernel(const RuleSpec& rule,
                                                     std::unique_ptr<WindowKernel> for_sums,
                                                     const Execution& execution) {
  return ACCRUE_DISPATCH(new_row_window_kernel, execution)(rule, for_sums);
}

}  // namespace accrue::life
#endif
