// A block of rows is turned so that each lane takes a run of them:
//
//     lane 0   a b c d        Each lane keeps running totals of its own, from zero. A window's
//     totals lane 1   e f g h        are then those of its lane so far, plus the lane's start: the
//     totals lane 2   i j k l        before the block, and all that the earlier lanes have added.

#include "sums/rolling/running.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "runtime/simd.hpp"
#include "sums/cells.hpp"
#include "sums/rolling/grids.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sums/rolling/running.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "sums/rolling/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::sums::HWY_NAMESPACE {
namespace {

/// A vector for each step, and one for the state before the first.
using Tile = std::array<double, kBlock + kReals>;

HWY_INLINE Reals at_step(const Tile& tile, std::size_t step) {
  return hn::Load(RealTag(), tile.data() + step * kReals);
}

HWY_INLINE void set_step(Tile& tile, std::size_t step, Reals value) {
  hn::Store(value, RealTag(), tile.data() + step * kReals);
}

void deal_to_lanes(const double* values, std::size_t count, std::size_t steps, Tile& tile) {
  double padded[kBlock];
  if (count < steps * kReals) {
    std::fill(std::copy_n(values, count, padded), padded + steps * kReals, NAN);
    values = padded;
  }
  for (std::size_t step = 0; step < steps; step += kReals) {
    Reals rows[kReals];
    HWY_UNROLL(8)
    for (std::size_t lane = 0; lane < kReals; ++lane)
      rows[lane] = hn::LoadU(RealTag(), values + lane * steps + step);
    transpose(rows);
    HWY_UNROLL(8)
    for (std::size_t at = 0; at < kReals; ++at) set_step(tile, step + at, rows[at]);
  }
}

void collect_from_lanes(const Tile& tile, std::size_t steps, std::span<double> results) {
  for (std::size_t step = 0; step < steps; step += kReals) {
    Reals rows[kReals];
    HWY_UNROLL(8)
    for (std::size_t at = 0; at < kReals; ++at) rows[at] = at_step(tile, step + at);
    transpose(rows);
    HWY_UNROLL(8)
    for (std::size_t lane = 0; lane < kReals; ++lane)
      store_up_to(rows[lane], results.data(), lane * steps + step, results.size());
  }
}

/// The least of the values if they are close together, or else 0. It is NaN if there are none.
double anchor_for(std::span<const double> values) {
  double least = HUGE_VAL;
  double most = -HUGE_VAL;
  for (const double value : values) {
    least = std::min(least, value);
    most = std::max(most, value);
    if (most - least > std::abs(least) / 8) return 0;
  }
  return least > most ? NAN : std::isinf(least) ? 0 : least;
}

/// Widens `extent` to take in a tile, and returns whether that has no NaN.
bool survey(const Tile& tile, std::size_t steps, const double* source, Running::Extent& extent) {
  const Reals anchor = all(extent.anchor);
  Reals farthest = all(extent.farthest);
  Reals quantum = all(extent.quantum);
  RealMask is_whole = is_zero(all(0));
  for (std::size_t step = 0; step < steps; ++step) {
    fetch_ahead(source, sizeof(double) * (2 * kBlock + step * kReals));
    const Reals value = at_step(tile, step);
    const RealMask is_there = hn::Eq(value, value);
    const Reals distance = hn::IfThenElseZero(is_there, hn::Abs(value - anchor));
    is_whole = hn::And(is_whole, is_there);
    farthest = hn::Max(farthest, distance);
    quantum = hn::Min(quantum, quantum_of(distance));
  }
  extent.farthest = hn::GetLane(hn::MaxOfLanes(RealTag(), farthest));
  extent.quantum = hn::GetLane(hn::MinOfLanes(RealTag(), quantum));
  return hn::AllTrue(RealTag(), is_whole);
}

/// The sums are those of `Totals`. The fields are their high parts, their low parts and the count.
template <std::size_t kSeries, std::size_t kProducts>
class Block {
 public:
  Block(const Question& question, const Move& move, Running& totals)
      : question_(question), move_(move), totals_(totals) {}

  Range run() {
    const auto entered = static_cast<std::size_t>(move_.to.end - move_.from.end);
    const auto left = static_cast<std::size_t>(move_.to.begin - move_.from.begin);
    const std::size_t rows = std::max({entered, left, move_.results.size(), kReals * kReals});
    steps_ = std::bit_ceil(rows) / kReals;
    bool is_whole = totals_.count == static_cast<double>(move_.from.size()) && left == entered;
    for (std::size_t series = 0; series < kSeries; ++series) {
      deal_to_lanes(move_.entering[series], entered, steps_, entering_[series]);
      deal_to_lanes(move_.leaving[series], left, steps_, leaving_[series]);
      is_whole &= take_in(series, entered);
    }
    // In a slide, what enters and leaves again within the block cancels.
    const bool slides = move_.windows == nullptr && !move_.results.empty();
    const std::size_t terms =
        slides ? std::min<std::size_t>(entered, move_.to.size()) : std::max(entered, left);
    grids_.choose({.rows = static_cast<double>(steps_ * kReals),
                   .steps = static_cast<double>(steps_),
                   .terms = static_cast<double>(terms),
                   .longest = std::min(totals_.count + static_cast<double>(entered),
                                       static_cast<double>(widest()))},
                  totals_);
    if (move_.windows != nullptr) return jump();
    return is_whole ? slide<false>() : slide<true>();
  }

 private:
  static constexpr std::size_t kSums = kSeries + kProducts;
  static constexpr std::size_t kCount = 2 * kSums;
  static constexpr std::size_t kFields = kCount + 1;

  using Tiles = std::array<Tile, kFields>;
  struct Fields {
    HWY_INLINE Fields() {}  // As for `Totals`.
    Reals of[kFields];
  };

  [[nodiscard]] std::int64_t widest() const {
    std::int64_t rows = std::max(move_.from.size(), move_.to.size());
    for (std::size_t at = 0; move_.windows != nullptr && at < move_.results.size(); ++at)
      rows = std::max(rows, move_.windows[at].end - move_.windows[at].begin);
    return rows;
  }

  bool take_in(std::size_t series, std::size_t entered) {
    Running::Extent& extent = totals_.extents[series];
    if (std::isnan(extent.anchor)) {
      extent.anchor =
          kProducts > 0 && totals_.may_anchor ? anchor_for({move_.entering[series], entered}) : 0;
    }
    const bool is_whole = survey(entering_[series], steps_, move_.entering[series], extent);
    // Only values within a factor of two are sure to have an exact difference.
    if (extent.anchor != 0 && extent.farthest >= std::abs(extent.anchor) / 2) {
      totals_.has_lost_anchor = true;
      for (Running::Sum& sum : totals_.sums) sum.error = HUGE_VAL;
    }
    return is_whole;
  }

  /// What the row at `step` adds to each field, except that the low parts are negated.
  template <bool kHasGaps>
  HWY_INLINE Fields terms_of(const Tile* tiles, std::size_t step) const {
    Values row{{at_step(tiles[0], step), at_step(tiles[kSeries - 1], step)}};
    RealMask is_there = hn::Eq(row.of[0], row.of[0]);
    if constexpr (kSeries == 2) is_there = hn::And(is_there, hn::Eq(row.of[1], row.of[1]));
    Fields terms;
    terms.of[kCount] = hn::IfThenElseZero(is_there, all(1));
    HWY_UNROLL(2)
    for (std::size_t at = 0; at < kSeries; ++at) {
      Reals& value = row.of[at];
      if constexpr (kProducts > 0) value = value - all(totals_.extents[at].anchor);
      if constexpr (kHasGaps) value = hn::IfThenElseZero(is_there, value);
      const Reals shifter = all(grids_.shifter(at));
      terms.of[at] = value + shifter - shifter;
      terms.of[kSums + at] = terms.of[at] - value;
    }
    HWY_UNROLL(4)
    for (std::size_t at = kSeries; at < kSums; ++at) {
      const auto [x, y] = factors(kSeries, at);
      const Reals shifter = all(grids_.shifter(at));
      terms.of[at] = hn::MulAdd(row.of[x], row.of[y], shifter) - shifter;
      terms.of[kSums + at] = remainder_of(terms.of[at], row.of[x], row.of[y]);
    }
    return terms;
  }

  /// Sets `runs` to each lane's running totals of the rows that enter, less those that leave.
  template <bool kHasGaps, bool kEnters, bool kLeaves>
  void accumulate(Tiles& HWY_RESTRICT runs) const {
    constexpr std::size_t kUsed = kHasGaps ? kFields : kCount;
    Fields run;
    HWY_UNROLL(16)
    for (std::size_t at = 0; at < kUsed; ++at) set_step(runs[at], 0, run.of[at] = all(0));
    for (std::size_t step = 0; step < steps_; ++step) {
      for (std::size_t series = 0; kLeaves && series < kSeries; ++series)
        fetch_ahead(move_.leaving[series], sizeof(double) * (2 * kBlock + step * kReals));
      const Fields in = terms_of<kHasGaps>(entering_, step);
      const Fields out = terms_of<kHasGaps>(leaving_, step);
      HWY_UNROLL(16)
      for (std::size_t at = 0; at < kUsed; ++at) {
        const bool is_low = at >= kSums && at < kCount;
        const Reals change = !kLeaves ? in.of[at] : !kEnters ? out.of[at] : in.of[at] - out.of[at];
        run.of[at] = is_low == kEnters ? run.of[at] - change : run.of[at] + change;
        set_step(runs[at], step + 1, run.of[at]);
      }
    }
  }

  double& total(std::size_t field) {
    if (field == kCount) return totals_.count;
    return field < kSums ? totals_.sums[field].high : totals_.sums[field - kSums].low;
  }

  /// The start of each lane of a run, if the first starts at `sum`. That becomes the last one's
  /// end.
  HWY_INLINE Reals starts_of(const Tile& run, double& sum) const {
    double starts[kReals];
    HWY_UNROLL(8)
    for (std::size_t lane = 0; lane < kReals; ++lane) {
      starts[lane] = sum;
      sum += run[steps_ * kReals + lane];
    }
    return hn::LoadU(RealTag(), starts);
  }

  template <bool kHasGaps>
  Range slide() {
    alignas(64) Tiles runs;
    accumulate<kHasGaps, true, true>(runs);
    Fields starts;
    starts.of[kCount] = all(totals_.count);
    for (std::size_t at = 0; at < (kHasGaps ? kFields : kCount); ++at)
      starts.of[at] = starts_of(runs[at], total(at));
    return finish<kHasGaps>(runs, starts);
  }

  /// Each window's totals are a running total of what enters, and one of what leaves.
  Range jump() {
    alignas(64) Tiles runs;
    alignas(64) Tiles whole;
    Fields starts;
    if (move_.ends_evenly) {
      accumulate<true, true, false>(runs);
      for (std::size_t at = 0; at < kFields; ++at) starts.of[at] = starts_of(runs[at], total(at));
    } else {
      for (std::size_t at = 0; at < kFields; ++at) {
        starts.of[at] = all(total(at));
        runs[at].fill(0);
      }
      accumulate<true, true, false>(whole);
      add_picked(whole, &Range::end, runs);
    }
    accumulate<true, false, true>(whole);
    add_picked(whole, &Range::begin, runs);
    return finish<true>(runs, starts);
  }

  /// Adds to `runs` what `whole` holds at one `end` of each window.
  void add_picked(Tiles& whole, std::int64_t Range::* end, Tiles& HWY_RESTRICT runs) {
    for (std::size_t at = 0; at < kFields; ++at) {
      double sum = 0;
      const Reals starts = starts_of(whole[at], sum);
      total(at) += sum;
      for (std::size_t step = 0; step <= steps_; ++step)
        set_step(whole[at], step, at_step(whole[at], step) + starts);
    }
    alignas(64) Tiles picked;
    const int step_bits = std::countr_zero(steps_);
    for (std::size_t lane = 0, row = 0; lane < kReals; ++lane) {
      for (std::size_t step = 0; step < steps_; ++step, ++row) {
        const auto passed = static_cast<std::size_t>(
            move_.windows[std::min(row, move_.results.size() - 1)].*end - move_.from.*end);
        const std::size_t its_lane = std::min(passed >> step_bits, kReals - 1);
        const std::size_t place = (passed - (its_lane << step_bits)) * kReals + its_lane;
        HWY_UNROLL(16)
        for (std::size_t at = 0; at < kFields; ++at)
          picked[at][step * kReals + lane] = whole[at][place];
      }
    }
    for (std::size_t at = 0; at < kFields; ++at) {
      for (std::size_t step = 0; step < steps_; ++step)
        set_step(runs[at], step + 1, at_step(runs[at], step + 1) + at_step(picked[at], step));
    }
  }

  /// Puts the sum, or the comoment of the products, number `at` in place of its runs. The passes
  /// are apart because the processor overlaps the steps of a short loop better.
  template <bool kHasGaps>
  HWY_INLINE void settle(Tiles& runs, const Fields& starts, std::size_t at) const {
    for (std::size_t step = 1, steps = steps_; step <= steps; ++step) {
      const Pair own = sum_at(runs, starts, at, step);
      Pair value = fast_two_sum(own.high, own.low);
      if constexpr (kProducts > 0) {
        const auto [x, y] = factors(kSeries, at);
        const Pair of_x = sum_at(runs, starts, x, step);
        const Pair of_y = sum_at(runs, starts, y, step);
        value =
            comoment_of(own, fast_two_sum(of_x.high, of_x.low), fast_two_sum(of_y.high, of_y.low),
                        count_at<kHasGaps>(runs, starts, step));
      }
      set_step(runs[at], step, value.high);
      set_step(runs[kSums + at], step, value.low);
    }
    for (std::size_t step = 1, steps = steps_; kProducts > 0 && step <= steps; ++step) {
      const Pair value = two_sum(at_step(runs[at], step), at_step(runs[kSums + at], step));
      set_step(runs[at], step, value.high);
      set_step(runs[kSums + at], step, value.low);
    }
  }

  static HWY_INLINE Pair sum_at(const Tiles& runs, const Fields& starts, std::size_t at,
                                std::size_t step) {
    return {starts.of[at] + at_step(runs[at], step),
            starts.of[kSums + at] + at_step(runs[kSums + at], step)};
  }

  template <bool kHasGaps>
  static HWY_INLINE Reals count_at(const Tiles& runs, const Fields& starts, std::size_t step) {
    return kHasGaps ? starts.of[kCount] + at_step(runs[kCount], step) : starts.of[kCount];
  }

  template <bool kHasGaps>
  Range finish(Tiles& runs, const Fields starts) {
    for (std::size_t at = 0; at < kSums; ++at) {
      Running::Sum& sum = totals_.sums[at];
      const Pair tidy = fast_two_sum(all(sum.high), all(sum.low));
      sum = {hn::GetLane(tidy.high), hn::GetLane(tidy.low), sum.error};
    }
    if (move_.results.empty()) return {};
    constexpr std::size_t kFirst = kProducts == 0 ? 0 : kSeries;
    Reals doubts[kSums];
    HWY_UNROLL(4)
    for (std::size_t at = kFirst; at < kSums; ++at) {
      doubts[at] = all(grids_.doubt(at));
      settle<kHasGaps>(runs, starts, at);
    }
    const Statistic statistic = question_.statistic;
    const Reals least = all(static_cast<double>(question_.least_count()));
    const Reals ddof = all(static_cast<double>(question_.ddof));
    const std::size_t steps = steps_;
    const std::span<double> to = move_.results;
    Tile& results = entering_[0];  // Its values have served.
    RealMask is_doubtful = is_zero(all(1));
    for (std::size_t step = 1; step <= steps; ++step) {
      fetch_ahead(to.data(), sizeof(double) * (kBlock + step * kReals));
      Estimate values[kSums]{};
      HWY_UNROLL(4)
      for (std::size_t at = kFirst; at < kSums; ++at)
        values[at] = {at_step(runs[at], step), at_step(runs[kSums + at], step), doubts[at]};
      const Reals count = count_at<kHasGaps>(runs, starts, step);
      Rounded result{};
      if constexpr (kProducts == 0) result = sum_or_mean(values[0], count, statistic);
      if constexpr (kProducts == 1) result = spread(values[kFirst], count, ddof, statistic);
      if constexpr (kProducts == 3) result = correlation_of(values[2], values[3], values[4]);
      const RealMask has_enough = hn::Ge(count, least);
      set_step(results, step - 1, hn::IfThenElse(has_enough, result.value, no_value()));
      is_doubtful = hn::Or(is_doubtful, hn::AndNot(result.is_sure, has_enough));
    }
    collect_from_lanes(results, steps, to);
    std::uint8_t lanes[8];
    hn::StoreMaskBits(RealTag(), is_doubtful, lanes);
    const auto lane_rows = static_cast<std::int64_t>(steps);
    return Range{std::countr_zero(lanes[0]) * lane_rows, std::bit_width(lanes[0]) * lane_rows}
        .clamped(std::ssize(to));
  }

  alignas(64) Tile entering_[kSeries];
  Tile leaving_[kSeries];
  const Question& question_;
  const Move& move_;
  Running& totals_;
  std::size_t steps_;
  Grids<kSeries, kProducts> grids_;
};

template <std::size_t kSeries, std::size_t kProducts>
Range make_move(const Question& question, const Move& move, Running& totals) {
  return Block<kSeries, kProducts>(question, move, totals).run();
}

}  // namespace

MoveKernel move_kernel_for(Statistic statistic) {
  if (statistic == Statistic::kCorrelation) return make_move<2, 3>;
  if (statistic == Statistic::kCovariance) return make_move<2, 1>;
  return statistic >= Statistic::kVariance ? make_move<1, 1> : make_move<1, 0>;
}

}  // namespace accrue::sums::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::sums {

HWY_EXPORT(move_kernel_for);

MoveKernel move_kernel(Statistic statistic, const Execution& execution) {
  return ACCRUE_DISPATCH(move_kernel_for, execution)(statistic);
}

}  // namespace accrue::sums
#endif
