#include "life/cells/bit_plane.hpp"

#include <bit>

#include "runtime/memory_budget.hpp"

namespace accrue::life {
namespace {

/// Where the rows of a tile lie in a bitmap: each straddles two words.
struct Straddle {
  Straddle(const Bitmap& bitmap, Offset corner)
      : word(((corner.dx - bitmap.box().x) >> 6) + (corner.dy - bitmap.box().y) * bitmap.pitch()),
        shift((corner.dx - bitmap.box().x) & 63) {}

  std::int64_t word;
  std::int64_t shift;
};

void note_what_is_used(Tile& tile) {
  tile.used_columns = tile.used_rows = 0;
  for (int y = 0; y < kWordBits; ++y) {
    tile.used_columns |= tile.rows[y];
    tile.used_rows |= Word{tile.rows[y] != 0} << y;
  }
}

}  // namespace

const Tile& BitPlane::tile(Offset corner) const {
  static constexpr Tile kBlank;
  const auto found = tiles_.find(corner);
  return found != tiles_.end() ? found->second : kBlank;
}

bool BitPlane::at(std::int64_t x, std::int64_t y) const {
  return (tile({x & ~63, y & ~63}).rows[y & 63] >> (x & 63) & 1) != 0;
}

void BitPlane::add_word(Offset first, Word bits) {
  Tile& tile = tiles_[{first.dx, first.dy & ~63}];
  tile.rows[first.dy & 63] |= bits;
  tile.used_columns |= bits;
  tile.used_rows |= ones(first.dy & 63, 1);
}

void BitPlane::fill(std::int64_t x, std::int64_t y, std::int64_t length, bool value) {
  cut_along(kFirstTile, {x, y, length, 1}, [&](const Box& piece, Offset corner) {
    const Word bits = ones(piece.x & 63, piece.width);
    if (value) {
      add_word({corner.dx, y}, bits);
    } else if ((tile(corner).rows[y & 63] & bits) != 0) {
      Tile& tile = tiles_[corner];
      tile.rows[y & 63] &= ~bits;
      note_what_is_used(tile);
      if (tile.used_rows == 0) tiles_.erase(corner);
    }
  });
}

void BitPlane::replace(const Box& part, const Tile::Rows& rows) {
  const Offset corner{part.x & ~63, part.y & ~63};
  const Word columns = ones(part.x & 63, part.width);
  Tile changed = tile(corner);
  for (std::int64_t y = part.y - corner.dy; y < part.bottom() - corner.dy; ++y) {
    changed.rows[y] = (changed.rows[y] & ~columns) | (rows[y] & columns);
  }
  note_what_is_used(changed);
  if (changed.used_rows == 0) {
    tiles_.erase(corner);
  } else {
    tiles_.insert_or_assign(corner, changed);
  }
}

void BitPlane::copy_to(Bitmap& bitmap, const Box& part, Offset shift) const {
  cut_along(kFirstTile, part, [&](const Box& piece, Offset corner) {
    const Tile& source = tile(corner);
    const Word columns = ones(piece.x & 63, piece.width) & source.used_columns;
    if (columns == 0) return;
    const Straddle at(bitmap, {corner.dx + shift.dx, corner.dy + shift.dy});
    const std::int64_t pitch = bitmap.pitch();
    Word* words = bitmap.row(0);
    for (Word rows = ones(piece.y & 63, piece.height) & source.used_rows; rows != 0;
         rows &= rows - 1) {
      const int y = std::countr_zero(rows);
      const Word bits = source.rows[y] & columns;
      words[at.word + y * pitch] |= bits << at.shift;
      words[at.word + y * pitch + 1] |= bits >> 1 >> (63 - at.shift);
    }
  });
}

void BitPlane::add(const Bitmap& bitmap, const Box& part) {
  cut_along(kFirstTile, part, [&](const Box& piece, Offset corner) {
    const Word columns = ones(piece.x & 63, piece.width);
    const Straddle at(bitmap, corner);
    const std::int64_t pitch = bitmap.pitch();
    const Word* words = bitmap.row(0);
    const auto bits_of_row = [&](std::int64_t y) {
      const Word* pair = words + (at.word + y * pitch);
      return (pair[0] >> at.shift | pair[1] << 1 << (63 - at.shift)) & columns;
    };
    std::int64_t y = piece.y & 63;
    const std::int64_t end = y + piece.height;
    while (y < end && bits_of_row(y) == 0) ++y;
    if (y == end) return;

    Tile& target = tiles_[corner];
    Word used_columns = 0;
    Word used_rows = 0;
    for (; y < end; ++y) {
      const Word bits = bits_of_row(y);
      target.rows[y] |= bits;
      used_columns |= bits;
      used_rows |= Word{bits != 0} << y;
    }
    target.used_columns |= used_columns;
    target.used_rows |= used_rows;
  });
}

void BitPlane::absorb(BitPlane& other) {
  if (other.tiles_.size() > tiles_.size()) tiles_.swap(other.tiles_);
  if (other.tiles_.empty()) return;
  tiles_.merge(other.tiles_);
  for (const auto& [corner, left_over] : other.tiles_) {
    Tile& target = tiles_[corner];
    for (int y = 0; y < kWordBits; ++y) target.rows[y] |= left_over.rows[y];
    target.used_columns |= left_over.used_columns;
    target.used_rows |= left_over.used_rows;
  }
  other.clear();
}

Box used_box(Offset corner, const Tile& tile) {
  const int left = std::countr_zero(tile.used_columns);
  const int top = std::countr_zero(tile.used_rows);
  return {corner.dx + left, corner.dy + top, kWordBits - std::countl_zero(tile.used_columns) - left,
          kWordBits - std::countl_zero(tile.used_rows) - top};
}

std::uint64_t tile_bytes(const Box& box) {
  const auto across = [](std::int64_t cells) {
    return static_cast<std::uint64_t>(cells + 126) / 64;
  };
  return runtime::saturating_product(
      runtime::saturating_product(across(box.width), across(box.height)), BitPlane::kBytesPerTile);
}

}  // namespace accrue::life
