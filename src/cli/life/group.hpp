#pragma once

#include <optional>

#include "accrue/life/rule.hpp"
#include "cli/command.hpp"

namespace accrue::cli {

Command life_run_command();
Command life_identify_command();

[[nodiscard]] Option rule_option();
[[nodiscard]] std::optional<life::Rule> rule_of(const Invocation& call);

}  // namespace accrue::cli
