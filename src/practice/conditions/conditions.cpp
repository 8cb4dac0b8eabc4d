#include "practice/conditions/conditions.hpp"

#include <algorithm>
#include <unordered_set>

#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::practice {
namespace {

constexpr int kMostExperiments = 120;
/// If not one of so many has passed, more would tell nothing.
constexpr std::uint64_t kEnoughFailures = 30;

/// Each answer of a run, right or wrong. Nothing if they cannot be told apart.
std::optional<std::vector<Survey::Thing>> answers_of(const Problem& problem, const Trial& trial,
                                                     const Profile& profile) {
  const auto pairs = pair_answers(problem, trial);
  if (!pairs) return std::nullopt;
  std::vector<Survey::Thing> things;
  things.reserve(profile.of_answers.size());
  for (std::size_t at = 0; at < profile.of_answers.size(); ++at)
    things.push_back({profile.of_answers[at], (*pairs)[at].expected != (*pairs)[at].printed});
  return things;
}

/// One of the simpler cases that shrinking would offer. They have what generators seldom make.
InstancePtr simplified(const InstancePtr& instance, runtime::Random& random) {
  InstancePtr kept = instance;
  instance->shrink([&](const InstancePtr& simpler) {
    if (kept != instance || random.below(6) != 0) return false;
    kept = simpler;
    return true;
  });
  return kept;
}

}  // namespace

FeatureSet Conditions::features_of_case(const Profile& profile) const {
  FeatureSet features = profile.of_case;
  for (std::size_t at = kMostFeatures / 2; at < kMostFeatures && profile.has_unknown_lines; ++at)
    features[at] = !keys_.at(at).empty();
  return features;
}

void Conditions::observe(const Trial& trial) {
  ladder_.observe(trial);
  if (studied_ == Verdict::kPassed) studied_ = trial.verdict;
  const bool failed = trial.verdict != Verdict::kPassed;
  // A run that crashed gave no answer, but one with a wrong answer did not crash.
  const bool is_other_failure = failed && trial.verdict != studied_;
  if (is_other_failure && trial.verdict != Verdict::kWrongAnswer) return;

  const Profile profile(problem_, trial);
  for (std::size_t at = 0; at < kMostFeatures; ++at) {
    if (keys_.at(at).empty()) keys_.at(at) = profile.keys.at(at);
  }
  size_features_ |= profile.size_features;
  cases_.add(std::array{Survey::Thing{features_of_case(profile), failed && !is_other_failure}});
  if (failed && studied_ != Verdict::kWrongAnswer) return;

  const auto answers = answers_of(problem_, trial, profile);
  has_misshapen_output_ |= !answers;
  has_several_answers_ |= profile.of_answers.size() > 1;
  if (answers) answers_.add(*answers);
  if (failed) errors_.observe(trial, profile);
}

bool Conditions::can_place_failures() const {
  return has_several_answers_ && !has_misshapen_output_ && answers_.failed() > 0;
}

std::vector<Conditions::Untried> Conditions::small_cases() const {
  constexpr std::uint64_t kDraws = 450;
  constexpr std::size_t kLongestInput = 1000;
  std::vector<Untried> cases;
  std::unordered_set<std::string> inputs;
  runtime::Random random(0);
  const auto keep = [&](const InstancePtr& instance) {
    const std::string input = instance->input();
    if (input.size() > kLongestInput || !inputs.insert(input).second) return false;
    cases.push_back({instance, Profile(problem_, *instance, input, instance->answer())});
    return true;
  };
  for (std::uint64_t draw = 0; draw < kDraws; ++draw) {
    const InstancePtr drawn = problem_.generate(kSmallFamilies.at(draw % 3), draw / 3, random);
    if (keep(drawn)) keep(simplified(drawn, random));
  }
  return cases;
}

/// Every other turn tries to refute the best rule, with a case outside it that is otherwise like
/// the failures. The rest take a case that is likely to end in the rarer way, or just the next.
std::size_t Conditions::most_telling(const std::vector<Untried>& cases, int turn) const {
  constexpr int kRivals = 12;
  if (turn % 4 == 0) return 0;
  const bool by_answers = can_place_failures() && (turn / 4 % 2 == 0 || answers_.narrowest());
  const Survey& survey = by_answers ? answers_ : cases_;
  std::function<bool(const FeatureSet&)> is_wanted = [](const FeatureSet&) { return true; };
  double sign = 1;
  if (const auto guess = turn % 2 == 1 ? survey.narrowest(turn % 4 == 1) : std::nullopt) {
    // Of two features that must both hold, it drops each in turn.
    is_wanted = [rule = guess->rule, keeps_first = turn / 4 % 2 == 0](const FeatureSet& features) {
      const bool needs_two = rule.first != rule.second && !rule.takes_either;
      return !rule.covers(features) &&
             (!needs_two || features[keeps_first ? rule.first : rule.second]);
    };
  } else if (survey.failed() > survey.passed()) {
    sign = -1;
  }

  std::size_t best = 0;
  double best_likeness = -static_cast<double>(kMostFeatures);
  int rivals = 0;
  for (std::size_t at = 0; at < cases.size() && rivals < kRivals; ++at) {
    const Profile& profile = cases[at].profile;
    bool is_rival = false;
    for (const FeatureSet& features :
         by_answers ? std::span(profile.of_answers) : std::span(&profile.of_case, 1)) {
      if (!is_wanted(features)) continue;
      is_rival = true;
      const double likeness = sign * survey.likeness_to_failures(features);
      if (likeness > best_likeness) std::tie(best, best_likeness) = std::pair(at, likeness);
    }
    rivals += is_rival ? 1 : 0;
  }
  return best;
}

void Conditions::experiment(const std::function<bool(const InstancePtr&)>& run) {
  const std::uint64_t failed = cases_.failed(), passed = cases_.passed();
  run_small_cases(run);
  if (cases_.failed() > failed) return;
  // The failures are then all shrunk from one case, and have most of its features by descent.
  small_passes_ = cases_.passed() - passed;
  cases_.restrict_to(size_features_);
  answers_.restrict_to(size_features_);
}

void Conditions::run_small_cases(const std::function<bool(const InstancePtr&)>& run) {
  const auto goes_on = [&](const InstancePtr& instance) {
    const bool has_passes = cases_.passed() > 0 || (can_place_failures() && answers_.passed() > 0);
    return run(instance) && (has_passes || cases_.failed() < kEnoughFailures);
  };
  runtime::Random random(0);
  if (!problem_.is_in_course()) {
    // Its cases are made by programs, and so are too dear to choose among.
    for (int turn = 0; turn < kMostExperiments; ++turn) {
      if (!goes_on(problem_.generate(kSmallFamilies.at(turn % 4 / 3), turn, random))) return;
    }
    return;
  }
  if (problem_.signature == Signature::kNumber) {
    constexpr int kRungs = 30;
    for (int n = 1; n <= kRungs; ++n) {
      const std::string text = std::to_string(n);
      io::TextReader input(io::Input::from_memory(text));
      if (!run(problem_.read(input, Bounds::kJudge, {}))) return;
    }
  }
  std::vector<Untried> cases = small_cases();
  for (int turn = 0; turn < kMostExperiments && !cases.empty(); ++turn) {
    const auto chosen = cases.begin() + static_cast<std::ptrdiff_t>(most_telling(cases, turn));
    if (!goes_on(chosen->instance)) return;
    cases.erase(chosen);
  }
}

Words Conditions::words_for(const Rule& rule) const {
  Words first(keys_.at(rule.first));
  if (rule.first == rule.second) return first;
  return Words(rule.takes_either ? "condition.either" : "condition.both", first,
               Words(keys_.at(rule.second)));
}

std::optional<Condition> Conditions::when_it_fails(bool knows_size) const {
  const auto of_answers = can_place_failures() ? answers_.narrowest() : std::nullopt;
  const auto found = of_answers ? of_answers : cases_.narrowest();
  if (!found) return std::nullopt;
  const auto& [rule, covered, failed, others, others_failed] = *found;
  // Where size matters, any measure of it covers the failures. Only one that decides is the cause.
  if ((size_features_[rule.first] || size_features_[rule.second]) &&
      (knows_size || !found->fails_mostly()))
    return std::nullopt;

  const char* key = studied_ == Verdict::kCrash ? "condition.crashes" : "condition.cases";
  if (of_answers) key = problem_.focus.cell ? "condition.cells" : "condition.answers";
  return Condition{Words(key, words_for(rule), failed, covered, others),
                   [&problem = problem_, rule, studied = studied_,
                    by_answers = of_answers.has_value()](const Trial& trial) {
                     if (trial.verdict != studied) return false;
                     const Profile profile(problem, trial);
                     if (!by_answers)
                       return !rule.covers(profile.of_case) && !profile.has_unknown_lines;
                     const auto answers = answers_of(problem, trial, profile);
                     return !answers ||
                            std::ranges::any_of(*answers, [&](const Survey::Thing& answer) {
                              return answer.failed && !rule.covers(answer.features);
                            });
                   }};
}

std::optional<Condition> Conditions::when_it_tends_to_fail() const {
  const bool by_answers = can_place_failures();
  const Survey& survey = by_answers ? answers_ : cases_;
  const auto necessary = survey.narrowest();
  // Any mistake shows more often on larger cases, so size would point to none.
  const auto found =
      necessary && necessary->fails_mostly() ? std::nullopt : survey.deadliest(size_features_);
  if (!found || small_passes_ > 0) return std::nullopt;
  const auto& [rule, covered, failed, others, others_failed] = *found;
  const char* key = problem_.focus.cell ? "condition.tends-cells" : "condition.tends-answers";
  return Condition{Words(by_answers ? key : "condition.tends", words_for(rule), failed, covered,
                         others_failed, others),
                   [&problem = problem_, rule, by_answers](const Trial& trial) {
                     const Profile profile(problem, trial);
                     if (!by_answers)
                       return trial.verdict == Verdict::kPassed && rule.covers(profile.of_case);
                     const auto answers = answers_of(problem, trial, profile);
                     if (!answers) return false;
                     int more_right = 0;
                     for (const auto& [features, is_wrong] : *answers) {
                       if (rule.covers(features)) more_right += is_wrong ? -1 : 1;
                     }
                     return more_right > 0;
                   },
                   true};
}

std::optional<Condition> Conditions::how_often_it_fails(const Trial& simplest,
                                                        bool even_if_seldom) const {
  constexpr std::uint64_t kSeveral = 8;
  constexpr std::size_t kShortText = 20, kShortInput = 100;
  if (small_passes_ >= kSeveral && simplest.input.size() > kShortInput)
    return Condition{Words("condition.only-large", small_passes_)};
  const std::uint64_t tried = cases_.failed() + cases_.passed();
  if (tried < kSeveral || (!even_if_seldom && 4 * cases_.failed() < 3 * tried)) return std::nullopt;
  if (studied_ == Verdict::kCrash)
    return Condition{Words("condition.mostly-crashes", cases_.failed(), tried)};
  const Words often("condition.mostly", cases_.failed(), tried);
  const auto is_short = [](std::string_view text) {
    return text.size() <= kShortText && std::ranges::count(text, '\n') == 1;
  };
  if (!is_short(simplest.printed) || !is_short(simplest.expected)) return Condition{often};
  return Condition{Words("condition.on-the-simplest", often,
                         runtime::printable(io::trim(simplest.printed)),
                         runtime::printable(io::trim(simplest.expected)))};
}

std::vector<Condition> Conditions::conclusions(const Trial& simplest) const {
  std::vector<Condition> found;
  const auto add = [&](std::optional<Condition> condition) {
    const bool is_found = condition.has_value();
    if (is_found) found.push_back(std::move(*condition));
    return is_found;
  };
  const bool has_formula = add(errors_.formula());
  const bool has_ladder = add(ladder_.conclusion());
  const bool has_tendency = !has_ladder && add(when_it_tends_to_fail());
  const bool has_rule = add(when_it_fails(has_ladder));
  const bool has_one_output = add(errors_.same_output());
  if (!has_ladder && !has_tendency && !has_rule) add(how_often_it_fails(simplest, false));
  if (!has_formula && !has_one_output && small_passes_ == 0) add(errors_.direction());
  if (found.empty()) add(how_often_it_fails(simplest, true));
  return found;
}

}  // namespace accrue::practice
