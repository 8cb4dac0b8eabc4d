#include "io/files/job_files.hpp"

#include <fmt/format.h>

#include <mutex>
#include <string>
#include <utility>

#include "runtime/wording.hpp"

namespace accrue::io {
namespace {

using platform::is_same_file;
using platform::is_standard_output;
using JobFile = detail::JobState::File;

std::string output_name(const JobFile& output) {
  return output.path == "-" ? "standard output" : runtime::printable(output.path);
}

void require_spared(const JobFile& input, const JobFile& output) {
  std::error_code unknown;
  if (!is_same_file(output.path, input.path)) return;
  if (!output.may_replace.empty() && is_same_file(output.path, output.may_replace)) return;
  if (input.path != "-" && !std::filesystem::exists(input.path, unknown)) return;
  throw BadOutputName(
      fmt::format("{} would overwrite an input, {}; name another file", output_name(output),
                  input.path == "-" ? "standard input" : runtime::printable(input.path)));
}

void require_apart(const JobFile& first, const JobFile& second) {
  const bool are_one = is_standard_output(second.path)
                           ? is_standard_output(first.path) || is_same_file(second.path, first.path)
                           : is_same_file(first.path, second.path);
  if (are_one)
    throw BadOutputName("two outputs cannot go to the same file, " + output_name(second));
}

std::list<JobFile>::iterator add_file(detail::JobState& job, JobFile added) {
  using enum JobFile::Use;
  const std::scoped_lock lock(job.files_mutex);
  for (const JobFile& known : job.files) {
    if (known.use == kRead && added.use != kRead) require_spared(known, added);
    if (known.use != kRead && added.use == kRead) require_spared(added, known);
    if (known.use == kWritten && added.use == kWritten) require_apart(known, added);
  }
  return job.files.insert(job.files.end(), std::move(added));
}

}  // namespace

void note_input(const std::filesystem::path& path, const Execution& execution) {
  if (!path.empty())
    add_file(*detail::JobState::of(execution), {path.string(), JobFile::Use::kRead});
}

void note_printing(const Execution& execution) {
  add_file(*detail::JobState::of(execution), {"-", JobFile::Use::kPrinted});
}

OutputClaim::OutputClaim(const std::filesystem::path& path, const Execution& execution,
                         const std::filesystem::path& may_replace)
    : job_(detail::JobState::of(execution)),
      // What is written through a descriptor does not replace a file, but mixes with it.
      entry_(add_file(*job_, {path.string(), JobFile::Use::kWritten,
                              platform::names_a_stream(path) ? "" : may_replace.string()})) {}

OutputClaim::~OutputClaim() {
  const std::scoped_lock lock(job_->files_mutex);
  job_->files.erase(entry_);
}

}  // namespace accrue::io
