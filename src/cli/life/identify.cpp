#include "accrue/life/identify.hpp"

#include <fmt/format.h>

#include "cli/json.hpp"
#include "cli/life/group.hpp"

namespace accrue::cli {
namespace {

using Kind = life::Identity::Kind;

const char* name_of(Kind kind) {
  switch (kind) {
    case Kind::kDies: return "dies";
    case Kind::kStillLife: return "still life";
    case Kind::kOscillator: return "oscillator";
    case Kind::kSpaceship: return "spaceship";
    default: return "unknown";
  }
}

Json::Object to_json(const life::Identity& identity) {
  const bool cycles = identity.period > 0;
  const auto only_if = [](bool known, const Json& value) { return known ? value : Json(); };
  return {{"kind", name_of(identity.kind)},
          {"period", only_if(cycles, identity.period)},
          {"dx", only_if(cycles, identity.dx)},
          {"dy", only_if(cycles, identity.dy)},
          {"speed", only_if(identity.kind == Kind::kSpaceship, identity.speed())},
          {"settles_at", only_if(identity.kind != Kind::kUnknown, identity.settles_at)}};
}

std::string describe(const life::Identity& identity, std::uint64_t most) {
  if (identity.kind == Kind::kUnknown) {
    return fmt::format("unknown: no repeat within {} generations; try --max-generations", most);
  }
  if (identity.kind == Kind::kDies)
    return fmt::format("dies at generation {}", identity.settles_at);
  std::string text = name_of(identity.kind);
  if (identity.kind != Kind::kStillLife) text += fmt::format(", period {}", identity.period);
  if (identity.kind == Kind::kSpaceship) {
    text += fmt::format(", moves ({}, {}), speed {}", identity.dx, identity.dy, identity.speed());
  }
  return text + fmt::format(", from generation {}", identity.settles_at);
}

Exit identify(Invocation& call) {
  const std::uint64_t most = call.number("--max-generations").value_or(10'000);
  const auto universe = pattern_of(call, call.execution());
  const life::Identity identity = life::identify(universe, most, call.execution());
  if (call.has("--json")) {
    print_json(call.out(), to_json(identity));
  } else {
    call.out() << describe(identity, most) << '\n';
  }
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
           {"--json", "", "Print JSON"}},
          identify};
}

}  // namespace accrue::cli
