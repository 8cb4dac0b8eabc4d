// A window is read as one long row, so that an offset (dx, dy) is just a distance. Its cells
// stream through the stages of a filter a chunk at a time, which keeps them in the cache:
//
//     bits -> a lane each -> running sum -> ... -> running sum -> taps -> rule -> bits
//
// Lanes are only as wide as a neighbourhood's sum. The running sums overflow, and the taps cancel
// that. Nor do the ends of rows need care: what crosses them lands in the window's margin.

#include "life/sparse/window_kernel.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <vector>

#include "runtime/buffer.hpp"
#include "runtime/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "life/sparse/window_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace accrue::life::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

static_assert(std::endian::native == std::endian::little, "words are read as strings of bits");

template <class Lane>
class WindowKernelOf final : public WindowKernel {
 public:
  WindowKernelOf(const RuleSpec& rule, const Filter& filter, runtime::MemoryBudget& budget)
      : rule_(rule),
        filter_(filter),
        budget_(budget),
        starts_with_totals_(sizeof(Lane) > 1 && rule.state_weights.empty() &&
                            !filter.steps.empty() && filter.steps.front() == Offset{1, 0}) {}

  void judge(std::span<const Bitmap> weights, const Bitmap& alive, Bitmap& verdicts,
             std::uint32_t* sums) override {
    const std::int64_t pitch = alive.pitch() * kWordBits;
    if (pitch != pitch_) lay_out(pitch);
    for (Stage& stage : stages_) stage.rewind();

    const std::int64_t margin = rule_.neighbourhood.radius().dy;
    const std::int64_t first_output = margin * pitch + lag_;
    const std::int64_t end = (alive.box().height - margin) * pitch + lag_;
    Lane total = 0;
    for (std::int64_t done = blank_start(weights, first_output); done < end;) {
      const std::int64_t count =
          std::min(kChunk, (done < first_output ? first_output : end) - done);
      for (Stage& stage : stages_) stage.make_room(count);
      if (starts_with_totals_) {
        add_up_bits(weights.front().row(0) + done / kWordBits, count, total, stages_.front().next);
      } else {
        expand(weights, done / kWordBits, count, stages_.front().next);
      }
      for (std::size_t i = 1; i < stages_.size(); ++i) {
        accumulate(stages_[i], stages_[i - 1].next, count);
      }
      if (done >= first_output) {
        const std::int64_t word = (done - lag_) / kWordBits;
        add_taps(stages_.back().next, count);
        if (sums != nullptr) {
          copy_sums(count, sums + word * kWordBits);
        } else {
          classify(alive.row(0) + word, count / kWordBits, verdicts.row(0) + word);
        }
      }
      for (Stage& stage : stages_) stage.next += count;
      done += count;
    }
  }

  [[nodiscard]] double cost_per_cell() const override {
    const auto ranges = std::ssize(rule_.birth) + std::ssize(rule_.survival);
    return (1.5 * static_cast<double>(filter_.cost()) + 2.5 * static_cast<double>(ranges) + 6) /
           kLanes;
  }

 private:
  using Tag = hn::ScalableTag<Lane>;
  using Vector = hn::Vec<Tag>;

  static constexpr Tag d{};
  static constexpr std::int64_t kLanes = hn::MaxLanes(d);
  static constexpr std::int64_t kChunk = 2048 / sizeof(Lane);
  /// The taps take four vectors at a time, and so may run this far past a chunk.
  static constexpr std::int64_t kOverrun = 4 * kWordBits;

  /// out[i] = in[i] + in[i - distance] + ... (`terms` of them), + out[i - terms * distance] if it
  /// `feeds_back`. The output keeps `history` lanes before `next`, for those who look back.
  struct Stage {
    std::int64_t distance = 0;
    int terms = 1;
    bool feeds_back = false;
    std::int64_t history = 0;
    Lane* begin = nullptr;
    Lane* next = nullptr;

    [[nodiscard]] std::int64_t capacity() const { return history + std::max(2 * history, kChunk); }

    void rewind() { next = std::fill_n(begin, history, Lane{0}); }

    void make_room(std::int64_t count) {
      if (next + count > begin + capacity()) next = std::copy(next - history, next, begin);
    }
  };

  /// The taps whose weights have a certain binary digit set, by their distance back.
  struct Digit {
    std::vector<std::int64_t> added;
    std::vector<std::int64_t> subtracted;
  };

  /// How many of the first `most` cells, in whole words, add nothing to any sum.
  static std::int64_t blank_start(std::span<const Bitmap> weights, std::int64_t most) {
    std::int64_t words = most / kWordBits;
    for (const Bitmap& digit : weights) {
      const Word* first = digit.row(0);
      words = std::find_if(first, first + words, [](Word word) { return word != 0; }) - first;
    }
    return words * kWordBits;
  }

  void lay_out(std::int64_t pitch) {
    pitch_ = 0;  // Until all is in place, in case the memory is refused.
    stages_.assign(1, Stage{});
    for (const Offset step : std::span(filter_.steps).subspan(starts_with_totals_ ? 1 : 0)) {
      add_running_sum(step.dy * pitch + step.dx);
    }
    place_taps(pitch);

    std::int64_t size = kChunk + kOverrun;
    for (Stage& stage : stages_) {
      stage.history = round_up(stage.history, kWordBits);
      size += stage.capacity() + kOverrun;
    }
    if (std::cmp_greater(size, memory_.size())) {
      memory_ = {};
      memory_ = runtime::Buffer<Lane>(size, &budget_);
    }
    Lane* free = memory_.data() + kChunk + kOverrun;  // The sums come first.
    for (Stage& stage : stages_) {
      stage.begin = std::exchange(free, free + stage.capacity() + kOverrun);
    }
    pitch_ = pitch;
  }

  /// A vector cannot feed back into itself. So a short distance is widened first: the running sum
  /// at distance d is that at distance 4d, of the sums of four terms d apart.
  void add_running_sum(std::int64_t distance) {
    const int terms = distance < kLanes ? 4 : 1;
    const bool feeds_back = terms * distance >= kLanes;
    stages_.back().history = std::max(stages_.back().history, (terms - 1) * distance);
    stages_.push_back({distance, terms, feeds_back, feeds_back ? terms * distance : 0});
    if (!feeds_back) add_running_sum(terms * distance);
  }

  void place_taps(std::int64_t pitch) {
    const Offset radius = rule_.neighbourhood.radius();
    lag_ = round_up(radius.dy * pitch + radius.dx, kWordBits);
    for (Digit& digit : digits_) {
      digit.added.clear();
      digit.subtracted.clear();
    }
    for (const Tap& tap : filter_.taps) {
      const std::int64_t back = lag_ - (tap.at.dy * pitch + tap.at.dx);
      stages_.back().history = std::max(stages_.back().history, back);
      for (std::size_t digit = 0, rest = std::abs(tap.weight); rest != 0; ++digit, rest >>= 1) {
        if (digit == digits_.size()) digits_.emplace_back();
        if ((rest & 1) == 0) continue;
        (tap.weight > 0 ? digits_[digit].added : digits_[digit].subtracted).push_back(back);
      }
    }
  }

  static void expand(std::span<const Bitmap> weights, std::int64_t first_word, std::int64_t count,
                     Lane* HWY_RESTRICT out) {
    for (std::size_t digit = 0; digit < weights.size(); ++digit) {
      const Word* words = weights[digit].row(0) + first_word;
      const Vector value = hn::Set(d, static_cast<Lane>(1 << digit));
      for (std::int64_t i = 0; i < count; i += kLanes) {
        const Word bits = words[i >> 6] >> (i & 63);
        const auto set = hn::LoadMaskBits(d, reinterpret_cast<const std::uint8_t*>(&bits));
        const Vector lanes = hn::IfThenElseZero(set, value);
        hn::Store(digit == 0 ? lanes : hn::Add(lanes, hn::Load(d, out + i)), d, out + i);
      }
    }
  }

  /// Does the work of `expand` and of a running sum along the row, a byte of cells at a time.
  static void add_up_bits(const Word* words, std::int64_t count, Lane& total,
                          Lane* HWY_RESTRICT out) {
    alignas(64) static constexpr auto kTotals = [] {
      std::array<std::array<Lane, 8>, 256> totals{};
      for (unsigned byte = 0; byte < 256; ++byte) {
        for (int x = 0; x < 8; ++x) totals[byte][x] = std::popcount(byte & ((2U << x) - 1));
      }
      return totals;
    }();
    const hn::CappedTag<Lane, 8> eight;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(words);
    auto before = hn::Set(eight, total);
#pragma GCC unroll 8
    for (std::int64_t i = 0; i < count / 8; ++i) {
      const std::array<Lane, 8>& totals = kTotals[bytes[i]];
      for (std::size_t x = 0; x < 8; x += hn::Lanes(eight)) {
        hn::Store(before + hn::Load(eight, &totals[x]), eight, out + 8 * i + x);
      }
      before = before + hn::Set(eight, totals[7]);
    }
    total = hn::GetLane(before);
  }

  template <int kTerms>
  static HWY_INLINE Vector sum_of_terms(const Lane* in, std::int64_t distance) {
    Vector sum = hn::Load(d, in);
    for (int term = 1; term < kTerms; ++term)
      sum = hn::Add(sum, hn::LoadU(d, in - term * distance));
    return sum;
  }

  template <int kTerms, bool kFeedsBack>
  static void accumulate(const Lane* in, std::int64_t distance, std::int64_t count, Lane* out) {
    if (kFeedsBack && kTerms * distance == kLanes) {
      // Each vector feeds the very next, which would otherwise wait for it to pass through memory.
      Vector sum = hn::Load(d, out - kLanes);
      for (std::int64_t i = 0; i < count; i += kLanes) {
        sum = hn::Add(sum, sum_of_terms<kTerms>(in + i, distance));
        hn::Store(sum, d, out + i);
      }
      return;
    }
    for (std::int64_t i = 0; i < count; i += kLanes) {
      Vector sum = sum_of_terms<kTerms>(in + i, distance);
      if constexpr (kFeedsBack) sum = hn::Add(sum, hn::LoadU(d, out + i - kTerms * distance));
      hn::Store(sum, d, out + i);
    }
  }

  static void accumulate(const Stage& stage, const Lane* in, std::int64_t count) {
    if (stage.terms == 1) return accumulate<1, true>(in, stage.distance, count, stage.next);
    if (stage.feeds_back) return accumulate<4, true>(in, stage.distance, count, stage.next);
    accumulate<4, false>(in, stage.distance, count, stage.next);
  }

  /// Multiplies by the weights in Horner's way, since there is no multiplication of bytes.
  void add_taps(const Lane* table, std::int64_t count) {
    Lane* HWY_RESTRICT sums = memory_.data();
    for (std::int64_t i = 0; i < count; i += 4 * kLanes) {
      Vector four[4] = {hn::Zero(d), hn::Zero(d), hn::Zero(d), hn::Zero(d)};
      for (auto digit = digits_.rbegin(); digit != digits_.rend(); ++digit) {
        for (Vector& sum : four) sum = hn::Add(sum, sum);
        for (const std::int64_t back : digit->added) {
          const Lane* tap = table + i - back;
          for (int k = 0; k < 4; ++k) four[k] = hn::Add(four[k], hn::LoadU(d, tap + k * kLanes));
        }
        for (const std::int64_t back : digit->subtracted) {
          const Lane* tap = table + i - back;
          for (int k = 0; k < 4; ++k) four[k] = hn::Sub(four[k], hn::LoadU(d, tap + k * kLanes));
        }
      }
      for (int k = 0; k < 4; ++k) hn::Store(four[k], d, sums + i + k * kLanes);
    }
  }

  /// Sets the verdict of each cell whose sum is in `counts`, among those where `alive ^ flip`.
  void mark(CountRange counts, const Word* alive, Word flip, std::int64_t words,
            Word* HWY_RESTRICT verdicts) const {
    const Lane* sums = memory_.data();
    const Vector least = hn::Set(d, static_cast<Lane>(counts.least));
    const Vector span = hn::Set(d, static_cast<Lane>(counts.most - counts.least));
    for (std::int64_t word = 0; word < words; ++word) {
      Word outside = 0;
      for (std::int64_t i = 0; i < kWordBits; i += kLanes) {
        const Vector above_least = hn::Sub(hn::Load(d, sums + word * kWordBits + i), least);
        Word bits = 0;
        hn::StoreMaskBits(d, hn::Gt(above_least, span), reinterpret_cast<std::uint8_t*>(&bits));
        outside |= bits << i;
      }
      verdicts[word] |= ~outside & (alive[word] ^ flip);
    }
  }

  void classify(const Word* alive, std::int64_t words, Word* verdicts) const {
    for (const CountRange counts : rule_.birth) mark(counts, alive, ~Word{0}, words, verdicts);
    for (const CountRange counts : rule_.survival) mark(counts, alive, 0, words, verdicts);
  }

  void copy_sums(std::int64_t count, std::uint32_t* out) const {
    const auto least = static_cast<Lane>(rule_.possible.least);
    std::transform(memory_.data(), memory_.data() + count, out,
                   [least](Lane sum) { return static_cast<Lane>(sum - least); });
  }

  const RuleSpec& rule_;
  const Filter& filter_;
  runtime::MemoryBudget& budget_;
  /// Whether `add_up_bits` takes the filter's first step. That pays only for wide lanes.
  bool starts_with_totals_;
  std::int64_t pitch_ = 0;
  /// How far the verdicts trail the cells that have been read.
  std::int64_t lag_ = 0;
  std::vector<Stage> stages_;
  std::vector<Digit> digits_;
  runtime::Buffer<Lane> memory_;
};

}  // namespace

std::unique_ptr<WindowKernel> new_window_kernel(const RuleSpec& rule, const Filter& filter,
                                                runtime::MemoryBudget& budget) {
  const std::int64_t span = rule.possible.most - rule.possible.least;
  if (span <= UINT8_MAX)
    return std::make_unique<WindowKernelOf<std::uint8_t>>(rule, filter, budget);
  if (span <= UINT16_MAX)
    return std::make_unique<WindowKernelOf<std::uint16_t>>(rule, filter, budget);
  return std::make_unique<WindowKernelOf<std::uint32_t>>(rule, filter, budget);
}

}  // namespace accrue::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::life {

HWY_EXPORT(new_window_kernel);

std::unique_ptr<WindowKernel> make_window_kernel(const RuleSpec& rule, const Filter& filter,
                                                 runtime::Job& job) {
  auto lanes = ACCRUE_DISPATCH(new_window_kernel, job.execution())(rule, filter, job.budget());
  if (!fits_rows(rule)) return lanes;
  return make_row_window_kernel(rule, std::move(lanes), job.execution());
}

}  // namespace accrue::life
#endif
