#include "accrue/tile/strip.hpp"
#include "cli/json.hpp"
#include "cli/recurrence/group.hpp"
#include "cli/tile/group.hpp"

namespace accrue::cli {
namespace {

Exit prove(Invocation& call) {
  call.forbid_both("--json", "--oeis");
  const tile::PuzzleFamily family = family_of(call);
  const auto strip = tile::prove_recurrence(family, call.execution());
  const bool is_by_height = call.has("--height");
  if (call.has("--json")) {
    print_json(call.out(), {{"step", strip.step},
                            {"order", strip.recurrence.order()},
                            {"signature", as_strings(strip.recurrence.signature)},
                            {"valid_from", strip.recurrence.valid_from()},
                            {"initial", as_strings(strip.recurrence.initial)},
                            {"numerator", as_strings(strip.numerator)},
                            {"denominator", as_strings(strip.denominator)},
                            {"proven", true},
                            {"growth_rate", strip.growth_rate}});
  } else if (call.has("--oeis")) {
    is_by_height ? tile::write_oeis(strip, call.out())
                 : tile::write_oeis(call.out(), strip, family.boards);
  } else {
    is_by_height ? tile::write_text(strip, call.out())
                 : tile::write_text(call.out(), strip, family.boards);
  }
  return Exit::kDone;
}

}  // namespace

Command tile_recurrence_command() {
  return {"recurrence", "Derive and prove the recurrence and generating function of a strip",
          "accrue tile recurrence --tiles trominoes --height 3",
          family_options({{"--json", "", "Print JSON"},
                          {"--oeis", "", "Print lines to paste into an OEIS entry"}}),
          prove};
}

}  // namespace accrue::cli
