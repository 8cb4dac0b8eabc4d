#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace accrue::test {

/// What a shell command did.
struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

/// A temporary folder, removed with the object.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] std::filesystem::path path(std::string_view name = "") const;
  /// Returns the file's path.
  std::filesystem::path write(std::string_view name, std::string_view bytes);
  [[nodiscard]] std::string read(std::string_view name) const;
  /// The names in the folder, sorted.
  [[nodiscard]] std::vector<std::string> list() const;

  /// Runs a bash command in the folder, with pipefail. Its PATH has the built `accrue` first, and
  /// then the system's own programs.
  Outcome run(std::string_view command);

 private:
  std::filesystem::path root_;
};

/// Whether a program, such as a peer for a differential test, is on the PATH.
[[nodiscard]] bool is_installed(std::string_view program);

}  // namespace accrue::test
