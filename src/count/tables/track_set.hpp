#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "count/track/track_data.hpp"

namespace accrue::count {

/// Tracks that are asked about the same intervals, and which must outlive it.
struct TrackSet {
  /// Throws InputError if there is none, or as `joint_reference` does.
  TrackSet(std::span<const Track> listed, runtime::Job& job);

  /// The number by which a track knows a sequence of `reference`, if it has it.
  [[nodiscard]] std::optional<std::size_t> own_number(std::size_t track,
                                                      std::size_t sequence) const {
    if (tracks.size() == 1) return sequence;
    return reference.sequences.counterpart(sequence, data_of(tracks[track]).sequences);
  }

  /// Throws InputError if there are labels, but not one for each track.
  void check_labels(std::span<const std::string> labels) const;

  std::span<const Track> tracks;
  /// The sequences of them all.
  Reference reference;
};

}  // namespace accrue::count
