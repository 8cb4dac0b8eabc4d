#include <fmt/format.h>

#include "accrue/life/profile.hpp"
#include "cli/interrupt.hpp"
#include "cli/life/group.hpp"
#include "cli/life/identity_report.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

/// An end that is not given is that of the range in which the pattern runs unchanged.
life::RuleSearch rule_search_of(const Invocation& call, const life::Universe& start) {
  life::RuleSearch plan;
  plan.count = call.number("--count").value_or(plan.count);
  plan.seed = call.number("--seed").value_or(plan.seed);
  plan.max_generations = call.number("--max-generations").value_or(plan.max_generations);
  life::Profile own;
  if (!call.has("--min-rule") || !call.has("--max-rule")) {
    own = life::profile(start, {.max_generations = plan.max_generations}, call.execution());
    if (own.min_rule.empty()) {
      throw InputError(
          "the pattern has no range of rules of its own; give --min-rule and --max-rule");
    }
  }
  plan.min_rule = life::Rule(call.text("--min-rule", own.min_rule));
  plan.max_rule = life::Rule(call.text("--max-rule", own.max_rule));
  return plan;
}

void print_rule_finds(Invocation& call, const life::RuleFinds& found) {
  if (call.has("--json")) {
    std::vector<Json> rules;
    for (const auto& [rule, identity, apgcode] : found.finds) {
      Json::Object entry = identity_json(identity);
      entry.emplace(entry.begin(), "rule", rule);
      entry.emplace_back("apgcode", apgcode.empty() ? Json() : Json(apgcode));
      rules.emplace_back(entry);
    }
    print_json(call.out(), {{"free_counts", found.free_counts},
                            {"tried", found.tried},
                            {"rules", Json::array(rules)}});
    return;
  }
  call.out() << fmt::format("tried {} of 2^{} rules; a spaceship or an oscillator in {}\n",
                            runtime::with_commas(found.tried), found.free_counts,
                            runtime::with_commas(found.finds.size()));
  for (const auto& [rule, identity, apgcode] : found.finds) {
    call.out() << fmt::format("{}  {}{}{}\n", rule, describe_identity(identity),
                              apgcode.empty() ? "" : "  ", apgcode);
  }
}

Exit try_rules(Invocation& call) {
  const life::Universe start = pattern_of(call, call.execution());
  const life::RuleSearch plan = rule_search_of(call, start);
  catch_interrupts();
  life::RuleFinds found;
  try {
    life::search_rules(start.pattern(), plan, found, call.execution());
  } catch (const Cancelled&) {
    print_rule_finds(call, found);
    call.out().flush();
    throw;
  }
  print_rule_finds(call, found);
  return Exit::kDone;
}

}  // namespace

Command life_rules_command() {
  return {"rules",
          "Find the rules between two in which a pattern is a spaceship or an oscillator",
          "accrue life rules examples/glider.rle --min-rule B3/S2 --max-rule B36/S234",
          {pattern_option(true),
           {"--min-rule", "RULE", "Every rule has its counts (default: the pattern's own least)"},
           {"--max-rule", "RULE", "No rule has other counts (default: the pattern's own most)"},
           {"--count", "N", "Try this many, at random if there are more (default: 1000)"},
           {"--seed", "S", "Picks those rules (default: 1)"},
           {"--max-generations", "N", "Give up on a rule after this many steps (default: 1000)"},
           rule_option(),
           {"--json", "", "Print JSON"}},
          try_rules};
}

}  // namespace accrue::cli
