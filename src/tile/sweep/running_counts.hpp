#pragma once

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

/// Exact, or modulo `modulus`, for steps that add at most `most_moves` counts into one.
[[nodiscard]] Arithmetic arithmetic_for(std::size_t most_moves,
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

  [[nodiscard]] const Counts& counts() const { return now_; }
  /// Exact, or reduced by the modulus.
  [[nodiscard]] Integer value(std::uint64_t state) const;

 private:
  void prepare_next(std::uint64_t states, std::size_t width, std::uint64_t room);
  void widen(std::size_t width, std::uint64_t room);
  /// Shares out slices that fit in a core's cache. Returns whether `work` held for them all.
  template <class Work>
  bool all_slices(const Counts& counts, const Work& work);

  Arithmetic arithmetic_;
  Job& job_;
  SweepKernel kernel_;
  Counts now_;
  Counts next_;
};

}  // namespace accrue::tile
