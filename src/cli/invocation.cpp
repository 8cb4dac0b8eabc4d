#include "cli/invocation.hpp"

#include <fmt/format.h>

#include <thread>
#include <utility>

#include "cli/terminal.hpp"
#include "io/text.hpp"
#include "runtime/job.hpp"
#include "runtime/machine.hpp"
#include "runtime/wording.hpp"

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

// LEGACY begin
std::string Invocation::text(std::string_view option, std::string_view fallback) const {
  const auto found = common_.legacy.find(option);
  return found != common_.legacy.end() ? found->second : std::string(fallback);
}

std::vector<std::string> Invocation::texts(std::string_view option) const {
  if (!has(option)) return {};
  const std::string joined = text(option);
  const auto values = io::split(joined, '\0');
  return {values.begin(), values.end()};
}

std::optional<std::uint64_t> Invocation::number(std::string_view option, std::uint64_t least,
                                                std::uint64_t most) const {
  if (!has(option)) return std::nullopt;
  const auto value = io::parse_number<std::uint64_t>(io::trim(io::with_plain_spaces(text(option))));
  if (value && *value >= least && *value <= most) return value;
  throw InputError(fmt::format("{} takes a whole number from {} to {}, not {}", option, least, most,
                               runtime::quoted(text(option))));
}

std::pair<std::uint64_t, std::uint64_t> Invocation::sides(std::string_view option,
                                                          std::uint64_t least,
                                                          std::uint64_t most) const {
  const std::string typed = io::to_lower(io::with_plain_spaces(text(option)));
  if (const auto parts = io::split(typed, 'x'); parts.size() == 2) {
    const auto first = io::parse_number<std::uint64_t>(io::trim(parts[0]));
    const auto second = io::parse_number<std::uint64_t>(io::trim(parts[1]));
    if (first && second && std::min(*first, *second) >= least &&
        std::max(*first, *second) <= most) {
      return {*first, *second};
    }
  }
  throw InputError(fmt::format("{} takes two sides from {} to {}, such as 8x10, not {}", option,
                               least, most, runtime::quoted(text(option))));
}

void Invocation::forbid_both(std::string_view first, std::string_view second) const {
  if (has(first) && has(second)) {
    throw InputError(fmt::format("give either {} or {}, not both", first, second));
  }
}

void Invocation::require_one_of(std::string_view first, std::string_view second) const {
  forbid_both(first, second);
  if (!has(first) && !has(second)) throw InputError(fmt::format("give {} or {}", first, second));
}

// LEGACY end

}  // namespace accrue::cli
