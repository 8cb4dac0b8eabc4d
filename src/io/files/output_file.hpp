#pragma once

#include <filesystem>
#include <memory>
#include <ostream>

namespace accrue::io {

/// A file that appears whole or not at all. Bytes go to a temporary file beside it, which takes
/// the name on `commit` and is removed otherwise. A device, a pipe or an open descriptor ("-",
/// /dev/stdout, /dev/fd/3) is written directly. A link is written through, and a file that is
/// replaced keeps its permissions and, where the system allows, its owner and group.
class OutputFile {
 public:
  enum class Packing { kPlain, kGzip };

  /// Throws IoError, so that a bad path is known before any long work.
  explicit OutputFile(const std::filesystem::path& path, Packing packing = Packing::kPlain);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// A failed write or flush throws IoError.
  [[nodiscard]] std::ostream& stream() { return stream_; }

  /// Finishes the file and puts it in place. Throws IoError.
  void commit();

 private:
  class Writer;

  std::unique_ptr<Writer> writer_;
  std::ostream stream_;
};

/// Whether writing `output` would replace or spoil the regular file `other`, under any name or
/// link, and whether it exists yet or not. As `other`, "-" is standard input.
[[nodiscard]] bool is_same_file(const std::filesystem::path& output,
                                const std::filesystem::path& other);

/// Whether `path` is "-" or another name for standard output.
[[nodiscard]] bool is_standard_output(const std::filesystem::path& path);

}  // namespace accrue::io
