#include "count/storage/string_table.hpp"

#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "accrue/error.hpp"

namespace accrue::count {
namespace {

std::uint64_t hash_of(std::string_view text) { return XXH3_64bits(text.data(), text.size()); }

}  // namespace

StringTable::Builder::Builder(runtime::MemoryBudget& budget)
    : offsets_(budget), bytes_(budget), slots_(budget) {
  offsets_.push_back(0);
  slots_.push_back(0);
}

std::uint32_t StringTable::Builder::add(std::string_view text) {
  std::uint32_t& slot = slots_[slot_for(text)];
  if (slot != 0) return slot - 1;
  if (size() == INT32_MAX) throw LimitError("there are more than 2^31 - 1 words or sequences");
  bytes_.append(text);
  offsets_.push_back(bytes_.size());
  slot = size();
  if (2 * size() > slots_.size()) double_slots();
  return size() - 1;
}

StringTable StringTable::Builder::finish() && {
  return {Section::of(std::move(offsets_)), Section::of(std::move(bytes_)),
          Section::of(std::move(slots_))};
}

void StringTable::Builder::discard() && {
  offsets_.release();
  bytes_.release();
  slots_.release();
}

std::string_view StringTable::Builder::at(std::uint32_t number) const {
  return {bytes_.data() + offsets_.data()[number], bytes_.data() + offsets_.data()[number + 1]};
}

std::optional<std::uint32_t> StringTable::Builder::find(std::string_view text) const {
  const std::uint32_t slot = slots_[slot_for(text)];
  return slot == 0 ? std::nullopt : std::optional(slot - 1);
}

std::size_t StringTable::Builder::slot_for(std::string_view text) const {
  for (std::uint64_t hash = hash_of(text);; ++hash) {
    const std::size_t place = hash & (slots_.size() - 1);
    if (slots_[place] == 0 || at(slots_[place] - 1) == text) return place;
  }
}

void StringTable::Builder::double_slots() {
  slots_.extend(slots_.size());
  std::fill_n(slots_.data(), slots_.size(), 0);
  for (std::uint32_t number = 0; number < size(); ++number)
    slots_[slot_for(at(number))] = number + 1;
}

StringTable::StringTable(Section offsets, Section bytes, Section slots)
    : offsets_(std::move(offsets)),
      bytes_(std::move(bytes)),
      slots_(std::move(slots)),
      size_(offsets_.size<std::uint64_t>() - 1) {
  slots_.require(std::has_single_bit(slots_.size<std::uint32_t>()) &&
                 size_ < slots_.size<std::uint32_t>());
}

// Braces, unlike parentheses, take the sections in order.
StringTable::StringTable(SectionSource& file)
    : StringTable{file.next(), file.next(), file.next()} {}

void StringTable::add_sections(std::vector<Section>& sections) const {
  sections.insert(sections.end(), {offsets_, bytes_, slots_});
}

std::string_view StringTable::at(std::uint64_t number) const {
  const auto bounds = offsets_.read<std::uint64_t>(number, 2);
  const auto text = bytes_.read<char>(bounds[0], bounds[1] - bounds[0]);
  return {text.data(), text.size()};
}

std::optional<std::uint32_t> StringTable::find(std::string_view text) const {
  const std::uint64_t slots = slots_.size<std::uint32_t>();
  const std::uint64_t first = hash_of(text);
  for (std::uint64_t probe = 0; probe < slots; ++probe) {
    const auto slot = slots_.at<std::uint32_t>((first + probe) & (slots - 1));
    if (slot == 0) break;
    if (at(slot - 1) == text) return slot - 1;
  }
  return std::nullopt;
}

}  // namespace accrue::count
