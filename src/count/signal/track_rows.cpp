#include "count/signal/track_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "accrue/error.hpp"
#include "count/intervals/sequence_finder.hpp"
#include "count/signal/item_table.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {

TrackRows::TrackRows(std::string source, std::optional<Reference> known, runtime::Job& job)
    : source_(std::move(source)),
      job_(job),
      known_(std::move(known)),
      met_(job.budget()),
      most_held_(std::max<std::uint64_t>(
          job.budget().left() / 2 / (sizeof(NumberedRow) + sizeof(TrackItem)), kItemsPerBlock)),
      held_(job.budget()) {}

std::string_view TrackRows::name_of(std::size_t sequence) const {
  return known_ ? known_->sequences.names().at(sequence) : met_.name(sequence);
}

std::size_t TrackRows::sequence_named(std::string_view name, std::uint64_t line) {
  if (name == last_name_) return last_named_;
  last_name_ = name;
  if (!known_) return last_named_ = met_.number_of(name);
  if (const auto found = known_->sequences.names().find(name)) return last_named_ = *found;
  throw InputError(source_, line, SequenceFinder(*known_, job_.budget()).why_unknown(name));
}

void TrackRows::add(const TrackRow& row, std::uint64_t line) {
  const auto& [sequence, begin, end] = row.region;
  if (sequence >= sequence_count())
    throw InputError(source_, line, "there is no sequence of that number");
  if (begin >= end) {
    throw InputError(source_, line,
                     begin > end ? "the start is after the end"
                                 : "this row is empty, since its start is its end; if the rows "
                                   "count from 1, subtract 1 from every start");
  }
  if (!known_) {
    met_.length(sequence) = std::max(met_.length(sequence), end);
  } else if (end > limit(sequence)) {
    throw InputError(source_, line,
                     fmt::format("this row ends at {}, past the end of {}, whose length is {}", end,
                                 runtime::quoted(name_of(sequence)), limit(sequence)));
  }
  hold({sequence, {begin, end, row.value}, line});
}

void TrackRows::hold(const NumberedRow& row) {
  if (held_.size() == most_held_) spool_held();
  held_.push_back(row);
}

void TrackRows::sort_held() {
  const std::span rows(held_.data(), held_.size());
  if (!std::ranges::is_sorted(rows, {}, &NumberedRow::place)) {
    std::ranges::sort(rows, {}, &NumberedRow::place);
  }
  for (std::size_t at = 1; at < rows.size(); ++at) require_apart(rows[at - 1], rows[at]);
}

void TrackRows::spool_held() {
  if (!spool_) spool_ = std::make_shared<RowSpool>(job_.budget());
  sort_held();
  spool_->add(held_.span());
  held_.shorten_to(0);
}

void TrackRows::require_apart(const NumberedRow& first, const NumberedRow& next) const {
  if (first.sequence != next.sequence || first.item.end <= next.item.begin) return;
  if (next.line == kNoLine) {
    throw InputError(fmt::format(
        "the intervals {}-{} and {}-{} of {} overlap, but a bigWig has one value for each base",
        first.item.begin, first.item.end, next.item.begin, next.item.end,
        runtime::quoted(name_of(next.sequence))));
  }
  const auto [earlier, later] = std::minmax(first.line, next.line);
  throw InputError(
      source_, later,
      fmt::format("this row overlaps the one on line {}, so base {} of {} has two values", earlier,
                  next.item.begin, runtime::quoted(name_of(next.sequence))));
}

std::shared_ptr<const TrackBlocks> TrackRows::finish_in_memory() {
  sort_held();
  BlockListBuilder list(job_.budget());
  GrowingArray<TrackItem> items(job_.budget());
  for (const NumberedRow& row : held_.span()) {
    list.add(row.sequence, row.item);
    items.push_back(row.item);
  }
  return item_table(std::move(list).finish(sequence_count()), Section::of(std::move(items)));
}

std::shared_ptr<const TrackBlocks> TrackRows::finish_in_spool() {
  spool_held();
  if (spool_->sort_blocks()) return spool_;
  // The merge needs the memory, and its rows come in order.
  held_.release();
  most_held_ = kItemsPerBlock;
  const std::shared_ptr<const RowSpool> tangled = std::exchange(spool_, nullptr);
  std::optional<NumberedRow> last;
  tangled->for_each_in_order(job_, [&](const NumberedRow& row) {
    if (last) require_apart(*last, row);
    hold(last.emplace(row));
  });
  spool_held();
  return spool_;
}

TrackData TrackRows::finish() && {
  if (held_.size() == 0) job_.warn(source_ + " holds no values");
  // Each sequence has blocks of its own, which outweigh its rows if those are few.
  constexpr std::uint64_t kBytesPerBlock = 128;
  const std::uint64_t bytes_in_memory =
      sizeof(TrackItem) * held_.size() + kBytesPerBlock * std::min(sequence_count(), held_.size());
  const bool fits = !spool_ && bytes_in_memory <= job_.budget().left() / 2;
  auto blocks = fits ? finish_in_memory() : finish_in_spool();
  held_.release();
  if (known_) return {{source_, known_->sequences}, std::move(blocks)};
  return {{source_, std::move(met_).finish(source_).sequences, false}, std::move(blocks)};
}

}  // namespace accrue::count
