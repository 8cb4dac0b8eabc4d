#include "count/tables/table_stream.hpp"

#include <algorithm>
#include <exception>
#include <utility>
#include <vector>

#include "accrue/error.hpp"
#include "runtime/checkpoint.hpp"
#include "runtime/workers.hpp"

namespace accrue::count {
namespace {

/// A batch on its way from the source to the stream. Its rows are made in slices.
class Round {
 public:
  explicit Round(std::size_t slices) : rows_(slices) {}

  /// A bad line ends the batch, and is kept until the rows before it are out.
  void read(IntervalSource& source) {
    batch_.intervals.clear();
    batch_.text.clear();
    batch_.warnings.clear();
    try {
      source.fill(batch_);
    } catch (const Error&) {
      failure_ = std::current_exception();
    }
    regions_.resize(batch_.intervals.size());
    counts_.resize(batch_.intervals.size());
  }

  [[nodiscard]] bool is_last() const { return failure_ || !batch_.is_full(); }
  [[nodiscard]] std::size_t size() const { return batch_.intervals.size(); }

  [[nodiscard]] bool has_many_bases() const {
    std::uint64_t bases = 0;
    return std::ranges::any_of(batch_.intervals, [&](const Interval& interval) {
      return (bases += interval.region.end - interval.region.begin) > std::uint64_t{8} << 20;
    });
  }

  void compose(std::size_t slice, const Genome& genome) {
    const auto [first, last] = bounds(slice);
    for (std::size_t i = first; i < last; ++i) {
      regions_[i] = batch_.intervals[i].answerable ? batch_.intervals[i].region : Region{};
    }
    genome.composition(std::span(regions_).subspan(first, last - first),
                       std::span(counts_).subspan(first, last - first));
  }

  void put_rows(std::size_t slice, const Table& table, std::ostream* out) {
    const auto [first, last] = bounds(slice);
    for (std::size_t i = first; i < last; ++i) {
      const Interval& interval = batch_.intervals[i];
      table.put_row(interval, batch_.record(interval), counts_[i], rows_[slice], out);
    }
    if (out != nullptr) rows_[slice].send_to(*out);
  }

  void announce(Table& table, std::ostream& out, const WarningHandler& on_warning) const {
    if (on_warning) std::ranges::for_each(batch_.warnings, std::cref(on_warning));
    table.begin_batch(batch_, counts_, out);
  }

  void send_to(std::ostream& out) {
    for (RowBuffer& rows : rows_) rows.send_to(out);
  }

  void rethrow_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  [[nodiscard]] std::pair<std::size_t, std::size_t> bounds(std::size_t slice) const {
    return {size() * slice / rows_.size(), size() * (slice + 1) / rows_.size()};
  }

  IntervalBatch batch_;
  std::exception_ptr failure_;
  std::vector<Region> regions_;
  std::vector<Composition> counts_;
  std::vector<RowBuffer> rows_;
};

}  // namespace

void stream_table(Table& table, IntervalSource& source, const Genome& genome, std::ostream& out,
                  const WarningHandler& on_warning, const Execution& execution) {
  runtime::Workers workers(execution);
  const std::size_t slices = 4 * std::size_t{workers.count()};
  Round current(slices);
  Round other(slices);  // Holds the rows of the last batch and the intervals of the next.
  current.read(source);
  for (std::uint64_t done = 0;; std::swap(current, other)) {
    runtime::checkpoint(execution, {"intervals", done});
    const bool too_long_to_hold = table.rows_hold_bases() && current.has_many_bases();
    workers.for_each(2 + slices, [&](std::size_t task, unsigned /*worker*/) {
      if (task == 0) {
        if (!current.is_last()) other.read(source);
      } else if (task == 1) {
        other.send_to(out);
      } else {
        current.compose(task - 2, genome);
        if (!too_long_to_hold) current.put_rows(task - 2, table, nullptr);
      }
    });
    current.announce(table, out, on_warning);
    for (std::size_t slice = 0; too_long_to_hold && slice < slices; ++slice) {
      current.put_rows(slice, table, &out);
    }
    if (current.is_last()) break;
    done += current.size();
  }
  current.send_to(out);
  current.rethrow_failure();
}

}  // namespace accrue::count
