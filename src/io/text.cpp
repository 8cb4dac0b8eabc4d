#include "io/text.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace accrue::io {
namespace {

/// `text` with each control character, invisible character and stray byte spelled out.
std::string escape_unprintable(std::string_view text, std::size_t most_characters) {
  std::string shown;
  for (; !text.empty() && most_characters > 0; --most_characters) {
    utf8proc_int32_t code_point = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &code_point);
    const std::string_view character = text.substr(0, length > 0 ? length : 1);
    const auto category = utf8proc_category(code_point);
    if (length < 0 || category == UTF8PROC_CATEGORY_CC) {
      for (const unsigned char byte : character) shown += fmt::format("\\x{:02x}", byte);
    } else if (category == UTF8PROC_CATEGORY_CF || category == UTF8PROC_CATEGORY_CN ||
               (category == UTF8PROC_CATEGORY_ZS && code_point != ' ')) {
      shown += fmt::format("\\u{:04X}", code_point);
    } else {
      shown += character;
    }
    text.remove_prefix(character.size());
  }
  return text.empty() ? shown : shown + "...";
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    pieces.push_back(text.substr(0, end));
  }
  return pieces;
}

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = to_lower(c);
  return lower;
}

std::string to_upper(std::string_view text) {
  std::string upper(text);
  for (char& c : upper) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return upper;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return to_lower(x) == to_lower(y); });
}

std::string quoted(std::string_view text) { return '"' + escape_unprintable(text, 60) + '"'; }

std::string escape_xml(std::string_view text) {
  std::string escaped;
  for (const char c : escape_unprintable(text, text.size())) {
    switch (c) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      case '\'': escaped += "&apos;"; break;
      default: escaped += c;
    }
  }
  return escaped;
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

}  // namespace accrue::io
