#include "cli/long_job.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "accrue/error.hpp"
#include "cli/interrupt.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

cluster::Seconds seconds_of(const Invocation& call, std::string_view option,
                            std::string_view fallback = "") {
  constexpr double kLongest = 1e9;  // Over thirty years. Much more would overflow the clock.
  const std::string typed = call.text(option, fallback);
  const auto seconds = io::parse_number<double>(io::trim(typed));
  if (seconds && *seconds >= 0) return cluster::Seconds(std::min(*seconds, kLongest));
  throw InputError(
      fmt::format("{} takes a number of seconds, not {}", option, runtime::quoted(typed)));
}

/// A launcher such as mpiexec takes standard output through a pipe, and does not say if it then
/// fails to write it.
bool is_delivery_in_doubt(const Invocation& call) {
  const std::string output = call.text("--output", "-");
  return &call.team() != &runtime::no_team() && io::descriptor_named(output).has_value();
}

}  // namespace

Command as_long_job(Command command) {
  command.options.push_back(
      {"--checkpoint", "FILE",
       "Save the work here now and then, and when told to stop; go on from it if it is there"});
  command.options.push_back({"--checkpoint-every", "SECONDS", "How often to save (default: 600)"});
  command.options.push_back({"--time-limit", "SECONDS", "Stop after this long, as if told to"});
  command.is_shared = true;
  return command;
}

std::unique_ptr<cluster::Checkpoint> begin_long_job(Invocation& call, const std::string& name,
                                                    std::string_view former_name) {
  if (call.team().from_first(name) != name) {
    throw InputError(
        "the ranks were given different jobs; each must be able to read the same files");
  }
  if (call.has("--time-limit")) interrupt_after(seconds_of(call, "--time-limit"));
  if (!call.has("--checkpoint")) {
    if (call.has("--checkpoint-every")) throw InputError("--checkpoint-every needs --checkpoint");
    return nullptr;
  }
  const std::string path = call.text("--checkpoint");
  auto checkpoint = std::make_unique<cluster::Checkpoint>(
      path, name, seconds_of(call, "--checkpoint-every", "600"), call.team(), call.execution(),
      former_name);
  if (!checkpoint->resumed().name.empty()) call.note("going on from " + runtime::quoted(path));
  return checkpoint;
}

void end_long_job(Invocation& call, cluster::Checkpoint* checkpoint) {
  call.deliver_results();
  if (checkpoint == nullptr) return;
  if (is_delivery_in_doubt(call)) {
    call.note(fmt::format("{} holds the result; remove it once you have that, or use -o",
                          runtime::quoted(call.text("--checkpoint"))));
    return;
  }
  io::sync_standard_output();
  checkpoint->remove();
}

}  // namespace accrue::cli
