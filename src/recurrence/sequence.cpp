// Reads terms as a list, as a b-file, or as the OEIS keeps them.

#include "accrue/recurrence/sequence.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "accrue/error.hpp"
#include "io/files/open_input.hpp"
#include "io/text.hpp"
#include "io/text_reader.hpp"
#include "recurrence/digit_groups.hpp"
#include "recurrence/oeis_record.hpp"
#include "recurrence/words.hpp"
#include "runtime/job.hpp"
#include "runtime/wording.hpp"

namespace accrue::recurrence {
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
