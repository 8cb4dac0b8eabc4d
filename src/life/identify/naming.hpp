#pragma once

#include <string>

#include "accrue/life/identify.hpp"

namespace accrue::life {

/// The apgcode of the cycle that `identity` found for `start`. Empty if there is none, or if it
/// does not run the same without its grid. Takes `settles_at` steps and up to three periods.
[[nodiscard]] std::string apgcode_of(const Universe& start, const Identity& identity,
                                     const Execution& execution);

}  // namespace accrue::life
