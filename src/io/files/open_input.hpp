#pragma once

#include <filesystem>

#include "accrue/execution.hpp"
#include "io/input.hpp"

namespace accrue::io {

/// The bytes of a file, unpacked if they are gzip, bgzip, xz, zstd or bzip2, whatever its name.
/// A name is only ever a local path, and "-" is standard input. Throws IoError, and InputError if
/// the file is also an output of the job.
[[nodiscard]] Input open_input(const std::filesystem::path& path, const Execution& execution = {});

}  // namespace accrue::io
