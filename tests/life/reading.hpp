#pragma once

#include <sstream>
#include <string>
#include <string_view>

#include "accrue/life/files.hpp"

namespace accrue::test {

inline std::string written(const life::Universe& universe,
                           life::Format format = life::Format::kRle) {
  std::ostringstream out;
  write_universe(out, universe, format);
  return out.str();
}

inline std::string without_comments(life::Universe universe) {
  universe.set_notes({});
  return written(universe);
}

/// The warnings that reading a file gives, one to a line.
inline std::string warnings_about(std::string_view text) {
  std::string warnings;
  const auto keep = [&](std::string_view warning) { (warnings += warning) += '\n'; };
  static_cast<void>(life::parse_universe(text, {}, {.on_warning = keep}));
  return warnings;
}

}  // namespace accrue::test
