#include "cli/invocation.hpp"

#include <thread>
#include <utility>

#include "cli/terminal.hpp"
#include "runtime/job.hpp"
#include "runtime/machine.hpp"

namespace accrue::cli {

Invocation::Invocation(CommonOptions common, const io::Formats& formats,
                       std::ostream& standard_output, Team& team)
    : common_(std::move(common)), standard_output_(standard_output), team_(team) {
  Execution& execution = common_.execution;
  if (const unsigned ranks = team.neighbours(); ranks > 1) {
    if (execution.threads == 0)
      execution.threads = std::max(std::thread::hardware_concurrency() / ranks, 1U);
    if (execution.max_memory == 0) execution.max_memory = runtime::memory_limit({}) / ranks;
  }
  execution.cancel = &platform::interrupted();
  execution.on_warning = [this](std::string_view warning) { note(warning); };
  if (!common_.is_quiet && team.rank() == 0 && is_terminal(Stream::kError)) {
    execution.on_progress = [this](const Progress& progress) { progress_.show(progress); };
  }
  execution = runtime::as_one_job(std::move(execution));
  io::note_printing(execution);
  if (!common_.output) return;
  if (team.rank() == 0) file_.emplace(*common_.output, formats, execution);
  format_ = io::format_named(*common_.output, formats);
}

Execution Invocation::execution_while_printing() const {
  Execution quieter = execution();
  if (prints_to_terminal()) quieter.on_progress = nullptr;
  return quieter;
}

std::ostream& Invocation::out() {
  progress_.clear();
  has_printed_ = true;
  return file_ ? file_->stream() : standard_output_;
}

bool Invocation::shows_colour() const { return prints_to_terminal() && use_colour(); }

void Invocation::deliver_results() {
  out().flush();
  if (file_) file_->commit();
  file_.reset();
}

void Invocation::note(std::string_view remark) {
  if (common_.is_quiet || team_.rank() > 0) return;
  progress_.clear();
  print_remark(remark);
}

bool Invocation::prints_to_terminal() const {
  return platform::is_standard_output(output_name()) && is_terminal(Stream::kOutput);
}

}  // namespace accrue::cli
