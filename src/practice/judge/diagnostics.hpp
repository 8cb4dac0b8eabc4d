// What compilers, interpreters and sanitizers write, cut down to what concerns the learner.

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace accrue::practice {

/// The first few warnings about `file`, a line each.
[[nodiscard]] std::vector<std::string> warnings_in(std::string_view messages,
                                                   std::string_view file);

/// A crash's message without the frames of our driver, nor of what calls a program or a driver.
[[nodiscard]] std::string without_our_frames(std::string_view errors);

/// A sanitizer's report without its stack frames outside `file`, and without its map of memory.
[[nodiscard]] std::string gist_of_report(std::string_view report, std::string_view file);

}  // namespace accrue::practice
