#include "cli/program.hpp"

#include <exception>
#include <new>
#include <utility>

#include "accrue/error.hpp"
#include "accrue/version.hpp"
#include "cli/command_line.hpp"
#include "cli/help.hpp"
#include "cli/terminal.hpp"
#include "cli/wording.hpp"
#include "io/files/output_file.hpp"

namespace accrue::cli {
namespace {

Exit run_command(std::vector<std::string> words, std::ostream& out, Team& team,
                 Language& language) {
  const Command root = program();
  const Request request = find_command(root, std::move(words), language);
  if (request.asks_for("--help") || request.asks_for("-h")) {
    out << help_page(request, language);
    return Exit::kDone;
  }
  if (request.asks_for("--version")) {
    out << root.name << ' ' << version() << '\n';
    return Exit::kDone;
  }
  if (request.command->is_group())
    throw Complaint("command.none", subcommand_names(*request.command, ", "), request.path);

  BoundCommand bound(*request.command, request.is_translated);
  Action& action = *bound.action;
  bound.common.language = language;
  parse_options(request, bound.options);
  if (!action.is_shared() && team.rank() > 0) return Exit::kDone;
  io::Formats formats = bound.common.wants_json ? io::Formats{"*"} : action.formats();
  if (action.has_json()) formats.emplace_back(".json");
  Invocation call(bound.common, formats, out, action.is_shared() ? team : runtime::no_team());
  const Exit status = action.run(call);
  if (status == Exit::kDone || call.has_printed()) call.deliver_results();
  return status;
}

Exit run_and_flush(std::vector<std::string> words, Team& team, Language& language) {
  io::OutputFile standard_output(team.rank() == 0 ? "-" : "/dev/null");
  try {
    const Exit status = run_command(std::move(words), standard_output.stream(), team, language);
    standard_output.commit();
    return status;
  } catch (const IoError&) {
    throw;
  } catch (const Error&) {
    standard_output.commit();  // The answers before the bad line are still good.
    throw;
  }
}

}  // namespace

Command program() {
  return {.name = "accrue",
          .summary = "Exact sums and counts by prefix sums: arrays, automata, genomes and tilings",
          .example = "accrue tile count --tiles domino --board 8x8",
          .subcommands = {solve_command(), practice_command(), life_command(), count_command(),
                          tile_command(), recurrence_command(), info_command()}};
}

Exit run_program(std::vector<std::string> words, Team& team,
                 const std::function<void()>& before_error) {
  // As write errors these unwind the stack, which removes any half-written file.
  platform::fail_writes_as_errors();
  Language language = Language::kEnglish;
  std::string problem;
  try {
    const Exit status = run_and_flush(std::move(words), team, language);
    platform::end_if_interrupted();
    return status;
  } catch (const IoError& error) {
    if (error.code() == std::errc::broken_pipe) platform::end_by_broken_pipe();
    // One that a signal did not cause is news even then, such as a checkpoint that was not saved.
    if (error.code() == std::errc::interrupted) platform::end_if_interrupted();
    problem = worded(error, language);
  } catch (const Cancelled&) {
    platform::end_if_interrupted();
    problem = "stopped before the end";
  } catch (const Error& error) {
    platform::end_if_interrupted();
    problem = worded(error, language);
  } catch (const std::bad_alloc&) {
    problem = "out of memory";
  } catch (const std::exception& error) {
    problem = error.what();
  }
  if (before_error) before_error();
  print_remark(problem);
  platform::end_if_interrupted();
  return Exit::kError;
}

}  // namespace accrue::cli
