#include <fmt/format.h>

#include <sstream>

#include "cli/interrupt.hpp"
#include "cli/life/census_report.hpp"
#include "cli/life/group.hpp"
#include "cli/long_job.hpp"
#include "cluster/job_names.hpp"
#include "cluster/shared_search.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

Exit search_soups(Invocation& call) {
  life::Search plan{.rule = rule_of(call).value_or(life::Rule()),
                    .first = call.number("--first").value_or(0),
                    .soups = call.number("--soups").value_or(0),
                    .recipe = recipe_of(call),
                    .limits = settle_limits_of(call),
                    .keeps_going = call.has("--keep-going")};
  std::string root = root_of(call);
  const std::string former_name = cluster::former_name_of_search(plan, root);
  const auto checkpoint = begin_long_job(call, cluster::name_of_search(plan, root), former_name);
  if (checkpoint && checkpoint->job() == former_name && cluster::take_former_soups(plan, root)) {
    call.note(fmt::format(
        "the checkpoint began with soups that are not apgsearch's, and goes on with them; they are "
        "those of --root {} --symmetry {}",
        runtime::quoted(root), plan.recipe.symmetry));
  }
  const bool is_alone = call.team().size() == 1 && !checkpoint;
  life::Census census;
  const auto search = [&] {
    const life::DigestSource digests = life::digests_of_root(root);
    is_alone ? life::search(plan, digests, census, call.execution())
             : cluster::search_together(plan, digests, census, call.team(), checkpoint.get(),
                                        call.execution());
  };
  catch_interrupts();
  if (call.team().rank() > 0) {
    search();
    return Exit::kDone;
  }
  CensusReport report(call);
  std::optional<io::OutputFile> haul;
  if (call.has("--output")) {
    std::ostringstream trial;  // What a haul cannot hold must show before the search.
    life::write_haul(trial, {}, plan.rule, root, plan.recipe);
    haul.emplace(call.text("--output"), io::Formats{"*"}, call.execution());
  }

  const auto write_results = [&] {
    static_cast<void>(call.out());  // Clears the progress line.
    if (haul) {
      life::write_haul(haul->stream(), census, plan.rule, root, plan.recipe);
      haul->commit();
    }
    report.write(census, plan.rule);
  };
  const auto keep_what_was_counted = [&] {
    if (census.soups == 0 || checkpoint) return;
    write_results();
    call.out().flush();
    const std::string remedy = fmt::format("; go on with --first {}", plan.first + census.soups);
    call.note(fmt::format("stopped after {} soups{}", census.soups, is_alone ? remedy : ""));
  };
  try {
    search();
  } catch (const life::ExplosiveRule& error) {
    throw InputError(fmt::format("{}; --keep-going searches it anyway", error.what()));
  } catch (const Cancelled&) {
    keep_what_was_counted();
    throw;
  } catch (const LimitError&) {
    keep_what_was_counted();
    throw;
  }
  write_results();
  end_long_job(call, checkpoint.get());
  if (2 * census.unfinished.size() > census.soups) {
    call.note("most soups kept growing or did not settle; the rule may be explosive");
  }
  return Exit::kDone;
}

}  // namespace

Command life_search_command() {
  return as_long_job(
      {"search", "Run many random soups, and count the objects that they leave",
       "accrue life search --rule Bosco --soups 10000 --gallery finds.svg",
       with_census_options(
           {{"--rule", "RULE", "Such as Bosco or r2b263060se00068 (default: B3/S23)"},
            {"--soups", "N", "Run this many", true},
            root_option(),
            {"--first", "I", "Start at the soup with this number (default: 0)"},
            symmetry_option(),
            {"--soup", "WxH", "The size of a soup's random part (default: 16x16)"},
            {"--density", "D", "The share of it that is alive (default: 0.5)"},
            {"--keep-going", "", "Search even a rule whose first soups mostly explode"},
            {"-o,--output", "FILE", "Write a haul as apgsearch does; nothing is uploaded"}}),
       search_soups});
}

}  // namespace accrue::cli
