#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "accrue/count/index.hpp"
#include "count/storage/section.hpp"
#include "count/symbols/pieces.hpp"

namespace accrue::count {

/// Numbers the distinct symbols of a sequence 0, 1, 2, ... in rising order. These are their codes.
///
/// A symbol's high bits pick a bucket, which says where in the sorted symbols to search. The
/// buckets are many enough that one usually holds a single symbol.
class Alphabet {
 public:
  static constexpr std::uint64_t kAbsent = UINT64_MAX;

  /// `symbols` rise. The `length` of their sequence bounds the space worth spending on buckets.
  Alphabet(std::vector<Symbol> symbols, std::uint64_t length);
  explicit Alphabet(SectionSource& file);
  void add_sections(std::vector<Section>& sections) const;

  [[nodiscard]] std::uint64_t size() const { return symbols_.size<Symbol>(); }
  [[nodiscard]] Symbol symbol(std::uint64_t code) const { return symbols_.at<Symbol>(code); }

  [[nodiscard]] bool is_saved() const { return symbols_.is_saved(); }
  /// See Section::require_unchanged.
  void require_unchanged() const { symbols_.require_unchanged(); }

  /// The code of `symbol`, or kAbsent.
  [[nodiscard]] std::uint64_t code(Symbol symbol) const {
    return symbol < byte_codes_.size() ? byte_codes_[symbol] : search(symbol);
  }

 private:
  void prepare_lookup();
  [[nodiscard]] std::uint64_t search(Symbol symbol) const;

  Section symbols_;
  Section bucket_starts_;
  unsigned bucket_shift_ = 0;
  std::array<std::uint64_t, 256> byte_codes_{};
};

/// The symbols that occur in `sequence`, in rising order. `Element` is char, char32_t or Symbol.
template <class Element>
[[nodiscard]] std::vector<Symbol> distinct_symbols(std::span<const Element> sequence,
                                                   runtime::Job& job);

}  // namespace accrue::count
