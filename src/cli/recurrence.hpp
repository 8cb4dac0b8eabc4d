// What `recurrence` and `tile` share.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "accrue/recurrence/integer.hpp"
#include "cli/options.hpp"

namespace accrue::cli {

void declare_modulus(Options& options, std::optional<std::uint64_t>& modulus);

/// Big integers as JSON holds them.
[[nodiscard]] std::vector<std::string> as_strings(const std::vector<recurrence::Integer>& numbers);

}  // namespace accrue::cli
