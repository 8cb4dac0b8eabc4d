#include "practice/conditions/profile.hpp"

#include <algorithm>

#include "io/text.hpp"
#include "practice/text/output.hpp"

namespace accrue::practice {
namespace {

std::vector<std::string_view> answers_in(const Problem& problem, std::string_view output) {
  if (!problem.focus.cell) return lines_of(output);
  std::vector<std::string_view> cells;
  for (std::size_t at = 0; at < output.size(); ++at) {
    if (output[at] != '\n') cells.push_back(output.substr(at, 1));
  }
  return cells;
}

/// What the numbers of a text have among them.
struct NumbersSeen {
  explicit NumbersSeen(std::string_view text) {
    for (std::string_view word; !(word = io::take_word(text)).empty();) {
      const auto number = io::parse_number<std::int64_t>(word);
      if (!number) continue;
      has_zero |= *number == 0;
      has_negative |= *number < 0;
      has_positive |= *number > 0;
      largest = std::max(largest, *number < 0 ? ~*number : *number);
    }
  }

  bool has_zero = false;
  bool has_negative = false;
  bool has_positive = false;
  std::int64_t largest = 0;
};

Features features_of_input(const Problem& problem, std::string_view input) {
  constexpr std::size_t kLongInput = 10'000;
  const NumbersSeen numbers(input);
  Features of_any{size_feature("feature.long-input", input.size() > kLongInput),
                  {"feature.negative-number", numbers.has_negative},
                  {"feature.several-digits", numbers.largest > 9}};
  if (problem.is_in_course()) return of_any;

  // Most inputs open with their sizes.
  std::string_view heading = input.substr(0, input.find('\n'));
  const auto first = io::parse_number<std::int64_t>(io::take_word(heading));
  const auto second = io::parse_number<std::int64_t>(io::take_word(heading));
  const bool has_two = first && second;
  return of_any + Features{{"feature.first-is-one", first == 1},
                           {"feature.first-is-even", first && *first % 2 == 0},
                           {"feature.first-is-odd", first && *first % 2 != 0},
                           {"feature.first-is-less", has_two && first < second},
                           {"feature.first-is-more", has_two && first > second},
                           {"feature.first-is-second", has_two && first == second},
                           {"feature.first-is-not-second", has_two && first != second},
                           {"feature.zero", numbers.has_zero},
                           size_feature("feature.huge-number", numbers.largest > INT32_MAX)};
}

Features features_of_line(std::string_view answer, bool is_first, bool is_last) {
  const NumbersSeen numbers(answer);
  return {{"feature.answer-negative", numbers.has_negative},
          {"feature.answer-zero", numbers.has_zero},
          {"feature.answer-positive", numbers.has_positive},
          size_feature("feature.answer-past-32-bits", numbers.largest > INT32_MAX),
          size_feature("feature.answer-past-16-bits", numbers.largest > INT16_MAX),
          size_feature("feature.answer-past-8-bits", numbers.largest > INT8_MAX),
          {"feature.first-answer", is_first},
          {"feature.later-answer", !is_first},
          {"feature.last-answer", is_last}};
}

}  // namespace

FeatureSet Profile::note(const Features& features, std::size_t first) {
  FeatureSet set;
  for (const auto& [key, holds, is_of_size] : features) {
    keys.at(first) = key;
    size_features[first] = is_of_size;
    set[first++] = holds;
  }
  return set;
}

Profile::Profile(const Problem& problem, const Instance& instance, std::string_view input,
                 std::string_view expected) {
  Description description = instance.describe();
  const FeatureSet own = note(description.features + features_of_input(problem, input), 0);
  of_case = own;

  const bool has_lines = !problem.focus.cell;
  const auto answers = answers_in(problem, expected);
  if (!problem.is_in_course() && answers.size() <= Description::kMostAnswers)
    description.answers.resize(answers.size());
  has_unknown_lines = has_lines && description.answers.empty();

  for (std::size_t at = 0; at < description.answers.size(); ++at) {
    auto& [features, amounts_of_answer] = description.answers[at];
    if (has_lines)
      features = features + features_of_line(answers[at], at == 0, at + 1 == answers.size());
    of_answers.push_back(own | note(features, kMostFeatures / 2));
    if (has_lines) of_case |= of_answers.back();
    amounts.push_back(std::move(amounts_of_answer));
  }
}

std::optional<std::vector<AnswerPair>> pair_answers(const Problem& problem, const Trial& trial) {
  // A checker may accept lines that differ, and does not say which.
  if (problem.check) return std::nullopt;
  const auto expected = answers_in(problem, trial.expected);
  const auto printed = answers_in(problem, trial.printed);
  if (expected.size() != printed.size()) return std::nullopt;
  std::vector<AnswerPair> pairs;
  pairs.reserve(expected.size());
  for (std::size_t at = 0; at < expected.size(); ++at) pairs.push_back({expected[at], printed[at]});
  return pairs;
}

}  // namespace accrue::practice
