#include <csignal>
#include <exception>
#include <new>
#include <utility>

#include "accrue/error.hpp"
#include "cli/command_line.hpp"
#include "cli/interrupt.hpp"
#include "cli/remedy.hpp"
#include "cli/terminal.hpp"
#include "io/files/output_file.hpp"

namespace accrue::cli {
namespace {

Exit run_command(std::vector<std::string> words, std::ostream& out) {
  const Command root = program();
  auto request = parse_command_line(root, std::move(words), out);
  if (!request) return Exit::kDone;
  Invocation invocation(std::move(request->arguments), out);
  return request->command->run(invocation);
}

Exit run_and_flush(std::vector<std::string> words) {
  io::OutputFile standard_output("-");
  try {
    const Exit status = run_command(std::move(words), standard_output.stream());
    standard_output.commit();
    return status;
  } catch (const IoError&) {
    throw;
  } catch (const Error&) {
    standard_output.commit();  // The answers before the bad line are still good.
    throw;
  }
}

Exit report(std::string_view problem) {
  end_if_interrupted();
  print_remark(problem);
  return Exit::kError;
}

Exit run_and_report(std::vector<std::string> words) {
  try {
    return run_and_flush(std::move(words));
  } catch (const IoError& error) {
    if (error.code() == std::errc::broken_pipe) end_by_signal(SIGPIPE);
    return report(error.what());
  } catch (const Error& error) {
    return report(with_remedy(error));
  } catch (const std::bad_alloc&) {
    return report("out of memory");
  } catch (const std::exception& error) {
    return report(error.what());
  }
}

}  // namespace
}  // namespace accrue::cli

int main(int argc, char** argv) {
  // As write errors these unwind the stack, which removes any half-written file.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const auto status = accrue::cli::run_and_report({argv + 1, argv + argc});
  accrue::cli::end_if_interrupted();
  return static_cast<int>(status);
}
