#include "count/intervals/interval_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "io/text.hpp"

namespace accrue::count {
namespace {

constexpr IntervalColumns kGffColumns{.start = 3, .end = 4, .strand = 6};
constexpr IntervalColumns kIntervalListColumns{.strand = 3};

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

}  // namespace

bool IntervalLayout::is_comment(std::string_view line) {
  // What follows the records is still read, so that a truncated gzip file is noticed.
  if (past_records_) return true;
  if (line.front() == '#' || line.front() == '>') {
    past_records_ = line == "##FASTA" || (line.front() == '>' && format_ == IntervalFormat::kGff);
    if (!has_records_ && line.starts_with("##fileformat=VCF")) format_ = IntervalFormat::kVcf;
    if (has_records_ && !comment_ && format_ == IntervalFormat::kTable && line.front() == '#')
      comment_ = io::trim(line.substr(1));
    return past_records_ || line.front() == '#';
  }
  if (line.front() == '@' && !is_strict_ && is_sam_header(line)) {
    if (!has_records_) format_ = IntervalFormat::kIntervalList;
    return format_ == IntervalFormat::kIntervalList;
  }
  return (line.front() == 't' || line.front() == 'b') && is_for_browser(line);
}

/// Tells a line for a genome browser from a record that starts with "tracked", or even "track".
bool IntervalLayout::is_for_browser(std::string_view line) const {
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
  return is_strict_ || word == "browser" || line.find('=') < comma ||
         (comma == std::string_view::npos && named_columns().name == 0);
}

bool IntervalLayout::take_heading(const io::Row& row) {
  auto heading = IntervalHeading::of(row, !is_strict_);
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

IntervalColumns IntervalLayout::named_columns() const {
  return heading_ && heading_->columns ? *heading_->columns : IntervalColumns();
}

bool IntervalLayout::is_sequence(std::string_view name) const {
  return is_strict_ ? reference_.sequences.names().find(name).has_value()
                    : reference_.sequences.match(name).has_value();
}

IntervalColumns IntervalLayout::columns_of(IntervalFormat format) const {
  if (format == IntervalFormat::kGff) return kGffColumns;
  if (format == IntervalFormat::kIntervalList) return kIntervalListColumns;
  return format == IntervalFormat::kTable ? named_columns() : IntervalColumns();
}

IntervalFormat IntervalLayout::try_first_record(const io::Row& row, const io::TextReader& text) {
  if (!is_sequence(row.trimmed(0)) && is_alignment(row))
    text.fail("this file is SAM; pipe its reads in as BED, from `bedtools bamtobed -i FILE`");
  const IntervalFormat format = format_of(row);
  columns_ = columns_of(format);
  return format;
}

void IntervalLayout::settle(IntervalFormat format) {
  format_ = format;
  has_records_ = true;
  // Unless a column is called so, the name is in the first that holds no place or strand.
  while (!is_kept(title_column_) || title_column_ == columns_.strand) ++title_column_;
  title_column_ = column_named("name").value_or(title_column_);
}

IntervalFormat IntervalLayout::format_of(const io::Row& row) const {
  const IntervalFormat format = format_ != IntervalFormat::kUnknown ? format_ : guess_format(row);
  if (!heading_) return format;
  if (const auto& named = heading_->columns; named && format_ == IntervalFormat::kUnknown) {
    // Where the attributes have become columns, the coordinates may have been changed too.
    const bool has_more_columns =
        heading_->size > 9 || (heading_->size == 9 && !has_attributes(row));
    const bool is_gff =
        format == IntervalFormat::kGff &&
        (heading_->is_comment || (heading_->one_based_format == "GFF" && !has_more_columns)) &&
        named->name == 0 && named->start == kGffColumns.start;
    return is_gff ? IntervalFormat::kGff : IntervalFormat::kTable;
  }
  const std::size_t usual_start = format == IntervalFormat::kGff ? kGffColumns.start : 1;
  if (is_strict_ && heading_->start != usual_start) {
    throw io::BadRow(fmt::format(
        "the heading puts the start in column {}, but BED's columns begin with chrom, start, end",
        *heading_->start + 1));
  }
  heading_->require_columns(usual_start);
  return format;
}

IntervalFormat IntervalLayout::guess_format(const io::Row& row) const {
  const auto is_coordinate = [&](std::size_t column) {
    return is_strict_ ? io::is_digits(row.trimmed(column)) : row.whole_number(column).has_value();
  };
  if (row.size() < 8 || is_coordinate(2)) return IntervalFormat::kTable;
  if (is_coordinate(1)) {
    // Neither a wide BED record whose end is missing or mistyped nor a title may pass for VCF.
    const bool has_alleles =
        row.trimmed(3).find_first_not_of("ACGTNacgtn") == std::string_view::npos &&
        !io::starts_with_digit(row.trimmed(4));
    return has_alleles ? IntervalFormat::kVcf : IntervalFormat::kTable;
  }
  return io::starts_with_digit(row.trimmed(1)) && io::starts_with_digit(row.trimmed(2))
             ? IntervalFormat::kTable
             : IntervalFormat::kGff;
}

void IntervalLayout::require_aligned(const io::Row& row) const {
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

std::optional<std::size_t> IntervalLayout::column_named(std::string_view name) const {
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
  if (name == "name" && format_ == IntervalFormat::kVcf) return 2;
  if (name == "name" && format_ == IntervalFormat::kIntervalList) return 4;
  if (format_ != IntervalFormat::kTable || !column_names_.empty()) return std::nullopt;
  return name == "name" ? std::optional(3U) : name == "score" ? std::optional(4U) : std::nullopt;
}

bool IntervalLayout::is_kept(std::size_t column) const {
  return column != columns_.name && column != columns_.start &&
         (column != columns_.end || format_ == IntervalFormat::kVcf);
}

std::string IntervalLayout::kept_heading(std::size_t columns) const {
  std::string heading;
  for (std::size_t column = 0; column < columns; ++column) {
    if (!is_kept(column)) continue;
    const bool is_named = column < column_names_.size() && !column_names_[column].empty();
    append_as_field(is_named ? column_names_[column] : fmt::format("column{}", column + 1),
                    heading += '\t');
  }
  return heading;
}

}  // namespace accrue::count
