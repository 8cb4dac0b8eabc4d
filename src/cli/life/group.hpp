// The life commands, and the options that they share.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "accrue/life/search.hpp"
#include "cli/command.hpp"

namespace accrue::cli {

Command life_run_command();
Command life_identify_command();
Command life_rules_command();
Command life_census_command();
Command life_search_command();

[[nodiscard]] Option rule_option();
[[nodiscard]] std::optional<life::Rule> rule_of(const Invocation& call);

[[nodiscard]] Option pattern_option(bool required);
/// Reads PATTERN, which may be an apgcode if no file has that name.
[[nodiscard]] life::Universe pattern_of(const Invocation& call, const Execution& execution);

[[nodiscard]] Option root_option();
[[nodiscard]] std::string root_of(const Invocation& call);
[[nodiscard]] Option symmetry_option();
[[nodiscard]] double density_of(const Invocation& call);
/// From --symmetry, --soup and --density.
[[nodiscard]] life::SoupRecipe recipe_of(const Invocation& call);

}  // namespace accrue::cli
