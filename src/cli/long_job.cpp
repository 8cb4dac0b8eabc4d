#include "cli/long_job.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <thread>

#include "cli/terminal.hpp"
#include "io/text.hpp"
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
  return {
      .checkpoint = checkpoint_,
      .checkpoint_every = std::chrono::duration<double>(every_),
      .on_resume = [&call, this] { call.note("going on from " + runtime::quoted(checkpoint_)); },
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

// LEGACY begin
namespace {
io::Seconds seconds_of(const Invocation& call, std::string_view option,
                       std::string_view fallback = "") {
  constexpr double kLongest = 1e9;  // Over thirty years. Much more would overflow the clock.
  const std::string typed = call.text(option, fallback);
  const auto seconds = io::parse_number<double>(io::trim(typed));
  if (seconds && *seconds >= 0) return io::Seconds(std::min(*seconds, kLongest));
  throw InputError(
      fmt::format("{} takes a number of seconds, not {}", option, runtime::quoted(typed)));
}

/// A launcher such as mpiexec takes standard output through a pipe, and does not say if it then
/// fails to write it.
bool is_delivery_in_doubt(const Invocation& call) {
  const std::string output = call.text("--output", "-");
  return &call.team() != &runtime::no_team() && platform::names_a_stream(output);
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

std::unique_ptr<io::Checkpoint> begin_long_job(Invocation& call, const std::string& name,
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
  auto checkpoint =
      std::make_unique<io::Checkpoint>(path, name, seconds_of(call, "--checkpoint-every", "600"),
                                       call.team(), call.execution(), former_name);
  if (!checkpoint->resumed().name.empty()) call.note("going on from " + runtime::quoted(path));
  return checkpoint;
}

void end_long_job(Invocation& call, io::Checkpoint* checkpoint) {
  call.deliver_results();
  if (checkpoint == nullptr) return;
  if (is_delivery_in_doubt(call)) {
    call.note(fmt::format("{} holds the result; remove it once you have that, or use -o",
                          runtime::quoted(call.text("--checkpoint"))));
    return;
  }
  platform::sync_standard_output();
  std::error_code ignored;
  if (call.team().rank() == 0)
    std::filesystem::remove(platform::behind_links(call.text("--checkpoint")), ignored);
}

// LEGACY end

}  // namespace accrue::cli
