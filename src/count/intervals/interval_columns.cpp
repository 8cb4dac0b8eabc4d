#include "count/intervals/interval_columns.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/table_reader.hpp"
#include "io/text.hpp"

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

/// Sets the columns, or else the shortcoming.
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
    heading.shortcoming = best.empty() ? fmt::format("names no column for the {}", part->role)
                                       : fmt::format("has columns {} and {} for the {}",
                                                     best[0] + 1, best[1] + 1, part->role);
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
  if (columns || start == usual_start || (is_numbered && shortcoming.empty())) return;
  throw io::BadRow(
      fmt::format("the heading {}; name one column each chrom, start and end", shortcoming));
}

std::optional<IntervalHeading> IntervalHeading::of(const io::Row& row, bool by_names) {
  std::size_t indent = 0;
  while (indent < row.size() && row.trimmed(indent).empty()) ++indent;
  if (by_names && row.is_numbered_heading()) {
    return IntervalHeading{
        .size = row.filled_size(),
        .is_numbered = true,
        .shortcoming = indent > 0 ? "only numbers the columns, after one of row names" : ""};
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

}  // namespace accrue::count
