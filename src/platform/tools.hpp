// Where the compilers and interpreters are, and how they differ from system to system.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace accrue::platform {

/// What parts the folders of PATH, or of a class path.
[[nodiscard]] char path_list_separator();

/// The file names that the program which Debian calls `name` may have, the likeliest first.
[[nodiscard]] std::vector<std::string> program_file_names(std::string_view name);

/// What GCC must be told, for a program to run as it does under a Supervisor on Linux.
[[nodiscard]] std::vector<std::string> native_compiler_options();

/// Whether starting a program may take several times as long as it does on Linux.
[[nodiscard]] bool starts_programs_slowly();

/// How much of its stack Node.js may use under a Supervisor.
[[nodiscard]] int node_stack_kilobytes();

/// A name for `target` that a program which runs in `folder` can put in a list of paths. It may
/// make a link there. Throws std::filesystem::filesystem_error.
[[nodiscard]] std::string reach_from(const std::filesystem::path& folder,
                                     const std::filesystem::path& target);

struct Converted {
  /// As far as the bytes were valid.
  std::string text;
  bool is_whole;
};

/// Nothing if the system knows no such encoding.
[[nodiscard]] std::optional<Converted> to_utf8(std::string bytes, const std::string& encoding);

}  // namespace accrue::platform
