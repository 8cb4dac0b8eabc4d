#include <fmt/format.h>
#include <fmt/ranges.h>

#include "accrue/version.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/manual.hpp"
#include "runtime/machine.hpp"
#include "runtime/wording.hpp"
#include "runtime/workers.hpp"

namespace accrue::cli {
namespace {

Exit info(Invocation& call) {
  if (call.has("--man") || call.has("--bash-completion")) {
    call.out() << (call.has("--man") ? man_page(program()) : bash_completion(program()));
    return Exit::kDone;
  }
  const Execution& execution = call.execution();
  const auto targets = simd_targets();
  const std::string target = execution.simd.empty() ? targets.front() : execution.simd;
  const unsigned threads = runtime::Workers(execution).count();
  const std::uint64_t memory = runtime::memory_limit(execution);
  if (call.has("--json")) {
    print_json(call.out(), {{"version", std::string(version())},
                            {"threads", threads},
                            {"simd", target},
                            {"simd_available", targets},
                            {"max_memory", memory}});
  } else {
    call.out() << fmt::format("accrue {}\nthreads     {}\nSIMD        {} (of {})\nmax memory  {}\n",
                              version(), threads, target, fmt::join(targets, ", "),
                              runtime::format_size(memory));
  }
  return Exit::kDone;
}

}  // namespace

Command info_command() {
  return {"info",
          "Show the version, and the threads, SIMD target and memory that accrue will use",
          "accrue info --json",
          {{"--json", "", "Print JSON"},
           {"--man", "", "Print the man page instead"},
           {"--bash-completion", "", "Print the completion script for bash instead"}},
          info};
}

}  // namespace accrue::cli
