#include "count/signal/row_spool.hpp"

#include <algorithm>
#include <cstring>
#include <string>
#include <utility>

namespace accrue::count {
namespace {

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

std::vector<TrackBlocks::Block> RowSpool::touching(std::size_t sequence,
                                                   std::span<const Stretch> wanted) const {
  const auto own = std::ranges::equal_range(entries_.span(), sequence, {}, &Entry::sequence);
  std::vector<Block> found;
  for_each_touching(
      0, own.size(), wanted, [&](std::size_t at) { return own[at].block.bases; },
      [&](std::size_t at) { found.push_back(own[at].block); });
  return found;
}

std::unique_ptr<TrackBlocks::Reader> RowSpool::reader() const {
  struct Unpacker final : Reader {
    explicit Unpacker(const RowSpool& owner) : spool(owner) {}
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

}  // namespace accrue::count
