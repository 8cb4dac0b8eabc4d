// Rows that are too many for memory are spooled, in blocks, to a temporary file. A row there is
//
//     the bases since the last row   its length   the lines since the last row   its value
//
// with seven bits of each whole number to a byte, so that it mostly takes 11 bytes.
#include "count/track/track_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <functional>
#include <span>
#include <vector>

#include "accrue/error.hpp"
#include "count/genome/genome_data.hpp"
#include "count/genome/sequences.hpp"
#include "count/track/item_table.hpp"
#include "io/files/scratch_file.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {

/// It serves as TrackBlocks once its blocks are in order and apart. Every call may throw IoError.
class RowSpool final : public TrackBlocks {
 public:
  explicit RowSpool(runtime::MemoryBudget& budget) : entries_(budget) {}

  /// These rows are in order and apart, but may lie among those that were added before.
  void add(std::span<const NumberedRow> rows);

  /// Ends the adding. Returns whether the blocks are apart, as they are if each sequence's rows
  /// came in order.
  [[nodiscard]] bool sort_blocks();
  /// Merges the sorted blocks, holding only those that overlap the row in hand.
  void for_each_in_order(const runtime::Job& job,
                         const std::function<void(const NumberedRow&)>& visit) const;

  [[nodiscard]] std::unique_ptr<Reader> reader() const override;
  [[nodiscard]] std::uint64_t memory_size() const override { return entries_.span().size_bytes(); }

 private:
  struct Entry {
    [[nodiscard]] auto place() const { return std::tuple(sequence, block.bases.begin); }

    std::size_t sequence;
    Block block;
  };

  /// Calls `take(item, line)` for each row of the block, whose bytes go through `bytes`.
  void unpack(const Block& block, std::string& bytes, const auto& take) const;

  io::ScratchFile file_;
  runtime::GrowingArray<Entry> entries_;
};

namespace {

/// Each sequence has blocks of its own, which outweigh its rows if those are few.
constexpr std::uint64_t kBytesPerBlock = 128;

/// As many as take half of the `room` that those blocks are likely to leave.
std::size_t rows_to_hold(std::uint64_t room, std::uint64_t sequences) {
  room -= std::min(kBytesPerBlock * sequences, room - room / 8);
  return std::max<std::uint64_t>(room / 2 / (sizeof(NumberedRow) + sizeof(TrackItem)),
                                 kItemsPerBlock);
}

void put_short_number(std::uint64_t number, std::string& bytes) {
  for (; number >= 0x80; number >>= 7) bytes += static_cast<char>(number | 0x80);
  bytes += static_cast<char>(number);
}

std::uint64_t take_short_number(const char*& at) {
  std::uint64_t number = 0;
  for (int shift = 0;; shift += 7) {
    const auto byte = static_cast<unsigned char>(*at++);
    number |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) return number;
  }
}

}  // namespace

void RowSpool::add(std::span<const NumberedRow> rows) {
  std::string bytes;
  while (!rows.empty()) {
    const std::size_t sequence = rows.front().sequence;
    const std::uint64_t begin = rows.front().item.begin;
    std::uint64_t end = begin;
    std::uint64_t line = 0;
    std::size_t count = 0;
    bytes.clear();
    for (; count < std::min(rows.size(), kItemsPerBlock) && rows[count].sequence == sequence;
         ++count) {
      const TrackItem& item = rows[count].item;
      put_short_number(item.begin - std::exchange(end, item.end), bytes);
      put_short_number(item.end - item.begin, bytes);
      put_short_number(rows[count].line - std::exchange(line, rows[count].line), bytes);
      bytes.append(reinterpret_cast<const char*>(&item.value), sizeof item.value);
    }
    entries_.push_back({sequence, {{begin, end}, file_.append(bytes), bytes.size()}});
    rows = rows.subspan(count);
  }
}

void RowSpool::unpack(const Block& block, std::string& bytes, const auto& take) const {
  bytes.resize(block.size);
  file_.read(block.offset, bytes);
  TrackItem item{0, block.bases.begin, 0};
  std::uint64_t line = 0;
  for (const char* at = bytes.data(); at < bytes.data() + bytes.size(); at += sizeof item.value) {
    item.begin = item.end + take_short_number(at);
    item.end = item.begin + take_short_number(at);
    line += take_short_number(at);
    std::memcpy(&item.value, at, sizeof item.value);
    take(item, line);
  }
}

bool RowSpool::sort_blocks() {
  const std::span entries(entries_.data(), entries_.size());
  std::ranges::sort(entries, {}, &Entry::place);
  const auto overlap = [](const Entry& first, const Entry& next) {
    return first.sequence == next.sequence && first.block.bases.end > next.block.bases.begin;
  };
  return std::ranges::adjacent_find(entries, overlap) == entries.end();
}

void RowSpool::for_each_in_order(const runtime::Job& job,
                                 const std::function<void(const NumberedRow&)>& visit) const {
  // A heap of the blocks in hand, each with its rows that are left, last first.
  std::vector<std::vector<NumberedRow>> open;
  const auto is_later = [](const auto& one, const auto& other) {
    return one.back().place() > other.back().place();
  };
  const auto visit_while = [&](const auto& is_due) {
    while (!open.empty() && is_due(open.front().back())) {
      std::ranges::pop_heap(open, is_later);
      visit(open.back().back());
      open.back().pop_back();
      open.back().empty() ? open.pop_back() : void(std::ranges::push_heap(open, is_later));
    }
  };
  std::string bytes;
  std::uint64_t done = 0;
  for (const Entry& entry : entries_.span()) {
    job.report({"blocks", done++, entries_.size()});
    visit_while([&](const NumberedRow& row) {
      return std::tuple(row.sequence, row.item.begin) < entry.place();
    });
    job.budget().require((open.size() + 1) * kItemsPerBlock * sizeof(NumberedRow));
    std::vector<NumberedRow>& rows = open.emplace_back();
    unpack(entry.block, bytes, [&](const TrackItem& item, std::uint64_t line) {
      rows.push_back({entry.sequence, item, line});
    });
    std::ranges::reverse(rows);
    std::ranges::push_heap(open, is_later);
  }
  visit_while([](const NumberedRow& /*row*/) { return true; });
}

std::unique_ptr<TrackBlocks::Reader> RowSpool::reader() const {
  struct Unpacker final : Reader {
    explicit Unpacker(const RowSpool& owner) : spool(owner) {}
    std::vector<Block> touching(std::size_t sequence, std::span<const BaseRange> wanted) override {
      const auto own =
          std::ranges::equal_range(spool.entries_.span(), sequence, {}, &Entry::sequence);
      std::vector<Block> blocks;
      for_each_touching(
          0, own.size(), wanted, [&](std::size_t at) { return own[at].block.bases; },
          [&](std::size_t at) { blocks.push_back(own[at].block); });
      return blocks;
    }
    std::span<const TrackItem> items(std::size_t /*sequence*/, const Block& block) override {
      found.clear();
      spool.unpack(block, bytes,
                   [&](const TrackItem& item, std::uint64_t /*line*/) { found.push_back(item); });
      return found;
    }
    const RowSpool& spool;
    std::string bytes;
    std::vector<TrackItem> found;
  };
  return std::make_unique<Unpacker>(*this);
}

TrackRows::TrackRows(std::string source, std::optional<Reference> known, runtime::Job& job,
                     std::size_t most_held)
    : source_(std::move(source)),
      job_(job),
      known_(std::move(known)),
      met_(job.budget()),
      most_held_(std::min(
          most_held, rows_to_hold(job.budget().left(), known_ ? known_->sequences.size() : 0))),
      held_(job.budget()) {}

std::string_view TrackRows::name_of(std::size_t sequence) const {
  return known_ ? known_->sequences.names().at(sequence) : met_.name(sequence);
}

std::size_t TrackRows::sequence_named(std::string_view name, std::uint64_t line) {
  if (name == last_name_) return last_named_;
  last_name_ = name;
  if (!known_) return last_named_ = met_.number_of(name);
  if (const auto found = known_->sequences.match(name)) {
    if (name != name_of(*found) && !std::exchange(has_respelled_, true))
      job_.warn(fmt::format("{}:{}: {}", source_, line, respelling(name, *known_, *found)));
    return last_named_ = *found;
  }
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

void TrackRows::add_interval(const Region& region, std::optional<double> value) {
  if (!value) return;
  for (const Region& part : cut_at_origin(region, limit(region.sequence))) {
    if (part.begin < part.end) add({part, *value}, kNoLine);
  }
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
  runtime::GrowingArray<TrackItem> items(job_.budget());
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
  const std::shared_ptr<const RowSpool> overlapping = std::exchange(spool_, nullptr);
  std::optional<NumberedRow> last;
  overlapping->for_each_in_order(job_, [&](const NumberedRow& row) {
    if (last) require_apart(*last, row);
    hold(last.emplace(row));
  });
  spool_held();
  return spool_;
}

TrackData TrackRows::finish() && {
  if (held_.size() == 0) job_.warn(source_ + " holds no values");
  const std::uint64_t bytes_in_memory =
      sizeof(TrackItem) * held_.size() + kBytesPerBlock * std::min(sequence_count(), held_.size());
  const bool fits = !spool_ && bytes_in_memory <= job_.budget().left() / 2;
  auto blocks = fits ? finish_in_memory() : finish_in_spool();
  held_.release();
  if (known_) return {{source_, known_->sequences}, std::move(blocks)};
  Reference met = std::move(met_).finish(source_);
  met.has_lengths = met.is_complete = false;
  return {std::move(met), std::move(blocks)};
}

}  // namespace accrue::count
