#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "accrue/execution.hpp"
#include "accrue/life/pattern.hpp"
#include "accrue/life/rule.hpp"

namespace accrue::life {

class Engine;
struct StepPlan;

/// A pattern that evolves under a rule.
class Universe {
 public:
  /// Every later step runs as `execution` says. Throws InputError if the pattern has a cell
  /// outside the rule's grid, or in a state that the rule lacks.
  Universe(Rule rule, Pattern pattern, const Execution& execution = {});
  /// A copy evolves on its own, and runs as the same Execution says. O(tiles).
  Universe(const Universe& other);
  Universe(Universe&& other) noexcept;
  Universe& operator=(const Universe& other);
  Universe& operator=(Universe&& other) noexcept;
  ~Universe();

  /// Takes `generations` steps, each in time proportional to the occupied area. One long call is
  /// several times faster than many short ones, because it can rearrange the cells for speed.
  ///
  /// Throws LimitError if the pattern outgrows the memory allowed, and Cancelled on request.
  /// Either way the universe then holds the last whole generation, and can be saved or go on.
  void step(std::uint64_t generations = 1);
  /// The same, but this call alone runs as `execution` says, and keeps nothing of it.
  void step(std::uint64_t generations, const Execution& execution);

  /// These change cells, and leave the generation. Each throws as the constructor or as Pattern's
  /// function of the same name does, and has then changed nothing. The whole box must be on the
  /// grid.
  void set_pattern(Pattern pattern);
  void set_cells(const Box& box, std::span<const std::uint8_t> states, std::size_t stride);

  [[nodiscard]] const Rule& rule() const { return rule_; }
  [[nodiscard]] const Pattern& pattern() const { return pattern_; }
  /// Starts at 0, and counts steps.
  [[nodiscard]] std::uint64_t generation() const { return generation_; }
  void set_generation(std::uint64_t generation) { generation_ = generation; }

 private:
  [[nodiscard]] const std::shared_ptr<const StepPlan>& plan();

  Rule rule_;
  Pattern pattern_;
  std::uint64_t generation_ = 0;
  Execution execution_;
  std::shared_ptr<const StepPlan> plan_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace accrue::life
