#include "cli/life/group.hpp"

#include "accrue/life/files.hpp"
#include "cli/commands.hpp"
#include "io/text.hpp"
#include "life/objects/apgcode.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {

Option rule_option() {
  return {"--rule", "RULE",
          "Use this rule and grid instead of the file's, such as B3/S23:T100,100"};
}

std::optional<life::Rule> rule_of(const Invocation& call) {
  if (!call.has("--rule")) return std::nullopt;
  return life::Rule(call.text("--rule"));
}

Option pattern_option(bool required) {
  return {"PATTERN", "", "An RLE, macrocell, MCell, plain text or Life 1.0x file, or an apgcode",
          required};
}

life::Universe pattern_of(const Invocation& call, const Execution& execution) {
  const std::string name = call.text("PATTERN");
  std::error_code ignored;
  const bool is_code = life::looks_like_apgcode(name) && name.find('.') == std::string::npos &&
                       !std::filesystem::exists(name, ignored);
  return is_code ? life::parse_universe(name, rule_of(call), execution)
                 : life::read_universe(name, rule_of(call), execution);
}

Option root_option() {
  return {"--root", "TEXT", "Each root has its own series of soups (default: accrue)"};
}

std::string root_of(const Invocation& call) { return call.text("--root", "accrue"); }

Option symmetry_option() {
  return {"--symmetry", "NAME",
          "Give a search's soups one of apgsearch's, such as D4_+1 (default: C1)"};
}

double density_of(const Invocation& call) {
  const std::string typed = io::with_plain_spaces(call.text("--density", "0.5"));
  if (const auto density = io::parse_number<double>(io::trim(typed))) return *density;
  throw InputError("--density takes a number such as 0.3, not " + runtime::quoted(typed));
}

life::SoupRecipe recipe_of(const Invocation& call) {
  life::SoupRecipe recipe{.symmetry = call.text("--symmetry", "C1"), .density = density_of(call)};
  if (call.has("--soup")) {
    std::tie(recipe.width, recipe.height) = call.sides("--soup", 1, life::kMaxCoordinate);
  }
  return recipe;
}

Command life_command() {
  return {.name = "life",
          .summary = "Run and search Larger-than-Life automata, with Golly's rules and files",
          .example = "accrue life run examples/bosco.rle -g 166 -o bosco.gif",
          .subcommands = {life_run_command(), life_identify_command(), life_rules_command(),
                          life_census_command(), life_search_command()}};
}

}  // namespace accrue::cli
