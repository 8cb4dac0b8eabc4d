#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/tile/board.hpp"

namespace accrue::tile {

/// Boards whose sides grow with a number n, or a single board, by name. If some sides grow with a
/// second number k, the boards form an array.
class BoardFamily {
 public:
  enum class Outline : std::uint8_t { kBox, kAztec, kTriangle, kHexagon };

  /// `times` * n + `plus` - `minus`, or the same with k.
  struct Side {
    std::uint64_t times = 0;
    std::uint64_t plus = 0;
    std::uint64_t minus = 0;
    bool is_of_k = false;

    /// Throws InputError if it is negative, and LimitError if it does not fit.
    [[nodiscard]] std::uint64_t at(std::uint64_t n) const;
  };

  /// Reads two or three sides between x's, "aztec:N", "triangle:N", "hexagon:N" or "hexagon:A,B,C".
  /// A side is a number, or grows as "n", "2n" or "2n+1" does, or likewise with k. Throws
  /// InputError for other text, and for a shape that the lattice does not have.
  [[nodiscard]] static BoardFamily parse(std::string_view text, Lattice lattice = Lattice::kSquare,
                                         Wrap wrap = Wrap::kNone);

  /// The strip `height` x `step` * n, so a height alone can stand for a family. Throws InputError
  /// if either is 0.
  BoardFamily(std::uint64_t height, std::uint64_t step = 1, Lattice lattice = Lattice::kSquare,
              Wrap wrap = Wrap::kNone);

  /// Whether any side depends on n or k.
  [[nodiscard]] bool grows() const;
  /// Whether any depends on k.
  [[nodiscard]] bool is_array() const;
  /// The least number that, as n and as k, makes no side negative.
  [[nodiscard]] std::uint64_t first() const;

  /// Board number `n`, and in an array `k`. Throws as `Side::at` and `Board::wrapped` do, and
  /// LimitError for a named shape of over kMaxDrawnCells.
  [[nodiscard]] Board at(std::uint64_t n, std::uint64_t k = 0) const;
  /// The one board of a family that does not grow. Otherwise throws InputError.
  [[nodiscard]] Board only() const;

  /// As `parse` reads it, with `step` * n in place of n.
  [[nodiscard]] std::string to_string(std::uint64_t step = 1) const;

  [[nodiscard]] Outline outline() const { return outline_; }
  [[nodiscard]] const std::vector<Side>& sides() const { return sides_; }

 private:
  BoardFamily() = default;

  Outline outline_ = Outline::kBox;
  std::vector<Side> sides_;
  Lattice lattice_ = Lattice::kSquare;
  Wrap wrap_ = Wrap::kNone;
};

}  // namespace accrue::tile
