// Reads terms as a list, as a b-file, or as the OEIS keeps them.

#include "accrue/recurrence/sequence.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "accrue/error.hpp"
#include "io/files/open_input.hpp"
#include "io/text.hpp"
#include "io/text_reader.hpp"
#include "recurrence/words.hpp"
#include "runtime/job.hpp"
#include "runtime/wording.hpp"

namespace accrue::recurrence {

/// Tells "1,173 3,127" from a list by its separators, which all stand before three digits.
class DigitGroupCheck {
 public:
  /// `remedy` is the other way out, besides removing the separators.
  DigitGroupCheck(std::string_view separator, std::string_view remedy)
      : separator_(separator), remedy_(remedy) {}

  void look_at(std::string_view text, std::uint64_t line);

  /// Throws InputError if the separators may mark thousands.
  void refuse_if_ambiguous(std::string_view name) const;

 private:
  [[nodiscard]] bool could_be_one_number(std::string_view word) const;

  std::string_view separator_;
  std::string_view remedy_;
  std::uint64_t words_ = 0;
  bool is_list_ = false;
  std::string example_;
  std::uint64_t line_ = 0;
};

void DigitGroupCheck::look_at(std::string_view text, std::uint64_t line) {
  if (words_ >= 2 && text.find(separator_) == std::string_view::npos) return;
  while (!text.empty()) {
    // A word is a run of digits and separators, from its first digit to its last.
    text.remove_prefix(std::ranges::find_if(text, io::is_digit) - text.begin());
    std::size_t end = 0;
    for (std::size_t at = 0; at < text.size() && io::is_digit(text[at]);) {
      end = ++at;
      if (text.substr(at).starts_with(separator_)) at += separator_.size();
    }
    const std::string_view word = text.substr(0, end);
    text.remove_prefix(end);
    if (!word.empty()) ++words_;
    if (word.find(separator_) == std::string_view::npos) continue;
    if (!could_be_one_number(word)) {
      is_list_ = true;
    } else if (example_.empty()) {
      example_ = runtime::quoted(word);
      line_ = line;
    }
  }
}

void DigitGroupCheck::refuse_if_ambiguous(std::string_view name) const {
  if (is_list_ || example_.empty() || words_ < 2) return;
  throw InputError(
      name, line_,
      fmt::format("{} may be one number or several; remove the thousands separators, or {}",
                  example_, remedy_));
}

bool DigitGroupCheck::could_be_one_number(std::string_view word) const {
  const std::size_t group = separator_.size() + 3;
  while (word.size() > group && word.rfind(separator_) == word.size() - group)
    word.remove_suffix(group);
  return word.size() <= 3 && word.find(separator_) == std::string_view::npos;
}

/// One sequence as the OEIS keeps it: a line of its file `stripped`, or an entry in its internal
/// format, whose lines %S, %T and %U hold the terms and %O the first index.
///
///     A000045 ,0,1,1,2,3,          %S A000045 0,1,1,2,3,
class OeisRecord {
 public:
  /// Whether such a line comes within the next few kilobytes.
  [[nodiscard]] static bool is_next(io::TextReader& reader);

  explicit OeisRecord(io::TextReader& reader) : reader_(reader) {}

  /// The terms of the next line that has any; nothing at the end. Throws InputError on meeting a
  /// second sequence, or terms that have lost their label.
  [[nodiscard]] std::optional<std::string> next_terms();

  /// Known once the last terms have been taken.
  [[nodiscard]] std::int64_t first_index() const { return first_index_; }

 private:
  io::TextReader& reader_;
  std::string a_number_;
  std::int64_t first_index_ = 0;
};

namespace {

struct LabelledLine {
  /// The letter after %. A line of `stripped` has none, and counts as S.
  char kind = 'S';
  std::string_view a_number;
  std::string_view rest;
};

std::optional<LabelledLine> split_labels(std::string_view text) {
  LabelledLine line;
  text = io::trim(text);
  const bool has_kind = text.size() > 1 && text.front() == '%';
  if (has_kind) {
    line.kind = text[1];
    text = io::trim(text.substr(2));
  }
  if (text.size() > 1 && text.front() == 'A' && io::is_digit(text[1])) {
    line.a_number = text.substr(0, text.find_first_not_of("0123456789", 1));
    text = io::trim(text.substr(line.a_number.size()));
  }
  if (!has_kind && line.a_number.empty()) return std::nullopt;
  line.rest = text.starts_with(',') ? text.substr(1) : text;
  return line;
}

}  // namespace

bool OeisRecord::is_next(io::TextReader& reader) {
  constexpr std::size_t kPreamble = 4096;
  const std::string start = io::with_plain_spaces(reader.peek(kPreamble).substr(0, kPreamble));
  return std::ranges::any_of(io::split(start, '\n'), [](std::string_view text) {
    const auto line = split_labels(text);
    return line && line->kind == 'S';
  });
}

std::optional<std::string> OeisRecord::next_terms() {
  while (const auto written = reader_.next_filled_line()) {
    const std::string text = io::with_plain_spaces(*written);
    const auto line = split_labels(text);
    if (!line) {
      if (!io::is_digit(text.front()) && text.front() != '-' && text.front() != ',') continue;
      reader_.fail(
          "these terms have no label, as the other lines of an OEIS entry do; join them to the "
          "line before");
    }
    if (a_number_.empty()) a_number_ = line->a_number;
    if (!line->a_number.empty() && line->a_number != a_number_) {
      reader_.fail(
          fmt::format("{} follows {}; give one sequence at a time", line->a_number, a_number_));
    }
    if (line->kind >= 'S' && line->kind <= 'U') return std::string(line->rest);
    if (line->kind == 'V')
      reader_.fail("this old entry keeps its signs in %V, %W and %X; give only their terms");
    if (line->kind != 'O') continue;
    const auto offset =
        io::parse_number<std::int32_t>(io::trim(line->rest.substr(0, line->rest.find(','))));
    if (!offset) reader_.fail("%O should start with the index of the first term");
    first_index_ = *offset;
  }
  return std::nullopt;
}

namespace {

bool is_wordy(std::string_view line) {
  return !line.empty() && std::ranges::none_of(line, io::is_digit);
}

/// A cell such as #NUM! would pass for a comment, and its term would be lost.
void refuse_spreadsheet_error(std::string_view text, const io::TextReader& reader) {
  const std::string_view comment = text.substr(std::min(text.find('#'), text.size()));
  for (const std::string_view error : {"#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"}) {
    if (comment.starts_with(error)) reader.fail(runtime::quoted(error) + " is not a whole number");
  }
}

/// `text` without its comment, brackets and final dots, and with plain minus signs and commas.
std::string bare_list(std::string_view text) {
  text = io::trim(text.substr(0, text.find('#')));
  if (text.starts_with('[') || text.starts_with('{') || text.starts_with('('))
    text.remove_prefix(1);
  if (text.ends_with(']') || text.ends_with('}') || text.ends_with(')')) text.remove_suffix(1);
  text = io::trim(text);
  for (const std::string_view ellipsis : {"...", "\u2026", "."}) {
    if (text.ends_with(ellipsis)) text.remove_suffix(ellipsis.size());
  }
  constexpr std::string_view kMinus = "\u2212";
  std::string list;
  text = io::trim(text);
  for (std::size_t at = 0; (at = text.find(kMinus)) != std::string_view::npos;) {
    list.append(text.substr(0, at)).push_back('-');
    text.remove_prefix(at + kMinus.size());
  }
  list.append(text);
  std::ranges::replace(list, ';', ',');
  return list;
}

/// `number`, if it is far enough from the ends of the type that indexes can be added to it.
std::optional<std::int64_t> as_index(const Integer& number) {
  constexpr std::int64_t kLargest = 1'000'000'000'000'000'000;
  if (number.bytes().size() > sizeof(std::int64_t)) return std::nullopt;
  const auto index = static_cast<std::int64_t>(words_of(number).front());
  return index >= -kLargest && index <= kLargest ? std::optional(index) : std::nullopt;
}

class SequenceReader {
 public:
  SequenceReader(io::Input input, const Execution& execution)
      : job_(execution, "reading " + input.name()),
        reader_(std::move(input), job_.execution(), io::TextReader::Spaces::kAsWritten) {}

  Sequence read() && {
    if (!OeisRecord::is_next(reader_)) return read_list();
    OeisRecord record(reader_);
    while (const auto terms = record.next_terms()) add_line(plain_list(*terms));
    return {std::move(numbers_), record.first_index()};
  }

 private:
  /// The numbers on one line.
  struct Line {
    std::uint64_t number = 0;
    std::size_t size = 0;
    /// It ends with a comma, as a list does that goes on.
    bool continues = false;
  };

  Sequence read_list() {
    DigitGroupCheck commas(",", "put a space after each comma");
    DigitGroupCheck spaces(io::kNoBreakSpace, "put plain spaces between the terms");
    std::optional<std::pair<std::uint64_t, std::string>> heading;
    while (const auto text = reader_.next_filled_line()) {
      refuse_spreadsheet_error(*text, reader_);
      const std::string list = plain_list(*text);
      if (lines_.empty() && !heading && is_wordy(list)) {
        heading = {reader_.line_number(), runtime::quoted(*text)};
        continue;
      }
      for (auto* check : {&commas, &spaces}) {
        check->look_at(text->substr(0, text->find('#')), reader_.line_number());
      }
      add_line(list);
    }
    const bool indexed = is_b_file();
    // Only indexes can show that the line was no mistyped term.
    if (heading && !indexed) {
      throw InputError(
          reader_.name(), heading->first,
          heading->second +
              " is not a whole number; a heading needs two columns, n and a(n), under it");
    }
    // In lines "100,125" that count up, the comma only parts the two columns.
    if (!indexed || std::ranges::any_of(lines_, [](const Line& line) { return line.size != 2; })) {
      for (const auto* check : {&commas, &spaces}) check->refuse_if_ambiguous(reader_.name());
    }
    return indexed ? without_indexes() : Sequence{std::move(numbers_)};
  }

  std::string plain_list(std::string_view text) {
    job_.report({"line", reader_.line_number()});
    constexpr std::uint64_t kCopies = 3;
    if (text.size() > longest_line_) reserved_.add(kCopies * (text.size() - longest_line_));
    longest_line_ = std::max(longest_line_, text.size());
    return bare_list(io::with_plain_spaces(text));
  }

  void add_line(std::string_view list) {
    Line line{reader_.line_number(), 0, list.ends_with(',')};
    while (list.ends_with(',')) list.remove_suffix(1);
    while (!list.empty()) {
      std::string_view field = list.substr(0, list.find(','));
      list.remove_prefix(std::min(field.size() + 1, list.size()));
      if (io::trim(field).empty()) reader_.fail("a number is missing before a comma");
      for (auto word = io::take_word(field); !word.empty();
           word = io::take_word(field), ++line.size) {
        add_number(word);
      }
    }
    if (line.size == 0) return;
    reserved_.add(kGrowth * sizeof(Line));
    lines_.push_back(line);
  }

  void add_number(std::string_view word) {
    if (word.size() > 2 && word.front() == '"' && word.back() == '"') {
      word = word.substr(1, word.size() - 2);  // As JSON and CSV keep long numbers whole.
    }
    reserved_.add(kGrowth * sizeof(Integer) + word.size());
    job_.budget().require(4 * word.size());
    try {
      numbers_.emplace_back(word);
    } catch (const InputError& error) {
      reader_.fail(error.what());
    }
  }

  [[nodiscard]] bool is_b_file() const {
    const auto is_pair = [&](std::size_t at) { return at < lines_.size() && lines_[at].size == 2; };
    if (!is_pair(0) || !is_pair(1)) return false;
    const auto first = as_index(numbers_[0]);
    const bool counts_up = first && numbers_[2] == *first + 1;
    return counts_up || (is_pair(2) && !lines_[0].continues);
  }

  Sequence without_indexes() {
    const std::int64_t first = as_index(numbers_.front()).value_or(0);
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      const std::int64_t expected = first + static_cast<std::int64_t>(at);
      if (lines_[at].size != 2 || numbers_[2 * at] != expected) {
        throw InputError(reader_.name(), lines_[at].number,
                         "two numbers to a line make a b-file, so this line should be the index " +
                             std::to_string(expected) + " and its term");
      }
      numbers_[at] = std::move(numbers_[2 * at + 1]);
    }
    numbers_.resize(lines_.size());
    return {std::move(numbers_), first};
  }

  /// A vector that doubles holds its old and new elements at once.
  static constexpr std::uint64_t kGrowth = 2;

  runtime::Job job_;
  io::TextReader reader_;
  runtime::Reservation reserved_{job_.budget()};
  std::size_t longest_line_ = 0;
  std::vector<Integer> numbers_;
  std::vector<Line> lines_;
};

}  // namespace

Sequence parse_sequence(std::string_view text, std::string_view name, const Execution& execution) {
  return SequenceReader(io::Input::from_memory(text, std::string(name)), execution).read();
}

Sequence read_sequence(const std::filesystem::path& path, const Execution& execution) {
  return SequenceReader(io::open_input(path, execution), execution).read();
}

}  // namespace accrue::recurrence
