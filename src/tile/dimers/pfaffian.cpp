// Eliminating a pivot A[u][v] takes out both rows and both columns, and leaves
//
//     A[i][j] + (A[v][i] A[u][j] - A[u][i] A[v][j]) / A[u][v]
//
// Only the *front*, the rows that a pivot has touched, is held, each in a slot of a dense square M
// with A = M - transpose(M). A step then adds just one product to each entry of M, and those sums
// are reduced only when their row is taken out.

#include "tile/dimers/pfaffian.hpp"

#include <algorithm>
#include <utility>

#include "runtime/buffer.hpp"
#include "runtime/divisor.hpp"
#include "tile/numbers/remainders.hpp"

namespace accrue::tile {
namespace {

class Front {
 public:
  /// An entry that is not 0, by the slot of its column.
  struct Term {
    std::size_t slot;
    std::uint64_t value;
  };

  Front(const SkewMatrix& matrix, std::uint64_t modulus, Job& job)
      : matrix_(matrix),
        modulus_(modulus),
        divisor_(modulus),
        budget_(job.budget()),
        slots_(matrix.size(), kUnseen) {}

  [[nodiscard]] bool is_taken(std::uint32_t row) const { return slots_[row] == kTaken; }
  [[nodiscard]] std::uint32_t row_in(std::size_t slot) const { return rows_[slot]; }

  /// Removes a row and its column, and makes `terms` the row.
  void take(std::uint32_t row, std::vector<Term>& terms) {
    const std::size_t own = slot_of(row);
    for (const auto [column, value] : matrix_[row]) {
      if (is_taken(column)) continue;
      const std::size_t other = slot_of(column);
      add(value > 0 ? at(own, other) : at(other, own), std::abs(value) % modulus_);
    }
    terms.clear();
    for (std::size_t slot = 0; slot < rows_.size(); ++slot) {
      const __uint128_t plus = std::exchange(at(own, slot), 0);
      const __uint128_t minus = std::exchange(at(slot, own), 0);
      if (plus == minus || slot == own) continue;
      const __uint128_t borrow = plus < minus ? __uint128_t{modulus_} << 64 : 0;
      const std::uint64_t value = divisor_.remainder(plus - minus + borrow);
      if (value != 0) terms.push_back({slot, value});
    }
    slots_[row] = kTaken;
    leaving_.push_back(own);
  }

  /// Adds `factor` * left[i] * right[j] to each M[i][j]. The slots of the rows taken are then free.
  void add_products(std::span<const Term> left, std::span<const Term> right, std::uint64_t factor) {
    for (const auto [row, value] : left) {
      const std::uint64_t scaled = divisor_.remainder(__uint128_t{value} * factor);
      __uint128_t* sums = &at(row, 0);
      for (const auto [column, other] : right) add(sums[column], __uint128_t{scaled} * other);
    }
    free_.insert(free_.end(), leaving_.begin(), leaving_.end());
    leaving_.clear();
  }

 private:
  static constexpr std::uint32_t kUnseen = UINT32_MAX;
  static constexpr std::uint32_t kTaken = UINT32_MAX - 1;

  __uint128_t& at(std::size_t row, std::size_t column) { return sums_[row * stride_ + column]; }

  /// Keeps the high word of the sum below the modulus.
  [[gnu::always_inline]] void add(__uint128_t& sum, __uint128_t product) const {
    const __uint128_t total = sum + product;
    const auto high = static_cast<std::uint64_t>(total >> 64);
    sum = __uint128_t{std::min(high, high - modulus_)} << 64 | static_cast<std::uint64_t>(total);
  }

  std::size_t slot_of(std::uint32_t row) {
    if (slots_[row] != kUnseen) return slots_[row];
    if (free_.empty()) add_slot();
    slots_[row] = free_.back();
    rows_[free_.back()] = row;
    free_.pop_back();
    return slots_[row];
  }

  void add_slot() {
    if (rows_.size() == stride_) {
      // An odd stride spreads a column over the cache.
      const std::size_t stride = (stride_ + stride_ / 4 + 16) | 1;
      runtime::Buffer<__uint128_t> larger(runtime::saturating_product(stride, stride), &budget_);
      for (std::size_t row = 0; row < stride_; ++row) {
        std::copy_n(&at(row, 0), stride_, &larger[row * stride]);
      }
      sums_.swap(larger);
      stride_ = stride;
    }
    free_.push_back(rows_.size());
    rows_.emplace_back();
  }

  const SkewMatrix& matrix_;
  const std::uint64_t modulus_;
  runtime::Divisor divisor_;
  runtime::MemoryBudget& budget_;
  /// By row, and by slot.
  std::vector<std::uint32_t> slots_;
  std::vector<std::uint32_t> rows_;
  std::vector<std::size_t> free_;
  std::vector<std::size_t> leaving_;
  std::size_t stride_ = 0;
  runtime::Buffer<__uint128_t> sums_;
};

}  // namespace

bool is_odd(std::vector<std::uint32_t> permutation) {
  bool is_odd = false;
  for (std::size_t at = 0; at < permutation.size(); ++at) {
    for (; permutation[at] != at; is_odd = !is_odd) {
      std::swap(permutation[at], permutation[permutation[at]]);
    }
  }
  return is_odd;
}

std::optional<std::uint64_t> pfaffian(const SkewMatrix& matrix, std::uint64_t modulus, Job& job,
                                      bool reports_progress) {
  Front front(matrix, modulus, job);
  std::vector<Front::Term> first;
  std::vector<Front::Term> second;
  std::vector<std::uint32_t> taken;
  std::uint64_t product = 1;
  for (std::uint32_t row = 0; row < matrix.size(); ++row) {
    if (front.is_taken(row)) continue;
    reports_progress ? report(job, "eliminating row", row, matrix.size(), 0)
                     : job.stop_if_cancelled();
    front.take(row, first);
    if (first.empty()) return 0;
    // The earliest partner keeps the front narrow.
    const auto row_of = [&](const Front::Term& term) { return front.row_in(term.slot); };
    const auto pivot = std::ranges::min_element(first, {}, row_of);
    const auto inverse = inverse_modulo(pivot->value, modulus);
    if (!inverse) return std::nullopt;
    product = product_modulo(product, pivot->value, modulus);
    taken.insert(taken.end(), {row, row_of(*pivot)});
    first.erase(pivot);
    front.take(taken.back(), second);
    front.add_products(second, first, *inverse);
  }
  return is_odd(std::move(taken)) ? (modulus - product) % modulus : product;
}

}  // namespace accrue::tile
