#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "accrue/recurrence/integer.hpp"
#include "runtime/buffer.hpp"
#include "tile/sweep/shared_step.hpp"
#include "tile/sweep/sweep_kernel.hpp"
#include "tile/tiling_job.hpp"

namespace accrue::tile {

using recurrence::Integer;

/// Exact, or modulo `modulus`, for steps that add at most `fan_in` counts into one.
[[nodiscard]] Arithmetic arithmetic_for(std::uint64_t fan_in,
                                        std::optional<std::uint64_t> modulus = {});

/// A count for each state of one layer.
struct Counts {
  runtime::Buffer<Word> words;
  std::uint64_t states = 0;
  std::size_t width = 1;

  [[nodiscard]] std::span<const Word> of(std::uint64_t state) const {
    return words.span().subspan(state * width, width);
  }
  [[nodiscard]] std::span<const Word> all() const { return words.span().first(states * width); }
  /// Not for residues. A modular count may not be fully reduced.
  [[nodiscard]] Integer value(std::uint64_t state, const Arithmetic& arithmetic) const;
  /// Copies `other`, into the memory held already if that is enough: fresh pages are slow.
  void assign(const Counts& other, runtime::MemoryBudget& budget);
};

/// The counts of a sweep as it goes from layer to layer. Exact counts widen as they grow.
class RunningCounts {
 public:
  /// Starts with `states` counts: 1 for the first state, and 0 for the others. In a `team` there is
  /// one at the start, `counts` are a rank's own share, and only `advance`, `start_again` and
  /// `all_values` may be called, by every rank.
  RunningCounts(std::uint64_t states, const Arithmetic& arithmetic, Job& job,
                Team& team = runtime::no_team());

  /// Drops the present counts. The caller fills in this rank's words of the new ones.
  [[nodiscard]] std::span<Word> start_again(std::uint64_t states, std::size_t width);
  /// Drops the present counts, to go on from these.
  void resume(const Counts& counts) {
    now_.assign(counts, job_.budget());
    states_ = counts.states;
  }

  /// Takes one step. Memory is set aside for `room` states, so that it need not grow at each.
  void advance(const Transfer& transfer, std::uint64_t room);

  /// Adds to the first state's count: any number if it is exact, or a remainder if it is modular.
  void add_to_first(const Integer& amount);
  /// Adds counts of the same states and the same arithmetic.
  void add(const Counts& counts);
  /// Makes the first state's count 0.
  void clear_first() { std::fill_n(now_.words.data(), now_.width, 0); }

  [[nodiscard]] const Arithmetic& arithmetic() const { return arithmetic_; }
  [[nodiscard]] const Counts& counts() const { return now_; }
  /// Exact, or reduced by the modulus.
  [[nodiscard]] Integer value(std::uint64_t state) const;
  /// Those of all the ranks.
  [[nodiscard]] std::vector<Integer> all_values() const;

 private:
  void prepare_next(std::uint64_t states, std::size_t width, std::uint64_t room);
  void widen(std::size_t width, std::uint64_t room);

  Arithmetic arithmetic_;
  Job& job_;
  SweepKernel kernel_;
  Team& team_;
  SharedStep shared_;
  /// On all the ranks.
  std::uint64_t states_;
  Counts now_;
  Counts next_;
};

}  // namespace accrue::tile
