// How messages show users' text and numbers.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace accrue::runtime {

/// `text` with each control character, invisible character and stray byte spelled out.
[[nodiscard]] std::string printable(std::string_view text);

/// As `printable`, but in quotes and cut short.
[[nodiscard]] std::string quoted(std::string_view text);

/// As `quoted`, of the first character alone, however many bytes that has.
[[nodiscard]] std::string quoted_character(std::string_view text);

/// Such as "1.5 GB". The units are powers of 1024.
[[nodiscard]] std::string format_size(std::uint64_t bytes);

/// Such as "1,234,567".
[[nodiscard]] std::string with_commas(std::uint64_t number);

}  // namespace accrue::runtime
