#include <gmock/gmock.h>

#include <set>

#include "practice/learners.hpp"
#include "practice/stress/stress.hpp"

namespace accrue::practice {
namespace {

using Solve = std::function<Prediction(std::string_view input)>;

/// A run takes as long as one of Python does, so there are only as many as a learner would get.
Run run_of(const Solve& solve, std::string_view input) {
  constexpr double kSeconds = 0.015;
  const Prediction output = solve(input);
  return {.usage = {.code = output ? 0 : 1, .seconds = kSeconds}, .output = output.value_or("")};
}

StressResult stress_of(const Problem& problem, const Solve& solve,
                       const StressPlan& plan = {.always_finds_conditions = true}) {
  const auto run = [&](std::string_view input, const RunLimits&) { return run_of(solve, input); };
  return stress(problem, plan, {run}, {});
}

Solve by_model(const Problem& problem, const Mistake& mistake) {
  return [&](std::string_view text) {
    io::TextReader input(io::Input::from_memory(text));
    return mistake.predict(*problem.read(input, Bounds::kJudge, {}));
  };
}

Solve by_learner(const std::string& problem, const std::string& bug) {
  return [=](std::string_view input) -> Prediction {
    std::istringstream in{std::string(input)};
    std::ostringstream out;
    try {
      test::kLearners.at(problem)(in, out, bug);
    } catch (const std::out_of_range&) {
      return std::nullopt;
    }
    return out.str();
  };
}

/// Returns how many conditions there were to test.
std::size_t expect_conditions_hold(const Problem& problem, const Solve& solve) {
  const StressResult result = stress_of(problem, solve);
  runtime::Random random(99);
  std::vector<int> refutations(result.conditions.size());
  int failures = 0;
  for (std::uint64_t turn = 0; turn < 200; ++turn) {
    Trial trial{.instance = problem.generate(static_cast<Family>(turn % 4), turn / 4, random)};
    trial.input = trial.instance->input();
    if (trial.input.size() > 3000) continue;
    trial.expected = trial.instance->answer();
    trial.run = run_of(solve, trial.input);
    judge(problem, trial);
    failures += trial.verdict == Verdict::kPassed ? 0 : 1;
    for (std::size_t at = 0; at < refutations.size(); ++at)
      refutations[at] += result.conditions[at].is_refuted_by(trial) ? 1 : 0;
  }
  for (std::size_t at = 0; at < refutations.size(); ++at) {
    const Condition& condition = result.conditions[at];
    EXPECT_LE(refutations[at], condition.is_tendency ? failures / 4 : 0)
        << condition.words.in(Language::kEnglish);
  }
  return result.conditions.size();
}

using ConditionsOf = testing::TestWithParam<const char*>;

TEST_P(ConditionsOf, EveryModelHoldOnFreshCases) {
  const Problem& problem = find_problem(GetParam());
  std::size_t conditions = 0, models = 0;
  for (const Mistake& mistake : problem.mistakes()) {
    if (!mistake.second.empty()) continue;
    ++models;
    SCOPED_TRACE(mistake.name);
    // A mistake that predicts no output is played by a learner's solution.
    const std::map<std::string_view, std::string> bugs{{"narrow-total", "int total"},
                                                       {"negative-remainder", "negative parts"},
                                                       {"overflow", "int"},
                                                       {"unreduced", "no remainder"}};
    conditions += expect_conditions_hold(
        problem, mistake.predict ? by_model(problem, mistake)
                                 : by_learner(problem.name, bugs.at(mistake.name)));
  }
  EXPECT_GE(2 * conditions, models);
}

INSTANTIATE_TEST_SUITE_P(Conditions, ConditionsOf,
                         testing::Values("sums", "window", "letters", "remainders", "rectangles",
                                         "chessboard", "life", "buildings", "trominoes"));

// In this problem, one mistake of a pair often hides the other.
TEST(Conditions, AreLeftOutBesideAKnownMistakeWhoseHintStaysTheSame) {
  const Problem& problem = find_problem("window");
  for (const Mistake& mistake : problem.mistakes()) {
    if (!mistake.predict) continue;
    SCOPED_TRACE(fmt::format("{} {}", mistake.name, mistake.second));
    const StressResult full = stress_of(problem, by_model(problem, mistake));
    const StressResult quick = stress_of(problem, by_model(problem, mistake), {});
    const auto said = [](const StressResult& result) {
      return result.hint ? result.hint->words.in(Language::kEnglish) : "";
    };
    EXPECT_EQ(said(quick), said(full));
    if (quick.hint && quick.hint->name == mistake.name) {
      EXPECT_THAT(quick.conditions, testing::IsEmpty());
    }
  }
}

TEST(Conditions, CostNoRunsOnceTheMistakeIsSure) {
  int runs = 0;
  const Solve solve = [&, learner = by_learner("sums", "start")](std::string_view input) {
    ++runs;
    return learner(input);
  };
  EXPECT_EQ(stress_of(find_problem("sums"), solve, {}).hint.value().name, "start-left-out");
  const int runs_for_hint = std::exchange(runs, 0);
  EXPECT_THAT(stress_of(find_problem("sums"), solve).conditions, testing::Not(testing::IsEmpty()));
  EXPECT_LT(runs_for_hint, 2 * runs / 3);
}

std::string said_of(const std::string& problem, const Solve& solve) {
  std::string said;
  for (const Condition& condition : stress_of(find_problem(problem), solve).conditions)
    said += condition.words.in(Language::kEnglish) + '\n';
  return said;
}

TEST(Conditions, SayWhenAndHowALearnerFails) {
  for (const auto& [problem, bug, words] : std::vector<std::array<std::string, 3>>{
           {"letters", "no z", "only when a query asks for the letter z"},
           {"life", "birth", "it was empty, and it had exactly a live neighbours"},
           {"life", "stale", "only when there is more than one step"},
           {"window", "last", "only when the last window alone is the best"},
           {"sums", "start", "the right answer, minus the range's first number"},
           {"sums", "from zero", "plus the number just after the range"},
           {"remainders", "both orders", "twice the right answer"},
           {"remainders", "int total", "add up to more than 2,147,483,647"},
           {"trominoes", "formula", "right for n = 1 to 5, and goes wrong at n = 6"}}) {
    EXPECT_THAT(said_of(problem, by_learner(problem, bug)), testing::HasSubstr(words));
  }
}

// Some pairs print just what a third mistake does, or nothing that can be predicted.
TEST(Conditions, MostPairsOfKnownMistakesAreNamedByOneOfThem) {
  int pairs = 0, named = 0;
  for (const Problem& problem : problems()) {
    const std::vector<Mistake> mistakes = problem.mistakes();
    for (std::size_t at = 0; at < mistakes.size(); at += 1 + mistakes.size() / 6) {
      const Mistake& pair = mistakes[at];
      if (pair.second.empty()) continue;
      ++pairs;
      const auto hint = stress_of(problem, by_model(problem, pair)).hint;
      named += hint && (hint->name == pair.name || hint->name == pair.second) ? 1 : 0;
    }
  }
  EXPECT_GT(2 * named, pairs);
}

// Two slips together may leave a table where neither does alone. The sanitizers see that.
TEST(Conditions, EveryModelPredictsOrDeclinesOnSmallCases) {
  for (const Problem& problem : problems()) {
    runtime::Random random(5);
    const std::vector<Mistake> mistakes = problem.mistakes();
    const auto models = std::ranges::count_if(
        mistakes, [](const Mistake& mistake) { return mistake.predict != nullptr; });
    std::ptrdiff_t predictions = 0;
    for (std::uint64_t turn = 0; turn < 30; ++turn) {
      const InstancePtr instance = problem.generate(Family::kTiny, turn, random);
      predictions += std::ranges::count_if(mistakes, [&](const Mistake& mistake) {
        return mistake.predict && mistake.predict(*instance).has_value();
      });
    }
    EXPECT_GE(predictions, models) << problem.name;
  }
}

TEST(Conditions, NameTwoMistakesAtOnce) {
  const auto solve = [](std::string_view input) -> Prediction {
    std::istringstream in{std::string(input)};
    std::string text, output;
    int queries = 0;
    in >> text >> queries;
    char letter = 0;
    for (int left = 0, right = 0; in >> letter >> left >> right;) {
      const auto count = std::count(text.begin() + left, text.begin() + right + 1, letter);
      output += std::to_string(count + (left == 0 ? 1 : 0) + (letter == 'z' ? 2 : 0)) + '\n';
    }
    return output;
  };
  EXPECT_THAT(
      said_of("letters", solve),
      testing::HasSubstr("starts at the very first position, or a query asks for the letter z"));
}

TEST(Conditions, SayHowOftenItFailsWhereNoFeatureTellsWhen) {
  const Solve right = by_learner("window", "");
  const auto solve = [&](std::string_view input) -> Prediction {
    const std::size_t hash = std::hash<std::string_view>()(input);
    if (hash % 3 != 0) return right(input);
    return std::to_string(std::stoi(*right(input)) + static_cast<int>(hash / 3 % 50) * 2 - 49);
  };
  EXPECT_THAT(said_of("window", solve), testing::HasSubstr("cases that were tried"));
}

TEST(Conditions, AreNotGivenForAnOutputThatChanges) {
  int runs = 0;
  const StressResult result = stress_of(
      find_problem("window"), [&](std::string_view) { return std::to_string(++runs % 2); });
  EXPECT_THAT(result.conditions, testing::IsEmpty());
  EXPECT_EQ(result.hint.value().name, "unsteady");
}

TEST(Conditions, EveryCaseOfAProblemListsTheSameFeatures) {
  const auto keys_of = [](const auto& listed) {
    std::vector<std::string_view> keys;
    for (const auto& each : listed) {
      EXPECT_TRUE(all_messages().contains(each.key)) << each.key;
      keys.push_back(each.key);
    }
    EXPECT_LT(keys.size(), 50U);
    return keys;
  };
  runtime::Random random(1);
  for (const Problem& problem : problems()) {
    std::set<std::vector<std::string_view>> of_cases, of_answers, amounts;
    for (std::uint64_t turn = 0; turn < 45; ++turn) {
      const Description description =
          problem.generate(static_cast<Family>(turn % 3), turn / 3, random)->describe();
      of_cases.insert(keys_of(description.features));
      for (const auto& answer : description.answers) {
        of_answers.insert(keys_of(answer.features));
        amounts.insert(keys_of(answer.amounts));
      }
    }
    EXPECT_EQ(of_cases.size() * of_answers.size() * amounts.size(), 1U) << problem.name;
  }
}

}  // namespace
}  // namespace accrue::practice
