#include "accrue/recurrence/sequence.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "accrue/error.hpp"
#include "io/files/open_input.hpp"
#include "io/input.hpp"
#include "io/text.hpp"
#include "io/text_reader.hpp"
#include "runtime/memory_budget.hpp"
#include "runtime/wording.hpp"

namespace accrue::recurrence {
namespace {

/// The numbers on one line.
struct Line {
  std::uint64_t number = 0;
  std::vector<Integer> values;
  /// It ends with a comma, as a list does that goes on.
  bool continues = false;
};

/// A first line such as "n,a(n)".
struct Heading {
  std::uint64_t line = 0;
  std::string quoted;
};

bool is_wordy(std::string_view line) {
  return !line.empty() && std::ranges::none_of(line, io::is_digit);
}

/// Whether `word` could be one number with its thousands marked, such as 1,173.
bool has_grouped_digits(std::string_view word) {
  if (word.starts_with('-')) word.remove_prefix(1);
  const auto groups = io::split(word, ',');
  return groups.size() > 1 && groups.front().size() <= 3 &&
         std::all_of(groups.begin() + 1, groups.end(),
                     [](std::string_view group) { return group.size() == 3; });
}

/// Tells "1,173 3,127" from a list by its commas, which all stand before three digits.
class GroupingCheck {
 public:
  void look_at(std::string_view text, std::uint64_t line) {
    for (auto word = io::take_word(text); !word.empty(); word = io::take_word(text), ++words_) {
      if (word.ends_with(',') || word.ends_with(';')) word.remove_suffix(1);
      if (word.find(',') == std::string_view::npos) continue;
      if (!has_grouped_digits(word)) {
        is_list_ = true;
      } else if (example_.empty()) {
        example_ = word;
        line_ = line;
      }
    }
  }

  void refuse_if_ambiguous(std::string_view name) const {
    if (is_list_ || example_.empty() || words_ < 2) return;
    throw InputError(name, line_,
                     runtime::quoted(example_) +
                         " may be one number or several; remove the thousands separators, or put "
                         "a space after each comma");
  }

 private:
  std::uint64_t words_ = 0;
  bool is_list_ = false;
  std::string example_;
  std::uint64_t line_ = 0;
};

/// A cell such as #NUM! would pass for a comment, and its term would be lost.
void refuse_spreadsheet_error(std::string_view text, const io::TextReader& reader) {
  const std::string_view comment = text.substr(std::min(text.find('#'), text.size()));
  for (const std::string_view error : {"#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"}) {
    if (comment.starts_with(error)) reader.fail(runtime::quoted(error) + " is not a whole number");
  }
}

/// `text` without its comment, brackets and final dots, and with a plain hyphen for each minus.
std::string bare_list(std::string_view text) {
  text = io::trim(text.substr(0, text.find('#')));
  if (text.find_first_of("[{(") == 0) text.remove_prefix(1);
  if (!text.empty() && text.find_last_of("]})") == text.size() - 1) text.remove_suffix(1);
  text = io::trim(text);
  for (const std::string_view ellipsis : {"...", "\u2026", "."}) {
    if (text.ends_with(ellipsis)) text.remove_suffix(ellipsis.size());
  }
  constexpr std::string_view kMinus = "\u2212";
  std::string list;
  for (text = io::trim(text); !text.empty();) {
    const bool is_minus = text.starts_with(kMinus);
    list += is_minus ? '-' : text.front();
    text.remove_prefix(is_minus ? kMinus.size() : 1);
  }
  return list;
}

Line parse_line(std::string list, const io::TextReader& reader, runtime::MemoryBudget& budget) {
  std::ranges::replace(list, ';', ',');
  Line line{reader.line_number(), {}, list.ends_with(',')};
  while (list.ends_with(',')) list.pop_back();
  budget.acquire(2 * sizeof(Line) + list.size() +
                 sizeof(std::string_view) * std::ranges::count(list, ','));
  if (list.empty()) return line;
  for (std::string_view field : io::split(list, ',')) {
    if (io::trim(field).empty()) reader.fail("a number is missing before a comma");
    for (auto word = io::take_word(field); !word.empty(); word = io::take_word(field)) {
      budget.acquire(4 * sizeof(Integer));
      if (word.size() > 2 && word.front() == '"' && word.back() == '"') {
        word = word.substr(1, word.size() - 2);  // As JSON and CSV keep long numbers whole.
      }
      try {
        line.values.emplace_back(word);
      } catch (const InputError& error) {
        reader.fail(error.what());
      }
    }
  }
  return line;
}

std::optional<std::int64_t> index_of(const Line& line) {
  // Far enough from the ends of the type that indexes can be added to.
  constexpr std::int64_t kLargest = 1'000'000'000'000'000'000;
  const auto index = io::parse_number<std::int64_t>(line.values.front().to_string());
  return index && *index >= -kLargest && *index <= kLargest ? index : std::nullopt;
}

bool is_b_file(std::span<const Line> lines) {
  const auto is_pair = [&](std::size_t at) {
    return at < lines.size() && lines[at].values.size() == 2;
  };
  if (!is_pair(0) || !is_pair(1)) return false;
  const auto first = index_of(lines[0]);
  const bool counts_up = first && index_of(lines[1]) == *first + 1;
  return counts_up || (is_pair(2) && !lines[0].continues);
}

Sequence from_b_file(std::span<Line> lines, std::string_view name) {
  Sequence sequence{{}, index_of(lines.front()).value_or(0)};
  for (Line& line : lines) {
    const std::int64_t expected = sequence.first_index + std::ssize(sequence.terms);
    if (line.values.size() != 2 || index_of(line) != expected) {
      throw InputError(name, line.number,
                       "two numbers to a line make a b-file, so this line should be the index " +
                           std::to_string(expected) + " and its term");
    }
    sequence.terms.push_back(std::move(line.values.back()));
  }
  return sequence;
}

Sequence read(io::Input input, const Execution& execution) {
  io::TextReader reader(std::move(input), execution);
  runtime::MemoryBudget budget(execution, "reading " + reader.name());
  GroupingCheck grouping;
  std::vector<Line> lines;
  std::optional<Heading> heading;
  while (const auto text = reader.next_filled_line()) {
    refuse_spreadsheet_error(*text, reader);
    std::string list = bare_list(*text);
    if (lines.empty() && !heading && is_wordy(list)) {
      heading = {reader.line_number(), runtime::quoted(*text)};
      continue;
    }
    grouping.look_at(list, reader.line_number());
    Line line = parse_line(std::move(list), reader, budget);
    if (!line.values.empty()) lines.push_back(std::move(line));
  }
  const bool indexed = is_b_file(lines);
  // Only indexes can show that the line was no mistyped term.
  if (heading && !indexed) {
    throw InputError(
        reader.name(), heading->line,
        heading->quoted +
            " is not a whole number; a heading needs two columns, n and a(n), under it");
  }
  // In lines "100,125" that count up, the comma only parts the two columns.
  if (indexed && std::ranges::all_of(lines, [](const Line& l) { return l.values.size() == 2; })) {
    return from_b_file(lines, reader.name());
  }
  grouping.refuse_if_ambiguous(reader.name());
  if (indexed) return from_b_file(lines, reader.name());
  Sequence sequence;
  for (Line& line : lines) std::ranges::move(line.values, std::back_inserter(sequence.terms));
  return sequence;
}

}  // namespace

Sequence parse_sequence(std::string_view text, std::string_view name, const Execution& execution) {
  return read(io::Input::from_memory(text, std::string(name)), execution);
}

Sequence read_sequence(const std::filesystem::path& path, const Execution& execution) {
  return read(io::open_input(path), execution);
}

}  // namespace accrue::recurrence
