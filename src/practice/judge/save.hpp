#pragma once

#include <filesystem>
#include <vector>

#include "practice/stress/stress.hpp"
#include "practice/stress/trial.hpp"

namespace accrue::practice {

/// Saves the input and the expected output as NAME-N.in and NAME-N.out in the current folder,
/// for the least N at which neither exists. Returns "NAME-N". Throws IoError.
[[nodiscard]] std::string save_case(std::string_view name, const Trial& trial);

/// Writes a kit into `folder`: the statement, the plan's cases as test/NAME.in and .out, and
/// runners that need only Java or Python. Returns the number of cases. Throws InputError, before
/// it writes anything, if it would change a file that is there; also IoError, and Cancelled.
std::size_t export_kit(const Problem& problem, const StressPlan& plan, Language language,
                       const std::filesystem::path& folder, const Execution& execution);

}  // namespace accrue::practice
