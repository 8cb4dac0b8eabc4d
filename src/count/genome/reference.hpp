#pragma once

#include <cstdint>
#include <string>

#include "count/genome/sequence_list.hpp"

namespace accrue::count {

/// The sequences on which intervals lie: those of a genome, or of some tracks.
struct Reference {
  [[nodiscard]] std::uint64_t length(std::size_t sequence) const {
    return sequences.place_of(sequence).length;
  }
  /// Where an interval must end at the latest.
  [[nodiscard]] std::uint64_t limit(std::size_t sequence) const {
    return has_lengths ? length(sequence) : INT64_MAX;
  }

  /// The file, as messages call it.
  std::string source;
  SequenceList sequences;
  /// False if a length is only where the last value of a track ends.
  bool has_lengths = true;
  /// As io::Input::origin. No output may replace that file.
  std::string origin{};
};

}  // namespace accrue::count
