#include "io/files/job_files.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <mutex>
#include <string>
#include <utility>

#include "io/files/system_error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::io {
namespace {

using JobFile = detail::JobState::File;

/// The regular file that `path` is, where "-" stands for `standard`.
std::optional<std::pair<dev_t, ino_t>> identity_of(const std::filesystem::path& path,
                                                   int standard) {
  struct stat status{};
  const int failed = path == "-" ? fstat(standard, &status) : stat(path.c_str(), &status);
  if (failed != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return std::pair(status.st_dev, status.st_ino);
}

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
  if (!path.empty()) add_file(*detail::JobState::of(execution), {path, JobFile::Use::kRead});
}

void note_printing(const Execution& execution) {
  add_file(*detail::JobState::of(execution), {"-", JobFile::Use::kPrinted});
}

OutputClaim::OutputClaim(const std::filesystem::path& path, const Execution& execution,
                         const std::filesystem::path& may_replace)
    : job_(detail::JobState::of(execution)),
      // What is written through a descriptor does not replace a file, but mixes with it.
      entry_(add_file(*job_, {path, JobFile::Use::kWritten,
                              descriptor_named(path) ? "" : may_replace.string()})) {}

OutputClaim::~OutputClaim() {
  const std::scoped_lock lock(job_->files_mutex);
  job_->files.erase(entry_);
}

bool is_same_file(const std::filesystem::path& output, const std::filesystem::path& other) {
  if (const auto identity = identity_of(output, STDOUT_FILENO)) {
    return identity == identity_of(other, STDIN_FILENO);
  }
  std::error_code unknown;
  if (output == "-" || other == "-" || std::filesystem::exists(output, unknown)) return false;
  const std::filesystem::path first = behind_links(output);
  const std::filesystem::path second = behind_links(other);
  return first.filename() == second.filename() &&
         std::filesystem::equivalent(first.parent_path(), second.parent_path(), unknown);
}

std::optional<int> descriptor_named(const std::filesystem::path& path) {
  if (path == "-" || path == "/dev/stdout") return STDOUT_FILENO;
  if (path == "/dev/stderr") return STDERR_FILENO;
  if (path.parent_path() != "/dev/fd" && path.parent_path() != "/proc/self/fd") return std::nullopt;
  return parse_number<int>(path.filename().string());
}

bool is_standard_output(const std::filesystem::path& path) {
  return descriptor_named(path) == STDOUT_FILENO;
}

std::filesystem::path behind_links(std::filesystem::path path) {
  constexpr int kMostLinks = 40;
  std::error_code not_a_link;
  for (int links = 0; links < kMostLinks; ++links) {
    const std::filesystem::path target = std::filesystem::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / target;
  }
  return path.has_parent_path() ? path : "." / path;
}

}  // namespace accrue::io
