#pragma once

#include <cstdint>
#include <memory>

#include "accrue/execution.hpp"
#include "accrue/life/pattern.hpp"
#include "accrue/life/rule.hpp"

namespace accrue::life {

class Engine;

/// A pattern that evolves under a rule.
class Universe {
 public:
  /// Every later step runs as `execution` says. Throws InputError if the pattern has a cell
  /// outside the rule's grid, or in a state that the rule lacks.
  Universe(Rule rule, Pattern pattern, const Execution& execution = {});
  Universe(Universe&& other) noexcept;
  Universe& operator=(Universe&& other) noexcept;
  ~Universe();

  /// Takes `generations` steps, each in time proportional to the occupied area. One long call is
  /// several times faster than many short ones, because it can rearrange the cells for speed.
  ///
  /// Throws LimitError if the pattern outgrows the memory allowed, and Cancelled on request.
  /// Either way the universe then holds the last whole generation, and can be saved or go on.
  void step(std::uint64_t generations = 1);

  [[nodiscard]] const Rule& rule() const { return rule_; }
  [[nodiscard]] const Pattern& pattern() const { return pattern_; }
  /// Starts at 0, and counts steps.
  [[nodiscard]] std::uint64_t generation() const { return generation_; }
  void set_generation(std::uint64_t generation) { generation_ = generation; }

 private:
  Rule rule_;
  Pattern pattern_;
  std::uint64_t generation_ = 0;
  Execution execution_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace accrue::life
