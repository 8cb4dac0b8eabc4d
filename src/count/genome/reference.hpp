#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "accrue/error.hpp"
#include "count/genome/sequence_list.hpp"

namespace accrue::count {

/// The sequences on which intervals lie: those of a genome, or of some tracks.
struct Reference {
  [[nodiscard]] std::uint64_t length(std::size_t sequence) const {
    return sequences.place_of(sequence).length;
  }
  /// Where an interval must end at the latest.
  [[nodiscard]] std::uint64_t limit(std::size_t sequence) const {
    return has_lengths && !may_be_passed ? length(sequence) : INT64_MAX;
  }
  /// Throws InputError "`what_needs` the lengths of the sequences, ..." unless they are known.
  void require_lengths(std::string_view what_needs) const {
    if (has_lengths) return;
    throw InputError(
        std::string(what_needs) + " the lengths of the sequences, which are not in " + source,
        Cause::kNoLengths);
  }

  /// The file, as messages call it.
  std::string source;
  SequenceList sequences;
  /// False if a length is only where the last value of a track ends.
  bool has_lengths = true;
  /// As io::Input::origin. No output may replace that file.
  std::string origin{};
  /// An interval may pass the end of a sequence, though its length is known.
  bool may_be_passed = false;
};

}  // namespace accrue::count
