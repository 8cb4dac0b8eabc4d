#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "accrue/sums/array.hpp"

namespace accrue::sums {

/// Work is done on this many cells at a time, which stay in the nearest cache.
inline constexpr std::size_t kChunk = 1024;

/// A chunk of zeros, of any type.
alignas(64) inline constexpr std::array<std::uint64_t, kChunk> kNoCells{};

/// The processor's own fetching starts afresh at every page, and with every chunk.
[[gnu::always_inline]] inline void fetch_ahead(const void* address, std::size_t bytes = 2048) {
  const std::uintptr_t ahead = reinterpret_cast<std::uintptr_t>(address) + bytes;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie past the array, where no pointer may.
  __builtin_prefetch(reinterpret_cast<const void*>(ahead));
}

/// The stride of each axis, spelled out. Throws as a function that is given a View does.
[[nodiscard]] std::vector<std::int64_t> strides_of(const View& view);

/// Throws InputError if any of `out` lies between the first and the last byte of `input`.
void require_apart(const Array& out, const View& input);

/// The cells of a view as one row, whatever their strides.
class Cells {
 public:
  using Scratch = std::array<std::uint64_t, kChunk>;

  /// Throws as a function that is given a View does.
  explicit Cells(const View& view);

  [[nodiscard]] Type type() const { return type_; }
  [[nodiscard]] std::int64_t size() const { return size_; }

  /// From 1 to kChunk cells from `first` on, aligned and side by side. They are copied into
  /// `scratch` only if they do not lie so already.
  [[nodiscard]] const void* read(std::int64_t first, std::size_t count, Scratch& scratch) const;

 private:
  struct Axis {
    std::int64_t length;
    std::int64_t stride;
  };

  [[nodiscard]] const std::byte* address_of(std::int64_t cell) const;

  const std::byte* data_;
  Type type_;
  std::int64_t cell_bytes_;
  std::int64_t size_;
  /// Innermost first. Axes that only continue each other are joined.
  std::vector<Axis> axes_;
};

}  // namespace accrue::sums
