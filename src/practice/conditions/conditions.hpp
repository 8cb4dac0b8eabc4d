// Says when and how a solution fails, by experiment. It needs no model of a mistake and no sight of
// the source, so it serves any language, any problem and any number of mistakes.
//
//   Profile   turns a case into features, and amounts for each of its answers
//   Survey    finds the features that every failure has
//   Errors    finds how the wrong numbers are off
//   Ladder    finds from which n on it fails, where the input is one number

#pragma once

#include <functional>
#include <vector>

#include "practice/conditions/errors.hpp"
#include "practice/conditions/ladder.hpp"
#include "practice/conditions/survey.hpp"

namespace accrue::practice {

class Conditions {
 public:
  /// `problem` must outlive this and what it concludes.
  explicit Conditions(const Problem& problem) : problem_(problem), errors_(problem) {}

  /// The first run that fails decides which kind of failure is studied: wrong answers or crashes.
  void observe(const Trial& trial);

  /// Chooses small cases that put the best guess so far to the test. `run` must `observe` what it
  /// runs, and returns false to stop.
  void experiment(const std::function<bool(const InstancePtr&)>& run);

  /// The most telling first. `simplest` is the failure that the report shows.
  [[nodiscard]] std::vector<Condition> conclusions(const Trial& simplest) const;

 private:
  struct Untried {
    InstancePtr instance;
    Profile profile;
  };

  [[nodiscard]] FeatureSet features_of_case(const Profile& profile) const;
  void run_small_cases(const std::function<bool(const InstancePtr&)>& run);
  [[nodiscard]] std::vector<Untried> small_cases() const;
  /// Whether single answers, and not only whole cases, can be told right from wrong.
  [[nodiscard]] bool can_place_failures() const;
  [[nodiscard]] std::size_t most_telling(const std::vector<Untried>& cases, int turn) const;
  /// With `knows_size`, a rule on the size of a case would add nothing.
  [[nodiscard]] std::optional<Condition> when_it_fails(bool knows_size) const;
  [[nodiscard]] std::optional<Condition> when_it_tends_to_fail() const;
  [[nodiscard]] std::optional<Condition> how_often_it_fails(const Trial& simplest,
                                                            bool even_if_seldom) const;
  [[nodiscard]] Words words_for(const Rule& rule) const;

  const Problem& problem_;
  Verdict studied_ = Verdict::kPassed;
  FeatureKeys keys_{};
  FeatureSet size_features_;
  /// If every experiment passed, their number.
  std::uint64_t small_passes_ = 0;
  Survey cases_;
  Survey answers_;
  bool has_several_answers_ = false;
  bool has_misshapen_output_ = false;
  Errors errors_;
  Ladder ladder_;
};

}  // namespace accrue::practice
