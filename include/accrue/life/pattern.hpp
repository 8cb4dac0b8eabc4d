#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "accrue/execution.hpp"
#include "accrue/life/box.hpp"

namespace accrue::life {

/// Neighbouring cells of one row and one state.
struct Run {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t length = 1;
  std::uint8_t state = 1;

  friend constexpr bool operator==(const Run&, const Run&) = default;
};

namespace detail {
struct PatternAccess;
}
class BitPlane;

/// The cells of an endless grid, nearly all of them in state 0. A value type.
///
/// Cells are kept in tiles of 64 x 64, and only where something lives: memory, and the cost of
/// whatever is marked O(tiles), follow the occupied area and not the bounding box.
class Pattern {
 public:
  Pattern();
  Pattern(const Pattern& other);
  Pattern(Pattern&& other) noexcept;
  Pattern& operator=(const Pattern& other);
  Pattern& operator=(Pattern&& other) noexcept;
  ~Pattern();

  /// Gives the run's cells its state. O(length / 64). Throws LimitError past `kMaxCoordinate`.
  void set(const Run& run);
  /// The state of one cell. O(1).
  [[nodiscard]] std::uint8_t at(std::int64_t x, std::int64_t y) const;

  /// Gives every cell of `box` its state in an array, which has a byte for each cell and starts a
  /// row every `stride` bytes. O(area / 8). Throws InputError if the array is too small for the
  /// box, and LimitError past `kMaxCoordinate` or if a full box would not fit the memory allowed;
  /// nothing has then changed.
  void set_cells(const Box& box, std::span<const std::uint8_t> states, std::size_t stride,
                 const Execution& execution = {});
  /// Writes the state of every cell of `box` to such an array, and leaves the bytes between its
  /// rows alone. O(area / 8). Throws InputError and, past `kMaxCoordinate`, LimitError.
  void get_cells(const Box& box, std::span<std::uint8_t> states, std::size_t stride) const;

  /// The number of cells that are not in state 0. O(tiles).
  [[nodiscard]] std::uint64_t population() const;
  /// The smallest box around those cells; `Box{}` if there are none. O(tiles).
  [[nodiscard]] Box box() const;
  /// Visits their longest runs in reading order. O(tiles log tiles + runs).
  void for_each_run(const std::function<void(const Run&)>& visit) const;

  /// The same cells, moved. O(tiles). Throws LimitError past `kMaxCoordinate`.
  [[nodiscard]] Pattern moved_by(std::int64_t dx, std::int64_t dy) const;

  /// The same states in the same places. O(tiles).
  friend bool operator==(const Pattern& a, const Pattern& b);

 private:
  friend struct detail::PatternAccess;

  std::vector<BitPlane> planes_;
};

/// Fills `area` at random: each cell is alive with probability `density`, rounded to a multiple of
/// 2^-24. A seed gives the same cells on every machine. O(area / 64).
/// Throws InputError unless the density is from 0 to 1, and LimitError if the soup cannot be held.
[[nodiscard]] Pattern soup(const Box& area, double density, std::uint64_t seed,
                           const Execution& execution = {});

}  // namespace accrue::life
