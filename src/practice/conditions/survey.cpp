#include "practice/conditions/survey.hpp"

#include <algorithm>
#include <cmath>

namespace accrue::practice {
namespace {

/// A feature counts once so many failures were to be expected without it, and none came. If it had
/// no bearing, the chance of that would be about e^-7.
constexpr double kEnoughExpected = 7;
/// To be worth testing, it needs only so many.
constexpr double kSomeExpected = 0.5;
constexpr std::uint64_t kLeastFailedCases = 3;

}  // namespace

struct Survey::Tally {
  std::uint64_t things = 0;
  std::uint64_t failed = 0;
  std::uint64_t failed_cases = 0;

  /// That one more fails. A few failures do not make it certain.
  [[nodiscard]] double chance() const {
    return static_cast<double>(failed) / static_cast<double>(things + 1);
  }
};

void Survey::add(std::span<const Thing> things) {
  std::vector<Row>& rows = cases_.emplace_back();
  for (const auto& [features, failed] : things) {
    auto row = std::ranges::find(rows, features, &Row::features);
    if (row == rows.end()) row = rows.insert(row, {features});
    ++row->things;
    row->failed += failed ? 1 : 0;
    if (failed && row->failed == 1) failures_.push_back(features);
    ++totals_.at(failed ? 1 : 0);
    for (std::size_t feature = 0; feature < kMostFeatures; ++feature)
      with_feature_.at(feature).at(failed ? 1 : 0) += features[feature] ? 1 : 0;
  }
}

Survey::Tally Survey::tally(const auto& is_wanted) const {
  Tally all;
  for (const std::vector<Row>& rows : cases_) {
    const std::uint64_t failed_before = all.failed;
    for (const Row& row : rows) {
      if (!is_wanted(row.features)) continue;
      all.things += row.things;
      all.failed += row.failed;
    }
    all.failed_cases += all.failed > failed_before ? 1 : 0;
  }
  return all;
}

double Survey::expected_failures(const auto& is_wanted, double chance) const {
  double expected = 0;
  for (const std::vector<Row>& rows : cases_) {
    double in_case = 0;
    for (const Row& row : rows) in_case += is_wanted(row.features) ? chance * row.things : 0;
    expected += std::min(in_case, 1.0);
  }
  return expected;
}

std::vector<Rule> Survey::rules_that_cover_failures() const {
  std::vector<std::size_t> in_all, in_some;
  for (std::size_t feature = 0; feature < kMostFeatures; ++feature) {
    const auto [passes, failures] = with_feature_.at(feature);
    if (allowed_[feature] && failures > 0 && passes < passed())
      (failures == failed() ? in_all : in_some).push_back(feature);
  }
  std::vector<Rule> rules;
  rules.reserve(in_all.size());
  for (const std::size_t feature : in_all) rules.push_back({feature});
  for (const bool takes_either : {false, true}) {
    const auto& features = takes_either ? in_some : in_all;
    for (std::size_t one = 0; one < features.size(); ++one) {
      for (std::size_t other = one + 1; other < features.size(); ++other) {
        const Rule rule{features[one], features[other], takes_either};
        if (std::ranges::all_of(failures_, [&](const FeatureSet& set) { return rule.covers(set); }))
          rules.push_back(rule);
      }
    }
  }
  return rules;
}

bool Survey::needs_both(const Rule& rule, double chance, double enough) const {
  const auto matters_alone = [&](std::size_t feature, std::size_t other) {
    const auto has_it_alone = [&](const FeatureSet& set) { return set[feature] && !set[other]; };
    if (!rule.takes_either) return expected_failures(has_it_alone, chance) >= enough;
    // Some pair will always cover the failures by chance, so each must be a cause of its own.
    const Tally alone = tally(has_it_alone);
    return alone.failed_cases >= kLeastFailedCases && alone.chance() >= 0.7;
  };
  return matters_alone(rule.first, rule.second) && matters_alone(rule.second, rule.first);
}

std::optional<Finding> Survey::narrowest(bool may_be_untested) const {
  const double enough = may_be_untested ? kSomeExpected : kEnoughExpected;
  std::optional<Finding> best;
  double best_chance = 0;
  for (const Rule& rule : rules_that_cover_failures()) {
    const Tally covered = tally([&](const FeatureSet& set) { return rule.covers(set); });
    const double chance = covered.chance();
    const bool is_pair = rule.first != rule.second;
    // A second feature must explain enough to be worth its words. Unless the two nearly decide the
    // matter, it may only stand for a case's being less simple.
    const bool is_decisive = chance >= 0.8;
    const bool adds_feature = is_pair && best && best->rule.first == best->rule.second;
    if (chance <= best_chance * (!adds_feature ? 1 : is_decisive ? 1.1 : 1.7)) continue;
    // Either of two is true of nearly anything, and then says nothing.
    const std::uint64_t others = failed() + passed() - covered.things;
    if (rule.takes_either && 4 * others < covered.things) continue;
    const double expected =
        expected_failures([&](const FeatureSet& set) { return !rule.covers(set); }, chance);
    if (expected < enough || (is_pair && !needs_both(rule, chance, enough))) continue;
    if (!may_be_untested && covered.failed_cases < kLeastFailedCases) continue;
    best_chance = chance;
    best = {rule, covered.things, covered.failed, others};
  }
  return best;
}

std::optional<Finding> Survey::deadliest(const FeatureSet& left_out) const {
  constexpr double kLeastChance = 0.9, kMostElsewhere = 0.6;
  // Among a thousand rules, it is likely that some will look as good as this by luck.
  constexpr double kMostLuck = 1e-5;
  std::vector<std::size_t> features;
  for (std::size_t feature = 0; feature < kMostFeatures; ++feature) {
    if (allowed_[feature] && !left_out[feature] && with_feature_.at(feature)[1] > 0)
      features.push_back(feature);
  }
  std::optional<Finding> best;
  const auto consider = [&](const Rule& rule) {
    const Tally covered = tally([&](const FeatureSet& set) { return rule.covers(set); });
    if (covered.chance() < kLeastChance || (best && covered.failed <= best->failed)) return;
    const Tally others{failed() + passed() - covered.things, failed() - covered.failed};
    const double overall = Tally{failed() + passed(), failed()}.chance();
    if (others.chance() <= kMostElsewhere && std::pow(overall, covered.failed_cases) <= kMostLuck)
      best = {rule, covered.things, covered.failed, others.things, others.failed};
  };
  for (const std::size_t feature : features) consider({feature});
  if (best) return best;
  for (const std::size_t one : features) {
    for (const std::size_t other : features) {
      if (one < other) consider({one, other});
    }
  }
  return best;
}

double Survey::likeness_to_failures(const FeatureSet& features) const {
  double likeness = 0;
  for (std::size_t feature = 0; feature < kMostFeatures; ++feature) {
    if (!features[feature]) continue;
    const auto [passes, failures] = with_feature_.at(feature);
    likeness += static_cast<double>(failures) / static_cast<double>(failed() + 1) -
                static_cast<double>(passes) / static_cast<double>(passed() + 1);
  }
  return likeness;
}

}  // namespace accrue::practice
