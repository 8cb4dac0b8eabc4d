// What a report takes from the learner's own source: remedies that fit it, and the line of a crash.

#pragma once

#include <optional>
#include <string>

#include "practice/stress/trial.hpp"

namespace accrue::practice {

/// `hint`, which says what was seen, and then a remedy if the source shows that it applies.
[[nodiscard]] Hint with_remedy(Hint hint, const Candidate& candidate);

/// Whether a C or C++ source puts a file in the place of a standard stream, whatever its macros.
[[nodiscard]] bool redirects_stream(const Candidate& candidate);

/// Whether a Java or Kotlin source makes a buffered writer, and never flushes or closes it.
[[nodiscard]] bool never_flushes(const Candidate& candidate);

/// Whether a JavaScript source splits a line into words, and does not at once convert them.
[[nodiscard]] bool keeps_words_as_text(const Candidate& candidate);

/// The slow ways of reading and writing that a source uses, each with a faster one.
[[nodiscard]] std::optional<Words> slow_habits(const Candidate& candidate);

struct SourceLine {
  /// Counted from 1.
  std::size_t number = 0;
  std::string text;
};

/// The innermost line of the source that a crash's or a sanitizer's message names.
[[nodiscard]] std::optional<SourceLine> line_named_in(std::string_view errors,
                                                      const Candidate& candidate);

}  // namespace accrue::practice
