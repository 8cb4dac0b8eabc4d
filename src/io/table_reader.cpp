#include "io/table_reader.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "io/text.hpp"

namespace accrue::io {
namespace {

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
  if (trim(plain).empty() || format_.is_remark(trim(plain))) return false;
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
  if (const std::string_view trimmed = trim(line); trimmed.empty() || format_.is_remark(trimmed)) {
    if (first_size_ == 0 && !trimmed.empty()) last_remark_ = trimmed;
    return false;
  }
  if (first_size_ == 0) return take_first(line);
  split(line);
  if (is_csv() && row_.ends_inside_quotes()) join_quoted_lines();
  try {
    format_.take_record(row_);
    return true;
  } catch (const BadRow& problem) {
    if (style_ == Style::kAny && (is_filler() || trim(row_.line()) == heading_)) return false;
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
      if (style_ == Style::kAny && is_filler()) {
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
  const std::string comment = std::exchange(last_remark_, {});
  const auto tabs = std::ranges::count(trim(record), '\t');
  if (!heading_.empty() || !comment.starts_with('#') || tabs < 2 ||
      std::ranges::count(comment, '\t') < tabs)
    return;
  row_.split(comment, {});
  format_.take_heading(row_);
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

bool TableReader::is_filler() const {
  return row_.filled_size() == 0 || row_.trimmed(0).starts_with('#');
}

}  // namespace accrue::io
