#pragma once

#include <utf8proc.h>

#include <cstdint>
#include <optional>
#include <string_view>

#include "io/text.hpp"

namespace accrue::count {

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

/// Takes the first code point off `text`, which is not empty. Takes nothing unless it is UTF-8.
inline std::optional<char32_t> take_code_point(std::string_view& text) {
  utf8proc_int32_t code_point = static_cast<unsigned char>(text.front());
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  const auto length =
      code_point < 0x80 ? 1 : utf8proc_iterate(bytes, std::ssize(text), &code_point);
  if (length < 0) return std::nullopt;
  text.remove_prefix(length);
  return code_point;
}

/// Unicode's White_Space property.
inline bool is_white_space(char32_t code_point) {
  if (code_point < 0x80) return io::is_space(static_cast<char>(code_point));
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
  return code_point == 0x85 || category == UTF8PROC_CATEGORY_ZS ||
         category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

}  // namespace accrue::count
