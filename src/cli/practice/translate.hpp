#pragma once

#include <optional>

#include "cli/command.hpp"
#include "practice/text/words.hpp"

namespace accrue::cli {

/// --lang, which defaults to the locale's language.
[[nodiscard]] Option language_option();
[[nodiscard]] practice::Language language_of(const Invocation& call);

/// As `Command::translator_for`. It reads --lang from words that may not parse.
[[nodiscard]] Translator usage_translator(const std::vector<std::string>& words);

/// Runs a command, and words what it throws in the user's language.
Exit run_translated(Exit (*run)(Invocation&), Invocation& call);

template <Exit (*kRun)(Invocation&)>
Exit translated(Invocation& call) {
  return run_translated(kRun, call);
}

/// As `Invocation::number`, with an error in both languages.
[[nodiscard]] std::optional<std::uint64_t> whole_number(const Invocation& call,
                                                        std::string_view option,
                                                        std::uint64_t least = 0,
                                                        std::uint64_t most = UINT64_MAX);

}  // namespace accrue::cli
