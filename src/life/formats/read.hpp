#pragma once

#include <optional>

#include "accrue/life/universe.hpp"
#include "io/input.hpp"

namespace accrue::life {

/// Reads a pattern of any format, and all that follows it: a checksum comes last.
[[nodiscard]] Universe read_any_format(io::Input input, const std::optional<Rule>& rule,
                                       const Execution& execution);

}  // namespace accrue::life
