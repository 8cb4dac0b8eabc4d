#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

#include "runtime/job.hpp"

namespace accrue::count {

/// A part of a sequence in memory, for one thread to work on.
struct Piece {
  std::size_t number;
  std::size_t begin;
  std::size_t size;
  unsigned worker;
};

constexpr std::size_t kPieceSize = std::size_t{1} << 16;

/// Makes one pass over `length` positions, in parallel, reporting progress.
inline void for_each_piece(const runtime::Job& job, std::size_t length, std::size_t piece_size,
                           const std::function<void(const Piece&)>& task) {
  // A short sequence is done sooner than a thread starts.
  constexpr std::size_t kFewPieces = 16;
  constexpr std::size_t kPiecesPerReport = 512;
  const std::size_t pieces = (length + piece_size - 1) / piece_size;
  const std::size_t step = pieces <= kFewPieces ? 1 : kPiecesPerReport;
  for (std::size_t first = 0; first < pieces; first += step) {
    job.report({"symbols", first * piece_size, length});
    job.workers().for_each(std::min(step, pieces - first), [&](std::size_t i, unsigned worker) {
      job.stop_if_cancelled();
      const std::size_t begin = (first + i) * piece_size;
      task({first + i, begin, std::min(piece_size, length - begin), worker});
    });
  }
}

}  // namespace accrue::count
