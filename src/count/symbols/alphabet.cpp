#include "count/symbols/alphabet.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace accrue::count {
namespace {

/// The least shift that brings `largest` into one of `buckets` buckets.
unsigned shift_for(std::uint64_t largest, std::uint64_t buckets) {
  unsigned shift = 0;
  while ((largest >> shift) >= buckets) ++shift;
  return shift;
}

}  // namespace

Alphabet::Alphabet(std::vector<Symbol> symbols, std::uint64_t length) {
  const std::uint64_t largest = symbols.empty() ? 0 : symbols.back();
  const std::uint64_t affordable = std::min<std::uint64_t>(length / 1024, 1 << 17);
  const unsigned shift =
      shift_for(largest, std::max<std::uint64_t>(2 * symbols.size() + 1, affordable));
  std::vector<std::uint32_t> starts((largest >> shift) + 2);
  for (const std::uint64_t symbol : symbols) ++starts[(symbol >> shift) + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  symbols_ = Section::of(std::move(symbols));
  bucket_starts_ = Section::of(std::move(starts));
  prepare_lookup();
}

Alphabet::Alphabet(SectionSource& file) : symbols_(file.next()), bucket_starts_(file.next()) {
  bucket_starts_.require(bucket_starts_.size<std::uint32_t>() >= 2);
  prepare_lookup();
}

void Alphabet::add_sections(std::vector<Section>& sections) const {
  sections.insert(sections.end(), {symbols_, bucket_starts_});
}

void Alphabet::prepare_lookup() {
  const Symbol largest = size() == 0 ? 0 : symbol(size() - 1);
  bucket_shift_ = shift_for(largest, bucket_starts_.size<std::uint32_t>() - 1);
  for (Symbol byte = 0; byte < byte_codes_.size(); ++byte) byte_codes_[byte] = search(byte);
}

std::uint64_t Alphabet::search(Symbol symbol) const {
  const std::uint64_t bucket = std::uint64_t{symbol} >> bucket_shift_;
  if (bucket + 1 >= bucket_starts_.size<std::uint32_t>()) return kAbsent;
  const auto bounds = bucket_starts_.read<std::uint32_t>(bucket, 2);
  const auto candidates = symbols_.read<Symbol>(bounds[0], bounds[1] - bounds[0]);
  if (candidates.empty()) return kAbsent;
  // A binary search with no branch to mispredict.
  std::size_t place = 0;
  for (std::size_t left = candidates.size(); left > 1; left -= left / 2) {
    place += candidates[place + left / 2] <= symbol ? left / 2 : 0;
  }
  return candidates[place] == symbol ? bounds[0] + place : kAbsent;
}

}  // namespace accrue::count
