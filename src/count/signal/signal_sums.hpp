#pragma once

#include <cstddef>
#include <span>

#include "count/signal/track_data.hpp"

namespace accrue::count {

/// Some bases whose signal goes into an answer.
struct SignalPiece {
  Region region;
  std::size_t answer;
};

/// About what `sum_signal` takes for each piece, with the piece itself.
inline constexpr std::size_t kBytesPerSignalPiece = 320;

/// Sets the answers that have pieces. Those of one answer are together in the list, and on one
/// sequence of the track, whose end they may pass. It goes a sequence at a time.
void sum_signal(const TrackData& track, std::span<const SignalPiece> pieces,
                std::span<Signal> answers, runtime::Job& job);

}  // namespace accrue::count
