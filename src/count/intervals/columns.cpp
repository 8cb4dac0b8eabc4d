#include "count/intervals/columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "io/table_reader.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

using Columns = std::vector<std::size_t>;

/// The columns that could be one part of an interval.
struct Candidates {
  Candidates(std::string_view part, const io::Heading& heading, io::Heading::Names names,
             io::Heading::Names hints)
      : role(part), named(heading.find(names)), hinted(heading.find(names, hints)) {}

  /// The one with a usual name, or else the one whose name has a hint in it.
  [[nodiscard]] const Columns& best() const { return named.empty() ? hinted : named; }
  [[nodiscard]] bool includes(std::size_t column) const {
    return std::ranges::binary_search(hinted, column);
  }

  std::string_view role;
  Columns named;
  Columns hinted;
};

struct Parts {
  explicit Parts(const io::Heading& heading)
      : name("sequence", heading,
             {"chr", "chrom", "chromosome", "seqnames", "seqname", "seqid", "contig", "scaffold"},
             {"chr", "contig", "scaffold", "genoname"}),
        start("start", heading, {"start", "chromstart", "begin", "from"}, {"start", "begin"}),
        end("end", heading, {"end", "chromend", "stop", "to"}, {"end", "stop"}) {
    std::erase_if(name.hinted,
                  [&](auto column) { return start.includes(column) || end.includes(column); });
  }

  /// Other tables' columns may follow, as in BEDPE or after a join.
  [[nodiscard]] bool are_as_in_bed() const {
    return start.includes(1) && end.includes(2) && (name.includes(0) || name.named.empty());
  }

  Candidates name;
  Candidates start;
  Candidates end;
};

std::optional<std::array<std::size_t, 3>> block_columns(const io::Heading& names) {
  const Columns count = names.find({"blockcount"});
  const Columns sizes = names.find({"blocksizes"});
  const Columns starts = names.find({"blockstarts", "chromstarts"});
  if (count.empty() || sizes.empty() || starts.empty()) return std::nullopt;
  return std::array{count.front(), sizes.front(), starts.front()};
}

/// Sets the columns, or else the problem.
void choose_columns(const io::Heading& names, const Parts& parts, IntervalHeading& heading) {
  const Columns strands = Candidates("strand", names, {"strand"}, {"strand"}).best();
  const std::size_t strand = strands.empty() ? heading.size : strands.front();
  if (parts.are_as_in_bed()) {
    heading.columns = {.strand = strands.empty() ? IntervalColumns().strand : strand,
                       .blocks = block_columns(names)};
    return;
  }
  for (const Candidates* part : {&parts.start, &parts.end, &parts.name}) {
    const Columns& best = part->best();
    if (best.size() == 1) continue;
    heading.problem = best.empty() ? fmt::format("names no column for the {}", part->role)
                                   : fmt::format("has columns {} and {} for the {}", best[0] + 1,
                                                 best[1] + 1, part->role);
    return;
  }
  heading.columns = {parts.name.best()[0], parts.start.best()[0], parts.end.best()[0], strand,
                     block_columns(names)};
}

std::string_view one_based_format_of(const io::Heading& names) {
  if (names.starts_with({"geneid", "chr", "start", "end", "strand"})) return "SAF";
  if (names.has({"source"}) && names.has({"type", "feature"})) return "GFF";
  if (names.has({"seqnames"})) return "GRanges";
  if (names.has({"hugosymbol"}) && names.has({"startposition"})) return "MAF";
  // Its web page has captions, and biomaRt the names of attributes. None is a bare "start".
  const bool is_biomart =
      names.has({"chromosomescaffoldname", "genestartbp", "exonchromstart"}) ||
      (names.has({"chromosomename", "chrname"}) && !names.has({"start", "startbp", "txstart"}));
  return is_biomart ? "BioMart" : "";
}

constexpr std::size_t kThickStartColumn = 6;
constexpr std::array<std::size_t, 3> kBlockColumns{9, 10, 11};

std::optional<std::uint64_t> take_listed(std::string_view& list) {
  const std::string_view item = list.substr(0, list.find(','));
  list.remove_prefix(std::min(item.size() + 1, list.size()));
  return io::parse_number<std::uint64_t>(io::trim(item));
}

bool is_list_of_numbers(std::string_view field) {
  return field.find(',') != std::string_view::npos && io::starts_with_digit(field);
}

/// A list may have one item, or have lost its commas in a spreadsheet. The columns before it then
/// tell BED12 from a table of counts: a strand, and a thick part that lies inside the interval.
bool has_strand_and_thick_part(const io::Row& row, const IntervalColumns& columns) {
  const std::string_view strand = row.trimmed(columns.strand);
  const std::array places{row.whole_number(columns.start), row.whole_number(kThickStartColumn),
                          row.whole_number(kThickStartColumn + 1), row.whole_number(columns.end)};
  return (strand == "+" || strand == "-" || strand == ".") && std::ranges::is_sorted(places);
}

/// The first value of `key` in "KEY=VALUE,VALUE;...". Empty if it has none, or ".".
std::string_view value_of(std::string_view key, std::string_view list) {
  for (auto place = list.find(key); place < list.size(); place = list.find(key, place + 1)) {
    const std::string_view before = io::trim(list.substr(0, place));
    const std::string_view after = list.substr(place + key.size());
    if (!(before.empty() || before.ends_with(';')) || !after.starts_with('=')) continue;
    const std::string_view value = io::trim(after.substr(1, after.find_first_of(";,") - 1));
    return value == "." ? "" : value;
  }
  return "";
}

std::int64_t number_of(std::string_view key, std::string_view value, std::int64_t least) {
  const auto number = io::parse_number<std::int64_t>(value);
  if (number && *number >= least) return *number;
  throw io::BadRow(fmt::format("{} must be a whole number, not {}", key, runtime::quoted(value)));
}

/// An insertion's SVLEN is the length of what it adds, which is not in the genome.
bool spans_its_length(std::string_view allele) {
  return std::ranges::any_of(std::array{"<DEL", "<DUP", "<INV", "<CNV"},
                             [&](const char* kind) { return allele.starts_with(kind); });
}

}  // namespace

bool IntervalHeading::states_length(const io::Row& record, std::uint64_t length) const {
  return std::ranges::any_of(
      lengths, [&](std::size_t column) { return record.whole_number(column) == length; });
}

std::string IntervalHeading::why_from_one(const io::Row& record, std::uint64_t length) const {
  if (states_length(record, length)) return "";
  if (states_length(record, length + 1)) {
    return "the length is end - start + 1, so this table counts from 1";
  }
  if (one_based_format.empty()) return "";
  return fmt::format("the heading is that of {}, which counts from 1", one_based_format);
}

void IntervalHeading::require_columns(std::size_t usual_start) const {
  if (columns || start == usual_start || (is_numbered && problem.empty())) return;
  throw io::BadRow(
      fmt::format("the heading {}; name one column each chrom, start and end", problem));
}

std::optional<IntervalHeading> IntervalHeading::of(const io::Row& row, bool by_names) {
  std::size_t indent = 0;
  while (indent < row.size() && row.trimmed(indent).empty()) ++indent;
  if (by_names && row.is_numbered_heading()) {
    return IntervalHeading{
        .size = row.filled_size(),
        .is_numbered = true,
        .problem = indent > 0 ? "only numbers the columns, after one of row names" : ""};
  }
  for (std::size_t column = indent + 1; column < indent + 5; ++column) {
    // Past the end, a column may be named for a sample or a time.
    if (io::starts_with_digit(row.trimmed(column)) && (!by_names || column < indent + 3)) {
      return std::nullopt;
    }
  }
  const io::Heading names(row);
  const Parts parts(names);
  IntervalHeading heading{.size = row.filled_size(), .is_comment = row[0].starts_with('#')};
  if (heading.is_comment &&
      (parts.name.best().empty() || parts.start.best().empty() || parts.end.best().empty()))
    return std::nullopt;
  if (by_names) choose_columns(names, parts, heading);
  heading.lengths = names.find({"length", "len", "width", "size"});
  heading.one_based_format = one_based_format_of(names);
  if (heading.columns) return heading;

  heading.size -= std::min(indent, heading.size);
  const Columns starts = names.find({}, {"start", "begin", "from", "pos"});
  const auto start = std::ranges::upper_bound(starts, indent);
  const bool has_start = start != starts.end() && *start < indent + 5 &&
                         !io::starts_with_digit(row.trimmed(indent + 3)) &&
                         !io::starts_with_digit(row.trimmed(indent + 4));
  const bool has_length_for_end = by_names && std::ranges::count(heading.lengths, indent + 2) > 0;
  if (has_start && !has_length_for_end) heading.start = *start - indent;
  if (has_start || (by_names && !parts.start.hinted.empty() && !parts.name.hinted.empty())) {
    return heading;
  }
  return std::nullopt;
}

std::uint64_t BlockLists::count_in(const io::Row& row, const IntervalColumns& columns) {
  if (row.size() <= kBlockColumns.front() || !columns.start_as_in_bed()) return 0;
  return row.whole_number(kBlockColumns.front()).value_or(0);
}

std::optional<BlockLists> BlockLists::of(const io::Row& row, const IntervalColumns& columns) {
  if (!columns.blocks && (row.size() <= kBlockColumns.back() || !columns.start_as_in_bed())) {
    return std::nullopt;
  }
  const auto [count, sizes, starts] = columns.blocks.value_or(kBlockColumns);
  const BlockLists lists{row.whole_number(count).value_or(0), row.trimmed(sizes),
                         row.trimmed(starts)};
  const bool is_bed12 = columns.blocks ||
                        (is_list_of_numbers(lists.sizes) && is_list_of_numbers(lists.starts)) ||
                        has_strand_and_thick_part(row, columns);
  return lists.count > 0 && is_bed12 ? std::optional(lists) : std::nullopt;
}

bool BlockLists::append_to(std::vector<Region>& blocks, const Region& whole) const {
  const std::uint64_t length = whole.end - whole.begin;
  std::uint64_t free_from = 0;
  BlockLists left = *this;
  for (; left.count > 0; --left.count) {
    const auto size = take_listed(left.sizes);
    const auto start = take_listed(left.starts);
    if (!size || !start || *start < free_from || *start > length || *size > length - *start)
      return false;
    free_from = *start + *size;
    blocks.push_back({whole.sequence, whole.begin + *start, whole.begin + free_from});
  }
  return left.sizes.empty() && left.starts.empty();
}

std::string_view plain_digits(std::string_view field) {
  std::string_view digits = io::trim(field);
  if (digits.starts_with('+')) digits.remove_prefix(1);
  while (digits.size() > 1 && digits.front() == '0') digits.remove_prefix(1);
  return digits;
}

void refuse_position(std::string_view typed, std::string_view role, std::uint64_t least) {
  throw io::BadRow(fmt::format("the {} must be a whole number from {} to 2^63 - 1, not {}", role,
                               least, runtime::quoted(typed)));
}

std::string without_percent_escapes(std::string_view name) {
  std::string plain;
  for (; !name.empty(); name.remove_prefix(1)) {
    unsigned char byte = name.front();
    if (unsigned char coded = 0;
        byte == '%' && name.size() >= 3 &&
        std::from_chars(name.data() + 1, name.data() + 3, coded, 16).ptr == name.data() + 3) {
      byte = coded;
      name.remove_prefix(2);
    }
    plain += io::is_space(static_cast<char>(byte)) ? ' ' : static_cast<char>(byte);
  }
  return plain;
}

std::vector<std::string> attribute_values(std::string_view attributes, std::string_view key) {
  while (!(attributes = io::trim(attributes)).empty()) {
    std::size_t at = 0;
    while (at < attributes.size() && attributes[at] != '=' && attributes[at] != ';' &&
           attributes[at] != '"' && !io::is_space(attributes[at]))
      ++at;
    const bool is_wanted = attributes.substr(0, at) == key;
    std::string_view rest = io::trim(attributes.substr(at));
    const bool is_gff3 = rest.starts_with('=');
    if (is_gff3) rest = io::trim(rest.substr(1));
    // Between quotes, a semicolon is part of the value.
    const std::size_t closing = rest.starts_with('"') ? rest.find('"', 1) : std::string_view::npos;
    const bool is_quoted = closing != std::string_view::npos;
    const std::size_t end = std::min(rest.find(';', is_quoted ? closing : 0), rest.size());
    attributes = rest.substr(std::min(end + 1, rest.size()));
    const std::string_view value =
        io::trim(is_quoted ? rest.substr(1, closing - 1) : rest.substr(0, end));
    if (!is_wanted || value.empty()) continue;
    if (!is_gff3 || is_quoted) return {std::string(value)};
    std::vector<std::string> values;
    for (const std::string_view each : io::split(value, ','))
      if (!io::trim(each).empty()) values.push_back(without_percent_escapes(io::trim(each)));
    return values;
  }
  return {};
}

bool marks_circular(const io::Row& feature) {
  return io::equal_ignoring_case(value_of("Is_circular", feature.trimmed(8)), "true");
}

std::optional<std::uint64_t> stated_end(const io::Row& variant, std::uint64_t position) {
  const std::string_view info = variant.trimmed(7);
  if (const std::string_view end = value_of("END", info); !end.empty()) {
    // Some callers give a translocation an END on its other sequence.
    const std::string_view other = value_of("CHR2", info);
    if (!other.empty() && other != variant.trimmed(0)) return std::nullopt;
    return number_of("END", end, 0);
  }
  if (!spans_its_length(variant.trimmed(4))) return std::nullopt;
  const std::string_view length = value_of("SVLEN", info);
  if (length.empty()) return std::nullopt;
  const std::int64_t change = number_of("SVLEN", length, -INT64_MAX);
  return position + static_cast<std::uint64_t>(std::max(change, -change));
}

}  // namespace accrue::count
