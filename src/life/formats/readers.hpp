#pragma once

#include <span>
#include <string_view>

#include "life/formats/universe_builder.hpp"

namespace accrue::life {

// Each reads a whole file of its format.
void read_rle(UniverseBuilder& builder);
void read_mcell(UniverseBuilder& builder);
void read_plain_text(UniverseBuilder& builder);
void read_life_105(UniverseBuilder& builder);
void read_life_106(UniverseBuilder& builder);
void read_macrocell(UniverseBuilder& builder);
void read_apgcode(UniverseBuilder& builder);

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
