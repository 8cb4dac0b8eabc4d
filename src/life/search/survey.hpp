#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "life/objects/clusters.hpp"
#include "life/search/catalogue.hpp"
#include "life/search/zone.hpp"

namespace accrue::life {

/// One generation of a soup, cut into clusters that are out of each other's reach just now, and
/// sorted into those that the catalogue knows and the unknown ones.
class Survey {
 public:
  /// The arguments must outlive the survey.
  Survey(const RuleSpec& rule, Catalogue& catalogue, const runtime::Job& job);

  void take(RunSpan cells, std::int64_t generation);
  /// Adds what is known to be there too.
  void add(const Occurrence& occurrence) { known_.push_back(occurrence); }

  [[nodiscard]] std::span<const Occurrence> known() const { return known_; }
  [[nodiscard]] std::span<const RunSpan> unknown() const { return unknown_; }

  /// Runs each unknown cluster alone, or failing that with its neighbours, for up to `most_steps`.
  /// Returns whether all of them repeat.
  bool study_unknown(std::int64_t most_steps);

  /// In place of that: runs all as one, but for the ships outside the rest. A gun that fires at a
  /// far eater repeats only so. Returns whether it does within `most_steps`.
  bool study_as_one(std::int64_t most_steps);

  /// Joins the known that keep pace within reach of each other. Returns whether they then repeat,
  /// within their common period or `most_steps`.
  bool join_neighbours(std::int64_t most_steps);

  /// After that, the generations until any two of the known may meet, or kNever.
  [[nodiscard]] double time_to_first_meeting() const;

  /// Cells this far apart along each axis can both be seen by a third.
  [[nodiscard]] Offset reach() const { return reach_; }

 private:
  bool study_with_neighbours(std::int64_t most_steps);
  bool take_in_neighbour();
  bool find_neighbours();
  bool join(std::span<const std::size_t> members, std::int64_t most_steps);

  Catalogue& catalogue_;
  const runtime::Job& job_;
  Offset reach_;
  std::int64_t generation_ = 0;
  Clusters clusters_;
  std::vector<Occurrence> known_;
  std::vector<RunSpan> unknown_;
  /// During a study: those of the unknown clusters and then of the known, once one needs a
  /// neighbour.
  BoxList boxes_;
  /// Owned by their places in `known_`.
  ZoneIndex zones_;
  DisjointSets groups_;
  std::vector<std::size_t> order_;
  std::vector<Occurrence> joined_;
  Runs group_;
  std::vector<Box> trail_;
};

}  // namespace accrue::life
