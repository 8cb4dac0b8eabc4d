#include "recurrence/matrix.hpp"

#include <algorithm>
#include <bit>

namespace accrue::recurrence {

Matrix::Matrix(std::size_t rows, std::size_t columns) {
  free_caches_at_thread_exit();
  fmpz_mat_init(&matrix_, static_cast<slong>(rows), static_cast<slong>(columns));
}

slong Matrix::row_bits(std::size_t row) const {
  std::uint64_t bits = 0;
  for (std::size_t column = 0; column < columns(); ++column)
    bits = std::max<std::uint64_t>(bits, fmpz_bits(at(row, column)));
  return static_cast<slong>(bits + std::bit_width(columns()));
}

std::uint64_t Matrix::bytes() const {
  constexpr std::uint64_t kBytesPerEntry = 48;
  return rows() * columns() * (kBytesPerEntry + fmpz_mat_max_bits(&matrix_) / 8);
}

std::vector<Big> Matrix::times_column(std::span<const Big> column) const {
  std::vector<Big> product(rows());
  for (std::size_t i = 0; i < rows(); ++i) {
    for (std::size_t j = 0; j < columns(); ++j) fmpz_addmul(product[i], at(i, j), column[j]);
  }
  return product;
}

void Matrix::add_row_times(std::span<const Big> row, std::span<Big> sum) const {
  for (std::size_t i = 0; i < rows(); ++i) {
    for (std::size_t j = 0; j < columns(); ++j) fmpz_addmul(sum[j], row[i], at(i, j));
  }
}

Matrix multiply(const Matrix& a, const Matrix& b, const runtime::MemoryBudget& budget) {
  constexpr std::uint64_t kWorkspace = 10;
  budget.require(kWorkspace * (a.bytes() + b.bytes()));
  Matrix product(a.rows(), b.columns());
  fmpz_mat_mul(&product.matrix_, &a.matrix_, &b.matrix_);
  return product;
}

}  // namespace accrue::recurrence
