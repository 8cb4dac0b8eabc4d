#pragma once

// The statistics of some rows in MPFR. Every sum and product is exact, and a quotient has so many
// bits that rounding it again gives the nearest result.

#include <array>
#include <cmath>
#include <cstdint>

#include "accrue/sums/rolling.hpp"
#include "naive/exact_sum.hpp"

namespace accrue::naive {

class ExactMoments {
 public:
  ExactMoments() {
    for (mpfr_ptr sum : {x_, y_, xy_, xx_, yy_}) mpfr_init2(sum, 4400), mpfr_set_zero(sum, 1);
    for (mpfr_ptr cell : {a_, b_}) mpfr_init2(cell, 64);
    for (mpfr_ptr large : {result_, first_, second_}) mpfr_init2(large, 9000);
  }
  ExactMoments(const ExactMoments&) = delete;
  ExactMoments& operator=(const ExactMoments&) = delete;
  ~ExactMoments() { mpfr_clears(x_, y_, xy_, xx_, yy_, a_, b_, result_, first_, second_, nullptr); }

  [[nodiscard]] std::int64_t count() const { return count_; }

  /// A long double holds any cell.
  void add(long double x, long double y) {
    mpfr_set_ld(a_, x, MPFR_RNDN);
    mpfr_set_ld(b_, y, MPFR_RNDN);
    ++count_;
    mpfr_add(x_, x_, a_, MPFR_RNDN);
    mpfr_add(y_, y_, b_, MPFR_RNDN);
    mpfr_fma(xy_, a_, b_, xy_, MPFR_RNDN);
    mpfr_fma(xx_, a_, a_, xx_, MPFR_RNDN);
    mpfr_fma(yy_, b_, b_, yy_, MPFR_RNDN);
  }

  /// NaN if it has no value, or if `T` is an integer type that cannot hold it.
  template <class T>
  [[nodiscard]] long double rounded(sums::Statistic statistic, std::int64_t ddof) {
    find(statistic, ddof);
    if constexpr (std::is_same_v<T, float>) return mpfr_get_flt(result_, MPFR_RNDN);
    if constexpr (std::is_same_v<T, double>) {
      const double value = mpfr_get_d(result_, MPFR_RNDN);
      return statistic == sums::Statistic::kDeviation ? std::sqrt(value) : value;
    }
    mpfr_roundeven(result_, result_);
    const long double whole = mpfr_get_ld(result_, MPFR_RNDN) + 0.0L;
    return whole >= std::numeric_limits<T>::lowest() && whole <= std::numeric_limits<T>::max()
               ? whole
               : NAN;
  }

 private:
  void comoment(mpfr_ptr to, mpfr_ptr products, mpfr_ptr x, mpfr_ptr y) const {
    mpfr_mul_si(to, products, count_, MPFR_RNDN);
    mpfr_fms(to, x, y, to, MPFR_RNDN);
    mpfr_si_sub(to, 0, to, MPFR_RNDN);
    if (mpfr_zero_p(to)) mpfr_set_zero(to, 1);
    if (mpfr_inf_p(to)) mpfr_set_nan(to);
  }

  void find(sums::Statistic statistic, std::int64_t ddof) {
    using enum sums::Statistic;
    if (statistic == kCount) {
      mpfr_set_si(result_, count_, MPFR_RNDN);
    } else if (statistic == kSum || statistic == kMean) {
      mpfr_div_si(result_, x_, statistic == kSum ? 1 : count_, MPFR_RNDN);
    } else if (statistic == kCorrelation) {
      comoment(result_, xy_, x_, y_);
      comoment(first_, xx_, x_, x_);
      comoment(second_, yy_, y_, y_);
      mpfr_mul(first_, first_, second_, MPFR_RNDN);
      mpfr_sqrt(first_, first_, MPFR_RNDN);
      mpfr_div(result_, result_, first_, MPFR_RNDN);
    } else {
      comoment(result_, xy_, x_, y_);
      mpfr_div_si(result_, result_, count_ * (count_ - ddof), MPFR_RNDN);
      if (count_ <= ddof) mpfr_set_nan(result_);
    }
  }

  std::int64_t count_ = 0;
  mpfr_t x_, y_, xy_, xx_, yy_, a_, b_, result_, first_, second_;
};

}  // namespace accrue::naive
