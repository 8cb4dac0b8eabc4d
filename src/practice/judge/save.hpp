#pragma once

#include "practice/stress/trial.hpp"

namespace accrue::practice {

/// Saves the input and the expected output as NAME-N.in and NAME-N.out in the current folder,
/// for the least N at which neither exists. Returns "NAME-N". Throws IoError.
[[nodiscard]] std::string save_case(std::string_view name, const Trial& trial);

}  // namespace accrue::practice
