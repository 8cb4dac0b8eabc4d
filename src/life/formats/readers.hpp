#pragma once

#include <cstddef>
#include <string_view>

#include "life/formats/universe_builder.hpp"

namespace accrue::life {

/// How much of a file's start decides its format and its style.
inline constexpr std::size_t kBytesSurveyed = 1 << 16;

// Each reads a whole file of its format.
void read_rle(UniverseBuilder& builder);
void read_mcell(UniverseBuilder& builder);
void read_plain_text(UniverseBuilder& builder);
void read_life_105(UniverseBuilder& builder);
void read_life_106(UniverseBuilder& builder);
void read_macrocell(UniverseBuilder& builder);
void read_apgcode(UniverseBuilder& builder);

/// Whether a trimmed line is the "x = 3, y = 3" of an RLE file.
[[nodiscard]] bool is_rle_header(std::string_view line);

/// Whether a trimmed line has only symbols that cells are drawn with.
[[nodiscard]] bool is_drawn(std::string_view line);

/// Whether a trimmed line, such as "#.#", is either a comment or a row of a drawing.
[[nodiscard]] bool is_drawn_with_hashes(std::string_view line);

}  // namespace accrue::life
