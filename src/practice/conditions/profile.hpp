#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "practice/stress/trial.hpp"

namespace accrue::practice {

inline constexpr std::size_t kMostFeatures = 128;
/// Those of a case come first, and those of one of its answers from the middle on.
using FeatureSet = std::bitset<kMostFeatures>;
/// The message of each. Empty for one that no case has listed.
using FeatureKeys = std::array<std::string_view, kMostFeatures>;

/// A case's description, with what can be told from the text of any input and answer added.
struct Profile {
  /// O(the case).
  Profile(const Problem& problem, const Instance& instance, std::string_view input,
          std::string_view expected);
  Profile(const Problem& problem, const Trial& trial)
      : Profile(problem, *trial.instance, trial.input, trial.expected) {}

  FeatureKeys keys{};
  FeatureSet size_features;
  /// Where the answers are lines, the case has each feature that any of them has.
  FeatureSet of_case;
  /// Whether its lines are too many to describe, and so may have any feature.
  bool has_unknown_lines = false;
  /// Each has the case's own features too. Empty if the case is described only as a whole.
  std::vector<FeatureSet> of_answers;
  std::vector<std::vector<Amount>> amounts;

 private:
  /// Those that hold, numbered from `first`.
  FeatureSet note(const Features& features, std::size_t first);
};

struct AnswerPair {
  std::string_view expected;
  std::string_view printed;
};

/// The lines or the cells of a run's output, each beside the right one. Nothing if the output has
/// another shape than the answer.
[[nodiscard]] std::optional<std::vector<AnswerPair>> pair_answers(const Problem& problem,
                                                                  const Trial& trial);

}  // namespace accrue::practice
