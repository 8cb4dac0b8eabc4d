#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "accrue/life/files.hpp"

namespace accrue::life {

/// Guards the file that `universe` was read from against the job's `output`, which is a picture if
/// it has no `format`. Returns the `may_replace` of its OutputFile. Throws as
/// `require_source_kept`.
[[nodiscard]] std::string guard_source(const Universe& universe,
                                       const std::filesystem::path& output,
                                       std::optional<Format> format, const Execution& execution);

}  // namespace accrue::life
