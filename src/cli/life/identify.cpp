#include <fmt/format.h>

#include "accrue/life/profile.hpp"
#include "cli/life/group.hpp"
#include "cli/life/identity_report.hpp"
#include "cli/terminal.hpp"

namespace accrue::cli {
namespace {

std::string growth_name(life::Growth growth) {
  if (growth == life::Growth::kUnknown) return "";
  return growth == life::Growth::kLinear ? "linear" : "quadratic";
}

Json::Object profile_json(const life::Profile& found) {
  const auto text = [](const std::string& value) { return value.empty() ? Json() : Json(value); };
  const auto of_cycle = [&](const Json& value) {
    return found.identity.period > 0 ? value : Json();
  };
  Json::Object object = identity_json(found.identity);
  object.insert(object.end(),
                {{"apgcode", text(found.apgcode)},
                 {"min_population", of_cycle(found.min_population)},
                 {"max_population", of_cycle(found.max_population)},
                 {"heat", of_cycle(found.heat)},
                 {"min_rule", text(found.min_rule)},
                 {"max_rule", text(found.max_rule)},
                 {"growth", text(growth_name(found.growth))},
                 {"explodes_at", found.explodes_at ? Json(*found.explodes_at) : Json()}});
  return object;
}

std::string verdict_on(const life::Profile& found, std::uint64_t most) {
  if (found.identity.kind != life::Identity::Kind::kUnknown)
    return describe_identity(found.identity);
  if (found.explodes_at) {
    return fmt::format(
        "unknown: it explodes, and was given up at generation {}; --keep-going runs on",
        *found.explodes_at);
  }
  return fmt::format("unknown: no repeat within {} generations; try --max-generations", most);
}

void print_details(std::ostream& out, const life::Profile& found) {
  const auto print_row = [&](std::string_view name, const std::string& value) {
    if (!value.empty()) out << fmt::format("{:12}{}\n", name, value);
  };
  print_row("apgcode", found.apgcode);
  if (found.identity.period > 0) {
    const bool varies = found.min_population < found.max_population;
    print_row("population", fmt::format("{}{}", found.min_population,
                                        varies ? fmt::format(" to {}", found.max_population) : ""));
    print_row("heat", fmt::format("{:.2f}", found.heat));
  }
  print_row("min rule", found.min_rule);
  print_row("max rule", found.max_rule);
  print_row("growth", growth_name(found.growth));
}

Exit identify(Invocation& call) {
  life::ProfileLimits limits{.stops_explosions = !call.has("--keep-going")};
  limits.max_generations = call.number("--max-generations").value_or(limits.max_generations);
  const auto universe = pattern_of(call, call.execution());
  const life::Profile found = life::profile(universe, limits, call.execution());
  if (call.has("--json")) {
    print_json(call.out(), profile_json(found));
    return Exit::kDone;
  }
  call.out() << verdict_on(found, limits.max_generations) << '\n';
  // Scripts count on that one line.
  if (call.has("--details") || is_terminal(Stream::kOutput)) print_details(call.out(), found);
  return Exit::kDone;
}

}  // namespace

Command life_identify_command() {
  return {"identify",
          "Tell whether a pattern dies, or becomes a still life, an oscillator or a spaceship",
          "accrue life identify examples/glider.rle",
          {pattern_option(true),
           rule_option(),
           {"--max-generations", "N", "Give up after this many steps (default: 10000)"},
           {"--keep-going", "", "Do not give up sooner on an explosion"},
           {"--details", "", "Add its apgcode, heat, rules and growth, as on a terminal"},
           {"--json", "", "Print all of it as JSON"}},
          identify};
}

}  // namespace accrue::cli
