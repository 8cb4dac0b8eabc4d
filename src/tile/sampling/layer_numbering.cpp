#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "tile/numbers/natural.hpp"
#include "tile/sampling/numbering.hpp"

namespace accrue::tile {
namespace {

class LayerNumbering final : public Numbering {
 public:
  LayerNumbering(const BoardSweep& sweep, Job& job)
      : sweep_(sweep),
        arithmetic_(arithmetic_for(sweep.transfers().fan_in())),
        stride_(choose_stride(job)) {
    RunningCounts running(1, arithmetic_, job);
    for (std::size_t cell = 0; cell < sweep.plan().steps(); ++cell) {
      if (cell % stride_ == 0) saved_.emplace_back().assign(running.counts(), job.budget());
      sweep.advance(running, cell, job);
    }
    total_ = running.value(0);
  }

  [[nodiscard]] Integer total() const override { return total_; }

  void walk(const Integer& index, const OnMove& on_move, Job& job) const override {
    Natural left(index);
    State state = sweep_.plan().goal();
    RunningCounts running(1, arithmetic_, job);
    std::vector<Counts> later(stride_ - 1);
    for (std::size_t cell = sweep_.plan().steps(); cell-- > 0;) {
      const std::size_t offset = cell % stride_;
      if (offset > 0 && (offset + 1 == stride_ || cell + 1 == sweep_.plan().steps())) {
        recount(cell - offset, std::span(later).first(offset), running, job);
      }
      job.stop_if_cancelled();
      on_move(cell, step_back(cell, offset == 0 ? saved_[cell / stride_] : later[offset - 1], state,
                              left));
    }
  }

 private:
  /// Every layer is saved if they are small. Otherwise only one in sqrt(cells) is, and the walk
  /// back recounts one stretch at a time.
  [[nodiscard]] std::size_t choose_stride(const Job& job) const {
    constexpr double kBytesPerLayer = 200;
    const auto cells = static_cast<double>(sweep_.plan().steps());
    double bytes = kBytesPerLayer * cells;
    for (std::size_t cell = 0; cell < sweep_.plan().steps(); ++cell) {
      bytes += static_cast<double>(sweep_.plan().states(cell)) *
               (sizeof(Word) + cells / 4);  // A generous guess at the width.
    }
    const double affordable = std::min(256e6, static_cast<double>(job.budget().left()) / 4);
    return bytes <= affordable ? 1 : static_cast<std::size_t>(std::sqrt(cells)) + 1;
  }

  /// Fills `layers` with those that follow the one saved at `cell`.
  void recount(std::size_t cell, std::span<Counts> layers, RunningCounts& running, Job& job) const {
    running.resume(saved_[cell / stride_]);
    for (Counts& layer : layers) {
      sweep_.advance(running, cell++, job);
      layer.assign(running.counts(), job.budget());
    }
  }

  /// Picks the move into `state` at `cell` that `index` falls on, and updates both.
  const Move& step_back(std::size_t cell, const Counts& counts, State& state,
                        Natural& index) const {
    std::vector<Arrival> arrivals = sweep_.plan().arrivals(cell, state);
    auto chosen = arrivals.begin();
    for (; chosen + 1 != arrivals.end(); ++chosen) {
      const Natural ways(counts.value(chosen->source_rank, arithmetic_));
      if (index < ways) break;
      index -= ways;
    }
    state = std::move(chosen->source);
    return *chosen->move;
  }

  const BoardSweep& sweep_;
  Arithmetic arithmetic_;
  std::size_t stride_;
  std::vector<Counts> saved_;
  Integer total_;
};

}  // namespace

std::unique_ptr<Numbering> number_by_layers(const BoardSweep& sweep, Job& job) {
  return std::make_unique<LayerNumbering>(sweep, job);
}

}  // namespace accrue::tile
