#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>

#include "tile/tiling_job.hpp"

namespace accrue::tile {

/// Shares the states of a layer among the threads, in slices that stay in the cache. Returns
/// whether `work(begin, end)` was true of them all.
template <class Work>
bool all_slices(std::uint64_t states, std::size_t bytes_per_state, const Job& job,
                const Work& work) {
  constexpr std::uint64_t kSliceBytes = 1 << 18;
  // Each slice looks through the blocks that straddle its ends, so it must not be too short.
  constexpr std::uint64_t kLeastSliceStates = 512;
  const std::uint64_t slice = std::max(kSliceBytes / bytes_per_state, kLeastSliceStates);
  if (states <= 2 * slice) return states == 0 || work(0, states);
  std::atomic<bool> all = true;
  job.workers().for_each((states + slice - 1) / slice, [&](std::size_t index, unsigned) {
    job.stop_if_cancelled();
    if (!work(index * slice, std::min((index + 1) * slice, states))) all = false;
  });
  return all;
}

}  // namespace accrue::tile
