#include "count/symbols/alphabet.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <type_traits>
#include <utility>

#include "runtime/hash_table.hpp"

namespace accrue::count {
namespace {

class alignas(64) ByteSet {
 public:
  explicit ByteSet(runtime::MemoryBudget& /*budget*/) {}
  void insert(char byte) { seen_[static_cast<unsigned char>(byte)] = true; }
  void add_to(std::vector<Symbol>& symbols) const {
    for (Symbol byte = 0; byte < seen_.size(); ++byte) {
      if (seen_[byte]) symbols.push_back(byte);
    }
  }

 private:
  std::array<bool, 256> seen_{};
};

class alignas(64) SymbolSet {
 public:
  explicit SymbolSet(runtime::MemoryBudget& budget) : table_(&budget), budget_(&budget) {}

  void insert(Symbol symbol) {
    // Each step can be undone, so two symbols never have one hash, and the table needs no more.
    std::uint32_t hash = symbol * 0x9e3779b1;
    hash ^= hash >> 16;
    auto& slot = table_.find(hash, [](bool) { return true; });
    if (slot.id) return;
    table_.fill(slot, {true, hash});
    found_.push_back(symbol);
  }

  void add_to(std::vector<Symbol>& symbols) const {
    budget_->require(2 * (symbols.size() + 2 * found_.size()) * sizeof(Symbol));
    symbols.insert(symbols.end(), found_.begin(), found_.end());
  }

 private:
  runtime::HashTable<bool> table_;
  runtime::MemoryBudget* budget_;
  std::vector<Symbol> found_;
};

/// The least shift that brings `largest` into one of `buckets` buckets.
unsigned shift_for(std::uint64_t largest, std::uint64_t buckets) {
  unsigned shift = 0;
  while ((largest >> shift) >= buckets) ++shift;
  return shift;
}

}  // namespace

template <class Element>
std::vector<Symbol> distinct_symbols(std::span<const Element> sequence, runtime::Job& job) {
  std::vector<std::conditional_t<sizeof(Element) == 1, ByteSet, SymbolSet>> sets;
  sets.reserve(job.workers().count());
  while (sets.size() < job.workers().count()) sets.emplace_back(job.budget());
  for_each_piece(job, sequence.size(), kPieceSize, [&](const Piece& piece) {
    auto& set = sets[piece.worker];
    const auto elements = sequence.subspan(piece.begin, piece.size);
#pragma GCC unroll 4
    for (const Element element : elements) set.insert(element);
  });
  std::vector<Symbol> symbols;
  for (const auto& set : sets) set.add_to(symbols);
  std::ranges::sort(symbols);
  return {symbols.begin(), std::unique(symbols.begin(), symbols.end())};
}

template std::vector<Symbol> distinct_symbols(std::span<const char>, runtime::Job&);
template std::vector<Symbol> distinct_symbols(std::span<const char32_t>, runtime::Job&);
template std::vector<Symbol> distinct_symbols(std::span<const Symbol>, runtime::Job&);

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
