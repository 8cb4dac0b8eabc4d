#include "cli/life/identity_report.hpp"

#include <fmt/format.h>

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

}  // namespace

Json::Object identity_json(const life::Identity& identity) {
  const bool cycles = identity.period > 0;
  const auto only_if = [](bool known, const Json& value) { return known ? value : Json(); };
  return {{"kind", name_of(identity.kind)},
          {"period", only_if(cycles, identity.period)},
          {"dx", only_if(cycles, identity.dx)},
          {"dy", only_if(cycles, identity.dy)},
          {"speed", only_if(identity.kind == Kind::kSpaceship, identity.speed())},
          {"settles_at", only_if(identity.kind != Kind::kUnknown, identity.settles_at)}};
}

std::string describe_identity(const life::Identity& identity) {
  if (identity.kind == Kind::kDies)
    return fmt::format("dies at generation {}", identity.settles_at);
  std::string text = name_of(identity.kind);
  if (identity.kind != Kind::kStillLife) text += fmt::format(", period {}", identity.period);
  if (identity.kind == Kind::kSpaceship) {
    text += fmt::format(", moves ({}, {}), speed {}", identity.dx, identity.dy, identity.speed());
  }
  return text + fmt::format(", from generation {}", identity.settles_at);
}

}  // namespace accrue::cli
