#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "io/input.hpp"

namespace accrue::practice {

/// A text of any length as UTF-8, with LF and no byte order mark. Throws InputError and IoError.
[[nodiscard]] std::string plain_text(io::Input input);
[[nodiscard]] std::string read_text_file(const std::filesystem::path& file);

/// A source file, made plain in the same way. `encoding` is a name that the system knows, or empty
/// to convert nothing. Throws InputError, LimitError past 4 MB, and IoError.
[[nodiscard]] std::string read_source(const std::filesystem::path& file,
                                      const std::string& encoding);

/// What a folder holds, by name. Throws IoError.
[[nodiscard]] std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);
/// The *.in of a folder, or else `path` itself.
[[nodiscard]] std::vector<std::filesystem::path> case_files(const std::filesystem::path& path);

[[nodiscard]] bool is_utf8(std::string_view text);

/// Throws IoError.
void write_file(const std::filesystem::path& path, std::string_view text);

}  // namespace accrue::practice
