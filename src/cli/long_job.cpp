#include "cli/long_job.hpp"

#include <filesystem>
#include <thread>

#include "cli/terminal.hpp"
#include "platform/new_file.hpp"
#include "runtime/team.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

void interrupt_after(std::chrono::duration<double> limit) {
  std::thread([limit] {
    std::this_thread::sleep_for(limit);
    platform::interrupted() = true;
  }).detach();
}

}  // namespace

void LongRunOptions::declare(Options& options) {
  constexpr double kLongest = 1e9;  // Over thirty years. Much more would overflow the clock.
  options.add(
      "--checkpoint", "FILE",
      "Save the work here now and then, and when told to stop; go on from it if it is there",
      checkpoint_, [](const Option& option, std::string_view typed) {
        if (typed.empty()) throw Complaint("command.no-value", option.name());
        return std::string(typed);
      });
  options.real("--checkpoint-every", "SECONDS", "How often to save (default: 600)", every_,
               {0, kLongest});
  options.real("--time-limit", "SECONDS", "Stop after this long, as if told to", time_limit_,
               {0, kLongest});
  options.needs(every_, checkpoint_);
}

LongRun LongRunOptions::begin(Invocation& call) const {
  if (time_limit_) interrupt_after(std::chrono::duration<double>(*time_limit_));
  if (!checkpoint_.empty()) catch_interrupts();
  const auto tell_of_stop = [&call, this] {
    call.note("saved the work to " + runtime::quoted(checkpoint_) +
              "; the same command goes on from it");
  };
  return {
      .checkpoint = checkpoint_,
      .checkpoint_every = std::chrono::duration<double>(every_),
      .on_resume = [&call, this] { call.note("going on from " + runtime::quoted(checkpoint_)); },
      .on_stop = tell_of_stop,
      .team = &call.team()};
}

void LongRunOptions::end(Invocation& call, const std::string& result_file) const {
  call.deliver_results();
  if (checkpoint_.empty() || call.team().rank() > 0) return;
  // A launcher such as mpiexec takes standard output through a pipe, and does not say if it then
  // fails to write it.
  if (&call.team() != &runtime::no_team() && platform::names_a_stream(result_file)) {
    call.note(runtime::quoted(checkpoint_) +
              " holds the result; remove it once you have that, or use -o");
    return;
  }
  platform::sync_standard_output();
  std::error_code ignored;  // One that is left gives the same result again.
  std::filesystem::remove(platform::behind_links(checkpoint_), ignored);
}

}  // namespace accrue::cli
