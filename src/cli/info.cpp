#include <fmt/format.h>
#include <fmt/ranges.h>

#include "accrue/version.hpp"
#include "cli/command.hpp"
#include "cli/help.hpp"
#include "cli/summary.hpp"
#include "runtime/machine.hpp"
#include "runtime/wording.hpp"
#include "runtime/workers.hpp"

namespace accrue::cli {
namespace {

class Info : public Action {
 public:
  void declare(Options& options) override {
    options.flag("--man", "Print the man page instead", wants_man_page_);
    options.flag("--bash-completion", "Print the completion script for bash instead",
                 wants_completion_);
  }
  [[nodiscard]] bool has_json() const override { return true; }

  Exit run(Invocation& call) override {
    if (wants_man_page_ || wants_completion_) {
      call.out() << (wants_man_page_ ? man_page(program()) : bash_completion(program()));
      return Exit::kDone;
    }
    const Execution& execution = call.execution();
    const auto targets = simd_targets();
    const std::string target = execution.simd.empty() ? targets.front() : execution.simd;
    const unsigned threads = runtime::Workers(execution).count();
    const std::uint64_t memory = runtime::memory_limit(execution);
    if (call.wants_json()) {
      print_summary(call.out(), {{"version", version()},
                                 {"threads", threads},
                                 {"simd", target},
                                 {"simd_available", targets},
                                 {"max_memory", memory}});
    } else {
      call.out() << fmt::format(
          "accrue {}\nthreads     {}\nSIMD        {} (of {})\nmax memory  {}\n", version(), threads,
          target, fmt::join(targets, ", "), runtime::format_size(memory));
    }
    return Exit::kDone;
  }

 private:
  bool wants_man_page_ = false;
  bool wants_completion_ = false;
};

}  // namespace

Command info_command() {
  return command<Info>(
      "info", "Show the version, and the threads, SIMD target and memory that accrue will use",
      "accrue info --json");
}

}  // namespace accrue::cli
