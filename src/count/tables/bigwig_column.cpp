#include "count/tables/bigwig_column.hpp"

#include <utility>

#include "accrue/error.hpp"
#include "count/signal/bigwig_writer.hpp"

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

TableFormats::TableFormats(const std::filesystem::path& path, bool is_one_column) {
  if (is_one_column) allowed.insert(allowed.end(), {".bedgraph", ".bg", ".bdg"});
  const std::string_view format = io::format_named(path, allowed);
  is_bigwig = format == ".bw" || format == ".bigwig";
}

}  // namespace accrue::count
