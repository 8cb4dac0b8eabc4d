#pragma once

#include <iosfwd>
#include <span>

#include "accrue/count/track.hpp"
#include "io/input.hpp"

namespace accrue::count {

/// As Track::read, and then the public `write_bigwig`, within one limit on memory.
void write_bigwig(std::ostream& out, io::Input bedgraph, std::span<const SequenceSize> sizes,
                  const Execution& execution);

}  // namespace accrue::count
