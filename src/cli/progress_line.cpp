#include "cli/progress_line.hpp"

#include <fmt/format.h>

#include <utility>

#include "cli/terminal.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

constexpr std::string_view kEraseLine = "\r\x1b[K";

std::string format_duration(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", seconds);
  if (seconds < 100 * 60) return fmt::format("{:.0f} min", seconds / 60);
  if (seconds < 100 * 3600) return fmt::format("{:.0f} h", seconds / 3600);
  return fmt::format("{:.0f} days", seconds / 86400);
}

}  // namespace

void ProgressLine::show(const Progress& progress) {
  const auto now = Clock::now();
  if (progress.task != task_ || progress.done < done_at_start_) {
    task_ = progress.task;
    task_start_ = now;
    done_at_start_ = progress.done;
  }
  if (now < next_draw_) return;
  next_draw_ = now + std::chrono::milliseconds(200);

  std::string line = fmt::format("{} {}", progress.task, runtime::with_commas(progress.done));
  if (progress.total > 0) line += " of " + runtime::with_commas(progress.total);
  if (progress.states > 0) line += ", " + runtime::with_commas(progress.states) + " states";
  if (progress.memory > 0) line += ", " + runtime::format_size(progress.memory);
  if (progress.total > progress.done && progress.done > done_at_start_) {
    const double each = std::chrono::duration<double>(now - task_start_).count() /
                        static_cast<double>(progress.done - done_at_start_);
    const auto left = static_cast<double>(progress.total - progress.done);
    line += ", about " + format_duration(each * left) + " left";
  }
  // A line that wraps could not be erased.
  const auto width = static_cast<std::size_t>(terminal_size(Stream::kError).columns - 1);
  print_to_error(std::string(kEraseLine) + line.substr(0, width));
  visible_ = true;
}

void ProgressLine::clear() {
  if (std::exchange(visible_, false)) print_to_error(kEraseLine);
}

}  // namespace accrue::cli
