#pragma once

#include <filesystem>
#include <optional>

#include "platform/file.hpp"

namespace accrue::platform {

[[nodiscard]] inline int descriptor_of(const File& file) { return static_cast<int>(file.handle()); }

/// The descriptor that a name such as "-" or /dev/fd/3 stands for, as an output.
[[nodiscard]] std::optional<int> descriptor_named(const std::filesystem::path& path);

}  // namespace accrue::platform
