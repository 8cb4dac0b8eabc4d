#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "recurrence/numbers.hpp"

// After numbers.hpp, which includes GMP first.
#include <flint/fmpz_mat.h>

namespace accrue::recurrence {

/// A matrix of integers that are not negative.
class Matrix {
 public:
  /// Of zeros.
  Matrix(std::size_t rows, std::size_t columns);
  Matrix(Matrix&& other) noexcept : Matrix(0, 0) { fmpz_mat_swap(&matrix_, &other.matrix_); }
  Matrix& operator=(Matrix&&) = delete;
  ~Matrix() { fmpz_mat_clear(&matrix_); }

  [[nodiscard]] std::size_t rows() const { return matrix_.r; }
  [[nodiscard]] std::size_t columns() const { return matrix_.c; }
  [[nodiscard]] fmpz* at(std::size_t row, std::size_t column) {
    return fmpz_mat_entry(&matrix_, row, column);
  }
  [[nodiscard]] const fmpz* at(std::size_t row, std::size_t column) const {
    return fmpz_mat_entry(&matrix_, row, column);
  }

  /// No fewer than the bits of the row's sum.
  [[nodiscard]] slong row_bits(std::size_t row) const;
  /// No fewer than it holds.
  [[nodiscard]] std::uint64_t bytes() const;

  /// The product of this matrix and `column`.
  [[nodiscard]] std::vector<Big> times_column(std::span<const Big> column) const;
  /// Adds the product of `row` and this matrix to `sum`.
  void add_row_times(std::span<const Big> row, std::span<Big> sum) const;

  /// Asks `budget` first, because FLINT aborts when memory runs out.
  friend Matrix multiply(const Matrix& a, const Matrix& b, const runtime::MemoryBudget& budget);

 private:
  fmpz_mat_struct matrix_;
};

}  // namespace accrue::recurrence
