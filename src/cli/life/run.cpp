#include <fmt/format.h>

#include <algorithm>

#include "accrue/error.hpp"
#include "cli/interrupt.hpp"
#include "cli/json.hpp"
#include "cli/life/group.hpp"
#include "cli/life/picture_options.hpp"
#include "cli/life/recorder.hpp"
#include "io/text.hpp"
#include "life/rule/rule_spec.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

life::Universe starting_universe(const Invocation& call, const Execution& execution) {
  for (const char* option : {"--root", "--symmetry"}) {
    if (call.has(option) && !call.has("--index")) {
      throw InputError(fmt::format("{} is for one soup of a search; name it with --index", option));
    }
  }
  call.forbid_both("PATTERN", "--index");
  call.forbid_both("--index", "--seed");
  if (!call.has("--index")) call.require_one_of("PATTERN", "--soup");
  if (call.has("PATTERN")) {
    call.forbid_both("PATTERN", "--density");
    call.forbid_both("PATTERN", "--seed");
    return pattern_of(call, execution);
  }
  const life::Rule rule = rule_of(call).value_or(life::Rule());
  if (const auto index = call.number("--index")) {
    const life::Digest digest = life::digests_of_root(root_of(call))(*index);
    return {rule, life::search_soup(rule, recipe_of(call), digest), execution};
  }
  const auto [width, height] = call.sides("--soup", 1, life::kMaxCoordinate);
  const life::Box area = life::centred(width, height);
  life::require_on_grid(spec_of(rule), area);
  const std::uint64_t seed = call.number("--seed").value_or(1);
  return {rule, life::soup(area, density_of(call), seed, execution), execution};
}

life::Algorithm algorithm_of(const Invocation& call) {
  const std::string name = io::to_lower(call.text("--algorithm", "auto"));
  if (name == "auto") return life::Algorithm::kAuto;
  if (name == "plain") return life::Algorithm::kPlain;
  if (name == "hashlife") return life::Algorithm::kHashLife;
  throw InputError("--algorithm takes auto, plain or hashlife, not " + runtime::quoted(name));
}

void print_summary(Invocation& call, const life::Universe& universe) {
  const life::Box box = universe.box();
  const std::string population = universe.population_digits();
  if (call.has("--json")) {
    const auto count = io::parse_number<std::uint64_t>(population);
    const Json::Object sides{
        {"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}};
    print_json(call.out(), {{"rule", universe.rule().text()},
                            {"generation", universe.generation()},
                            {"population", count ? Json(*count) : Json(population)},
                            {"box", box.empty() ? Json() : Json(sides)}});
    return;
  }
  call.out() << fmt::format(
      "rule        {}\ngeneration  {}\npopulation  {}\nbox         {}\n", universe.rule().text(),
      universe.generation(), population,
      box.empty() ? "empty"
                  : fmt::format("{} x {} at ({}, {})", box.width, box.height, box.x, box.y));
}

Exit run(Invocation& call) {
  const std::uint64_t steps = call.number("--generations").value_or(0);
  std::uint64_t taken = 0;
  // The recorder may cut the run into many short calls, but the progress is that of the whole.
  Execution execution = call.execution();
  if (const auto& show = call.execution().on_progress) {
    execution.on_progress = [&](const Progress& part) {
      show({part.task, taken + part.done, steps});
    };
  }
  life::Universe universe = starting_universe(call, execution);
  universe.set_algorithm(algorithm_of(call));
  if (call.has("--output") || call.has("--stats")) catch_interrupts();
  Recorder recorder(call, universe, steps);

  const std::uint64_t first = universe.generation();
  try {
    recorder.record(universe, 0, steps == 0);
    while (taken < steps) {
      universe.step(std::min(recorder.interval(), steps - taken));
      taken = universe.generation() - first;
      recorder.record(universe, taken, taken == steps);
    }
  } catch (const Cancelled&) {
    if (universe.generation() - first > taken) recorder.record(universe, 0, true);
    recorder.finish(universe);
    call.note(fmt::format("interrupted; saved generation {} to {}", universe.generation(),
                          call.text("--output", call.text("--stats"))));
    throw;
  }
  recorder.finish(universe);
  if (!recorder.fills_standard_output()) print_summary(call, universe);
  return Exit::kDone;
}

}  // namespace

Command life_run_command() {
  return {
      "run", "Step a pattern or a random soup, and save, draw or summarize it",
      "accrue life run examples/bosco.rle -g 166 -o bosco.gif",
      with_picture_options(
          {pattern_option(false),
           {"-g,--generations", "N", "Take this many more steps", true},
           rule_option(),
           {"--soup", "WxH", "Start from random cells in a box of this size around the origin"},
           {"--density", "D", "The share of the soup that is alive (default: 0.5)"},
           {"--seed", "S", "The same seed gives the same soup on every machine (default: 1)"},
           {"--index", "I", "Start from this soup of a search, whose --soup and --density apply"},
           root_option(),
           symmetry_option(),
           {"--algorithm", "NAME", "Force plain or hashlife (default: auto, HashLife if it pays)"},
           {"-o,--output", "FILE",
            "Write .rle, .rle.gz, .mc, .cells, .lif, .png or .gif; - is RLE"},
           {"--stats", "FILE", "Write the population and box of each generation as CSV"},
           {"--watch", "", "Play the run in the terminal"},
           {"--every", "K", "Record, draw or show only every K-th generation, and the last"},
           {"--json", "", "Print the summary as JSON"}}),
      run};
}

}  // namespace accrue::cli
