#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "accrue/count/matrix.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::count {

/// Some rows of a matrix that follow each other.
struct RowGroup {
  std::string label;
  std::uint64_t rows;
};

/// Draws a matrix: for each track the mean profile of each group, above its rows in falling order
/// of their means. Rows whose means are close are averaged into bands, so memory does not grow with
/// their number.
class HeatMap {
 public:
  HeatMap(const Bins& bins, std::size_t tracks, runtime::MemoryBudget& budget);

  /// Groups come in order, from 0.
  void add(std::size_t group, std::span<const double> row);

  [[nodiscard]] std::string svg(std::span<const std::string> tracks,
                                std::span<const RowGroup> groups);

 private:
  /// Of values that are finite.
  struct Mean {
    void add(const Mean& other) { *this = {sum + other.sum, count + other.count}; }
    [[nodiscard]] double value() const { return sum / count; }

    double sum = 0;
    double count = 0;
  };
  struct Band {
    std::uint64_t rows;
    Mean overall;
    /// `cells_across_` for each track.
    std::vector<Mean> cells;
  };
  struct Group {
    /// For each bin of each track.
    std::vector<Mean> profile;
    std::vector<Band> bands{};
    std::uint64_t rows = 0;
  };
  /// The values at the ends of the scale of colours.
  struct Scale {
    double least;
    double most;
  };

  /// Sorts the bands, and joins neighbours until about `wanted` are left.
  static void join_bands(Group& group, std::uint64_t wanted);
  [[nodiscard]] Scale scale() const;
  [[nodiscard]] std::string draw_profiles(std::size_t track) const;
  [[nodiscard]] std::string draw_bands(const Group& group, std::size_t track, Scale scale) const;
  [[nodiscard]] std::string draw_positions(double top) const;

  Bins bins_;
  std::size_t per_track_;
  std::size_t cells_across_;
  std::size_t tracks_;
  runtime::Reservation reserved_;
  std::vector<Group> groups_;
};

}  // namespace accrue::count
