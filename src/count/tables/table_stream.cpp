#include "count/tables/table_stream.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <ostream>
#include <utility>
#include <vector>

#include "accrue/error.hpp"
#include "runtime/float_mode.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

/// A batch on its way from the source to the stream. Its rows are made in slices.
class BatchInFlight {
 public:
  BatchInFlight(std::size_t capacity, std::size_t slices)
      : batch_{.capacity = capacity}, rows_(slices) {}

  /// A bad line ends the batch, and is kept until the rows before it are out.
  void read(IntervalSource& source, bool may_wait) {
    batch_.clear();
    try {
      source.fill(batch_, may_wait);
    } catch (const Error&) {
      failure_ = std::current_exception();
    }
    is_last_ = failure_ || source.at_end();
  }

  [[nodiscard]] bool is_last() const { return is_last_; }
  [[nodiscard]] bool found_pipe_empty() const { return !is_last_ && batch_.is_empty(); }
  [[nodiscard]] const IntervalBatch& batch() const { return batch_; }

  [[nodiscard]] bool has_many_bases() const {
    constexpr std::uint64_t kBasesPerInterval = 1024;
    std::uint64_t bases = 0;
    return std::ranges::any_of(batch_.intervals, [&](const Interval& interval) {
      bases += interval.region.end - interval.region.begin;
      return bases > batch_.capacity * kBasesPerInterval;
    });
  }

  void put_rows(std::size_t slice, const Table& table, std::ostream* out) {
    const std::size_t first = batch_.intervals.size() * slice / rows_.size();
    const std::size_t last = batch_.intervals.size() * (slice + 1) / rows_.size();
    if (first < last)
      table.put_rows(batch_, std::span(batch_.intervals).subspan(first, last - first), rows_[slice],
                     out);
  }

  /// For rows that are too long to hold.
  void stream_rows(const Table& table, std::ostream& out) {
    for (std::size_t slice = 0; slice < rows_.size(); ++slice) {
      while_unchanged(table, [&] { put_rows(slice, table, &out); });
      rows_[slice].send_to(out);
    }
  }

  void send_to(std::ostream& out) {
    for (RowBuffer& rows : rows_) rows.send_to(out);
  }

  void rethrow_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  IntervalBatch batch_;
  bool is_last_ = false;
  std::exception_ptr failure_;
  std::vector<RowBuffer> rows_;
};

/// As many intervals as the memory that is left has room for, within reason.
std::size_t batch_capacity(const Table& table, const runtime::Job& job) {
  constexpr std::uint64_t kMostBytes = 400 << 20;
  constexpr std::uint64_t kLeastBytes = 256 << 10;
  const std::uint64_t left = job.budget().left();
  const std::uint64_t spare = left - std::min(left, table.held_bytes());
  // The other half is for a track's blocks, and for the rows of a bigWig that is being written.
  const std::uint64_t room = std::clamp(spare / 2, kLeastBytes, kMostBytes);
  return std::clamp<std::uint64_t>(room / table.bytes_per_interval(), 1, table.most_intervals());
}

}  // namespace

void GenomeTable::compose(const IntervalBatch& batch, std::span<const Interval> intervals,
                          std::span<Composition> counts) const {
  std::array<Region, kComposedAtOnce> regions;
  for (std::size_t at = 0; at < intervals.size(); ++at) {
    regions[at] =
        intervals[at].is_valid && intervals[at].block_count == 0 ? intervals[at].region : Region{};
  }
  genome_.compose(std::span(regions).first(intervals.size()), counts, Topology::kCircular);
  std::vector<Composition> of_blocks;
  for (std::size_t at = 0; !batch.blocks.empty() && at < intervals.size(); ++at) {
    if (intervals[at].block_count == 0) continue;
    of_blocks.resize(batch.pieces(intervals[at]).size());
    genome_.compose(batch.pieces(intervals[at]), of_blocks, Topology::kCircular);
    for (const Composition& block : of_blocks) counts[at] += block;
  }
}

void stream_table(Table& table, IntervalSource& source, std::ostream& out,
                  const runtime::Job& job) {
  const runtime::DefaultFloatMode float_mode;
  const std::size_t capacity = batch_capacity(table, job);
  const std::size_t slices = 4 * std::size_t{job.workers().count()};
  BatchInFlight current(capacity, slices);
  // Holds the rows of the last batch and the intervals of the next.
  BatchInFlight other(capacity, slices);
  current.read(source, true);
  std::string heading;
  for (std::uint64_t done = 0;; std::swap(current, other)) {
    job.report({"intervals", done});
    const bool too_long_to_hold = table.rows_hold_bases() && current.has_many_bases();
    bool is_sent = false;
    std::atomic<bool> is_read = current.is_last();
    // Of the first two tasks, the calling thread, which is worker 0, takes the one that writes.
    const auto work = [&](std::size_t task, unsigned worker) {
      if (task >= 2) {
        if (!too_long_to_hold) current.put_rows(task - 2, table, nullptr);
      } else if (worker == 0 && !std::exchange(is_sent, true)) {
        other.send_to(out);
      } else if (!is_read.exchange(true)) {
        other.read(source, false);
      }
    };
    while_unchanged(table, [&] {
      table.prepare(current.batch());
      job.workers().for_each(2 + slices, work);
    });
    if (!is_sent) other.send_to(out);
    current.batch().report_warnings(job);
    if (heading.empty()) out << (heading = table.heading(current.batch()));
    if (too_long_to_hold) current.stream_rows(table, out);
    if (current.is_last()) break;
    done += current.batch().intervals.size();
    if (other.found_pipe_empty()) {
      current.send_to(out);
      out.flush();
      other.read(source, true);
    }
  }
  current.send_to(out);
  current.rethrow_failure();
}

std::vector<RowInterval> gather_table(Table& table, const Intervals& intervals,
                                      const Reference& reference, std::uint64_t value_bytes,
                                      runtime::Job& job,
                                      const std::function<void(const IntervalBatch&)>& take) {
  if (intervals.keep) throw InputError("only a table that is written can keep the file's columns");
  const runtime::DefaultFloatMode float_mode;
  const auto source = open_intervals(intervals, reference, job, table.kept());
  std::vector<RowInterval> rows;
  // Most of the memory is left for the rows, whose arrays double.
  IntervalBatch batch{.capacity = batch_capacity(table, job) / 4 + 1};
  for (; !source->at_end(); batch.clear()) {
    job.report({"intervals", rows.size(), source->count()});
    while_unchanged(table, [&] {
      source->fill(batch, true);
      job.budget().acquire(2 * batch.intervals.size() * (sizeof(RowInterval) + value_bytes));
      table.prepare(batch);
      take(batch);
    });
    batch.report_warnings(job);
    for (const Interval& interval : batch.intervals) {
      if (!interval.has_end) reference.require_lengths("a row that runs to a sequence's end needs");
      job.budget().acquire(interval.label_size + interval.kept_size);
      const std::string_view group =
          intervals.group_by.empty() ? "" : batch.name_and_score(interval)[0];
      rows.push_back({std::string(batch.label(interval)), interval.region.begin,
                      interval.region.end, interval.is_valid, std::string(group)});
    }
  }
  return rows;
}

TrackRows rows_for_bigwig(const Reference& reference, std::string_view column, runtime::Job& job) {
  if (column.empty())
    throw InputError("a bigWig holds one column, which must be chosen as for bedGraph");
  reference.require_lengths("a bigWig needs");
  return {"the bigWig", reference, job, TrackRows::kFewHeld};
}

std::size_t column_number(std::string_view name, std::span<const std::string_view> columns) {
  const auto found = std::ranges::find(columns, name);
  if (found != columns.end()) return found - columns.begin();
  throw InputError(fmt::format("there is no column {}; there are {}", runtime::quoted(name),
                               fmt::join(columns, ", ")));
}

std::vector<std::string_view> table_extensions(bool is_one_column) {
  if (!is_one_column) return {"*", ".tsv", ".bed"};
  return {"*", ".tsv", ".bed", ".bw", ".bigwig", ".bedgraph", ".bg", ".bdg"};
}

bool names_bigwig(const std::filesystem::path& path) {
  const std::string_view format = io::format_named(path, table_extensions(true));
  return format == ".bw" || format == ".bigwig";
}

}  // namespace accrue::count
