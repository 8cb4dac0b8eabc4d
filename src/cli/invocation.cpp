#include "cli/invocation.hpp"

#include <fmt/format.h>

#include <cmath>
#include <thread>
#include <utility>

#include "accrue/error.hpp"
#include "cli/interrupt.hpp"
#include "cli/terminal.hpp"
#include "io/files/job_files.hpp"
#include "io/text.hpp"
#include "runtime/job.hpp"
#include "runtime/machine.hpp"
#include "runtime/simd.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

constexpr std::uint64_t kMostThreads = 4096;

/// Reads "200M", "1.5GB", "4GiB" or a plain number of bytes.
std::uint64_t parse_size(std::string_view typed) {
  const std::string size = io::to_lower(io::with_plain_spaces(typed));
  const std::size_t digits = std::min(size.find_first_not_of("0123456789."), size.size());
  std::string_view unit = io::trim(std::string_view(size).substr(digits));
  if (unit.ends_with('b')) unit.remove_suffix(unit.size() == 3 && unit[1] == 'i' ? 2 : 1);
  const std::size_t power = unit.size() <= 1 ? std::string_view(" kmgt").find(unit) : SIZE_MAX;
  const auto number = io::parse_number<double>(size.substr(0, digits));
  if (number && power != SIZE_MAX) {
    const double bytes = std::ldexp(*number, 10 * static_cast<int>(power));
    if (bytes >= 1 && bytes < 0x1p63) return static_cast<std::uint64_t>(bytes);
  }
  throw InputError("--max-memory takes a size such as 500M or 4G, not " + runtime::quoted(typed));
}

}  // namespace

Invocation::Invocation(Arguments arguments, std::ostream& out, runtime::Team& team)
    : arguments_(std::move(arguments)), out_(out), team_(team) {
  if (team.neighbours() > 1) {
    execution_.threads = std::max(std::thread::hardware_concurrency() / team.neighbours(), 1U);
    execution_.max_memory = runtime::memory_limit({}) / team.neighbours();
  }
  execution_.threads =
      static_cast<unsigned>(number("--threads", 1, kMostThreads).value_or(execution_.threads));
  execution_.simd = io::to_lower(text("--simd"));
  if (has("--simd")) static_cast<void>(runtime::simd_slot(execution_));
  if (has("--max-memory")) execution_.max_memory = parse_size(text("--max-memory"));
  execution_.cancel = &interrupted();
  execution_.on_warning = [this](std::string_view warning) { note(warning); };
  execution_ = runtime::as_one_job(std::move(execution_));
  io::note_printing(execution_);
  if (!has("--quiet") && team.rank() == 0 && is_terminal(Stream::kError)) {
    execution_.on_progress = [this](const Progress& progress) { progress_.show(progress); };
  }
}

std::string Invocation::text(std::string_view option, std::string_view fallback) const {
  const auto found = arguments_.find(option);
  return found != arguments_.end() ? found->second : std::string(fallback);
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

std::ostream& Invocation::out() {
  progress_.clear();
  return file_ ? file_->stream() : out_;
}

void Invocation::print_to_output() {
  if (!has("--output") || team_.rank() > 0) return;
  file_.emplace(text("--output"), io::Formats{"*"}, execution_);
}

void Invocation::deliver_results() {
  out().flush();
  if (file_) file_->commit();
  file_.reset();
}

void Invocation::note(std::string_view remark) {
  if (has("--quiet") || team_.rank() > 0) return;
  progress_.clear();
  print_remark(remark);
}

}  // namespace accrue::cli
