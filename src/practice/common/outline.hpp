#pragma once

#include <string>
#include <string_view>

namespace accrue::practice {

enum class Syntax { kJava, kCpp, kPython, kC, kKotlin, kJavaScript };

/// As much of a source file as it takes to run it. Comments and strings are not looked at.
struct Outline {
  bool reads_input = false;
  /// Whether it has `main` or, in a script, prints.
  bool is_program = false;
  bool defines_solution = false;

  /// For Java and Kotlin. The last two are names for the class loader, such as "week3.Main$Inner".
  std::string public_class;
  std::string main_class;
  std::string solution_class;

  /// Whether to call `solution(n)`. A `main` that reads nothing only tries the function out.
  [[nodiscard]] bool is_function() const {
    return defines_solution && !(is_program && reads_input);
  }
};

/// Takes any text, in O(n). What is malformed is left for the compiler to name.
[[nodiscard]] Outline outline_of(std::string_view source, Syntax syntax);

/// O(n).
[[nodiscard]] std::string without_comments(std::string_view source, Syntax syntax);

/// The mistake of a table whose rows are all one list. Any problem may have it, with one hint.
inline constexpr std::string_view kSharedRows = "shared-rows";

/// Whether a source has Python's `[[0] * m] * n` or JavaScript's `fill(new Array(m))`.
[[nodiscard]] bool repeats_one_row(std::string_view source);

}  // namespace accrue::practice
