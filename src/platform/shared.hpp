// What the systems' folders have in common.
#pragma once

#include <filesystem>
#include <string_view>

#include "platform/file.hpp"
#include "platform/process.hpp"

namespace accrue::platform {

/// The same for every writer of `file`, and short however long its name is.
[[nodiscard]] std::filesystem::path hidden_beside(const std::filesystem::path& file,
                                                  std::string_view suffix);

/// Whether an output that does not exist yet would take the name `other`.
[[nodiscard]] bool would_be_named(const std::filesystem::path& output,
                                  const std::filesystem::path& other);

/// Reads what a program left in the files that stood for its streams.
[[nodiscard]] Run collect_run(const Usage& usage, const RunLimits& limits, const File& output,
                              const File& errors);

}  // namespace accrue::platform
