// `life identify`, and `life rules`, which identifies one pattern in many rules.

#include <fmt/format.h>

#include "accrue/life/rule_search.hpp"
#include "cli/life/group.hpp"
#include "cli/summary.hpp"
#include "cli/terminal.hpp"
#include "platform/file.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

using PatternKind = life::Identity::Kind;

Summary null_unless(bool applies, const Summary& value) { return applies ? value : Summary(); }
Summary null_if_empty(std::string_view text) { return null_unless(!text.empty(), text); }

/// The keys that `identify` and `rules` share.
Summary identity_summary(const life::Identity& found) {
  return {{"kind", name_of(found.kind)},
          {"period", null_unless(found.period > 0, found.period)},
          {"dx", null_unless(found.period > 0, found.dx)},
          {"dy", null_unless(found.period > 0, found.dy)},
          {"speed", null_if_empty(found.speed())},
          {"settles_at", null_unless(found.kind != PatternKind::kUnknown, found.settles_at)},
          {"apgcode", null_if_empty(found.apgcode)}};
}

/// Such as "oscillator, period 2, from generation 0", for a kind that is known.
std::string describe_identity(const life::Identity& identity) {
  if (identity.kind == PatternKind::kDies)
    return fmt::format("dies at generation {}", identity.settles_at);
  std::string text(name_of(identity.kind));
  if (identity.kind != PatternKind::kStillLife) text += fmt::format(", period {}", identity.period);
  if (identity.kind == PatternKind::kSpaceship) {
    text += fmt::format(", moves ({}, {}), speed {}", identity.dx, identity.dy, identity.speed());
  }
  return text + fmt::format(", from generation {}", identity.settles_at);
}

void print_details(std::ostream& out, const life::Identity& found) {
  const auto print_row = [&](std::string_view name, std::string_view value) {
    if (!value.empty()) out << fmt::format("{:12}{}\n", name, value);
  };
  print_row("apgcode", found.apgcode);
  if (found.period > 0) {
    const bool varies = found.min_population < found.max_population;
    print_row("population", fmt::format("{}{}", found.min_population,
                                        varies ? fmt::format(" to {}", found.max_population) : ""));
    print_row("heat", fmt::format("{:.2f}", found.heat));
  }
  print_row("min rule", found.min_rule);
  print_row("max rule", found.max_rule);
  print_row("growth", name_of(found.growth));
}

class LifeIdentify final : public Action {
 public:
  void declare(Options& options) override {
    pattern_.declare(options);
    options.number("--max-generations", "N", "Give up after this many steps (default: 10000)",
                   max_generations_);
    options.flag("--keep-going", "Do not give up sooner on an explosion", options_.keeps_going);
    options.flag("--details", "Add its apgcode, heat, rules and growth, as on a terminal",
                 shows_details_);
  }

  [[nodiscard]] bool has_json() const override { return true; }

  Exit run(Invocation& call) override {
    const life::Identity found = life::identify(pattern_.read(call.execution()), max_generations_,
                                                options_, call.execution());
    if (call.wants_json()) {
      Summary summary = identity_summary(found);
      summary.update(
          {{"min_population", null_unless(found.period > 0, found.min_population)},
           {"max_population", null_unless(found.period > 0, found.max_population)},
           {"heat", null_unless(found.period > 0, found.heat)},
           {"min_rule", null_if_empty(found.min_rule)},
           {"max_rule", null_if_empty(found.max_rule)},
           {"growth", null_if_empty(name_of(found.growth))},
           {"explodes_at", found.explodes_at ? Summary(*found.explodes_at) : Summary()}});
      print_summary(call.out(), summary);
      return Exit::kDone;
    }
    call.out() << verdict_on(found) << '\n';
    // Scripts count on that one line.
    const bool is_watched =
        platform::is_standard_output(call.output_name()) && is_terminal(Stream::kOutput);
    if (shows_details_ || is_watched) print_details(call.out(), found);
    return Exit::kDone;
  }

 private:
  [[nodiscard]] std::string verdict_on(const life::Identity& found) const {
    if (found.kind != PatternKind::kUnknown) return describe_identity(found);
    if (found.explodes_at) {
      return fmt::format(
          "unknown: it explodes, and was given up at generation {}; --keep-going runs on",
          *found.explodes_at);
    }
    return fmt::format("unknown: no repeat within {} generations; try --max-generations",
                       max_generations_);
  }

  PatternOptions pattern_;
  std::uint64_t max_generations_ = 10'000;
  life::IdentifyOptions options_;
  bool shows_details_ = false;
};

void print_rule_finds(Invocation& call, const life::RuleFinds& found) {
  if (call.wants_json()) {
    Summary rules = Summary::array();
    for (const auto& [rule, identity] : found.finds) {
      rules.emplace_back(Summary{{"rule", rule}}).update(identity_summary(identity));
    }
    print_summary(call.out(),
                  {{"free_counts", found.free_counts}, {"tried", found.tried}, {"rules", rules}});
    return;
  }
  call.out() << fmt::format("tried {} of 2^{} rules; a spaceship or an oscillator in {}\n",
                            runtime::with_commas(found.tried), found.free_counts,
                            runtime::with_commas(found.finds.size()));
  for (const auto& [rule, identity] : found.finds) {
    call.out() << fmt::format("{}  {}{}{}\n", rule, describe_identity(identity),
                              identity.apgcode.empty() ? "" : "  ", identity.apgcode);
  }
}

class LifeRules final : public Action {
 public:
  void declare(Options& options) override {
    pattern_.declare(options);
    options.add("--min-rule", "RULE",
                "Every rule has its counts (default: the pattern's own least)", plan_.min_rule,
                typed_rule);
    options.add("--max-rule", "RULE", "No rule has other counts (default: the pattern's own most)",
                plan_.max_rule, typed_rule);
    options.number("--count", "N", "Try this many, at random if there are more (default: 1000)",
                   plan_.count);
    options.number("--seed", "S", "Picks those rules (default: 1)", plan_.seed);
    options.number("--max-generations", "N",
                   "Give up on a rule after this many steps (default: 1000)",
                   plan_.max_generations);
  }

  [[nodiscard]] bool has_json() const override { return true; }

  Exit run(Invocation& call) override {
    const life::Universe start = pattern_.read(call.execution());
    catch_interrupts();
    life::RuleFinds found;
    try {
      life::search_rules(start, plan_, found, call.execution());
    } catch (const Cancelled&) {
      if (found.tried == 0) throw;
      print_rule_finds(call, found);
      call.deliver_results();
      throw;
    }
    print_rule_finds(call, found);
    return Exit::kDone;
  }

 private:
  PatternOptions pattern_;
  life::RuleSearch plan_;
};

}  // namespace

Command life_identify_command() {
  return command<LifeIdentify>(
      "identify",
      "Tell whether a pattern dies, or becomes a still life, an oscillator or a spaceship",
      "accrue life identify examples/glider.rle");
}

Command life_rules_command() {
  return command<LifeRules>(
      "rules", "Find the rules between two in which a pattern is a spaceship or an oscillator",
      "accrue life rules examples/glider.rle --min-rule B3/S2 --max-rule B36/S234");
}

}  // namespace accrue::cli
