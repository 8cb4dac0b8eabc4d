#pragma once

#include <cstdint>
#include <functional>

#include "accrue/life/identify.hpp"

namespace accrue::life {

/// Is shown the cells and their number after each step of the first run, until a repeat is seen.
using GivesUp = std::function<bool(const Pattern& cells, std::uint64_t population)>;

/// As `identify`, but the kind is also unknown if it `gives_up`.
[[nodiscard]] Identity identify_unless(const GivesUp& gives_up, const Universe& start,
                                       std::uint64_t max_generations, const Execution& execution);

}  // namespace accrue::life
