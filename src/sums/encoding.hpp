// Every cell becomes a few integers, one in each layer, that add without error and may wrap:
//
//     layer 0   the lowest digit, worth 2^unit        One layer holds most integers whole,
//     layer 1   the next, worth 2^(unit + bits)       and most floats take two.
//     ...
//     then      1 for +inf or NaN;  1 for -inf or NaN       only if the data has any
//     then      1 for NaN                                   only if it is to be told from those
//     then      the digits of its square, not carried       only for variances
//
// Digits are so much shorter than a word that no sum that is asked for can pass it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include "accrue/prefix/digits.hpp"
#include "runtime/job.hpp"
#include "sums/cells.hpp"
#include "sums/types.hpp"

namespace accrue::sums {

/// Rows of words, one row in each layer.
template <class Word>
struct Layers {
  Word* words = nullptr;
  std::size_t stride = 0;

  Word* operator[](std::size_t layer) const { return words + layer * stride; }
  [[nodiscard]] Layers from(std::int64_t cell) const { return {words + cell, stride}; }
  operator Layers<const Word>() const { return {words, stride}; }
};

/// What one look at the data shows.
struct Survey {
  /// Of integers.
  Bounds bounds;
  /// Of the finite floats: the largest size, and no more than the least that any set bit is worth.
  double largest = 0;
  double finest = std::numeric_limits<double>::infinity();
  bool has_nan = false;
  bool has_infinity = false;
};

struct Encoding {
  /// What to spend on where the choice arises.
  enum class Aim : std::uint8_t {
    kFewLayers,
    kQuickRounding,
    kQuotients,  ///< As kQuickRounding, and the layers of integers convert to doubles too.
    kSquares,    ///< Digits are short enough to be multiplied.
  };

  /// The most terms in a sum of squares.
  static constexpr std::int64_t kMostSquares = std::int64_t{1} << 32;

  /// No double needs more, with digits that leave room for kMaxCells.
  static constexpr std::size_t kMostLayers = 360;

  /// For sums of up to `terms` of `cells`. Reads them all, unless their type tells enough.
  Encoding(const Cells& cells, std::int64_t terms, Aim aim, const runtime::Job& job,
           bool counts_nan = false);

  /// As the constructor, but from a sample of many floats, and only if two digits will do.
  /// Whoever encodes the cells must then watch for one that does not fit.
  [[nodiscard]] static std::optional<Encoding> guess(const Cells& cells, std::int64_t terms,
                                                     Aim aim, const runtime::Job& job);

  [[nodiscard]] std::size_t layers() const { return digits + flags + squares; }
  /// The layer that counts NaN, if that was asked for and there is any.
  [[nodiscard]] std::size_t gap_layer() const { return digits + flags - 1; }
  /// What a 1 in `layer` is worth, as a power of two.
  [[nodiscard]] int exponent(std::size_t layer) const {
    return places.unit + places.bits * static_cast<int>(layer);
  }

  /// Calls `visit` with a zero of the word that the layers are made of.
  template <class Visit>
  decltype(auto) with_word(Visit visit) const {
    return is_narrow ? visit(std::uint32_t{}) : visit(std::uint64_t{});
  }

  Type type;
  detail::Places places{0, 0};
  std::size_t digits = 1;
  /// The layers that count what is not finite. NaN alone needs only one.
  std::size_t flags = 0;
  std::size_t squares = 0;

  /// Of any sum of integers. If none is negative, a single layer is read as unsigned.
  Bounds sums;
  bool is_narrow = false;

  /// Whether floats are far enough from overflow for vectors to split them, and whether each
  /// layer's sum is a double too.
  bool splits_in_vectors = false;
  bool rounds_in_vectors = false;
  /// The largest float whose digits have room.
  double largest_cell = 0;

 private:
  explicit Encoding(Type cells) : type(cells) {}

  bool fit_in_one_word(Bounds cells, std::int64_t terms);
  void split_integers(Bounds cells, int bits);
  void split_floats(const Survey& survey, int term_bits, Aim aim);
};

}  // namespace accrue::sums
