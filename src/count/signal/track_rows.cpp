#include "count/signal/track_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "accrue/error.hpp"
#include "count/intervals/sequence_finder.hpp"
#include "count/signal/item_table.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {

TrackRows::TrackRows(std::string source, std::span<const SequenceSize> sizes, runtime::Job& job)
    : source_(std::move(source)),
      job_(job),
      has_lengths_(!sizes.empty()),
      sizes_(sizes.begin(), sizes.end()),
      names_(job.budget()),
      rows_(job.budget()) {
  static_cast<void>(sequence_list_of(sizes, "the sizes", job.budget()));
  for (const SequenceSize& size : sizes) names_.add(size.name);
}

std::size_t TrackRows::sequence_named(std::string_view name, std::uint64_t line) {
  if (last_named_ < sizes_.size() && sizes_[last_named_].name == name) return last_named_;
  last_named_ = names_.add(name);
  if (last_named_ < sizes_.size()) return last_named_;
  if (has_lengths_) {
    const Reference known{"the sizes", sequence_list_of(sizes_, source_, job_.budget())};
    throw InputError(source_, line, SequenceFinder(known, job_.budget()).why_unknown(name));
  }
  job_.budget().acquire(2 * (sizeof(SequenceSize) + name.size()));
  sizes_.push_back({std::string(name)});
  return last_named_;
}

void TrackRows::add(const TrackRow& row, std::uint64_t line) {
  const auto& [sequence, begin, end] = row.region;
  if (sequence >= sizes_.size())
    throw InputError(source_, line, "there is no sequence of that number");
  if (begin > end) throw InputError(source_, line, "the start is after the end");
  if (!std::isfinite(row.value)) throw InputError(source_, line, "the value is no finite number");
  auto& [name, length] = sizes_[sequence];
  if (has_lengths_ && end > length) {
    throw InputError(source_, line,
                     fmt::format("this row ends at {}, past the end of {}, whose length is {}", end,
                                 runtime::quoted(name), length));
  }
  length = std::max(length, end);
  if (begin < end) rows_.push_back({row, line});
}

TrackData TrackRows::finish() && {
  const std::span rows(rows_.data(), rows_.size());
  if (sizes_.empty()) job_.warn(source_ + " holds no values");
  const auto place = [](const Numbered& each) {
    return std::tuple(each.row.region.sequence, each.row.region.begin, each.line);
  };
  if (!std::ranges::is_sorted(rows, {}, place)) std::ranges::sort(rows, {}, place);
  ItemTableBuilder table(job_.budget());
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const auto& [sequence, begin, end] = rows[at].row.region;
    if (at > 0 && rows[at - 1].row.region.sequence == sequence &&
        rows[at - 1].row.region.end > begin) {
      const auto [earlier, later] = std::minmax(rows[at - 1].line, rows[at].line);
      throw InputError(
          source_, later,
          fmt::format("this row overlaps the one on line {}, so base {} of {} has two values",
                      earlier, begin, runtime::quoted(sizes_[sequence].name)));
    }
    table.add(sequence, {begin, end, rows[at].row.value});
  }
  rows_.release();
  return std::move(table).finish(
      {source_, sequence_list_of(sizes_, source_, job_.budget()), has_lengths_});
}

}  // namespace accrue::count
