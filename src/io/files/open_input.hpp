#pragma once

#include <filesystem>

#include "io/input.hpp"

namespace accrue::io {

/// The bytes of a file, unpacked if they are gzip, bgzip, xz, zstd or bzip2, whatever its name.
/// A name is only ever a local path, and "-" is standard input. Throws IoError.
[[nodiscard]] Input open_input(const std::filesystem::path& path);

}  // namespace accrue::io
