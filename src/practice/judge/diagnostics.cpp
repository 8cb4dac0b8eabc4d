#include "practice/judge/diagnostics.hpp"

#include <algorithm>

#include "io/text.hpp"
#include "practice/text/output.hpp"

namespace accrue::practice {

std::vector<std::string> warnings_in(std::string_view messages, std::string_view file) {
  constexpr std::size_t kMostWarnings = 3;
  std::vector<std::string> warnings;
  for (const std::string_view line : lines_of(messages)) {
    if (!line.starts_with(file) || !mentions(line, {": warning: ", ": SyntaxWarning: "})) continue;
    if (warnings.size() < kMostWarnings && std::ranges::count(warnings, line) == 0)
      warnings.emplace_back(line);
  }
  return warnings;
}

std::string without_our_frames(std::string_view errors) {
  std::string kept;
  bool is_in_our_frame = false;
  for (const std::string_view line : io::split(errors, '\n')) {
    const std::string_view text = io::trim(line);
    // Python follows a frame with its code, indented further.
    is_in_our_frame = (is_in_our_frame && line.starts_with("    ")) ||
                      (text.starts_with("File \"") && mentions(text, {"accrue_driver.py"}));
    const bool is_other_frame =
        text.starts_with("at ") &&
        mentions(text, {"AccrueDriver", "accrue_driver.js", "accrue_prelude.js", ".reflect.",
                        "node:internal", "node:vm"});
    if (!is_in_our_frame && !is_other_frame) (kept += line) += '\n';
  }
  if (!kept.empty()) kept.pop_back();
  return kept;
}

std::string gist_of_report(std::string_view report, std::string_view file) {
  std::string gist;
  for (const std::string_view line : io::split(report.substr(0, report.find("SUMMARY: ")), '\n')) {
    const std::string_view text = io::trim(line);
    const bool is_other_frame = text.starts_with('#') && text.find(file) == std::string_view::npos;
    if (!text.empty() && !is_other_frame && !text.starts_with("=====")) (gist += line) += '\n';
  }
  return gist;
}

}  // namespace accrue::practice
