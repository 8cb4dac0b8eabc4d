#include "sums/rolling/batch.hpp"

#include <algorithm>

#include "runtime/simd.hpp"
#include "sums/cells.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sums/rolling/batch.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "sums/rolling/totals-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::sums::HWY_NAMESPACE {
namespace {

/// A vector for each step.
constexpr std::size_t kTile = kSteps * kReals;

void read_tile(const Batch& batch, Both<const double*> Lane::* stream, std::size_t series,
               std::size_t steps, double* HWY_RESTRICT tile) {
  for (std::size_t step = 0; step < steps; step += kReals) {
    Reals rows[kReals];
    HWY_UNROLL(8)
    for (std::size_t at = 0; at < kReals; ++at)
      rows[at] = load_up_to((batch.lanes[at].*stream)[series], step, batch.lanes[at].steps);
    transpose(rows);
    HWY_UNROLL(8)
    for (std::size_t at = 0; at < kReals; ++at)
      hn::Store(rows[at], RealTag(), tile + (step + at) * kReals);
  }
}

void write_tile(const double* tile, std::size_t steps, const Batch& batch) {
  for (std::size_t step = 0; step < steps; step += kReals) {
    Reals rows[kReals];
    HWY_UNROLL(8)
    for (std::size_t at = 0; at < kReals; ++at)
      rows[at] = hn::Load(RealTag(), tile + (step + at) * kReals);
    transpose(rows);
    HWY_UNROLL(8)
    for (std::size_t at = 0; at < kReals; ++at)
      store_up_to(rows[at], batch.lanes[at].results, step, batch.lanes[at].steps);
  }
}

template <class State>
HWY_INLINE Values values_at(const double* tiles, std::size_t step) {
  return {{hn::Load(RealTag(), tiles + step * kReals),
           hn::Load(RealTag(), tiles + (State::kSeries - 1) * kTile + step * kReals)}};
}

/// The memory that the next batch is likely to use, a vector for each `step` of this one.
HWY_INLINE void fetch_next(const double* last_lane, std::size_t steps, std::size_t step) {
  fetch_ahead(last_lane, sizeof(double) * (steps + step * kReals));
}

/// The most error in a sum of a window of `rows`, as a share of the sizes of its terms.
double slack_for(std::int64_t rows) {
  const auto chain = static_cast<double>(std::min<std::int64_t>(rows, kSteps) + 16);
  return (chain * chain + 8 * static_cast<double>(rows) / kSteps) * 0x1p-106;
}

/// Stores the totals of what has yet to leave at each step, and the anchors where a piece starts.
template <class State>
void total_backward(const Batch& batch, std::size_t steps, const double* leaving,
                    double* HWY_RESTRICT anchor_tiles, double* HWY_RESTRICT suffixes) {
  const std::uint8_t with_core[8] = {batch.with_core};
  const RealMask has_core = hn::LoadMaskBits(RealTag(), with_core);
  State totals = State::load(batch.cores[0].data(), kMostLanes);
  totals.clear(hn::Not(has_core));
  Values anchors{};
  for (std::size_t series = 0; series < 2; ++series) {
    anchors.of[series] =
        hn::IfThenElse(has_core, hn::LoadU(RealTag(), batch.anchors[series].data()), no_value());
  }
  const Lane& last = batch.lanes[kReals - 1];
  for (std::size_t step = steps; step-- > 0;) {
    for (std::size_t series = 0; series < State::kSeries; ++series)
      fetch_next(last.entering[series], steps, steps - 1 - step);
    totals.add(values_at<State>(leaving, step), anchors);
    totals.store(suffixes + step * State::kFields * kReals);
    if (batch.starts[step] == 0) continue;
    const RealMask starts = hn::LoadMaskBits(RealTag(), &batch.starts[step]);
    totals.clear(starts);
    for (std::size_t series = 0; State::kIsAnchored && series < State::kSeries; ++series) {
      hn::Store(anchors.of[series], RealTag(), anchor_tiles + series * kTile + step * kReals);
      anchors.of[series] = hn::IfThenElse(starts, no_value(), anchors.of[series]);
    }
  }
}

/// Adds what has entered to the stored totals, which are then those of each window.
template <class State>
void total_forward(const Batch& batch, std::size_t steps, const double* entering,
                   const double* anchor_tiles, double* HWY_RESTRICT totals) {
  State entered = State::none();
  Values anchors{{no_value(), no_value()}};
  for (std::size_t step = 0; step < steps; ++step, totals += State::kFields * kReals) {
    if (batch.starts[step] != 0) {
      const RealMask starts = hn::LoadMaskBits(RealTag(), &batch.starts[step]);
      entered.clear(starts);
      for (std::size_t series = 0; State::kIsAnchored && series < State::kSeries; ++series) {
        anchors.of[series] = hn::IfThenElse(starts, values_at<State>(anchor_tiles, step).of[series],
                                            anchors.of[series]);
      }
    }
    State window = State::load(totals);
    window.add(entered);
    window.store(totals);
    entered.add(values_at<State>(entering, step), anchors);
  }
}

/// The passes are apart because the processor overlaps the steps of a short loop better.
template <class State>
bool roll(const Question& question, Batch& batch) {
  double* const leaving = batch.scratch.data();
  double* const entering = leaving + 2 * kTile;
  double* const anchor_tiles = entering + 2 * kTile;
  double* const results = anchor_tiles + 2 * kTile;
  double* const totals = results + kTile;
  const std::size_t steps = std::ranges::max(batch.lanes, {}, &Lane::steps).steps;
  for (std::size_t series = 0; series < State::kSeries; ++series)
    read_tile(batch, &Lane::leaving, series, steps, leaving + series * kTile);
  total_backward<State>(batch, steps, leaving, anchor_tiles, totals);
  for (std::size_t series = 0; series < State::kSeries; ++series)
    read_tile(batch, &Lane::entering, series, steps, entering + series * kTile);
  total_forward<State>(batch, steps, entering, anchor_tiles, totals);

  const Statistic statistic = question.statistic;
  const Reals least = all(static_cast<double>(question.least_count()));
  const Reals ddof = all(static_cast<double>(question.ddof));
  const Reals slack = all(slack_for(batch.longest));
  const double* const last_results = batch.lanes[kReals - 1].results;
  bool has_doubts = false;
  for (std::size_t step = 0; step < steps; ++step) {
    fetch_next(last_results, steps, step);
    const State window = State::load(totals + step * State::kFields * kReals);
    const Rounded result = finish(window, statistic, ddof, slack);
    const RealMask has_enough = hn::Ge(window.count(), least);
    hn::Store(hn::IfThenElse(has_enough, result.value, no_value()), RealTag(),
              results + step * kReals);
    const RealMask is_doubtful = hn::AndNot(result.is_sure, has_enough);
    if (HWY_LIKELY(hn::AllFalse(RealTag(), is_doubtful))) continue;
    std::uint8_t bits[8];
    hn::StoreMaskBits(RealTag(), is_doubtful, bits);
    batch.doubts[step] = bits[0];
    has_doubts = true;
  }
  write_tile(results, steps, batch);
  return has_doubts;
}

template <class State>
void total(Both<const double*> values, std::size_t count, Both<double> given, const double* base,
           double* to) {
  Values anchors{{all(given[0]), all(given[1])}};
  State totals = State::none();
  for (std::size_t at = 0; at < count; at += kReals) {
    totals.add(
        {{load_up_to(values[0], at, count), load_up_to(values[State::kSeries - 1], at, count)}},
        anchors);
  }
  totals.normalize();
  if (base != nullptr) {
    totals.add(State::load(base));
    totals.normalize();
  }
  totals.store(to);
}

template <class State>
void place(const double* first, const double* second, std::size_t lane, Batch& batch) {
  const hn::RebindToSigned<RealTag> indexes;
  State totals = State::load(first);
  State other = State::load(second);
  for (std::size_t apart = 1;; apart *= 2) {
    totals.add(other);
    if (apart == kReals) break;
    const auto partners = hn::IndicesFromVec(
        RealTag(),
        hn::Xor(hn::Iota(indexes, 0), hn::Set(indexes, static_cast<std::int64_t>(apart))));
    for (std::size_t at = 0; at < State::kFields; ++at)
      other.fields[at] = hn::TableLookupLanes(totals.fields[at], partners);
  }
  totals.normalize();
  for (std::size_t at = 0; at < State::kFields; ++at)
    batch.cores[at][lane] = hn::GetLane(totals.fields[at]);
}

template <class State>
constexpr RollingKernels kKernelsOf{kReals, State::kFields* kReals, total<State>, place<State>,
                                    roll<State>};

}  // namespace

RollingKernels kernels_for(Statistic statistic) {
  if (statistic == Statistic::kCorrelation) return kKernelsOf<AllProducts>;
  if (statistic == Statistic::kCovariance) return kKernelsOf<Products>;
  return statistic >= Statistic::kVariance ? kKernelsOf<Squares> : kKernelsOf<Sums>;
}

}  // namespace accrue::sums::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::sums {

HWY_EXPORT(kernels_for);

RollingKernels rolling_kernels(Statistic statistic, const Execution& execution) {
  return ACCRUE_DISPATCH(kernels_for, execution)(statistic);
}

}  // namespace accrue::sums
#endif
