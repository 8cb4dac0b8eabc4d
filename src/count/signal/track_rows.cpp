#include "count/signal/track_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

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
      most_held_(std::max<std::uint64_t>(
          job.budget().left() / 2 / (sizeof(NumberedRow) + sizeof(TrackItem)), kItemsPerBlock)),
      held_(job.budget()) {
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
  if (begin < end) hold({sequence, {begin, end, row.value}, line});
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
  const auto [earlier, later] = std::minmax(first.line, next.line);
  throw InputError(
      source_, later,
      fmt::format("this row overlaps the one on line {}, so base {} of {} has two values", earlier,
                  next.item.begin, runtime::quoted(sizes_[next.sequence].name)));
}

std::shared_ptr<const TrackBlocks> TrackRows::finish_in_memory() {
  sort_held();
  BlockListBuilder list(job_.budget());
  GrowingArray<TrackItem> items(job_.budget());
  for (const NumberedRow& row : held_.span()) {
    list.add(row.sequence, row.item);
    items.push_back(row.item);
  }
  return item_table(std::move(list).finish(sizes_.size()), Section::of(std::move(items)));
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
  auto blocks = spool_ ? finish_in_spool() : finish_in_memory();
  held_.release();
  return {{source_, sequence_list_of(sizes_, source_, job_.budget()), has_lengths_},
          std::move(blocks)};
}

}  // namespace accrue::count
