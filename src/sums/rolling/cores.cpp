#include "sums/rolling/cores.hpp"

#include <cmath>
#include <limits>

namespace accrue::sums {
namespace {

constexpr std::int64_t kCoreChunk = kSteps;

}  // namespace

void Cores::place(const Series& series, Range rows, std::size_t lane, Batch& batch) {
  if (series.first != series_ || rows.begin >= pivot_) start_from(series, rows);
  const auto prefix = [this] { return reached_ > pivot_ ? prefix_.data() : nullptr; };
  for (; reached_ + kCoreChunk <= rows.end; reached_ += kCoreChunk)
    total(series, {reached_, reached_ + kCoreChunk}, prefix(), prefix_.data());
  const std::int64_t chunk = (rows.begin - origin_ + kCoreChunk - 1) / kCoreChunk;
  Totals left;
  total(series, {rows.begin, origin_ + chunk * kCoreChunk}, suffix(chunk), left.data());
  Totals right;
  total(series, {reached_, rows.end}, prefix(), right.data());
  kernels_.place(left.data(), right.data(), lane, batch);
  for (const std::size_t which : {0, 1}) batch.anchors[which][lane] = anchors_[which];
  batch.with_core |= 1U << lane;
}

void Cores::start_from(const Series& series, Range rows) {
  const std::int64_t chunks = rows.size() / kCoreChunk;
  series_ = series.first;
  origin_ = rows.begin;
  pivot_ = reached_ = origin_ + chunks * kCoreChunk;
  anchors_.fill(std::numeric_limits<double>::quiet_NaN());
  if (const std::size_t size = chunks * kernels_.totals_size; size > suffixes_.size()) {
    suffixes_ = {};
    suffixes_ = runtime::Buffer<double>(size, &job_.budget());
  }
  for (std::int64_t chunk = chunks; chunk-- > 0;) {
    const std::int64_t begin = origin_ + chunk * kCoreChunk;
    total(series, {begin, begin + kCoreChunk}, suffix(chunk + 1), suffix(chunk));
  }
}

double* Cores::suffix(std::int64_t chunk) {
  if (origin_ + chunk * kCoreChunk == pivot_) return nullptr;
  return suffixes_.data() + chunk * kernels_.totals_size;
}

void Cores::total(const Series& series, Range rows, const double* base, double* totals) {
  job_.stop_if_cancelled();
  const auto count = static_cast<std::size_t>(rows.size());
  Both<std::array<double, kSteps>> room;
  const double* x = series.read(0, rows.begin, count, room[0].data());
  const double* y = question_.series() == 1 ? x : series.read(1, rows.begin, count, room[1].data());
  for (std::size_t at = count; std::isnan(anchors_[0]) && at-- > 0;) {
    if (!std::isnan(y[at])) anchors_ = {x[at], y[at]};
  }
  kernels_.total({x, y}, count, anchors_, base, totals);
}

}  // namespace accrue::sums
