#include "count/tables/bigwig_column.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "accrue/error.hpp"
#include "count/signal/bigwig_writer.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {

BigWigColumn::BigWigColumn(const Reference& reference, runtime::Job& job)
    : job_(job), rows_("the bigWig", reference, job) {
  reference.require_lengths("a bigWig needs");
}

void BigWigColumn::add(const Interval& interval, std::optional<double> value) {
  if (!value) return;
  const auto [sequence, begin, end] = interval.region;
  // On a circular sequence it may go on from the start.
  const std::uint64_t length = rows_.limit(sequence);
  if (begin < length)
    rows_.add({{sequence, begin, std::min(end, length)}, *value}, TrackRows::kNoLine);
  if (end > length)
    rows_.add({{sequence, std::max(begin, length) - length, end - length}, *value},
              TrackRows::kNoLine);
}

void BigWigColumn::write(std::ostream& out) && {
  send_bigwig(out, std::move(rows_).finish(), job_);
}

void require_one_column(bool is_bigwig, bool is_one_column) {
  if (!is_bigwig || is_one_column) return;
  throw InputError("a bigWig holds one column, which must be chosen as for bedGraph");
}

std::size_t column_number(std::string_view name, std::span<const std::string_view> columns) {
  const auto found = std::ranges::find(columns, name);
  if (found != columns.end()) return found - columns.begin();
  throw InputError(fmt::format("there is no column {}; there are {}", runtime::quoted(name),
                               fmt::join(columns, ", ")));
}

std::vector<std::string_view> table_extensions(bool is_one_column) {
  if (!is_one_column) return {"*", ".tsv", ".bed"};
  return {"*", ".tsv", ".bed", ".bw", ".bigwig", ".bedgraph", ".bg", ".bdg"};
}

bool names_bigwig(const std::filesystem::path& path) {
  const std::string_view format = io::format_named(path, table_extensions(true));
  return format == ".bw" || format == ".bigwig";
}

}  // namespace accrue::count
