#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "accrue/count/genome.hpp"

namespace accrue::count {

/// Draws a value along the sequences of a genome, one panel for each, in bounded memory.
/// Each pixel column shows the mean of the intervals that touch it.
class Plot {
 public:
  /// Past this many sequences, the longest are drawn.
  static constexpr std::size_t kMostPanels = 48;
  static constexpr std::size_t kColumns = 800;

  Plot(const Genome& genome, std::string_view quantity) : genome_(genome), quantity_(quantity) {}

  /// O(1), however many columns the region covers.
  void add(const Region& region, std::optional<double> value);

  [[nodiscard]] std::string svg() const;

 private:
  /// What changes from the column before, so that a prefix sum gives the column itself.
  struct Change {
    double sum = 0;
    std::int64_t intervals = 0;
  };
  struct Panel {
    std::uint64_t length;
    std::vector<Change> changes = std::vector<Change>(kColumns + 1);
  };
  using Means = std::vector<std::optional<double>>;

  Panel* panel_for(std::size_t sequence);
  [[nodiscard]] static Means means_of(const Panel& panel);

  const Genome& genome_;
  std::string quantity_;
  std::map<std::size_t, Panel> panels_;
  /// The length and the complemented number of each panel's sequence. The first goes first.
  std::set<std::pair<std::uint64_t, std::size_t>> by_importance_;
  bool left_some_out_ = false;
  std::optional<std::size_t> last_left_out_;
};

}  // namespace accrue::count
