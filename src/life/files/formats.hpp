// What the readers and writers of patterns share.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "accrue/life/files.hpp"
#include "io/input.hpp"
#include "life/files/universe_builder.hpp"

namespace accrue::life {

/// Reads a pattern of any format, and all that follows it: a checksum comes last.
[[nodiscard]] Universe read_any_format(io::Input input, const std::optional<Rule>& rule,
                                       const Execution& execution);

/// Throws InputError if `format` cannot hold the states of `rule`.
void require_format_holds(Format format, const Rule& rule);

// Each reads a whole file of its format.
void read_rle(UniverseBuilder& builder);
void read_mcell(UniverseBuilder& builder);
void read_plain_text(UniverseBuilder& builder);
void read_life_105(UniverseBuilder& builder);
void read_macrocell(UniverseBuilder& builder);

/// Whether a trimmed line starts as the "x = 3, y = 3" of an RLE file does.
[[nodiscard]] bool is_rle_header(std::string_view line);

/// Whether these lines have a whole header of RLE, with nothing above it but comments and prose.
[[nodiscard]] bool leads_to_rle_header(std::span<const std::string_view> lines);

/// Whether a trimmed line names the format of a file, as "#Life 1.06" does.
[[nodiscard]] bool names_a_format(std::string_view line);

/// Whether a trimmed line has only symbols that cells are drawn with.
[[nodiscard]] bool is_drawn(std::string_view line);

/// Whether a trimmed line, such as "#.#", is either a comment or a row of a drawing.
[[nodiscard]] bool is_drawn_with_hashes(std::string_view line);

}  // namespace accrue::life
