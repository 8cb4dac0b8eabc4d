#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/execution.hpp"
#include "io/files/job_files.hpp"

namespace accrue::io {

/// The formats that an output can take, by their extensions in lower case, such as ".rle". The
/// first is that of a name with no extension, such as "-". "*" stands for every extension that
/// promises no format, such as ".txt" or ".out".
using Formats = std::vector<std::string_view>;

/// The one of `formats` that `path` asks for, before any .gz, .xz, .zst or .bz2. Throws InputError
/// if it asks for none of them.
[[nodiscard]] std::string_view format_named(const std::filesystem::path& path,
                                            const Formats& formats);

/// A file that appears whole or not at all, as a platform::NewFile does, behind a buffered stream.
class OutputFile {
 public:
  /// A file that the user has named. The name decides its format and its compression. It may be
  /// no other output of the job, and no input but `may_replace`, of which it must lose nothing.
  /// Throws InputError or IoError, so that a bad name is known before any long work.
  OutputFile(const std::filesystem::path& path, const Formats& formats, const Execution& execution,
             const std::filesystem::path& may_replace = {});
  /// A file whose name says nothing, and that is guarded otherwise. Throws IoError.
  explicit OutputFile(const std::filesystem::path& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// As `format_named` gives it.
  [[nodiscard]] const std::string& format() const { return format_; }

  /// A failed write or flush throws IoError.
  [[nodiscard]] std::ostream& stream() { return stream_; }

  /// Finishes the file and puts it in place, safely on the disk. Throws IoError.
  void commit();

 private:
  class Writer;

  std::optional<OutputClaim> claim_;
  std::string format_;
  std::unique_ptr<Writer> writer_;
  std::ostream stream_;
};

}  // namespace accrue::io
