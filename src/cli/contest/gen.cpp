#include <algorithm>
#include <random>

#include "cli/contest/group.hpp"

namespace accrue::cli {
namespace {

using contest::kFamilyNames;

Exit gen(Invocation& call) {
  const auto family = static_cast<contest::Family>(
      std::ranges::find(kFamilyNames, call.text("--family", "tiny")) - kFamilyNames.begin());
  const std::uint64_t seed = call.number("--seed").value_or(std::random_device()());
  if (!call.has("--seed")) call.note(fmt::format("--seed {} gives this input again", seed));
  runtime::Random random(seed);
  call.out() << problem_of(call).generate(family, seed, random)->input();
  return Exit::kDone;
}

}  // namespace

Command practice_gen_command() {
  return {"gen",
          "Make a valid input of the kind that finds bugs",
          "accrue practice gen life --family non-square --seed 7",
          {problem_option(),
           {"--family",
            "NAME",
            "The kind of input (default: tiny)",
            false,
            {kFamilyNames.begin(), kFamilyNames.end()}},
           {"--seed", "S", "The same seed gives the same bytes (default: a random one)"}},
          gen};
}

}  // namespace accrue::cli
