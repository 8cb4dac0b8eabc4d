#pragma once

#include <optional>
#include <vector>

#include "practice/conditions/condition.hpp"
#include "practice/conditions/profile.hpp"

namespace accrue::practice {

/// A whole number that was printed in the place of another.
struct WrongNumber {
  std::int64_t expected;
  std::int64_t printed;
  /// Empty if the case is described only as a whole.
  std::vector<Amount> amounts;

  [[nodiscard]] std::int64_t error() const { return printed - expected; }
};

/// Finds out how a solution's wrong answers are off, where they are whole numbers.
class Errors {
 public:
  /// `problem` must outlive this and its conditions.
  explicit Errors(const Problem& problem) : problem_(problem) {}

  /// A run whose verdict is a wrong answer.
  void observe(const Trial& trial, const Profile& profile);

  /// What every wrong answer is, exactly: the right one with a constant or one or two of the
  /// problem's amounts added or taken off.
  [[nodiscard]] std::optional<Condition> formula() const;
  /// That all the wrong answers are one number.
  [[nodiscard]] std::optional<Condition> same_output() const;
  /// That all are too large, or all too small.
  [[nodiscard]] std::optional<Condition> direction() const;

 private:
  using Claim = std::function<bool(const WrongNumber&)>;

  [[nodiscard]] bool has_enough_for_formula() const;
  [[nodiscard]] bool holds(const Claim& claim) const;
  [[nodiscard]] Condition condition(Words words, Claim claim) const;
  [[nodiscard]] std::optional<Condition> constant() const;
  [[nodiscard]] std::optional<Condition> by_amounts() const;
  /// How many values `of` takes over the wrong answers.
  [[nodiscard]] std::size_t variety(
      const std::function<std::int64_t(const WrongNumber&)>& of) const;

  const Problem& problem_;
  std::vector<WrongNumber> numbers_;
  std::uint64_t cases_ = 0;
  bool are_all_numbers_ = true;
};

}  // namespace accrue::practice
