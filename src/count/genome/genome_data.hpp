#pragma once

#include <cstdint>
#include <string>

#include "accrue/count/genome.hpp"
#include "count/genome/packed_bases.hpp"
#include "count/genome/sequence_list.hpp"
#include "io/files/output_file.hpp"
#include "io/input.hpp"

namespace accrue::count {

struct GenomeData {
  /// From FASTA or from a saved index.
  [[nodiscard]] static GenomeData read(io::Input input, Naming naming, const Execution& execution);
  /// Returns the size of the file.
  std::uint64_t save(io::OutputFile& file, const Execution& execution) const;

  std::string source;
  SequenceList sequences;
  PackedBases bases;
};

}  // namespace accrue::count
