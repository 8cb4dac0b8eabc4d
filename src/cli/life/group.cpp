#include "cli/life/group.hpp"

#include <tuple>

#include "accrue/life/files.hpp"

namespace accrue::cli {

life::Rule typed_rule(const Option& /*option*/, std::string_view typed) {
  return life::Rule(typed);
}

void PatternOptions::declare(Options& options, bool is_required) {
  options
      .text("PATTERN", "", "An RLE, macrocell, MCell, plain text or Life 1.0x file, or an apgcode",
            name)
      .is_required = is_required;
  options.add("--rule", "RULE",
              "Use this rule and grid instead of the file's, such as B3/S23:T100,100", rule,
              typed_rule);
}

life::Universe PatternOptions::read(const Execution& execution) const {
  const std::string typed = name.value_or("");
  std::error_code ignored;
  const bool is_code = life::looks_like_apgcode(typed) && typed.find('.') == std::string::npos &&
                       !std::filesystem::exists(typed, ignored);
  return is_code ? life::parse_universe(typed, rule, execution)
                 : life::read_universe(typed, rule, execution);
}

void SoupOptions::declare(Options& options, const char* sides_help) {
  options.sides("--soup", "WxH", sides_help, sides, {1, life::kMaxCoordinate});
  options.real("--density", "D", "The share of a soup that is alive (default: 0.5)",
               plan.recipe.density, {0, 1});
  options.text("--root", "TEXT", "Each root has its own series of soups (default: accrue)",
               plan.root);
  options.text("--symmetry", "NAME",
               "Give a search's soups one of apgsearch's, such as D4_+1 (default: C1)",
               plan.recipe.symmetry);
}

life::Search SoupOptions::search() const {
  life::Search sized = plan;
  if (sides) std::tie(sized.recipe.width, sized.recipe.height) = *sides;
  return sized;
}

Command life_command() {
  return {.name = "life",
          .summary = "Run and search Life and Larger than Life, with Golly's rules and files",
          .example = "accrue life run examples/bosco.rle -g 166 -o bosco.gif",
          .subcommands = {life_run_command(), life_identify_command(), life_rules_command(),
                          life_census_command(), life_search_command()}};
}

}  // namespace accrue::cli
