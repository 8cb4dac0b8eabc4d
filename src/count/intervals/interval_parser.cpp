#include "count/intervals/interval_parser.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "count/intervals/columns.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

constexpr IntervalColumns kGffColumns{.start = 3, .end = 4, .strand = 6};
constexpr IntervalColumns kIntervalListColumns{.strand = 3};

/// Without the spaces, sign and zeros that may come with it.
std::string_view plain_digits(std::string_view field) {
  std::string_view digits = io::trim(field);
  if (digits.starts_with('+')) digits.remove_prefix(1);
  while (digits.size() > 1 && digits.front() == '0') digits.remove_prefix(1);
  return digits;
}

/// The lines of a SAM header, with which an interval_list starts.
bool is_sam_header(std::string_view line) {
  const std::string_view tag = io::take_word(line);
  return std::ranges::count(std::array{"@HD", "@SQ", "@RG", "@PG", "@CO"}, tag) > 0 &&
         (tag == "@CO" || !io::starts_with_digit(io::take_word(line)));
}

/// A line of SAM has 11 fields or more: a name, the flags, the sequence, the position, the quality
/// and then the CIGAR, such as "50M2I48M".
bool is_alignment(const io::Row& row) {
  if (row.size() < 11 || !io::is_digits(row[1]) || !io::is_digits(row[3]) || !io::is_digits(row[4]))
    return false;
  const std::string_view cigar = row[5];
  return (cigar == "*" && row[2] == "*") ||
         (io::starts_with_digit(cigar) && cigar.find_first_of("M=X") != std::string_view::npos &&
          cigar.find_first_not_of("0123456789MIDNSHP=X") == std::string_view::npos &&
          io::is_digits(row[7]));
}

/// Whether the ninth field could be that of GFF or GTF.
bool has_attributes(const io::Row& row) {
  const std::string_view field = row.trimmed(8);
  return field.empty() || field == "." || field.find_first_of("= ") != std::string_view::npos;
}

/// Whether the REF of a variant is only the base before it, so that nothing else tells its reach.
bool needs_its_end(const io::Row& variant) {
  const std::string_view allele = variant.trimmed(4);
  return allele.starts_with('<') &&
         std::ranges::none_of(std::array{"<INS", "<TRA", "<BND"},
                              [&](const char* kind) { return allele.starts_with(kind); });
}

void require_fields(const io::Row& row, std::size_t count, std::string_view format) {
  if (row.size() >= count) return;
  throw io::BadRow(fmt::format("{} needs {} fields{}; {} has {}", format, count,
                               io::is_space(row.separator()) ? ", separated by tabs or spaces" : "",
                               runtime::quoted(row.line()), row.size()));
}

}  // namespace

IntervalParser::IntervalParser(io::Input input, const Reference& reference, Reading reading,
                               runtime::Job& job)
    : reference_(reference),
      reading_(reading),
      finder_(reference, job.budget()),
      table_(std::move(input),
             is_strict() ? io::TableReader::Style::kPlain : io::TableReader::Style::kAny, *this,
             job),
      met_as_named_(reference.sequences.size()),
      met_respelled_(reference.sequences.size()) {}

bool IntervalParser::is_comment(std::string_view line) {
  // What follows the records is still read, so that a truncated gzip file is noticed.
  if (past_records_) return true;
  if (line.front() == '#' || line.front() == '>') {
    past_records_ = line == "##FASTA" || (line.front() == '>' && format_ == Format::kGff);
    if (!has_records_ && line.starts_with("##fileformat=VCF")) format_ = Format::kVcf;
    if (has_records_ && !comment_ && format_ == Format::kTable && line.front() == '#')
      comment_ = io::trim(line.substr(1));
    return past_records_ || line.front() == '#';
  }
  if (line.front() == '@' && !is_strict() && is_sam_header(line)) {
    if (!has_records_) format_ = Format::kIntervalList;
    return format_ == Format::kIntervalList;
  }
  return (line.front() == 't' || line.front() == 'b') && is_for_browser(line);
}

/// Tells a line for a genome browser from a record that starts with "tracked", or even "track".
bool IntervalParser::is_for_browser(std::string_view line) const {
  if (!line.starts_with("track") && !line.starts_with("browser")) return false;
  std::string_view rest = line;
  const std::string_view word = io::take_word(rest);
  if (io::starts_with_digit(plain_digits(io::take_word(rest)))) return false;
  const auto fields = io::split(line.substr(0, 4096), '\t');
  const bool is_keyword = word == "track" || word == "browser";
  if (is_keyword ? fields.size() >= 8 && io::is_digits(io::trim(fields[3])) : fields.size() > 1) {
    return false;
  }
  const std::size_t comma = line.find_first_of(",;");
  return is_strict() || word == "browser" || line.find('=') < comma ||
         (comma == std::string_view::npos && named_columns().name == 0);
}

bool IntervalParser::take_heading(const io::Row& row) {
  auto heading = IntervalHeading::of(row, !is_strict());
  // "0 1 2" is a record where there is such a sequence.
  if (!heading || (heading->is_numbered && reference_.sequences.names().find(row.trimmed(0))))
    return false;
  heading_ = std::move(heading);
  column_names_.clear();
  for (std::size_t column = 0; !heading_->is_numbered && column < row.size(); ++column)
    column_names_.emplace_back(row.trimmed(column));
  if (heading_->is_comment) column_names_.front().erase(0, 1);
  return true;
}

IntervalColumns IntervalParser::named_columns() const {
  return heading_ && heading_->columns ? *heading_->columns : IntervalColumns();
}

bool IntervalParser::is_sequence(std::string_view name) const {
  return is_strict() ? reference_.sequences.names().find(name).has_value()
                     : reference_.sequences.match(name).has_value();
}

IntervalColumns IntervalParser::columns_of(Format format) const {
  if (format == Format::kGff) return kGffColumns;
  if (format == Format::kIntervalList) return kIntervalListColumns;
  return format == Format::kTable ? named_columns() : IntervalColumns();
}

bool IntervalParser::take_record(const io::Row& row) {
  const Format format = has_records_ ? format_ : format_of(row);
  if (!has_records_) columns_ = columns_of(format);
  record_ = {};
  warning_.clear();
  if (format == Format::kTable) require_aligned(row);
  const bool is_respelled = read_name(row, format == Format::kGff);
  if (format == Format::kVcf) {
    read_variant(row);
  } else if (format == Format::kGff) {
    require_fields(row, 8, "GFF");
    read_range(row, true);
    if (!is_strict()) read_topology(row);
  } else {
    require_fields(row, 1 + std::max({columns_.name, columns_.start, columns_.end}),
                   columns_.start_as_in_bed() ? "BED" : "this table");
    read_range(row, format == Format::kIntervalList || reading_ == Reading::kFromOne);
    if (format == Format::kTable && heading_ && !is_strict()) check_origin(row);
  }
  if (is_respelled && !std::exchange(has_respelled_, true)) {
    warning_ = respelling(record_.name, reference_, *record_.sequence) +
               (warning_.empty() ? "" : "; ") + warning_;
  }
  format_ = format;
  if (!std::exchange(has_records_, true)) {
    // Unless a column is called so, the name is in the first that holds no place or strand.
    while (!is_kept(title_column_) || title_column_ == columns_.strand) ++title_column_;
    title_column_ = column_named("name").value_or(title_column_);
  }
  return record_.sequence.has_value();
}

IntervalParser::Format IntervalParser::format_of(const io::Row& row) const {
  if (!is_sequence(row.trimmed(0)) && is_alignment(row)) {
    throw InputError(
        table_.text().name(), table_.text().line_number(),
        "this file is SAM; pipe its reads in as BED, from `bedtools bamtobed -i FILE`");
  }
  const Format format = format_ != Format::kUnknown ? format_ : guess_format(row);
  if (!heading_) return format;
  if (const auto& named = heading_->columns; named && format_ == Format::kUnknown) {
    // Where the attributes have become columns, the coordinates may have been changed too.
    const bool has_more_columns =
        heading_->size > 9 || (heading_->size == 9 && !has_attributes(row));
    const bool is_gff =
        format == Format::kGff &&
        (heading_->is_comment || (heading_->one_based_format == "GFF" && !has_more_columns)) &&
        named->name == 0 && named->start == kGffColumns.start;
    return is_gff ? Format::kGff : Format::kTable;
  }
  const std::size_t usual_start = format == Format::kGff ? kGffColumns.start : 1;
  if (is_strict() && heading_->start != usual_start) {
    throw io::BadRow(fmt::format(
        "the heading puts the start in column {}, but BED's columns begin with chrom, start, end",
        *heading_->start + 1));
  }
  heading_->require_columns(usual_start);
  return format;
}

IntervalParser::Format IntervalParser::guess_format(const io::Row& row) const {
  const auto is_coordinate = [&](std::size_t column) {
    return is_strict() ? io::is_digits(row.trimmed(column)) : row.whole_number(column).has_value();
  };
  if (row.size() < 8 || is_coordinate(2)) return Format::kTable;
  if (is_coordinate(1)) {
    // Neither a wide BED record whose end is mistyped, as "1e3", nor a title may pass for VCF.
    const bool has_alleles = row[3].find_first_not_of("ACGTNacgtn") == std::string_view::npos;
    const bool has_bad_end = row[2].find_first_of("-0123456789") == 0 || row[2].empty();
    const bool may_be_title = !is_strict() && !is_sequence(row.trimmed(0));
    return (has_bad_end || may_be_title) && !has_alleles ? Format::kTable : Format::kVcf;
  }
  return io::starts_with_digit(row.trimmed(1)) && io::starts_with_digit(row.trimmed(2))
             ? Format::kTable
             : Format::kGff;
}

/// Throws BadRow if the fields may not be in the columns where they are looked for.
void IntervalParser::require_aligned(const io::Row& row) const {
  const auto& [name, start, end, strand, blocks] = columns_;
  if (!heading_) {
    if (has_records_ || row.size() < 4 || !row.was_quoted(start) || row.was_quoted(end)) return;
    throw io::BadRow(
        "the start is in quotes and the end is not, as when R writes row names; "
        "write the table with row.names=FALSE");
  }
  if (row.size() == heading_->size) return;
  const std::size_t size = row.filled_size();
  if (size == heading_->size + 1) {
    const auto shifted_start = row.whole_number(start + 1);
    const auto shifted_end = row.whole_number(end + 1);
    if (shifted_start && shifted_end && *shifted_start <= *shifted_end &&
        (is_sequence(row.trimmed(name + 1)) || !is_sequence(row.trimmed(name)))) {
      throw io::BadRow(
          "this row has one field more than the heading, as when R writes row names; "
          "name that column in the heading, or write the table with row.names=FALSE");
    }
  }
  // BED's first columns stand fast. Elsewhere a separator too many or too few can shift them.
  if (columns_.start_as_in_bed() && io::is_space(row.separator())) return;
  if (size > heading_->size || (size < heading_->size && row.separator() == ' ')) {
    throw io::BadRow(
        fmt::format("this row has {} fields, but the heading has {}; put a field that "
                    "is empty or holds a separator in quotes",
                    size, heading_->size));
  }
}

/// Throws BadRow if the first record, or else the heading, shows that the table counts from 1.
void IntervalParser::check_origin(const io::Row& row) {
  if (origin_is_checked_) return;
  const std::uint64_t length = record_.end - record_.begin;
  if (reading_ == Reading::kFromOne) {
    if (!heading_->states_length(row, length) && heading_->states_length(row, length - 1))
      warning_ = "by its length, this interval counts from 0, not from 1";
  } else if (const std::string why = heading_->why_from_one(row, length); !why.empty()) {
    throw io::BadRow(why, Cause::kCountsFromOne);
  }
  // A length that is missing, as NA, leaves the question to the next record.
  origin_is_checked_ =
      heading_->lengths.empty() || std::ranges::any_of(heading_->lengths, [&](std::size_t column) {
        return row.whole_number(column).has_value();
      });
}

bool IntervalParser::read_name(const io::Row& row, bool may_be_escaped) {
  const StringTable& names = reference_.sequences.names();
  record_.name = row.trimmed(columns_.name);
  needs_normalizing_ = record_.name.size() != row[0].size();
  // Most often it is the sequence of the record before.
  if (last_sequence_ && record_.name == last_name_) {
    record_.sequence = last_sequence_;
    record_.sequence_length = last_length_;
    return false;
  }
  record_.sequence = names.find(record_.name);
  if (record_.sequence) {
    if (met_respelled_[*record_.sequence]) {
      throw io::BadRow(
          fmt::format("an earlier record spells {} in another way, so it is not clear that they "
                      "are one sequence",
                      runtime::quoted(record_.name)));
    }
    met_as_named_[*record_.sequence] = true;
    last_name_ = record_.name;
    last_sequence_ = record_.sequence;
    last_length_ = reference_.limit(*record_.sequence);
  }
  bool is_respelled = false;
  if (!record_.sequence && !is_strict()) {
    std::string_view name = record_.name;
    if (may_be_escaped) name = unescaped_ = without_percent_escapes(name);
    record_.sequence = names.find(name);
    if (!record_.sequence) record_.sequence = finder_.find_by_field(name);
    if (record_.sequence) {
      record_.name = names.at(*record_.sequence);
    } else {
      record_.sequence = finder_.find_respelled(name);
      // A file that has both spellings means two sequences by them.
      if (record_.sequence && met_as_named_[*record_.sequence]) record_.sequence.reset();
      is_respelled = record_.sequence.has_value();
      if (is_respelled) met_respelled_[*record_.sequence] = true;
    }
  }
  if (record_.sequence) record_.sequence_length = reference_.limit(*record_.sequence);
  return is_respelled;
}

void IntervalParser::read_range(const io::Row& row, bool from_one) {
  const std::uint64_t origin = from_one ? 1 : 0;
  const std::uint64_t start = coordinate(row, columns_.start, "start", origin);
  record_.begin = start - origin;
  record_.end = coordinate(row, columns_.end, "end", origin);
  record_.is_reversed = start > record_.end;
}

std::string_view IntervalParser::typed_strand() const {
  return format_ == Format::kVcf ? "" : table_.row().trimmed(columns_.strand);
}

std::optional<Strand> IntervalParser::stated_strand() const {
  const std::string_view typed = typed_strand();
  if (typed == "-") return Strand::kReverse;
  if (is_strict() || typed == "+" || typed == "1" || typed == "+1") return Strand::kForward;
  // BioMart writes numbers, and a word processor puts in the minus sign U+2212.
  if (typed == "-1" || typed == "\u2212" || typed == "\u22121") return Strand::kReverse;
  return std::nullopt;
}

std::optional<Strand> IntervalParser::strand() const {
  if (const auto stated = stated_strand()) return stated;
  const std::string_view typed = typed_strand();
  // These mean unstranded, the second in GRanges.
  if (typed == "." || typed == "*") return std::nullopt;
  table_.text().fail(typed.empty() ? "this record has no strand, which BED has in column 6"
                                   : "the strand must be +, -, 1, -1, * or a full stop, not " +
                                         runtime::quoted(typed));
}

std::optional<std::size_t> IntervalParser::column_named(std::string_view name) const {
  auto named = std::ranges::find(column_names_, name);
  if (named == column_names_.end()) {
    named = std::ranges::find_if(column_names_, [&](const std::string& each) {
      return io::equal_ignoring_case(each, name);
    });
  }
  if (named != column_names_.end()) return named - column_names_.begin();
  if (name.starts_with("column")) {
    const std::size_t number = io::parse_number<std::size_t>(name.substr(6)).value_or(0);
    return number > 0 ? std::optional(number - 1) : std::nullopt;
  }
  if (name == "name" && format_ == Format::kVcf) return 2;
  if (name == "name" && format_ == Format::kIntervalList) return 4;
  if (format_ != Format::kTable || !column_names_.empty()) return std::nullopt;
  return name == "name" ? std::optional(3U) : name == "score" ? std::optional(4U) : std::nullopt;
}

std::string_view IntervalParser::type() const {
  if (is_gff()) return table_.row().trimmed(2);
  for (const std::string_view name : {"type", "feature"}) {
    if (const auto column = column_named(name)) return table_.row().trimmed(*column);
  }
  table_.text().fail("only GTF, GFF and a table with a column \"type\" have types of feature");
}

std::vector<std::string> IntervalParser::values_of(std::string_view key) const {
  const io::Row& row = table_.row();
  if (is_gff()) {
    // A line that is split at spaces has its attributes in several fields.
    const std::string_view attributes = row.trimmed(8);
    if (row.separator() != ' ' || attributes.empty()) return attribute_values(attributes, key);
    std::string_view rest = row.line();
    for (int column = 0; column < 8; ++column) io::take_word(rest);
    return attribute_values(rest, key);
  }
  const auto column = column_named(key);
  const std::string_view value = column ? row.trimmed(*column) : "";
  if (value.empty() || value == ".") return {};
  return {std::string(value)};
}

std::string IntervalParser::why_no_value(std::string_view key) const {
  if (is_gff()) {
    return fmt::format("this record of type {} has no attribute {}", runtime::quoted(type()),
                       runtime::quoted(key));
  }
  if (column_named(key)) return "this record has nothing in the column " + runtime::quoted(key);
  return fmt::format(
      "there is no column {}; {}", runtime::quoted(key),
      column_names_.empty()
          ? "without a heading, they are name, column5, column6 and so on"
          : "there are " + runtime::printable(fmt::to_string(fmt::join(column_names_, ", "))));
}

void IntervalParser::append_title(std::string& text) const {
  if (!is_gff()) return append_as_field(table_.row().trimmed(title_column_), text);
  for (const std::string_view key : {"Name", "ID", "transcript_id", "gene_id", "Parent"}) {
    if (const auto values = values_of(key); !values.empty())
      return append_as_field(values.front(), text);
  }
}

std::string_view IntervalParser::score() const {
  return table_.row().trimmed(is_gff() ? 5 : column_named("score").value_or(SIZE_MAX));
}

std::optional<BlockLists> IntervalParser::blocks() const {
  if (format_ != Format::kTable) return std::nullopt;
  return BlockLists::of(table_.row(), columns_);
}

bool IntervalParser::claims_blocks() const {
  return format_ == Format::kTable && BlockLists::count_in(table_.row(), columns_) > 1;
}

void IntervalParser::read_variant(const io::Row& row) {
  require_fields(row, 4, "VCF");
  const std::uint64_t position = coordinate(row, 1, "position", is_strict() ? 1 : 0);
  // A telomere is at position 0, or one past the last base, and has no base of its own.
  record_.begin = std::max<std::uint64_t>(position, 1) - 1;
  record_.end = std::max<std::uint64_t>(position + row.trimmed(3).size(), 1) - 1;
  if (is_strict()) return;
  if (const auto end = stated_end(row, position); end && *end < position && !needs_its_end(row)) {
    warning_ = "END is before POS, so the interval is that of REF";
  } else if (end) {
    record_.end = *end;
    record_.is_reversed = *end < position;
  }
  if (record_.sequence && record_.begin == record_.sequence_length &&
      record_.end == record_.begin + 1) {
    record_.end = record_.begin;
  }
}

void IntervalParser::read_topology(const io::Row& row) {
  if (!record_.sequence) return;
  const bool passes_end = record_.end > record_.sequence_length;
  // The mark is on a feature that covers the sequence, so others need not be searched.
  if ((record_.begin == 0 || passes_end) && marks_circular(row)) {
    circular_.try_emplace(*record_.sequence, record_.end);
  }
  const auto marked = circular_.find(*record_.sequence);
  if (marked == circular_.end()) return;
  record_.topology = Topology::kCircular;
  if (!reference_.has_lengths && record_.end > marked->second) {
    throw io::BadRow("this feature goes round a circular sequence whose length is not known",
                     Cause::kNoLengths);
  }
}

std::uint64_t IntervalParser::coordinate(const io::Row& row, std::size_t column,
                                         std::string_view role, std::uint64_t least) {
  const std::string_view field = row[column];
  auto number = io::parse_number<std::uint64_t>(field);
  if (!number || field.front() == '0') {
    const std::string_view digits = plain_digits(field);
    needs_normalizing_ |= digits.size() != field.size();
    number = is_strict() ? io::parse_number<std::uint64_t>(digits) : row.whole_number(column);
  }
  if (number && *number >= least && *number <= INT64_MAX) return *number;
  refuse_position(field, role, least);
}

bool IntervalParser::is_kept(std::size_t column) const {
  return column != columns_.name && column != columns_.start &&
         (column != columns_.end || format_ == Format::kVcf);
}

std::size_t IntervalParser::column_count() const {
  const io::Row& row = table_.row();
  return heading_ && !is_strict() ? std::max(heading_->size, row.filled_size()) : row.size();
}

void IntervalParser::append_kept(std::size_t columns, std::string& text) const {
  const io::Row& row = table_.row();
  for (std::size_t column = 0; column < columns; ++column) {
    if (is_kept(column)) append_as_field(row.trimmed(column), text += '\t');
  }
}

std::string IntervalParser::kept_heading(std::size_t columns) const {
  std::string heading;
  for (std::size_t column = 0; column < columns; ++column) {
    if (!is_kept(column)) continue;
    const bool is_named = column < column_names_.size() && !column_names_[column].empty();
    append_as_field(is_named ? column_names_[column] : fmt::format("column{}", column + 1),
                    heading += '\t');
  }
  return heading;
}

void IntervalParser::append_fields(std::string& text) const {
  const io::Row& row = table_.row();
  if (!needs_normalizing_ && row.separator() == '\t') {
    text += row.line();
    return;
  }
  text += record_.name;
  for (std::size_t column = 1; column < row.size(); ++column) {
    const bool is_coordinate =
        column == columns_.start || (column == columns_.end && format_ != Format::kVcf);
    text.append(1, '\t').append(is_coordinate ? plain_digits(row[column]) : row[column]);
  }
}

}  // namespace accrue::count
