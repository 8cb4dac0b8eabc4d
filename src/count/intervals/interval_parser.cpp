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
      layout_(reference, is_strict()),
      table_(std::move(input),
             is_strict() ? io::TableReader::Style::kPlain : io::TableReader::Style::kAny, *this,
             job),
      met_as_named_(reference.sequences.size()),
      met_respelled_(reference.sequences.size()) {}

bool IntervalParser::take_record(const io::Row& row) {
  const IntervalFormat format =
      layout_.is_settled() ? layout_.format() : layout_.try_first_record(row, table_.text());
  const IntervalColumns& columns = layout_.columns();
  record_ = {};
  warning_.clear();
  if (format == IntervalFormat::kTable) layout_.require_aligned(row);
  const bool is_respelled = read_name(row, format == IntervalFormat::kGff);
  if (format == IntervalFormat::kVcf) {
    read_variant(row);
  } else if (format == IntervalFormat::kGff) {
    require_fields(row, 8, "GFF");
    read_range(row, true);
    if (!is_strict()) read_topology(row);
  } else {
    require_fields(row, 1 + std::max({columns.name, columns.start, columns.end}),
                   columns.start_as_in_bed() ? "BED" : "this table");
    read_range(row, format == IntervalFormat::kIntervalList || reading_ == Reading::kFromOne);
    if (format == IntervalFormat::kTable && layout_.heading() && !is_strict())
      check_origin(row, *layout_.heading());
  }
  if (is_respelled && !std::exchange(has_respelled_, true)) {
    warning_ = respelling(record_.name, reference_, *record_.sequence) +
               (warning_.empty() ? "" : "; ") + warning_;
  }
  if (!layout_.is_settled()) layout_.settle(format);
  return record_.sequence.has_value();
}

/// Throws BadRow if the first record, or else the heading, shows that the table counts from 1.
void IntervalParser::check_origin(const io::Row& row, const IntervalHeading& heading) {
  if (origin_is_checked_) return;
  const std::uint64_t length = record_.end - record_.begin;
  if (reading_ == Reading::kFromOne) {
    if (!heading.states_length(row, length) && heading.states_length(row, length - 1))
      warning_ = "by its length, this interval counts from 0, not from 1";
  } else if (const std::string why = heading.why_from_one(row, length); !why.empty()) {
    throw io::BadRow(why, Cause::kCountsFromOne);
  }
  // A length that is missing, as NA, leaves the question to the next record.
  origin_is_checked_ =
      heading.lengths.empty() || std::ranges::any_of(heading.lengths, [&](std::size_t column) {
        return row.whole_number(column).has_value();
      });
}

bool IntervalParser::read_name(const io::Row& row, bool may_be_escaped) {
  const StringTable& names = reference_.sequences.names();
  record_.name = row.trimmed(layout_.columns().name);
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
  const std::uint64_t start = coordinate(row, layout_.columns().start, "start", origin);
  record_.begin = start - origin;
  record_.end = coordinate(row, layout_.columns().end, "end", origin);
  record_.is_reversed = start > record_.end;
}

std::string_view IntervalParser::typed_strand() const {
  return layout_.format() == IntervalFormat::kVcf ? ""
                                                  : table_.row().trimmed(layout_.columns().strand);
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

std::string_view IntervalParser::type() const {
  if (is_gff()) return table_.row().trimmed(2);
  for (const std::string_view name : {"type", "feature"}) {
    if (const auto column = layout_.column_named(name)) return table_.row().trimmed(*column);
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
  const auto column = layout_.column_named(key);
  const std::string_view value = column ? row.trimmed(*column) : "";
  if (value.empty() || value == ".") return {};
  return {std::string(value)};
}

std::string IntervalParser::why_no_value(std::string_view key) const {
  if (is_gff()) {
    return fmt::format("this record of type {} has no attribute {}", runtime::quoted(type()),
                       runtime::quoted(key));
  }
  if (layout_.column_named(key))
    return "this record has nothing in the column " + runtime::quoted(key);
  const std::vector<std::string>& names = layout_.column_names();
  return fmt::format(
      "there is no column {}; {}", runtime::quoted(key),
      names.empty() ? "without a heading, they are name, column5, column6 and so on"
                    : "there are " + runtime::printable(fmt::to_string(fmt::join(names, ", "))));
}

void IntervalParser::append_title(std::string& text) const {
  if (!is_gff()) return append_as_field(table_.row().trimmed(layout_.title_column()), text);
  for (const std::string_view key : {"Name", "ID", "transcript_id", "gene_id", "Parent"}) {
    if (const auto values = values_of(key); !values.empty())
      return append_as_field(values.front(), text);
  }
}

std::string_view IntervalParser::score() const {
  return table_.row().trimmed(is_gff() ? 5 : layout_.column_named("score").value_or(SIZE_MAX));
}

std::optional<BlockLists> IntervalParser::blocks() const {
  if (layout_.format() != IntervalFormat::kTable) return std::nullopt;
  return BlockLists::of(table_.row(), layout_.columns());
}

bool IntervalParser::claims_blocks() const {
  return layout_.format() == IntervalFormat::kTable &&
         BlockLists::count_in(table_.row(), layout_.columns()) > 1;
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

std::size_t IntervalParser::column_count() const {
  const io::Row& row = table_.row();
  const auto& heading = layout_.heading();
  return heading && !is_strict() ? std::max(heading->size, row.filled_size()) : row.size();
}

void IntervalParser::append_kept(std::size_t columns, std::string& text) const {
  const io::Row& row = table_.row();
  for (std::size_t column = 0; column < columns; ++column) {
    if (layout_.is_kept(column)) append_as_field(row.trimmed(column), text += '\t');
  }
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
        column == layout_.columns().start ||
        (column == layout_.columns().end && layout_.format() != IntervalFormat::kVcf);
    text.append(1, '\t').append(is_coordinate ? plain_digits(row[column]) : row[column]);
  }
}

}  // namespace accrue::count
