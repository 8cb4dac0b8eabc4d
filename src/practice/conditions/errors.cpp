#include "practice/conditions/errors.hpp"

#include <algorithm>
#include <set>

#include "io/text.hpp"

namespace accrue::practice {
namespace {

/// Small numbers agree by chance, so a claim needs this many failed cases.
constexpr std::uint64_t kCasesForFormula = 8;
constexpr std::uint64_t kCasesForDirection = 16;

/// Nothing unless every wrong line is a number, and small enough to subtract.
std::optional<std::vector<WrongNumber>> wrong_numbers(const Problem& problem, const Trial& trial,
                                                      const Profile& profile) {
  constexpr std::int64_t kLargest = std::int64_t{1} << 60;
  const auto pairs = pair_answers(problem, trial);
  if (!pairs) return std::nullopt;
  std::vector<WrongNumber> numbers;
  std::int64_t previous = 0;
  for (std::size_t at = 0; at < pairs->size(); ++at) {
    const auto [right, given] = (*pairs)[at];
    const auto expected = io::parse_number<std::int64_t>(right);
    const auto printed = io::parse_number<std::int64_t>(given);
    if (right != given) {
      if (!expected || !printed || expected == printed ||
          std::max(*expected, *printed) > kLargest || std::min(*expected, *printed) < -kLargest)
        return std::nullopt;
      WrongNumber& number = numbers.emplace_back(WrongNumber{*expected, *printed, {}});
      if (at < profile.amounts.size()) {
        number.amounts = {{"amount.answer", *expected}, {"amount.one", 1}};
        number.amounts.insert(number.amounts.end(), profile.amounts[at].begin(),
                              profile.amounts[at].end());
        number.amounts.push_back({"amount.previous", previous});
      }
    }
    previous = std::clamp(printed.value_or(0), -kLargest, kLargest);
  }
  return numbers;
}

/// An amount, added or taken off.
struct Term {
  std::size_t amount;
  int sign;

  [[nodiscard]] std::int64_t in(const WrongNumber& number) const {
    return sign * number.amounts[amount].value;
  }
  [[nodiscard]] bool cancels_answer() const { return amount == 0 && sign < 0; }
};

/// Each term alone, and then each pair.
std::vector<std::vector<Term>> sums_of_terms(std::size_t amounts) {
  std::vector<std::vector<Term>> sums;
  for (std::size_t amount = 0; amount < amounts; ++amount) {
    for (const int sign : {-1, 1}) sums.push_back({{amount, sign}});
  }
  const std::size_t terms = sums.size();
  for (std::size_t one = 0; one < terms; ++one) {
    for (std::size_t other = one; other < terms; ++other)
      sums.push_back({sums[one].front(), sums[other].front()});
  }
  return sums;
}

Words words_for(const std::vector<Term>& sum, const std::vector<Amount>& amounts) {
  const auto named = [&](Term term) { return Words(amounts[term.amount].key); };
  if (sum.size() == 2 && sum[0].cancels_answer() && sum[1].sign > 0) return named(sum[1]);
  if (sum.size() == 2 && sum[0].cancels_answer() && sum[1].cancels_answer())
    return Words("amount.negated");
  Words words("amount.answer");
  if (sum.size() == 1 && sum[0].amount == 0) return Words("amount.twice", words);
  if (sum.size() == 2 && sum[0].amount == sum[1].amount) {
    return Words(sum[0].sign > 0 ? "amount.plus" : "amount.minus", words,
                 Words("amount.twice", named(sum[0])));
  }
  for (const Term term : sum)
    words = Words(term.sign > 0 ? "amount.plus" : "amount.minus", words, named(term));
  return words;
}

}  // namespace

void Errors::observe(const Trial& trial, const Profile& profile) {
  if (!are_all_numbers_) return;
  auto numbers = wrong_numbers(problem_, trial, profile);
  are_all_numbers_ = numbers.has_value();
  if (numbers) std::ranges::move(*numbers, std::back_inserter(numbers_));
  ++cases_;
}

bool Errors::holds(const Claim& claim) const { return std::ranges::all_of(numbers_, claim); }

Condition Errors::condition(Words words, Claim claim) const {
  return {std::move(words), [&problem = problem_, claim = std::move(claim)](const Trial& trial) {
            if (trial.verdict != Verdict::kWrongAnswer) return false;
            const auto numbers = wrong_numbers(problem, trial, Profile(problem, trial));
            return !numbers || !std::ranges::all_of(*numbers, claim);
          }};
}

std::size_t Errors::variety(const std::function<std::int64_t(const WrongNumber&)>& of) const {
  std::set<std::int64_t> values;
  for (const WrongNumber& number : numbers_) values.insert(of(number));
  return values.size();
}

bool Errors::has_enough_for_formula() const {
  return are_all_numbers_ && cases_ >= kCasesForFormula && variety(&WrongNumber::expected) >= 3;
}

std::optional<Condition> Errors::formula() const {
  if (!has_enough_for_formula() || same_output()) return std::nullopt;
  if (auto found = constant()) return found;
  return by_amounts();
}

std::optional<Condition> Errors::same_output() const {
  if (!has_enough_for_formula() || variety(&WrongNumber::printed) > 1) return std::nullopt;
  const std::int64_t printed = numbers_.front().printed;
  return condition(Words("condition.formula", numbers_.size(), printed),
                   [=](const WrongNumber& number) { return number.printed == printed; });
}

std::optional<Condition> Errors::constant() const {
  const std::int64_t error = numbers_.front().error();
  // On small cases many mistakes are off by just 1, so that must show on larger answers too.
  if (variety(&WrongNumber::error) > 1 || variety(&WrongNumber::expected) < 12) return std::nullopt;
  const Words off(error > 0 ? "amount.plus" : "amount.minus", Words("amount.answer"),
                  std::abs(error));
  return condition(Words("condition.formula", numbers_.size(), off),
                   [=](const WrongNumber& number) { return number.error() == error; });
}

std::optional<Condition> Errors::by_amounts() const {
  if (!holds([](const WrongNumber& number) { return !number.amounts.empty(); }) ||
      variety(&WrongNumber::error) < 3)
    return std::nullopt;
  const std::vector<Amount>& amounts = numbers_.front().amounts;
  for (const std::vector<Term>& sum : sums_of_terms(amounts.size())) {
    const Claim claim = [sum](const WrongNumber& number) {
      if (number.amounts.empty()) return true;
      std::int64_t error = 0;
      for (const Term term : sum) error += term.in(number);
      return error == number.error();
    };
    if (holds(claim))
      return condition(Words("condition.formula", numbers_.size(), words_for(sum, amounts)), claim);
  }
  return std::nullopt;
}

std::optional<Condition> Errors::direction() const {
  if (!are_all_numbers_ || cases_ < kCasesForDirection) return std::nullopt;
  const bool is_above = numbers_.front().error() > 0;
  const Claim claim = [=](const WrongNumber& number) { return (number.error() > 0) == is_above; };
  if (!holds(claim)) return std::nullopt;
  Condition tendency = condition(
      Words(is_above ? "condition.too-large" : "condition.too-small", numbers_.size()), claim);
  tendency.is_tendency = true;
  return tendency;
}

}  // namespace accrue::practice
