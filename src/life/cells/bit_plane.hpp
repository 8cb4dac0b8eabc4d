#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "life/geometry.hpp"

namespace accrue::life {

using Word = std::uint64_t;
inline constexpr std::int64_t kWordBits = 64;

/// A bit for each cell of a box. Rows take whole words, and the leftmost cell is the lowest bit.
class Bitmap {
 public:
  /// Takes a new box and clears every cell, keeping the memory.
  void reset(const Box& box) {
    box_ = box;
    pitch_ = ceil_div(box.width, kWordBits);
    words_.assign(pitch_ * (box.height + 1) + kSlack, 0);
  }

  [[nodiscard]] const Box& box() const { return box_; }
  /// The words in a row.
  [[nodiscard]] std::int64_t pitch() const { return pitch_; }

  /// Row `index`, counted from the top of the box.
  [[nodiscard]] Word* row(std::int64_t index) { return words_.data() + 1 + index * pitch_; }
  [[nodiscard]] const Word* row(std::int64_t index) const {
    return words_.data() + 1 + index * pitch_;
  }

 private:
  // A word before the first row, and a row and a vector after the last, spare the callers from
  // treating edges apart.
  static constexpr std::int64_t kSlack = 1 + 8;

  Box box_;
  std::int64_t pitch_ = 0;
  std::vector<Word> words_;
};

/// `count` ones from bit `first`, for a count from 1 to 64.
constexpr Word ones(std::int64_t first, std::int64_t count) {
  return ~Word{0} >> (kWordBits - count) << first;
}

/// 64 x 64 bits: a word for each row.
struct Tile {
  using Rows = std::array<Word, kWordBits>;

  Rows rows{};
  /// Which columns and which rows hold a set bit.
  Word used_columns = 0;
  Word used_rows = 0;

  friend bool operator==(const Tile&, const Tile&) = default;
};

/// Every tile is a copy of this one, moved by a multiple of its side.
inline constexpr Box kFirstTile{0, 0, kWordBits, kWordBits};

/// A bit for every cell of the endless grid, held as the tiles in which some bit is set.
class BitPlane {
 public:
  struct CornerHash {
    std::size_t operator()(Offset corner) const noexcept {
      return static_cast<std::size_t>(static_cast<Word>(corner.dx) * 0x9e3779b97f4a7c15 +
                                      static_cast<Word>(corner.dy >> 6));
    }
  };
  /// By the position of the top-left cell, which is a multiple of 64.
  using Tiles = std::unordered_map<Offset, Tile, CornerHash>;

  /// What a tile costs, with its share of the table.
  static constexpr std::uint64_t kBytesPerTile = sizeof(Tile) + 48;

  [[nodiscard]] const Tiles& tiles() const { return tiles_; }
  /// The tile at `corner`, or a blank one.
  [[nodiscard]] const Tile& tile(Offset corner) const;
  [[nodiscard]] bool at(std::int64_t x, std::int64_t y) const;

  /// Sets `bits`, of which there are some, in the row of a tile that starts at `first`.
  void add_word(Offset first, Word bits);
  /// Sets or clears `length` bits of a row.
  void fill(std::int64_t x, std::int64_t y, std::int64_t length, bool value);
  /// Gives `part`, which lies in one tile, the bits that it has in `rows`.
  void replace(const Box& part, const Tile::Rows& rows);
  void clear() { tiles_.clear(); }

  /// Sets in `bitmap` the bits of `part` that are set here, moved by `shift`.
  void copy_to(Bitmap& bitmap, const Box& part, Offset shift = {}) const;
  /// Sets here the bits of `part` that are set in `bitmap`.
  void add(const Bitmap& bitmap, const Box& part);
  /// Sets here the bits that are set in `other`, which is left empty.
  void absorb(BitPlane& other);

  friend bool operator==(const BitPlane&, const BitPlane&) = default;

 private:
  Tiles tiles_;
};

/// The smallest box around the set bits of a tile, which has some.
[[nodiscard]] Box used_box(Offset corner, const Tile& tile);

/// An upper bound on the bytes that tiles over all of `box` take.
[[nodiscard]] std::uint64_t tile_bytes(const Box& box);

}  // namespace accrue::life
