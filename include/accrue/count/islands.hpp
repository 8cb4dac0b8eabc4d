#pragma once

#include <iosfwd>
#include <vector>

#include "accrue/count/genome.hpp"
#include "accrue/execution.hpp"

namespace accrue::count {

struct Island {
  Region region;
  Composition bases;

  /// (C + G) / length
  [[nodiscard]] double gc() const { return share(bases.c + bases.g); }
  /// CpG observed over expected: cpg * length / (C * G)
  [[nodiscard]] double cpg_oe() const {
    return share(bases.cpg) / (share(bases.c) * share(bases.g));
  }

 private:
  [[nodiscard]] double share(std::uint64_t count) const {
    return static_cast<double>(count) / static_cast<double>(bases.length());
  }
};

/// The CpG islands as UCSC's track defines them, in order; docs/count.md has the rule. It reads the
/// genome once, and holds 8 bytes for each CpG of one sequence.
[[nodiscard]] std::vector<Island> find_islands(const Genome& genome,
                                               const Execution& execution = {});

/// Writes a heading, and a tab-separated row for each.
void write_islands(std::ostream& out, const Genome& genome, const Execution& execution = {});

}  // namespace accrue::count
