// Windows ends a line with CRLF, and the other systems with LF.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>

namespace accrue::platform {

/// Turns each CRLF into LF, in place and in one pass. Returns the new length.
[[nodiscard]] inline std::size_t drop_returns_before_newlines(std::span<char> bytes) {
  const std::string_view text(bytes.data(), bytes.size());
  std::size_t kept = std::min(text.find("\r\n"), text.size());
  for (std::size_t from = kept + 1; from < text.size();) {
    const std::size_t end = std::min(text.find("\r\n", from), text.size());
    std::copy(text.data() + from, text.data() + end, bytes.data() + kept);
    kept += end - from;
    from = end + 1;
  }
  return kept;
}

}  // namespace accrue::platform
