#include "cli/long_job.hpp"

#include <fmt/format.h>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

cluster::Seconds checkpoint_interval_of(const Invocation& call) {
  const std::string typed = call.text("--checkpoint-every", "600");
  const auto seconds = io::parse_number<double>(io::trim(typed));
  if (seconds && *seconds >= 0) return cluster::Seconds(*seconds);
  throw InputError("--checkpoint-every takes a number of seconds, not " + runtime::quoted(typed));
}

}  // namespace

Command as_long_job(Command command) {
  command.options.push_back(
      {"--checkpoint", "FILE",
       "Save the work here now and then, and when told to stop; go on from it if it is there"});
  command.options.push_back({"--checkpoint-every", "SECONDS", "How often to save (default: 600)"});
  command.is_shared = true;
  return command;
}

std::unique_ptr<cluster::Checkpoint> begin_long_job(Invocation& call, const std::string& name) {
  if (call.team().from_first(name) != name) {
    throw InputError(
        "the ranks were given different jobs; each must be able to read the same files");
  }
  if (!call.has("--checkpoint")) {
    if (call.has("--checkpoint-every")) throw InputError("--checkpoint-every needs --checkpoint");
    return nullptr;
  }
  const std::string path = call.text("--checkpoint");
  auto checkpoint = std::make_unique<cluster::Checkpoint>(path, name, checkpoint_interval_of(call),
                                                          call.team(), call.execution());
  if (!checkpoint->resumed().name.empty()) call.note("going on from " + runtime::quoted(path));
  return checkpoint;
}

void end_long_job(Invocation& call, cluster::Checkpoint* checkpoint) {
  call.out().flush();
  if (checkpoint != nullptr) checkpoint->remove();
}

}  // namespace accrue::cli
