#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "life/sparse/sparse_stepper.hpp"
#include "life/step_plan.hpp"

namespace accrue::life {

/// Notes which sums occur as a pattern runs. What a rule says of the others makes no difference.
class RuleRange {
 public:
  /// Whether the possible sums are few enough.
  [[nodiscard]] static bool can_hold(const RuleSpec& rule);

  /// The arguments must outlive the object.
  RuleRange(const StepPlan& plan, runtime::Job& job);
  RuleRange(const RuleRange&) = delete;
  RuleRange& operator=(const RuleRange&) = delete;

  void add_generation(const Planes& cells, std::uint64_t generation);

  [[nodiscard]] std::string least() const;
  [[nodiscard]] std::string most() const;

 private:
  [[nodiscard]] CountSet sums_seen(int state) const;
  [[nodiscard]] CountSet sums_marked(bool has_live_background, int state) const;

  /// The rule, as if births could happen wherever a live cell is seen.
  RuleSpec rule_;
  runtime::Job& job_;
  SparseStepper surroundings_;
  WindowStepper window_;
  runtime::Reservation memory_;
  /// As `mark_sums` leaves them: on a dead background, and on a live one.
  std::array<std::vector<std::uint8_t>, 2> marks_;
};

}  // namespace accrue::life
