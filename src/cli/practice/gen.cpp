#include <algorithm>
#include <random>

#include "cli/practice/group.hpp"

namespace accrue::cli {
namespace {

using practice::kFamilyNames;

Exit gen(Invocation& call) {
  const auto family = static_cast<practice::Family>(
      std::ranges::find(kFamilyNames, call.text("--family", "tiny")) - kFamilyNames.begin());
  const std::uint64_t seed = whole_number(call, "--seed").value_or(std::random_device()());
  if (!call.has("--seed")) call.note(practice::Words("usage.seed", seed).in(language_of(call)));
  runtime::Random random(seed);
  const ChosenProblem chosen(call);
  call.out() << chosen.get().make_case(family, seed, random)->input();
  return Exit::kDone;
}

}  // namespace

Command practice_gen_command() {
  return {"gen",
          "Make a valid input of the kind that finds bugs",
          "accrue practice gen life --family non-square --seed 7",
          {any_problem_option(),
           {"--family",
            "NAME",
            "The kind of input (default: tiny)",
            false,
            {kFamilyNames.begin(), kFamilyNames.end()}},
           {"--seed", "S", "The same seed gives the same bytes (default: a random one)"},
           language_option()},
          translated<gen>};
}

}  // namespace accrue::cli
