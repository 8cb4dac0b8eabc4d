#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>

#include "accrue/execution.hpp"
#include "accrue/prefix/range.hpp"
#include "accrue/sums/array.hpp"
#include "accrue/sums/boxes.hpp"

namespace accrue::sums {

/// Sums over any box of an array with d axes, each from 2^d running totals.
///
/// A sum of floats is the exact sum, rounded once to a double. It is infinite if that is too large,
/// or if the box holds an infinity; it is NaN if the box holds a NaN or both infinities. An empty
/// box sums to 0.
///
/// A sum of integers is of the `result` type asked for, or else int64. One that does not fit is a
/// LimitError with Cause::kSumOverflow, and never wraps; as a double it is rounded once. A `result`
/// of bool or float, or an integer for floats, is an InputError.
///
/// A table never changes, so any number of threads may query it at once, and copies share its
/// memory.
class Table {
 public:
  /// Keeps nothing of `array` itself. O(cells) time. A cell takes 4 bytes if no sum of integers can
  /// pass 32 bits. Otherwise it takes 8 for every 62 - log2(cells) binary places that the data
  /// spans, and 8 or 16 more if some is not finite. Throws LimitError, before it accumulates, if
  /// that is more than the memory allowed.
  explicit Table(const View& array, const Execution& execution = {});

  // A move copies, so that no table is ever hollow.
  Table(const Table&) = default;
  Table& operator=(const Table&) = default;
  ~Table() = default;

  [[nodiscard]] const Shape& shape() const;
  /// Of the cells that were summed.
  [[nodiscard]] Type type() const;
  /// The bytes that the totals take.
  [[nodiscard]] std::uint64_t memory_size() const;

  /// The sum over `box`, which has a range for each axis. Throws InputError if one is reversed or
  /// is not inside the array. O(2^d).
  template <Element Result>
  [[nodiscard]] Result sum(std::span<const Range> box) const {
    Result result{};
    sum_into(box, type_of<Result>(), &result);
    return result;
  }
  template <Element Result>
  [[nodiscard]] Result sum(std::initializer_list<Range> box) const {
    return sum<Result>(std::span(box.begin(), box.size()));
  }

  /// The sum of each box. On a large table this is several times as fast as asking singly, since
  /// the cache misses overlap.
  [[nodiscard]] Array sums(const Boxes& boxes, std::optional<Type> result = {},
                           const Execution& execution = {}) const;

 private:
  class Totals;

  void sum_into(std::span<const Range> box, Type result, void* sum) const;

  std::shared_ptr<const Totals> totals_;
};

}  // namespace accrue::sums
