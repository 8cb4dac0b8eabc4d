#include "io/table_reader.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <memory>
#include <utility>

#include "io/text.hpp"

namespace accrue::io {
namespace {

constexpr auto kNone = std::string_view::npos;

void skip_spaces(std::string_view& text, char separator) {
  while (!text.empty() && is_space(text.front()) &&
         (separator == ' ' || text.front() != separator)) {
    text.remove_prefix(1);
  }
}

/// Where the quotation that `text` starts with is closed. Inside it, a quote is doubled.
std::size_t closing_quote(std::string_view text) {
  std::size_t place = text.find('"', 1);
  while (place != kNone && text.substr(place).starts_with("\"\""))
    place = text.find('"', place + 2);
  return place;
}

/// Reads DIGITS[.DIGITS][e+NN], if it is whole.
std::optional<std::uint64_t> parse_whole_real(std::string_view text, std::string_view points) {
  std::size_t exponent = 0;
  const std::size_t mark = text.find("e+");
  if (mark != kNone) {
    const std::string_view power = text.substr(mark + 2);
    if (power.size() != 2 || !is_digits(power)) return std::nullopt;
    exponent = 10 * (power[0] - '0') + (power[1] - '0');
    text = text.substr(0, mark);
  }
  const std::size_t point = text.find_first_of(points);
  const std::string_view whole = text.substr(0, point);
  const std::string_view fraction = point == kNone ? "0" : text.substr(point + 1);
  const bool may_be_grouped = mark == kNone && fraction.size() == 3 && whole.size() <= 3;
  // R writes 1500000000 as 1.5e+09, but many digits before the zeros are what printf has rounded.
  const bool may_be_rounded = fraction.size() >= 4 && fraction.size() < exponent;
  if (!is_digits(whole) || !is_digits(fraction) || may_be_grouped || may_be_rounded ||
      fraction.find_first_not_of('0', exponent) != kNone) {
    return std::nullopt;
  }
  std::string digits = std::string(whole).append(fraction);
  digits.resize(whole.size() + exponent, '0');
  return parse_number<std::uint64_t>(digits);
}

constexpr std::size_t kMostTitleLines = 30;

class BorrowedSource final : public Source {
 public:
  explicit BorrowedSource(Input& input) : input_(input) {}
  std::size_t read(std::span<char> buffer) override { return input_.read(buffer); }
  [[nodiscard]] bool would_wait() const override { return input_.would_wait(); }

 private:
  Input& input_;
};

}  // namespace

void Row::split(std::string_view line, Dialect dialect) {
  line_ = line;
  split_at(dialect.separator, dialect.has_quotes);
  if (dialect.separator == '\t' && size() < 3) split_at(' ', dialect.has_quotes);
}

void Row::split_at(char separator, bool has_quotes) {
  separator_ = separator;
  ends_inside_quotes_ = false;
  fields_.clear();
  unquoted_.clear();
  std::string_view rest = separator == ' ' ? trim(line_) : line_;
  for (;; rest.remove_prefix(1)) {
    if (separator == ' ') skip_spaces(rest, ' ');
    const bool may_be_quoted = has_quotes && (rest.starts_with('"') || rest.starts_with(' '));
    if (!may_be_quoted || !take_quoted(rest)) {
      const std::string_view field =
          rest.substr(0, separator == ' ' ? std::ranges::find_if(rest, is_space) - rest.begin()
                                          : rest.find(separator));
      add(field);
      rest.remove_prefix(field.size());
    }
    if (rest.empty()) return;
  }
}

bool Row::take_quoted(std::string_view& rest) {
  std::string_view field = rest;
  skip_spaces(field, separator_);
  if (!field.starts_with('"')) return false;
  const std::size_t close = closing_quote(field);
  ends_inside_quotes_ |= close == kNone;
  if (close == kNone) return false;
  std::string_view after = field.substr(close + 1);
  if (separator_ != ' ') skip_spaces(after, separator_);
  if (!after.empty() && !(separator_ == ' ' ? is_space(after[0]) : after[0] == separator_)) {
    return false;
  }
  if (unquoted_.capacity() < line_.size()) {  // Only before the first field points into it.
    budget_.require(line_.size());
    unquoted_.reserve(line_.size());
  }
  const std::size_t begin = unquoted_.size();
  for (std::size_t i = 1; i < close; i += field[i] == '"' ? 2 : 1) unquoted_ += field[i];
  add(std::string_view(unquoted_).substr(begin));
  rest = after;
  return true;
}

inline void Row::add(std::string_view field) {
  // The room covers the doubled array, and a Heading made of it.
  if (fields_.size() == fields_.capacity()) budget_.require(8 * sizeof(std::string_view) * size());
  fields_.push_back(field);
}

std::size_t Row::filled_size() const {
  std::size_t filled = size();
  while (filled > 0 && trimmed(filled - 1).empty()) --filled;
  return filled;
}

bool Row::was_quoted(std::size_t column) const {
  const char* start = fields_[column].data();
  return !std::less()(start, unquoted_.data()) &&
         std::less()(start, unquoted_.data() + unquoted_.size());
}

bool Row::is_numbered_heading() const {
  const std::size_t first = trimmed(0).empty() ? 1 : 0;
  const std::string_view name = trimmed(first);
  const std::size_t filled = filled_size();
  if (filled < first + 2 || name.empty()) return false;
  const std::string stem(name.substr(0, name.size() - 1));
  const std::size_t from = name.back() == '1' && !stem.empty() ? 1 : 0;
  for (std::size_t column = first; column < filled; ++column) {
    if (trimmed(column) != stem + std::to_string(from + column - first)) return false;
  }
  return !starts_with_digit(stem);
}

std::optional<std::uint64_t> Row::whole_number(std::size_t column) const {
  std::string_view text = trimmed(column);
  if (text.starts_with('+')) text.remove_prefix(1);
  if (const auto number = parse_number<std::uint64_t>(text)) return number;
  // Where semicolons separate the fields, it is because commas are decimal points.
  return parse_whole_real(text, separator_ == ';' ? ".," : ".");
}

Heading::Heading(const Row& row) : names_(row.size()) {
  for (std::size_t column = 0; column < row.size(); ++column) {
    std::ranges::copy_if(to_lower(row[column]), std::back_inserter(names_[column]),
                         [](char c) { return is_digit(c) || (c >= 'a' && c <= 'z'); });
  }
}

std::vector<std::size_t> Heading::find(Names names, Names parts) const {
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < names_.size(); ++column) {
    const std::string& name = names_[column];
    if (std::ranges::count(names, name) > 0 ||
        std::ranges::any_of(parts, [&](auto part) { return name.find(part) != kNone; })) {
      columns.push_back(column);
    }
  }
  return columns;
}

bool Heading::starts_with(Names names) const {
  return names.size() <= names_.size() && std::equal(names.begin(), names.end(), names_.begin());
}

TableReader::TableReader(Input input, Style style, TableFormat& format, const runtime::Job& job)
    : input_(std::move(input)),
      text_({std::make_unique<BorrowedSource>(input_), input_.name()}, job.execution(),
            TextReader::Spaces::kAsWritten),
      style_(style),
      format_(format),
      budget_(job.budget()),
      can_wait_(!input_.plain_size()),
      dialect_{.has_quotes = style == Style::kAny},
      row_(budget_) {}

bool TableReader::next(bool may_wait) {
  while (may_wait || !would_wait()) {
    const auto line = text_.next_line();
    if (!line) {
      if (title_error_) throw InputError(*title_error_);
      at_end_ = true;
      return false;
    }
    const bool is_pasted = line->find(kNoBreakSpace) != std::string_view::npos;
    if (is_pasted ? take_pasted(*line) : take(*line)) return true;
  }
  return false;
}

std::string TableReader::separators_in(std::string_view line, std::string wanted) const {
  if (style_ == Style::kPlain || std::ranges::count(line, '\t') >= 2) return "\t";
  std::erase_if(wanted, [&](char c) {
    return c != '\t' && std::ranges::count(line, c) + 1 < format_.least_fields();
  });
  return wanted;
}

bool TableReader::would_wait() {
  constexpr std::size_t kLongLine = 1 << 16;
  while (can_wait_ && !text_.line_is_ready()) {
    const std::size_t ready = text_.peek(0).size();
    if (ready > kLongLine || input_.would_wait()) return true;
    text_.peek(ready + 1);
  }
  return false;
}

bool TableReader::take_pasted(std::string_view line) {
  budget_.require(2 * line.size());
  std::string plain = with_plain_spaces(line);
  if (trim(plain).empty() || format_.is_comment(trim(plain))) return false;
  try {
    split(line);
    if (!title_error_ && !row_.ends_inside_quotes() && format_.take_record(row_)) {
      if (first_size_ == 0) first_size_ = row_.size();
      return true;
    }
  } catch (const BadRow&) {  // NOLINT(bugprone-empty-catch): with plain spaces it may be sound.
  }
  rewritten_ = std::move(plain);
  return take(rewritten_);
}

bool TableReader::take(std::string_view line) {
  if (const std::string_view trimmed = trim(line); trimmed.empty() || format_.is_comment(trimmed)) {
    if (first_size_ == 0 && !trimmed.empty()) last_comment_ = trimmed;
    return false;
  }
  if (first_size_ == 0) return take_first(line);
  split(line);
  if (is_csv() && row_.ends_inside_quotes()) join_quoted_lines();
  try {
    format_.take_record(row_);
    return true;
  } catch (const BadRow& problem) {
    if (style_ == Style::kAny && (is_blank_or_comment() || trim(row_.line()) == heading_))
      return false;
    text_.fail(problem.what(), problem.cause());
  }
}

bool TableReader::take_first(std::string_view line) {
  if (style_ == Style::kAny) offer_comment_as_heading(line);
  const Dialect headed = dialect_;
  std::optional<BadRow> problem;
  std::size_t problem_size = 0;
  std::string separators = separators_in(line, "\t,;");
  if (is_csv()) separators.insert(0, 1, headed.separator);
  for (const char separator : separators) {
    dialect_.separator = separator;
    split(line);
    if (is_csv() && row_.ends_inside_quotes()) {
      join_quoted_lines();
      line = rewritten_;
    }
    // That of pandas would pass for a record.
    if (style_ == Style::kAny && row_.is_numbered_heading() && take_heading(line)) return false;
    try {
      format_.take_record(row_);
      if (title_error_) throw InputError(*title_error_);
      first_size_ = row_.size();
      return true;
    } catch (const BadRow& bad) {
      if (style_ == Style::kAny && is_blank_or_comment()) {
        dialect_ = headed;
        return false;
      }
      // The first way of splitting that gives a few fields is likely the one that was meant.
      if (!problem || (problem_size < 3 && row_.size() >= 3)) {
        problem = bad;
        problem_size = row_.size();
      }
    }
  }
  dialect_ = headed;
  if (!take_heading(line)) hold_as_title(*problem);
  return false;
}

void TableReader::offer_comment_as_heading(std::string_view record) {
  const std::string comment = std::exchange(last_comment_, {});
  if (!heading_.empty() || !comment.starts_with('#')) return;
  for (const char separator : separators_in(record, "\t,;")) {
    const auto count = std::ranges::count(trim(record), separator);
    if (count < 2 || std::ranges::count(comment, separator) < count) continue;
    row_.split(comment, {separator, true});
    if (format_.take_heading(row_)) return;
  }
}

bool TableReader::take_heading(std::string_view line) {
  // Names have spaces in them more often than commas.
  for (const char separator : separators_in(line, ",;\t")) {
    row_.split(line, {separator, dialect_.has_quotes});
    if (!format_.take_heading(row_)) continue;
    dialect_.separator = separator;
    heading_ = trim(line);
    title_error_.reset();
    return true;
  }
  return false;
}

void TableReader::hold_as_title(const BadRow& problem) {
  if (!title_error_) {
    title_error_.emplace(text_.name(), text_.line_number(), problem.what(), problem.cause());
  }
  if (style_ == Style::kPlain || ++title_lines_ > kMostTitleLines) throw InputError(*title_error_);
}

void TableReader::split(std::string_view line) {
  if (is_space(line.front()) && !format_.may_start_empty()) {
    while (is_space(line.front())) line.remove_prefix(1);
  }
  row_.split(line, dialect_);
  // Like bedtools, take a last tab for the end of the line, unless that leaves the row short.
  if (line.ends_with('\t') && row_.size() != first_size_) {
    row_.split(line.substr(0, line.size() - 1), dialect_);
  }
}

void TableReader::join_quoted_lines() {
  const std::uint64_t first_line = text_.line_number();
  rewritten_ = std::string(row_.line());
  for (bool is_open = true; is_open;) {
    const auto line = text_.next_line();
    if (!line)
      throw InputError(text_.name(), first_line, "a quotation opens here and never closes");
    budget_.require(3 * (rewritten_.size() + line->size()));
    rewritten_.append(1, ' ').append(*line);
    is_open = std::ranges::count(*line, '"') % 2 == 0;
  }
  split(rewritten_);
}

bool TableReader::is_blank_or_comment() const {
  return row_.filled_size() == 0 || row_.trimmed(0).starts_with('#');
}

}  // namespace accrue::io
