#include "practice/stress/symptoms.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "io/text.hpp"
#include "practice/stress/source.hpp"
#include "practice/text/output.hpp"

namespace accrue::practice {
namespace {

using Texts = std::vector<std::string_view>;

bool is_among(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, text) != words.end();
}

/// The runs of characters that `is_part`.
Texts runs_of(std::string_view text, bool (*is_part)(char)) {
  Texts runs;
  for (auto at = text.begin(); (at = std::find_if(at, text.end(), is_part)) != text.end();) {
    const auto end = std::find_if_not(at, text.end(), is_part);
    runs.emplace_back(at, end);
    at = end;
  }
  return runs;
}

Texts words_of(std::string_view text) {
  return runs_of(text, [](char c) { return !io::is_space(c); });
}

/// Also where a prompt stands right before one.
Texts numerals_of(std::string_view text) {
  return runs_of(text, [](char c) { return io::is_digit(c) || c == '-' || c == '.'; });
}

bool is_subsequence(const Texts& part, const Texts& whole) {
  auto next = part.begin();
  for (const std::string_view word : whole) {
    if (next != part.end() && *next == word) ++next;
  }
  return next == part.end();
}

/// Whether the outputs have as many words, and each pair `fits`.
bool word_for_word(const Trial& trial,
                   const std::function<bool(std::string_view, std::string_view)>& fits) {
  const Texts expected = words_of(trial.expected), printed = words_of(trial.printed);
  return std::ranges::equal(expected, printed, fits) && expected != printed;
}

bool number_for_number(const Trial& trial,
                       bool (*fits)(std::int64_t expected, std::int64_t printed)) {
  return word_for_word(trial, [&](std::string_view expected, std::string_view printed) {
    const auto right = io::parse_number<std::int64_t>(expected),
               given = io::parse_number<std::int64_t>(printed);
    return right && given ? fits(*right, *given) : expected == printed;
  });
}

bool has_extra_output(const Trial& trial) {
  const Texts expected = words_of(trial.expected), printed = words_of(trial.printed);
  if (printed.size() > expected.size() && is_subsequence(expected, printed)) return true;
  return expected == numerals_of(trial.printed) && expected != printed;
}

bool is_printed_as_list(const Trial& trial) {
  const auto bare = [](std::string text) {
    std::erase_if(text, [](char c) {
      return std::string_view("[](),'\"").find(c) != std::string_view::npos;
    });
    return text;
  };
  return mentions(trial.printed, {"[", "("}) &&
         differ_only_in_layout(bare(trial.printed), trial.expected);
}

bool is_floating(const Trial& trial) {
  return word_for_word(trial, [](std::string_view expected, std::string_view printed) {
    if (expected == printed) return true;
    const auto right = io::parse_number<std::int64_t>(expected);
    const double given = std::strtod(std::string(printed).c_str(), nullptr);
    return right && mentions(printed, {".", "e+"}) &&
           std::abs(given - static_cast<double>(*right)) <= 1e-5 * std::abs(given);
  });
}

/// Halving a wrapped product leaves one bit less in common.
bool has_wrapped(const Trial& trial) {
  return number_for_number(trial, [](std::int64_t expected, std::int64_t printed) {
    const auto error = static_cast<std::uint64_t>(expected) - static_cast<std::uint64_t>(printed);
    const auto fits_in = [](std::int64_t number, int bits) {
      return number >> bits == 0 || number >> bits == -1;
    };
    return error == 0 || (error % (1U << 31) == 0 && !fits_in(expected, 30)) ||
           (error % (1U << 16) == 0 && !fits_in(expected, 15) && fits_in(printed, 17));
  });
}

bool is_bigint(const Trial& trial) {
  return word_for_word(trial, [](std::string_view expected, std::string_view printed) {
    return printed == expected || printed == std::string(expected) + 'n';
  });
}

/// Only a code below 128 is sure to be one byte.
bool has_character_codes(const Trial& trial) {
  std::string codes;
  for (const std::string_view word : words_of(trial.expected)) {
    const auto code = io::parse_number<std::int64_t>(word);
    if (!code) return false;
    if (*code < 0 || *code > INT8_MAX)
      return std::ranges::any_of(trial.printed, [](char c) { return c == '?' || (c & 0x80) != 0; });
    codes += static_cast<char>(*code);
  }
  return differ_only_in_layout(codes, trial.printed) && !trial.run.output.empty();
}

/// Adding texts leaves their digits side by side.
bool has_more_digits(const Trial& trial) {
  return word_for_word(trial, [](std::string_view expected, std::string_view printed) {
    return printed == expected || (printed.size() > expected.size() && !mentions(printed, {"und"}));
  });
}

bool has_stopped_early(const Trial& trial) {
  return words_of(trial.printed).size() < words_of(trial.expected).size() &&
         is_subsequence(words_of(trial.printed), words_of(trial.expected));
}

/// What else must be so before a symptom is named.
enum class Needs {
  kNothing,
  kFunction,
  kUnflushedWriter,
  kUnconvertedText,
  kEveryRun,
  kNoNegativeAnswer
};

struct Symptom {
  std::string_view name;
  bool (*shows)(const Trial&);
  Needs needs = Needs::kNothing;
};

/// The most telling first.
constexpr std::array kSymptoms{
    Symptom{"prints-instead-of-returning",
            [](const Trial& trial) {
              return ('\n' + tidied(trial.run.errors)).ends_with('\n' + trial.expected);
            },
            Needs::kFunction},
    Symptom{"returns-nothing",
            [](const Trial& trial) {
              return is_among(trial.printed, {"None\n", "undefined\n", "null\n"});
            },
            Needs::kFunction},
    Symptom{"not-flushed",
            [](const Trial& trial) { return trial.expected.starts_with(io::trim(trial.printed)); },
            Needs::kUnflushedWriter},
    Symptom{"character-codes", has_character_codes},
    Symptom{"no-output", [](const Trial& trial) { return trial.printed.empty(); }},
    Symptom{
        "layout",
        [](const Trial& trial) { return differ_only_in_layout(trial.expected, trial.printed); }},
    Symptom{"printed-as-list", is_printed_as_list},
    Symptom{"bigint", is_bigint},
    Symptom{"floating-point", is_floating},
    Symptom{"extra-output", has_extra_output},
    Symptom{"missing-output", has_stopped_early},
    Symptom{"not-a-number",
            [](const Trial& trial) { return mentions(trial.printed, {"NaN", "undefined"}); }},
    Symptom{"joined-digits", has_more_digits, Needs::kUnconvertedText},
    Symptom{"wrapped", has_wrapped},
    Symptom{"one-too-many",
            [](const Trial& trial) {
              return number_for_number(trial, [](std::int64_t right, std::int64_t given) {
                return given > right && given - 1 == right;
              });
            },
            Needs::kEveryRun},
    Symptom{"one-too-few",
            [](const Trial& trial) {
              return number_for_number(trial, [](std::int64_t right, std::int64_t given) {
                return given < right && given + 1 == right;
              });
            },
            Needs::kEveryRun},
    Symptom{"negative",
            [](const Trial& trial) {
              return number_for_number(trial, [](std::int64_t right, std::int64_t given) {
                return given == right || given < 0;
              });
            },
            Needs::kNoNegativeAnswer},
};

}  // namespace

Symptoms::Symptoms(const Candidate& candidate)
    : candidate_(candidate), holds_(kSymptoms.size(), true) {}

void Symptoms::observe(const Trial& trial) {
  answers_can_be_negative_ |= mentions(trial.expected, {"-"});
  if (trial.verdict == Verdict::kPassed) ++right_outputs_;
  if (trial.verdict != Verdict::kWrongAnswer || !trial.run.usage.succeeded()) return;
  ++wrong_outputs_;
  for (std::size_t i = 0; i < kSymptoms.size(); ++i)
    holds_[i] = holds_[i] && kSymptoms.at(i).shows(trial);
}

std::optional<Hint> Symptoms::conclusion() const {
  const auto is_met = [&](Needs needs) {
    switch (needs) {
      case Needs::kFunction: return candidate_.is_function;
      case Needs::kUnflushedWriter: return never_flushes(candidate_);
      case Needs::kUnconvertedText: return wrong_outputs_ >= 8 && keeps_words_as_text(candidate_);
      case Needs::kEveryRun: return right_outputs_ == 0 && wrong_outputs_ >= 3;
      case Needs::kNoNegativeAnswer: return !answers_can_be_negative_;
      default: return true;
    }
  };
  for (std::size_t i = 0; i < kSymptoms.size() && wrong_outputs_ > 0; ++i) {
    if (holds_[i] && is_met(kSymptoms.at(i).needs)) return Hint::general(kSymptoms.at(i).name);
  }
  return std::nullopt;
}

std::optional<Hint> hint_from_messages(std::string_view errors) {
  if (mentions(errors, {"FileNotFoundE", "NoSuchFileException", "ENOENT: no such file"}))
    return Hint::general("file");
  if (mentions(errors, {"RecursionError", "StackOverflowError", "Maximum call stack",
                        "AddressSanitizer: stack-overflow"})) {
    return Hint::general("recursion");
  }
  if (mentions(errors, {"runtime error: signed integer overflow"}))
    return Hint::general("signed-overflow");
  if (reports_bad_access(errors) ||
      mentions(errors, {"IndexError", "IndexOutOfBoundsException", "std::out_of_range"})) {
    return Hint::general("index");
  }
  if (mentions(errors, {"properties of undefined"})) return Hint::general("undefined-entry");
  if (mentions(errors, {"AddressSanitizer: SEGV"})) return Hint::general("bad-address");
  if (mentions(errors, {"EOFError", "StringTokenizer.<init>", "Scanner.throwFor", "No line found",
                        "Tokenizer.nextToken", "ReadAfterEOFException"})) {
    return Hint::general("reads-too-much");
  }
  if (mentions(errors, {"NumberFormatException", "invalid literal for int()"}))
    return Hint::general("not-one-number");
  if (mentions(errors, {"values to unpack"})) return Hint::general("unpacking");
  if (mentions(errors, {"'int' and 'str'", "'str' and 'int'", "only concatenate str", "not str\n",
                        "'str' object cannot be interpreted"})) {
    return Hint::general("text-for-number");
  }
  if (mentions(errors, {"'map' object is not subscriptable", "type 'map' has no len"}))
    return Hint::general("map-for-list");
  if (mentions(errors, {"'str' object does not support item assignment"}))
    return Hint::general("fixed-string");
  if (mentions(errors, {"ZeroDivisionError", "/ by zero", "AddressSanitizer: FPE"}))
    return Hint::general("division-by-zero");
  return std::nullopt;
}

bool reports_bad_access(std::string_view errors) {
  return mentions(errors, {"-buffer-overflow on", "-buffer-underflow on", "heap-use-after-free on",
                           "runtime error: index"});
}

bool reports_no_memory(std::string_view errors) {
  return mentions(errors, {"MemoryError", "heap out of memory", "'std::bad_alloc'"});
}

}  // namespace accrue::practice
