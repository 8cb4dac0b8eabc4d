#pragma once

#include <string>

#include "practice/problem.hpp"

namespace accrue::practice {

/// `text` as the input of a program. If the problem's solution is a function, `text` may be its
/// arguments as Programmers writes them, such as `[[5, 5], [5, 5]], [[1, 0, 0, 1, 1, 2]]` or
/// `n = 3`: with or without their names, and perhaps with the result after them. Any other text is
/// returned as it is. Throws InputError if the lists are malformed. O(text).
[[nodiscard]] std::string plain_input(const Problem& problem, std::string text);

}  // namespace accrue::practice
