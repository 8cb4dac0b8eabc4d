// Finds the features that every failure has, and that tell the failures from the passes.

#pragma once

#include <optional>
#include <span>
#include <vector>

#include "practice/conditions/profile.hpp"

namespace accrue::practice {

/// One feature, or two that must both hold, or two of which either will do.
struct Rule {
  std::size_t first = 0;
  std::size_t second = first;
  bool takes_either = false;

  [[nodiscard]] bool covers(const FeatureSet& features) const {
    return takes_either ? features[first] || features[second] : features[first] && features[second];
  }
};

/// A rule, and what it covers.
struct Finding {
  Rule rule;
  /// The things that it covers, those of them that failed, and the same of all the others.
  std::uint64_t covered = 0;
  std::uint64_t failed = 0;
  std::uint64_t others = 0;
  std::uint64_t others_failed = 0;

  [[nodiscard]] bool fails_mostly() const { return 5 * failed >= 3 * covered; }
};

/// A table of things that passed or failed, with their features. The things are whole cases, or
/// their answers. The answers of one case are much alike, so together they are at most one piece
/// of evidence.
class Survey {
 public:
  struct Thing {
    FeatureSet features;
    bool failed = false;
  };

  /// The things of one case.
  void add(std::span<const Thing> things);

  /// From now on, rules are made of these alone.
  void restrict_to(const FeatureSet& features) { allowed_ = features; }

  /// The narrowest rule that covers every failure, and that so many passes support that chance is
  /// no explanation. With `may_be_untested`, the narrowest of all, which is the one to test next.
  /// O(rules * things).
  [[nodiscard]] std::optional<Finding> narrowest(bool may_be_untested = false) const;

  /// The rule that covers most failures and hardly a pass, if chance is no explanation. It finds
  /// one of several mistakes. It uses none of `left_out`. O(features^2 * things).
  [[nodiscard]] std::optional<Finding> deadliest(const FeatureSet& left_out) const;

  /// Higher for features that are commoner among the failures than among the passes.
  [[nodiscard]] double likeness_to_failures(const FeatureSet& features) const;

  [[nodiscard]] std::uint64_t failed() const { return totals_[1]; }
  [[nodiscard]] std::uint64_t passed() const { return totals_[0]; }

 private:
  /// The things of a case that have the same features.
  struct Row {
    FeatureSet features;
    std::uint32_t things = 0;
    std::uint32_t failed = 0;
  };
  struct Tally;

  [[nodiscard]] std::vector<Rule> rules_that_cover_failures() const;
  [[nodiscard]] Tally tally(const auto& is_wanted) const;
  /// The failures that the wanted things would have had, if each failed with this `chance`.
  [[nodiscard]] double expected_failures(const auto& is_wanted, double chance) const;
  [[nodiscard]] bool needs_both(const Rule& rule, double chance, double enough) const;

  std::vector<std::vector<Row>> cases_;
  std::vector<FeatureSet> failures_;
  FeatureSet allowed_ = ~FeatureSet();
  /// The passes and then the failures: in all, and with each feature.
  std::array<std::uint64_t, 2> totals_{};
  std::array<std::array<std::uint64_t, 2>, kMostFeatures> with_feature_{};
};

}  // namespace accrue::practice
