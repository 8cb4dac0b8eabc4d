#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "accrue/recurrence/integer.hpp"
#include "runtime/buffer.hpp"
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
  /// Not for residues. A modular count may not be fully reduced.
  [[nodiscard]] Integer value(std::uint64_t state, const Arithmetic& arithmetic) const;
  /// Copies `other`, into the memory held already if that is enough: fresh pages are slow.
  void assign(const Counts& other, runtime::MemoryBudget& budget);
};

/// The counts of a sweep as it goes from layer to layer. Exact counts widen as they grow.
class RunningCounts {
 public:
  /// Starts with `states` counts: 1 for the first state, and 0 for the others.
  RunningCounts(std::uint64_t states, const Arithmetic& arithmetic, Job& job);

  /// Drops the present counts, to go on from these.
  void resume(const Counts& counts) { now_.assign(counts, job_.budget()); }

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

 private:
  void prepare_next(std::uint64_t states, std::size_t width, std::uint64_t room);
  void widen(std::size_t width, std::uint64_t room);

  Arithmetic arithmetic_;
  Job& job_;
  SweepKernel kernel_;
  Counts now_;
  Counts next_;
};

}  // namespace accrue::tile
