#pragma once

#include <filesystem>

namespace accrue::practice {

/// Removes a folder and all in it, as far as it can, even where a program has locked its owner out.
/// It follows no link.
void remove_folder(const std::filesystem::path& folder) noexcept;

}  // namespace accrue::practice
