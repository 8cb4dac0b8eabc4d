#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "count/storage/section.hpp"
#include "runtime/growing_array.hpp"

namespace accrue::count {

/// Distinct strings numbered from 0, such as words or the names of sequences. The hash table is
/// saved with them, so that a file of millions opens as fast as one of a few.
class StringTable {
 public:
  class Builder {
   public:
    explicit Builder(runtime::MemoryBudget& budget);

    /// The number of `text`, which is the next unused one if `text` is new.
    std::uint32_t add(std::string_view text);
    [[nodiscard]] std::uint64_t size() const { return offsets_.size() - 1; }
    /// The view lasts until the next `add`.
    [[nodiscard]] std::string_view at(std::uint32_t number) const;
    [[nodiscard]] std::optional<std::uint32_t> find(std::string_view text) const;
    [[nodiscard]] StringTable finish() &&;
    /// Ends it, and gives its memory back to the budget.
    void discard() &&;

   private:
    [[nodiscard]] std::size_t slot_for(std::string_view text) const;
    void double_slots();

    runtime::GrowingArray<std::uint64_t> offsets_;
    runtime::GrowingArray<char> bytes_;
    runtime::GrowingArray<std::uint32_t> slots_;
  };

  /// Holds no strings, and is not to be saved.
  StringTable() = default;
  explicit StringTable(SectionSource& file);
  void add_sections(std::vector<Section>& sections) const;

  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] std::string_view at(std::uint64_t number) const;
  [[nodiscard]] std::optional<std::uint32_t> find(std::string_view text) const;

  /// What it takes of the process's own memory.
  [[nodiscard]] std::uint64_t private_bytes() const {
    return slots_.is_saved() ? 0 : offsets_.size() + bytes_.size() + slots_.size();
  }

  /// See Section::require_unchanged.
  void require_unchanged() const { slots_.require_unchanged(); }

 private:
  StringTable(Section offsets, Section bytes, Section slots);

  Section offsets_;
  Section bytes_;
  Section slots_;  ///< Linear probing. A slot holds a number plus one, or 0 if it is free.
  std::uint64_t size_ = 0;
};

}  // namespace accrue::count
