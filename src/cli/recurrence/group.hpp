#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "accrue/recurrence/integer.hpp"
#include "cli/command.hpp"

namespace accrue::cli {

Command recurrence_nth_command();
Command recurrence_guess_command();

[[nodiscard]] Option modulus_option();
[[nodiscard]] std::optional<std::uint64_t> modulus_of(const Invocation& call);

/// Big integers as JSON holds them.
[[nodiscard]] std::vector<std::string> as_strings(const std::vector<recurrence::Integer>& numbers);

}  // namespace accrue::cli
