#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>

#include "accrue/execution.hpp"
#include "runtime/checkpoint.hpp"
#include "runtime/memory_budget.hpp"
#include "runtime/workers.hpp"

namespace accrue::count {

/// A part of a sequence, for one thread to work on.
struct Piece {
  std::size_t number;
  std::uint64_t begin;
  std::size_t size;
  unsigned worker;
};

/// The threads and memory with which one index is built, in several passes over its sequence.
struct BuildJob {
  static constexpr std::size_t kPiece = std::size_t{1} << 16;

  explicit BuildJob(const Execution& settings)
      : execution(settings), workers(settings), budget(settings, "building this index") {}

  /// Makes one pass over `length` positions, in parallel, reporting progress.
  void for_each_piece(std::uint64_t length, std::size_t piece_size,
                      const std::function<void(const Piece&)>& task) {
    // A short sequence is done sooner than a thread starts.
    constexpr std::size_t kFewPieces = 16;
    constexpr std::size_t kPiecesPerReport = 512;
    const std::size_t pieces = (length + piece_size - 1) / piece_size;
    const std::size_t step = pieces <= kFewPieces ? 1 : kPiecesPerReport;
    for (std::size_t first = 0; first < pieces; first += step) {
      runtime::checkpoint(execution, {"symbols", first * piece_size, length});
      workers.for_each(std::min(step, pieces - first), [&](std::size_t i, unsigned worker) {
        const std::uint64_t begin = (first + i) * piece_size;
        task({first + i, begin, std::min<std::uint64_t>(piece_size, length - begin), worker});
      });
    }
  }

  const Execution& execution;
  runtime::Workers workers;
  runtime::MemoryBudget budget;
};

}  // namespace accrue::count
