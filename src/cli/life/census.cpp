#include "cli/interrupt.hpp"
#include "cli/life/census_report.hpp"
#include "cli/life/group.hpp"

namespace accrue::cli {
namespace {

Exit take_census(Invocation& call) {
  const life::SettleLimits limits = settle_limits_of(call);
  const life::Universe universe = pattern_of(call, call.execution());
  if (call.has("--gallery")) catch_interrupts();
  CensusReport report(call);
  report.write(life::census(universe, limits, call.execution()), universe.rule());
  return Exit::kDone;
}

}  // namespace

Command life_census_command() {
  return {"census", "Run a pattern until it settles, and name its objects",
          "accrue life census examples/bosco.rle",
          with_census_options({pattern_option(true), rule_option()}), take_census};
}

}  // namespace accrue::cli
