// One step of a sweep whose layers are cut into a range of states for each rank of a team. Each
// adds into its own targets: first from its own sources, and then from pieces that the others send.
// Both ends work out the same pieces from the transfer, so nothing need be asked for.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "runtime/buffer.hpp"
#include "runtime/team.hpp"
#include "tile/sweep/sweep_kernel.hpp"

namespace accrue::tile {

using runtime::Range;

/// What one rank needs of another for one root of a transfer.
struct Shipment {
  /// Of sources, in order.
  std::vector<Range> pieces;
  /// It adds to no other targets.
  Range targets;
};

/// Covers those of `sources` that are added to some of `targets`.
[[nodiscard]] Shipment shipment_for(const Transfer& transfer, std::uint32_t root, Range sources,
                                    Range targets, std::size_t bytes_per_count);

class SharedStep {
 public:
  /// Is given a rank's own counts, from the first to just before the second, once they are whole.
  using Finish = std::function<bool(std::uint64_t begin, std::uint64_t end)>;

  /// `team` and `job` must outlive it.
  SharedStep(Team& team, Job& job);

  [[nodiscard]] Range own_share(std::uint64_t states) const {
    return runtime::share_of(states, team_.rank(), team_.size());
  }
  /// Of any rank.
  [[nodiscard]] std::uint64_t largest_share(std::uint64_t states) const {
    return runtime::share_of(states, 0, team_.size()).size();
  }

  /// Sets this rank's share of the targets from the shares of the sources. Returns whether `finish`
  /// was true of it all.
  bool take(const Transfer& transfer, CountFormat format, const void* source, void* target,
            const Finish& finish);

 private:
  struct Pass;

  /// Sends to the rank `shift` after this one, and adds what the one `shift` before it sends.
  void receive(const Pass& pass, unsigned shift, const Shipment& shipment);

  Team& team_;
  Job& job_;
  SweepKernel kernel_;
  runtime::Buffer<std::byte> inbox_;
};

}  // namespace accrue::tile
