#pragma once

#include <string>

#include "accrue/life/identify.hpp"
#include "cli/json.hpp"

namespace accrue::cli {

[[nodiscard]] Json::Object identity_json(const life::Identity& identity);

/// Such as "oscillator, period 2, from generation 0", for a kind that is known.
[[nodiscard]] std::string describe_identity(const life::Identity& identity);

}  // namespace accrue::cli
