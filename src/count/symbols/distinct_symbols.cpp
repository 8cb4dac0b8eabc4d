#include "count/symbols/distinct_symbols.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>
#include <type_traits>

#include "runtime/buffer.hpp"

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

/// A hash set with linear probing. 0 marks a free slot, so the symbol 0 has a flag of its own.
class alignas(64) SymbolSet {
 public:
  explicit SymbolSet(runtime::MemoryBudget& budget) : budget_(&budget), slots_(1 << 14, budget_) {}

  void insert(Symbol symbol) {
    if (symbol == 0) {
      has_zero_ = true;
    } else if (Symbol& slot = slot_for(symbol); slot == 0) {
      slot = symbol;
      if (++size_ > slots_.size() / 2) grow();
    }
  }

  void add_to(std::vector<Symbol>& symbols) const {
    budget_->require(2 * (symbols.size() + size_) * sizeof(Symbol));
    if (has_zero_) symbols.push_back(0);
    std::ranges::remove_copy(slots_.span(), std::back_inserter(symbols), 0U);
  }

 private:
  Symbol& slot_for(Symbol symbol) {
    std::uint64_t hash = symbol * 0x9e3779b97f4a7c15;
    hash = (hash ^ (hash >> 32)) * 0x9e3779b97f4a7c15;
    std::size_t place = hash >> std::countl_zero(std::uint64_t{slots_.size()} - 1);
    while (slots_[place] != symbol && slots_[place] != 0) place = (place + 1) & (slots_.size() - 1);
    return slots_[place];
  }

  void grow() {
    runtime::Buffer<Symbol> old(2 * slots_.size(), budget_);
    old.swap(slots_);
    for (const Symbol symbol : old.span()) {
      if (symbol != 0) slot_for(symbol) = symbol;
    }
  }

  runtime::MemoryBudget* budget_;
  runtime::Buffer<Symbol> slots_;
  std::size_t size_ = 0;
  bool has_zero_ = false;
};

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

}  // namespace accrue::count
