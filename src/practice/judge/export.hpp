#pragma once

#include <filesystem>
#include <vector>

#include "practice/stress/stress.hpp"

namespace accrue::practice {

/// Writes a kit into `folder`: the statement, the plan's cases as test/NAME.in and .out, and
/// runners that need only Java or Python. Returns the number of cases. Throws InputError, before
/// it writes anything, if it would change a file that is there; also IoError, and Cancelled.
std::size_t export_kit(const Problem& problem, const StressPlan& plan, Language language,
                       const std::filesystem::path& folder, const Execution& execution);

}  // namespace accrue::practice
