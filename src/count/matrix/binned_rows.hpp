#pragma once

#include <span>
#include <vector>

#include "accrue/count/matrix.hpp"
#include "count/tables/table_stream.hpp"
#include "count/tables/track_set.hpp"

namespace accrue::count {

/// Finds the bins of each batch of intervals. It writes no rows of its own.
class BinnedRows : public Table {
 public:
  /// `set` and `job` must outlive it. Throws as `Bins::count` does.
  BinnedRows(const TrackSet& set, const Bins& bins, runtime::Job& job);

  [[nodiscard]] std::uint64_t bytes_per_interval() const override;
  [[nodiscard]] std::size_t most_intervals() const override;
  [[nodiscard]] Kept kept() const override { return Kept::kForMatrix; }

  void prepare(const IntervalBatch& batch) override;
  void put_rows(const IntervalBatch& /*batch*/, std::span<const Interval> /*intervals*/,
                RowBuffer& /*rows*/, std::ostream* /*out*/) const override {}

  /// The bins of all the tracks.
  [[nodiscard]] std::size_t columns() const { return per_track_ * set_.tracks.size(); }
  /// Those of the batch in hand, and of one of its intervals.
  [[nodiscard]] std::span<const double> values() const { return values_; }
  [[nodiscard]] std::span<const double> row(std::size_t interval) const {
    return values().subspan(interval * columns(), columns());
  }

 private:
  /// Adds the bins of a row to `pieces_`, each with the number of its value as its answer.
  void add_pieces(const Interval& interval, std::size_t sequence, std::size_t first_value);
  /// The bases of a bin that count as 0, while its value is still its length.
  [[nodiscard]] std::uint64_t zeros_in(std::size_t value, std::uint64_t covered) const;
  void take_totals(const TrackData& track);
  void take_medians(const TrackData& track);

  const TrackSet& set_;
  Bins bins_;
  std::size_t per_track_;
  Gathering gathering_;
  runtime::Job& job_;
  PagedVector<SignalPiece> pieces_;
  std::vector<double> values_;
};

}  // namespace accrue::count
