#pragma once

#include <sstream>
#include <string>
#include <string_view>

#include "accrue/count/tables.hpp"
#include "support/scratch.hpp"

namespace accrue::count {

inline std::string nuc_of(const Genome& genome, std::string_view intervals,
                          const NucOptions& options = {}, const Execution& execution = {}) {
  test::Scratch scratch;
  std::ostringstream out;
  write_nuc(genome, scratch.write("i", intervals), out, options, execution);
  return out.str();
}

inline std::string bases_of(const Genome& genome, std::string_view intervals,
                            const BasesOptions& options = {}, Intervals chosen = {},
                            const Execution& execution = {}) {
  test::Scratch scratch;
  std::ostringstream out;
  chosen.file = scratch.write("i", intervals);
  write_bases(genome, chosen, out, options, execution);
  return out.str();
}

inline Genome small_genome() {
  return Genome::parse(">chr1\nACGTGCcgTAggcaRNNNNNNNN\n>tracked\nGGCA\n>track\nAT\n>MT\nA\n");
}

}  // namespace accrue::count
