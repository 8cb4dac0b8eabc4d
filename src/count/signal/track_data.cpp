#include "count/signal/track_data.hpp"

#include <algorithm>

#include "accrue/error.hpp"
#include "count/signal/bigwig_reader.hpp"
#include "count/signal/item_table.hpp"
#include "count/signal/text_track.hpp"

namespace accrue::count {

bool overlaps(std::span<const Stretch> wanted, Stretch bases) {
  const auto next = std::ranges::upper_bound(wanted, bases.begin, {}, &Stretch::end);
  return next != wanted.end() && next->begin < bases.end;
}

TrackData TrackData::read(io::Input input, std::span<const SequenceSize> sizes, runtime::Job& job) {
  if (SavedIndex::is_in(input)) {
    SavedIndex file(std::move(input), job);
    return open_track(file);
  }
  if (has_signature(input, kBigWigSignature)) return open_bigwig(std::move(input), job);
  return read_text_track(std::move(input), sizes, job);
}

void TrackData::for_each_block(std::size_t sequence, const runtime::Job& job,
                               const std::function<void(std::span<const TrackItem>)>& visit) const {
  const auto reader = blocks->reader();
  for (const auto& block : blocks->touching(sequence, std::array{Stretch{0, UINT64_MAX}})) {
    job.report({"bases", sequences.place_of(sequence).start + block.bases.begin,
                sequences.total_length()});
    visit(reader->items(sequence, block));
  }
  blocks->require_unchanged();
}

SequenceList sequence_list_of(std::span<const SequenceSize> sizes, const std::string& source,
                              runtime::MemoryBudget& budget) {
  SequenceList::Builder list(Naming::kFullHeader, budget);
  std::uint64_t total = 0;
  for (const auto& [name, length] : sizes) {
    try {
      list.add(name, total);
    } catch (const InputError& error) {
      throw InputError(source + ": " + error.what());
    }
    if (length > INT64_MAX - total)
      throw LimitError(source + ": the sequences have 2^63 bases or more");
    total += length;
  }
  return std::move(list).finish(total);
}

std::vector<SequenceSize> sizes_of(const Reference& reference) {
  std::vector<SequenceSize> sizes;
  sizes.reserve(reference.sequences.size());
  for (std::size_t at = 0; at < reference.sequences.size(); ++at) {
    sizes.push_back({std::string(reference.sequences.names().at(at)), reference.length(at)});
  }
  reference.sequences.names().require_unchanged();
  return sizes;
}

}  // namespace accrue::count
