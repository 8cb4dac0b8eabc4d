#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/error.hpp"
#include "count/genome/sequence_list.hpp"
#include "io/files/job_files.hpp"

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

  /// Keeps the outputs of `job` from replacing the files that this was read from.
  void note_origins(const runtime::Job& job) const {
    for (const std::string& origin : origins) io::note_input(origin, job.execution());
  }

  /// The file, as messages call it.
  std::string source;
  SequenceList sequences;
  /// False if a length is only where the last value of a track ends.
  bool has_lengths = true;
  /// The files that it was read from, as io::Input::origin gives them.
  std::vector<std::string> origins{};
  /// An interval may pass the end of a sequence, though its length is known.
  bool may_be_passed = false;
};

}  // namespace accrue::count
