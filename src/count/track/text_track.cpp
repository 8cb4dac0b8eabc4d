// Reads bedGraph and wiggle.
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "count/intervals/columns.hpp"
#include "count/track/track_data.hpp"
#include "count/track/track_rows.hpp"
#include "io/table_reader.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

/// Reads the lines of bedGraph and wiggle.
class TrackParser : private io::TableFormat {
 public:
  enum class Kind { kBedGraph, kDeclaration, kWiggle };

  /// `value_column` counts from 1, and 0 leaves it to the file.
  TrackParser(io::Input input, std::size_t value_column, const runtime::Job& job);

  /// Reads the next row or declaration. Throws InputError for a malformed line.
  bool next();

  [[nodiscard]] const io::TextReader& text() const { return table_.text(); }
  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] std::string_view name() const { return name_; }
  [[nodiscard]] const TrackItem& item() const { return item_; }
  /// The number of the last `track` line, or 0.
  [[nodiscard]] std::uint64_t track_line() const { return track_line_; }

 private:
  /// What a line of wiggle says of the values that follow it.
  struct Declaration {
    [[nodiscard]] static Declaration of(std::string_view line);

    bool is_fixed = false;
    std::string name;
    /// Counted from 0.
    std::uint64_t next = 0;
    std::uint64_t step = 1;
    std::optional<std::uint64_t> span;
  };

  bool is_comment(std::string_view line) override;
  bool take_heading(const io::Row& row) override;
  bool take_record(const io::Row& row) override;
  [[nodiscard]] bool may_start_empty() const override { return columns_.name > 0; }

  void read_bedgraph(const io::Row& row, std::size_t fields);
  void require_aligned(const io::Row& row, std::size_t fields) const;
  void check_first_row(const io::Row& row) const;
  void read_wiggle(const io::Row& row, std::size_t fields);

  io::TableReader table_;
  std::size_t chosen_column_;

  std::optional<IntervalHeading> heading_;
  std::size_t heading_size_ = 0;
  IntervalColumns columns_;
  /// Counted from 0. Absent if the heading leaves it unclear.
  std::optional<std::size_t> value_column_;
  /// The heading names the columns, but none `value`. No later one may then hold a number.
  bool is_value_guessed_ = false;
  /// The fields of the first row of bedGraph; 0 before it.
  std::size_t first_size_ = 0;

  std::uint64_t track_line_ = 0;
  std::optional<Declaration> declared_;
  Declaration offered_;
  bool has_told_of_span_ = false;

  Kind kind_ = Kind::kBedGraph;
  std::string_view name_;
  TrackItem item_{};
};

constexpr std::size_t kBedGraphFields = 4;

/// A sequence may have the name of a keyword, but then a number follows it.
bool is_declaration(const io::Row& row) {
  const std::string_view word = row.trimmed(0);
  return (word == "fixedStep" || word == "variableStep") && !row.whole_number(1);
}

std::uint64_t position_in(const io::Row& row, std::size_t column, std::string_view role,
                          std::uint64_t least) {
  const auto number = row.whole_number(column);
  if (number && *number >= least && *number <= INT64_MAX) return *number;
  refuse_position(row.trimmed(column), role, least);
}

double value_in(const io::Row& row, std::size_t column) {
  const std::string_view typed = row.trimmed(column);
  const bool has_plus = typed.starts_with('+') && !typed.starts_with("+-");
  if (const auto value = io::parse_number<double>(typed.substr(has_plus ? 1 : 0))) return *value;
  throw io::BadRow(fmt::format("the value in column {} must be a number, not {}", column + 1,
                               runtime::quoted(typed)),
                   row.filled_size() > kBedGraphFields ? Cause::kValueColumn : Cause::kOther);
}

/// That of the values: the one named so, or BED's fourth, or the only other that has a name.
std::optional<std::size_t> value_column_of(const io::Row& heading, const IntervalColumns& columns) {
  const auto named = io::Heading(heading).find({"value", "datavalue"});
  if (named.size() == 1) return named.front();
  if (columns.start_as_in_bed()) return kBedGraphFields - 1;
  std::optional<std::size_t> found;
  for (std::size_t column = 0; column < heading.size(); ++column) {
    const bool is_place =
        column == columns.name || column == columns.start || column == columns.end;
    if (is_place || heading.trimmed(column).empty()) continue;
    if (found) return std::nullopt;
    found = column;
  }
  return found;
}

TrackParser::Declaration TrackParser::Declaration::of(std::string_view line) {
  Declaration declared{io::take_word(line) == "fixedStep"};
  bool has_start = false;
  for (auto word = io::take_word(line); !word.empty(); word = io::take_word(line)) {
    const std::string_view key = word.substr(0, word.find('='));
    const std::string_view value = word.substr(std::min(key.size() + 1, word.size()));
    const auto number = [&] {
      const auto typed = io::parse_number<std::int64_t>(value);
      if (!typed || *typed < 1) refuse_position(value, key, 1);
      return static_cast<std::uint64_t>(*typed);
    };
    if (key == "chrom") {
      declared.name = value;
    } else if (key == "span") {
      declared.span = number();
    } else if (key == "step" && declared.is_fixed) {
      declared.step = number();
    } else if (key == "start" && declared.is_fixed) {
      declared.next = number() - 1;
      has_start = true;
    } else {
      throw io::BadRow(runtime::quoted(word) + " has no place in this declaration");
    }
  }
  if (declared.name.empty()) throw io::BadRow("this declaration needs chrom=");
  if (declared.is_fixed && !has_start) throw io::BadRow("fixedStep needs start=");
  return declared;
}

TrackParser::TrackParser(io::Input input, std::size_t value_column, const runtime::Job& job)
    : table_(std::move(input), io::TableReader::Style::kAny, *this, job),
      chosen_column_(value_column),
      value_column_((value_column != 0 ? value_column : kBedGraphFields) - 1) {}

bool TrackParser::next() {
  if (!table_.next()) return false;
  if (kind_ == Kind::kDeclaration) {
    name_ = declared_.emplace(std::move(offered_)).name;
    if (declared_->step > 1 && !declared_->span && !std::exchange(has_told_of_span_, true)) {
      text().warn(
          fmt::format("with no span, each value covers 1 base of its step; add span={} if "
                      "it should cover them all",
                      declared_->step));
    }
  } else if (kind_ == Kind::kWiggle) {
    declared_->next = std::min<std::uint64_t>(declared_->next + declared_->step, INT64_MAX);
  } else if (first_size_ == 0) {
    first_size_ = table_.row().filled_size();
  }
  return true;
}

bool TrackParser::is_comment(std::string_view line) {
  if (line.front() == '#') return true;
  if (line.front() != 't' && line.front() != 'b') return false;
  const std::string_view word = io::take_word(line);
  const std::string_view second = io::take_word(line);
  if (io::starts_with_digit(second)) return false;
  if (word != "track") return word == "browser";
  track_line_ = text().line_number();
  declared_.reset();
  return true;
}

bool TrackParser::take_heading(const io::Row& row) {
  auto heading = IntervalHeading::of(row, true);
  // A row whose numbers are mistyped or grouped must not pass for a heading.
  const auto is_name = [&](std::size_t column) {
    return row.trimmed(column).find_first_of("+-.0123456789") != 0;
  };
  if (row.filled_size() < kBedGraphFields || is_declaration(row) ||
      !(heading || (!row[0].starts_with('#') && is_name(1) && is_name(2) && is_name(3)))) {
    return false;
  }
  columns_ = heading && heading->columns ? *heading->columns : IntervalColumns();
  if (chosen_column_ == 0) value_column_ = value_column_of(row, columns_);
  is_value_guessed_ =
      heading && !heading->is_numbered && !io::Heading(row).has({"value", "datavalue"});
  heading_ = std::move(heading);
  heading_size_ = row.filled_size();
  return true;
}

// A line may be offered again, so nothing that lasts is changed until `next` has it.
bool TrackParser::take_record(const io::Row& row) {
  const std::size_t fields = row.filled_size();
  if (is_declaration(row)) {
    if (chosen_column_ != 0) throw io::BadRow("only bedGraph has columns of values to choose from");
    kind_ = Kind::kDeclaration;
    offered_ = Declaration::of(row.line());
  } else if (fields >= kBedGraphFields) {
    read_bedgraph(row, fields);
  } else if (declared_ && fields == (declared_->is_fixed ? 1U : 2U)) {
    read_wiggle(row, fields);
  } else {
    const char* wanted = !declared_ ? "bedGraph has 4 fields: chrom, start, end and value"
                         : declared_->is_fixed
                             ? "fixedStep has a value on each line"
                             : "variableStep has a position and a value on each line";
    throw io::BadRow(fmt::format("{}; {} has {}", wanted, runtime::quoted(row.line()), fields));
  }
  return true;
}

void TrackParser::read_bedgraph(const io::Row& row, std::size_t fields) {
  kind_ = Kind::kBedGraph;
  name_ = row.trimmed(columns_.name);
  if (name_.empty()) throw io::BadRow("this row names no sequence");
  if (fields != first_size_) require_aligned(row, fields);
  item_.begin = position_in(row, columns_.start, "start", 0);
  item_.end = position_in(row, columns_.end, "end", 0);
  if (first_size_ == 0) check_first_row(row);
  item_.value = value_in(row, *value_column_);
}

/// Throws BadRow if the fields may have shifted, as they do after "1,5", "1 000" or a row's name.
void TrackParser::require_aligned(const io::Row& row, std::size_t fields) const {
  const bool has_heading = heading_size_ != 0;
  // Only tabs never stand inside a field, and only spaces cannot leave one empty.
  const bool is_aligned =
      has_heading ? fields == heading_size_ || (fields < heading_size_ && row.separator() != ' ')
                  : first_size_ == 0 || row.separator() == '\t' || (row.size() == first_size_);
  if (is_aligned) return;
  throw io::BadRow(fmt::format("this row has {} fields, but the {} has {}", fields,
                               has_heading ? "heading" : "first",
                               has_heading ? heading_size_ : first_size_));
}

/// Throws BadRow unless it is clear what the columns hold.
void TrackParser::check_first_row(const io::Row& row) const {
  if (heading_) {
    heading_->require_columns(1);
    const std::string why = heading_->why_from_one(row, item_.end - item_.begin);
    if (!why.empty()) {
      throw io::BadRow(why +
                       ", but bedGraph counts from 0; subtract 1 from every start, and head "
                       "the columns chrom, start, end and value");
    }
  }
  if (chosen_column_ != 0) {
    if (*value_column_ != columns_.name && *value_column_ != columns_.start &&
        *value_column_ != columns_.end) {
      return;
    }
    throw io::BadRow(fmt::format("column {} holds the row's place, not a value", chosen_column_));
  }
  bool is_unclear = !value_column_;
  for (std::size_t column = kBedGraphFields;
       is_value_guessed_ && columns_.start_as_in_bed() && column < row.size(); ++column) {
    is_unclear |=
        io::parse_number<double>(row.trimmed(column)).has_value() || row.trimmed(column) == "NA";
  }
  if (is_unclear || (heading_ && row.filled_size() > kBedGraphFields &&
                     std::ranges::count(heading_->lengths, *value_column_) > 0)) {
    throw io::BadRow("the heading does not show which column holds the values",
                     Cause::kValueColumn);
  }
  if (heading_size_ == 0 && row.separator() == ',' && row.filled_size() == kBedGraphFields + 1 &&
      io::parse_number<std::int64_t>(row[3]) && io::parse_number<std::uint64_t>(row[4])) {
    throw io::BadRow(fmt::format("\"{},{}\" may be one number, or two columns of which one holds "
                                 "the values",
                                 row[3], row[4]),
                     Cause::kValueColumn);
  }
}

void TrackParser::read_wiggle(const io::Row& row, std::size_t fields) {
  kind_ = Kind::kWiggle;
  name_ = declared_->name;
  const std::uint64_t begin =
      declared_->is_fixed ? declared_->next : position_in(row, 0, "position", 1) - 1;
  item_ = {begin, begin + declared_->span.value_or(1), value_in(row, fields - 1)};
}

}  // namespace

TrackData read_text_track(io::Input input, std::optional<Reference> known, std::size_t value_column,
                          runtime::Job& job) {
  TrackRows rows(input.name(), std::move(known), job);
  // A file may hold several tracks, each under a `track` line. They are one track only if they
  // share no sequence, since two strands or two samples must not be added up.
  constexpr std::uint64_t kNoTrack = UINT64_MAX;
  runtime::GrowingArray<std::uint64_t> track_lines(job.budget());
  TrackParser parser(std::move(input), value_column, job);
  for (std::uint64_t done = 0; parser.next(); ++done) {
    const std::uint64_t line = parser.text().line_number();
    if (done % 65536 == 0) job.report({"lines", line});
    const std::size_t sequence = rows.sequence_named(parser.name(), line);
    if (parser.kind() == TrackParser::Kind::kDeclaration) continue;
    while (track_lines.size() <= sequence) track_lines.push_back(kNoTrack);
    const std::uint64_t earlier = std::exchange(track_lines.data()[sequence], parser.track_line());
    if (earlier != kNoTrack && earlier != parser.track_line()) {
      throw InputError(parser.text().name(), parser.track_line(),
                       fmt::format("a second track starts here, and both have values on {}; put "
                                   "each track in a file of its own",
                                   runtime::quoted(parser.name())));
    }
    auto [begin, end, value] = parser.item();
    // Every step of wiggle has the same span, so the last one may pass the end.
    if (parser.kind() == TrackParser::Kind::kWiggle && begin < rows.limit(sequence)) {
      end = std::min(end, rows.limit(sequence));
    }
    rows.add({{sequence, begin, end}, value}, line);
  }
  return std::move(rows).finish();
}

bool looks_like_text_track(io::Input& input) {
  const std::string_view start = input.peek(4096);
  const runtime::Job job({}, "looking at this file");
  try {
    return TrackParser(io::Input::from_memory(start), 0, job).next();
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace accrue::count
