#include "count/tables/interval_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

bool is_number(std::string_view field) {
  field = io::trim(field);
  return !field.empty() && std::ranges::all_of(field, io::is_digit);
}

bool starts_with_digit(std::string_view field) { return !field.empty() && io::is_digit(field[0]); }

bool names_a_start(std::string_view field) {
  const std::string name = io::to_lower(field);
  return std::ranges::any_of(std::array{"start", "begin", "from", "pos"},
                             [&](const char* word) { return name.find(word) < name.size(); });
}

/// Tells a record on a sequence named "tracked", or even "track", from a line for a browser.
bool may_be_record(std::string_view line) {
  const auto fields = io::split(line, '\t');
  const std::string_view word = io::take_word(line);
  if (starts_with_digit(io::take_word(line))) return true;
  if (word != "track" && word != "browser") return fields.size() > 1;
  return fields.size() >= 8 && is_number(fields[3]);
}

}  // namespace

IntervalParser::IntervalParser(io::Input input, const Execution& execution)
    : reader_(std::move(input), execution) {}

std::optional<Record> IntervalParser::next() {
  while (const auto line = reader_.next_line()) {
    // What follows the records is still read, so that a truncated gzip file is noticed.
    if (at_end_ || is_remark(io::trim(*line))) continue;
    split(*line);
    if (first_field_count_ == 0) {
      if (take_heading()) continue;
      if (format_ == Format::kUnknown) format_ = guess_format();
      require_heading_fits();
      first_field_count_ = field_count_;
    }
    return parse();
  }
  return std::nullopt;
}

bool IntervalParser::is_remark(std::string_view line) {
  if (line.empty()) return true;
  if (line.front() == '#' || line.front() == '>') {
    at_end_ = line == "##FASTA" || (line.front() == '>' && format_ == Format::kGff);
    if (format_ == Format::kUnknown && line.starts_with("##fileformat=VCF")) format_ = Format::kVcf;
    return at_end_ || line.front() == '#';
  }
  return (line.starts_with("track") || line.starts_with("browser")) && !may_be_record(line);
}

void IntervalParser::split(std::string_view line) {
  while (io::is_space(line.front())) line.remove_prefix(1);
  split_at_tabs(line);
  // Like bedtools, take a last tab for the end of the line, unless that leaves the row short.
  if (line.ends_with('\t') && field_count_ != first_field_count_) {
    line.remove_suffix(1);
    split_at_tabs(line);
  }
  if (field_count_ >= 3) return;
  retabbed_ = io::take_word(line);
  for (auto word = io::take_word(line); !word.empty(); word = io::take_word(line)) {
    retabbed_.append(1, '\t').append(word);
  }
  split_at_tabs(retabbed_);
}

void IntervalParser::split_at_tabs(std::string_view line) {
  line_ = line;
  field_count_ = 0;
  for (std::size_t tab = 0; tab != std::string_view::npos; line.remove_prefix(tab + 1)) {
    tab = line.find('\t');
    if (field_count_ < fields_.size()) fields_[field_count_] = line.substr(0, tab);
    ++field_count_;
  }
}

bool IntervalParser::take_heading() {
  const auto names = std::span(fields_).first(std::min<std::size_t>(field_count_, 5)).subspan(1);
  const auto start = std::ranges::find_if(names, names_a_start);
  if (start == names.end() || std::ranges::any_of(names, starts_with_digit)) return false;
  headed_start_column_ = start - names.begin() + 2;
  return true;
}

void IntervalParser::require_heading_fits() const {
  if (headed_start_column_ == 0 || headed_start_column_ == (format_ == Format::kGff ? 4 : 2))
    return;
  reader_.fail(fmt::format(
      "the heading puts the start in column {}, but BED's columns begin with chrom, start, end",
      headed_start_column_));
}

IntervalParser::Format IntervalParser::guess_format() const {
  if (field_count_ < 8 || is_number(fields_[2])) return Format::kBed;
  if (is_number(fields_[1])) {
    // A wide BED record whose end is mistyped, as "1e3", must not pass for VCF.
    const bool has_alleles = fields_[3].find_first_not_of("ACGTNacgtn") == std::string_view::npos;
    const bool has_bad_end = fields_[2].find_first_of("-0123456789") == 0 || fields_[2].empty();
    return has_bad_end && !has_alleles ? Format::kBed : Format::kVcf;
  }
  return starts_with_digit(io::trim(fields_[1])) && starts_with_digit(io::trim(fields_[2]))
             ? Format::kBed
             : Format::kGff;
}

Record IntervalParser::parse() {
  Record record{.field_count = field_count_, .name = io::trim(fields_[0])};
  needs_tidying_ = record.name.size() != fields_[0].size();
  fields_[0] = record.name;
  if (format_ == Format::kBed) {
    require_fields(3, "BED");
    record.begin = coordinate(1, "start", 0);
    record.end = coordinate(2, "end", 0);
    record.is_reversed = record.begin > record.end;
    record.strand = strand_in(5);
  } else if (format_ == Format::kGff) {
    require_fields(8, "GFF");
    record.begin = coordinate(3, "start", 1) - 1;
    record.end = coordinate(4, "end", 1);
    record.is_reversed = record.begin >= record.end;
    record.strand = strand_in(6);
  } else {
    require_fields(4, "VCF");
    record.begin = coordinate(1, "position", 1) - 1;
    record.end = record.begin + io::trim(fields_[3]).size();
  }
  record.text = needs_tidying_ ? tidied_text() : line_;
  return record;
}

void IntervalParser::require_fields(std::size_t count, std::string_view format) const {
  if (field_count_ >= count) return;
  reader_.fail(fmt::format("{} needs {} fields, separated by tabs or spaces; {} has {}", format,
                           count, runtime::quoted(line_), field_count_));
}

std::uint64_t IntervalParser::coordinate(std::size_t field, std::string_view role,
                                         std::uint64_t least) {
  std::string_view digits = io::trim(fields_[field]);
  if (digits.starts_with('+')) digits.remove_prefix(1);
  while (digits.size() > 1 && digits.front() == '0') digits.remove_prefix(1);
  const auto number = io::parse_number<std::uint64_t>(digits);
  if (!number || *number < least || *number > INT64_MAX) {
    reader_.fail(fmt::format("the {} must be a whole number from {} to 2^63 - 1, not {}", role,
                             least, runtime::quoted(fields_[field])));
  }
  needs_tidying_ |= digits.size() != fields_[field].size();
  fields_[field] = digits;
  return *number;
}

Strand IntervalParser::strand_in(std::size_t field) const {
  return field < field_count_ && io::trim(fields_[field]) == "-" ? Strand::kReverse
                                                                 : Strand::kForward;
}

std::string_view IntervalParser::tidied_text() {
  tidied_.clear();
  std::size_t field = 0;
  for (const std::string_view typed : io::split(line_, '\t')) {
    tidied_.append(field < fields_.size() ? fields_[field++] : typed).append(1, '\t');
  }
  tidied_.pop_back();
  return tidied_;
}

}  // namespace accrue::count
