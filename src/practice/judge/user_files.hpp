#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace accrue::practice {

/// A source file as UTF-8, with LF and no byte order mark. `encoding` is a name that iconv knows,
/// or empty to convert nothing. Throws InputError, LimitError past 4 MB, and IoError.
[[nodiscard]] std::string read_source(const std::filesystem::path& file,
                                      const std::string& encoding);

/// A text file of any length, made plain in the same way.
[[nodiscard]] std::string read_text_file(const std::filesystem::path& file);

/// What a folder holds, by name. Throws IoError.
[[nodiscard]] std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);
/// The *.in of a folder, or else `path` itself.
[[nodiscard]] std::vector<std::filesystem::path> case_files(const std::filesystem::path& path);

[[nodiscard]] bool is_utf8(std::string_view text);

/// Throws IoError.
void write_file(const std::filesystem::path& path, std::string_view text);

}  // namespace accrue::practice
