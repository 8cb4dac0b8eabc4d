#include "cli/program.hpp"

#include <csignal>
#include <exception>
#include <new>
#include <optional>
#include <utility>

#include "accrue/error.hpp"
#include "cli/command_line.hpp"
#include "cli/interrupt.hpp"
#include "cli/remedy.hpp"
#include "cli/terminal.hpp"
#include "io/files/output_file.hpp"

namespace accrue::cli {
namespace {

Exit run_command(std::vector<std::string> words, std::ostream& out, runtime::Team& team) {
  const Command root = program();
  const Translator translate = translator_for(root, words);
  std::optional<Request> request;
  std::optional<Invocation> call;
  try {
    request = parse_command_line(root, std::move(words), out);
    if (!request) return Exit::kDone;
    const bool is_shared = request->command->is_shared;
    if (!is_shared && team.rank() > 0) return Exit::kDone;
    call.emplace(std::move(request->arguments), out, is_shared ? team : runtime::no_team());
  } catch (const InputError& error) {
    throw InputError(translate(error.what()));
  }
  const Exit status = request->command->run(*call);
  call->deliver_results();
  return status;
}

Exit run_and_flush(std::vector<std::string> words, runtime::Team& team) {
  io::OutputFile standard_output(team.rank() == 0 ? "-" : "/dev/null");
  try {
    const Exit status = run_command(std::move(words), standard_output.stream(), team);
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

Exit run_program(std::vector<std::string> words, runtime::Team& team,
                 const std::function<void()>& before_error) {
  // As write errors these unwind the stack, which removes any half-written file.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::string problem;
  try {
    const Exit status = run_and_flush(std::move(words), team);
    end_if_interrupted();
    return status;
  } catch (const IoError& error) {
    if (error.code() == std::errc::broken_pipe) end_by_signal(SIGPIPE);
    // One that a signal did not cause is news even then, such as a checkpoint that was not saved.
    if (error.code() == std::errc::interrupted) end_if_interrupted();
    problem = error.what();
  } catch (const Cancelled& error) {
    end_if_interrupted();
    problem = has_time_limit() ? "stopped at the time limit" : error.what();
  } catch (const Error& error) {
    end_if_interrupted();
    problem = with_remedy(error);
  } catch (const std::bad_alloc&) {
    problem = "out of memory";
  } catch (const std::exception& error) {
    problem = error.what();
  }
  if (before_error) before_error();
  print_remark(problem);
  end_if_interrupted();
  return Exit::kError;
}

}  // namespace accrue::cli
