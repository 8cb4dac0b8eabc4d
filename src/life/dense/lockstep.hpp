#pragma once

#include <atomic>
#include <cstdint>
#include <thread>
#include <vector>

#include "runtime/workers.hpp"

namespace accrue::life {

/// Runs `task(round, part, thread)` for every part of every round, a round at a time, on at most
/// `threads` threads. The task must not throw.
///
/// A round lasts microseconds, so the threads wait for each other instead of for a scheduler.
/// Each keeps to its own parts, which are in its cache, and then takes any that are still free:
/// a thread that is slow, or never starts, holds nobody up.
template <class Task>
void run_in_lockstep(const runtime::Workers& workers, std::int64_t threads, std::int64_t rounds,
                     std::int64_t parts, const Task& task) {
  struct alignas(64) PaddedCounter : std::atomic<std::int64_t> {};
  std::vector<PaddedCounter> rounds_begun(parts);
  PaddedCounter finished{};

  workers.for_each(threads, [&](std::size_t thread, unsigned) {
    const std::int64_t first = parts * static_cast<std::int64_t>(thread) / threads;
    const std::int64_t own = parts * static_cast<std::int64_t>(thread + 1) / threads - first;
    for (std::int64_t round = 0; (round = finished / parts) < rounds;) {
      for (std::int64_t i = 0; i < parts; ++i) {
        const std::int64_t part = (first + (i < own ? i : parts - 1 - (i - own))) % parts;
        std::int64_t begun = rounds_begun[part];
        if (begun != round || !rounds_begun[part].compare_exchange_strong(begun, round + 1))
          continue;
        task(round, part, thread);
        ++finished;
      }
      for (int spins = 0; finished < (round + 1) * parts; ++spins) {
        if (spins > 20'000) std::this_thread::yield();
      }
    }
  });
}

}  // namespace accrue::life
