#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "life/rule/non_totalistic.hpp"
#include "life/sparse/sparse_stepper.hpp"
#include "life/step_plan.hpp"

namespace accrue::life {

/// Notes which sums occur as a pattern runs. What a rule says of the others makes no difference.
class RuleRange {
 public:
  /// Whether the possible sums are few enough.
  [[nodiscard]] static bool can_hold(const RuleSpec& rule) {
    return rule.possible.most - rule.possible.least < 1 << 26;
  }

  /// The arguments must outlive the object.
  RuleRange(const StepPlan& plan, runtime::Job& job)
      : rule_(spec_of(plan.rule)),
        job_(job),
        surroundings_(rule_, plan.filters, job),
        window_(rule_, plan.filters, job),
        memory_(job.budget()) {
    rule_.growth = rule_.neighbourhood.radius().dx;
  }

  RuleRange(const RuleRange&) = delete;
  RuleRange& operator=(const RuleRange&) = delete;

  void add_generation(const Planes& cells, std::uint64_t generation) {
    std::vector<std::uint8_t>& marks = marks_[rule_.has_live_background(generation) ? 1 : 0];
    if (marks.empty()) {
      memory_.add(rule_.possible.most - rule_.possible.least + 1);
      marks.resize(rule_.possible.most - rule_.possible.least + 1);
    }
    surroundings_.prepare(cells, box_of(cells), HUGE_VAL);
    double cells_seen = 0;
    for (const Box& box : surroundings_.boxes()) {
      job_.stop_if_cancelled();
      window_.mark_sums(cells, box, marks);
      cells_seen += area(box);
    }
    if (cells_seen < area(rule_.grid)) marks[-rule_.possible.least] |= 1;
  }

  [[nodiscard]] std::string least() const {
    const auto needed = [&](const CountSet& stated, int state) {
      return without(stated, complement(sums_seen(state), rule_.possible));
    };
    return spell_with(rule_, needed(rule_.stated_birth, 0), needed(rule_.stated_survival, 1));
  }

  [[nodiscard]] std::string most() const {
    const auto allowed = [&](const CountSet& stated, int state) {
      return either(stated, complement(sums_seen(state), rule_.possible));
    };
    return spell_with(rule_, allowed(rule_.stated_birth, 0), allowed(rule_.stated_survival, 1));
  }

 private:
  [[nodiscard]] CountSet sums_seen(int state) const {
    CountSet sums =
        either(sums_marked(false, state),
               mirrored(sums_marked(true, 1 - state), rule_.possible.most + rule_.possible.least));
    if (has_letters(rule_.notation)) sums = isotropic_closure(sums);
    // Birth on 0 decides what the pattern's cells mean, even if the background is never dead.
    return state == 0 && rule_.topology == Topology::kUnbounded ? either(sums, {{0, 0}}) : sums;
  }

  [[nodiscard]] CountSet sums_marked(bool has_live_background, int state) const {
    const std::vector<std::uint8_t>& marks = marks_[has_live_background ? 1 : 0];
    CountSet sums;
    for (std::int64_t i = 0; i < std::ssize(marks); ++i) {
      if ((marks[i] >> state & 1) == 0) continue;
      const std::int64_t sum = i + rule_.possible.least;
      if (sums.empty() || sums.back().most + 1 < sum) sums.push_back({sum, sum});
      sums.back().most = sum;
    }
    return sums;
  }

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
