// The life commands, and the options that they share.
#pragma once

#include <optional>
#include <string>

#include "accrue/life/search.hpp"
#include "cli/command.hpp"

namespace accrue::cli {

[[nodiscard]] Command life_run_command();
[[nodiscard]] Command life_identify_command();
[[nodiscard]] Command life_rules_command();
[[nodiscard]] Command life_census_command();
[[nodiscard]] Command life_search_command();

/// Reads the value of an option as a rule.
[[nodiscard]] life::Rule typed_rule(const Option& option, std::string_view typed);

/// PATTERN and --rule.
struct PatternOptions {
  std::optional<std::string> name;
  std::optional<life::Rule> rule;

  void declare(Options& options, bool is_required = true);
  /// PATTERN may be an apgcode, if no file has that name.
  [[nodiscard]] life::Universe read(const Execution& execution) const;
};

/// All that turns a number into a soup, but for the rule.
struct SoupOptions {
  life::Search plan;
  std::optional<Sides> sides;

  void declare(Options& options, const char* sides_help);
  /// With the sides in its recipe.
  [[nodiscard]] life::Search search() const;
};

}  // namespace accrue::cli
