#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/count/track.hpp"
#include "count/genome/reference.hpp"

namespace accrue::count {

/// Gathers sequences that are met by name, perhaps many times, and whose lengths may come later.
class SizeList {
 public:
  explicit SizeList(runtime::MemoryBudget& budget)
      : budget_(budget), names_(budget), lengths_(budget) {}

  /// A new name gets the next number, and the length 0.
  std::size_t number_of(std::string_view name);
  [[nodiscard]] std::size_t size() const { return lengths_.size(); }
  [[nodiscard]] std::string_view name(std::size_t sequence) const { return names_.at(sequence); }
  [[nodiscard]] std::uint64_t& length(std::size_t sequence) { return lengths_.data()[sequence]; }

  /// Throws as `reference_of` does.
  [[nodiscard]] Reference finish(std::string source) &&;

 private:
  runtime::MemoryBudget& budget_;
  StringTable::Builder names_;
  GrowingArray<std::uint64_t> lengths_;
};

/// A sequence, whose name is kept elsewhere.
struct SizeView {
  std::string_view name;
  std::uint64_t length;
};

/// Throws InputError if two have one name, and LimitError if they have over 2^63 bases in all.
[[nodiscard]] Reference reference_of(std::size_t count,
                                     const std::function<SizeView(std::size_t)>& size_at,
                                     std::string source, runtime::MemoryBudget& budget);
/// The same, for what messages call "the sizes".
[[nodiscard]] Reference reference_of(std::span<const SequenceSize> sizes,
                                     runtime::MemoryBudget& budget);

/// The sequences of any of `parts`, of which there is at least one, in order of first appearance.
/// It has lengths if some part states each. Throws InputError if the parts disagree on a length or
/// on how names are spelled.
[[nodiscard]] Reference joint_reference(std::span<const Reference> parts, std::string source,
                                        runtime::MemoryBudget& budget);

[[nodiscard]] std::vector<SequenceSize> sizes_of(const Reference& reference);

}  // namespace accrue::count
