#include "runtime/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

namespace accrue::runtime {
namespace {

/// The bytes up to the next that can begin a character of UTF-8.
std::string_view take_character(std::string_view& text) {
  const auto continues = [](char byte) { return (byte & 0xc0) == 0x80; };
  const int leading_ones = std::countl_one(static_cast<unsigned char>(text.front()));
  const std::size_t most = std::min<std::size_t>(leading_ones, text.size());
  std::size_t size = 1;
  while (size < most && continues(text[size])) ++size;
  const std::string_view character = text.substr(0, size);
  text.remove_prefix(size);
  return character;
}

std::string spell_out(std::string_view text, std::size_t most_characters) {
  std::string shown;
  for (; !text.empty() && most_characters > 0; --most_characters) {
    const std::string_view character = take_character(text);
    if (character == "\"" || character == "\\") {
      shown += character;
    } else {
      const std::string literal = fmt::format("{:?}", character);
      shown.append(literal, 1, literal.size() - 2);
    }
  }
  return text.empty() ? shown : shown + "...";
}

}  // namespace

std::string printable(std::string_view text) { return spell_out(text, text.size()); }

std::string quoted(std::string_view text) { return '"' + spell_out(text, 60) + '"'; }

std::string quoted_character(std::string_view text) {
  return quoted(text.empty() ? text : take_character(text));
}

std::string format_size(std::uint64_t bytes) {
  constexpr std::array kUnits{"bytes", "KB", "MB", "GB", "TB", "PB", "EB"};
  auto size = static_cast<double>(bytes);
  std::size_t unit = 0;
  for (; size >= 1024; ++unit) size /= 1024;
  return fmt::format("{:.{}f} {}", size, unit > 0 && size < 10 ? 1 : 0, kUnits.at(unit));
}

std::string with_commas(std::uint64_t number) {
  return fmt::format("{}", fmt::group_digits(number));
}

}  // namespace accrue::runtime
