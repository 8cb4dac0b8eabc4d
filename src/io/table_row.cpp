#include "io/table_row.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

namespace accrue::io {
namespace {

constexpr auto kNone = std::string_view::npos;

bool is_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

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
  if (size() < first + 2 || name.empty()) return false;
  const std::string stem(name.substr(0, name.size() - 1));
  const std::size_t from = name.back() == '1' && !stem.empty() ? 1 : 0;
  for (std::size_t column = first; column < size(); ++column) {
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

}  // namespace accrue::io
