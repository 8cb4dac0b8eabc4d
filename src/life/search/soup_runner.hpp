#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "accrue/life/census.hpp"
#include "life/identify/growth.hpp"
#include "life/search/soup_maker.hpp"
#include "life/search/survey.hpp"

namespace accrue::life {

/// Ships that have left a soup, and are no longer stepped. No two of them will ever meet, and each
/// goes back into the field before anything there could reach it, so no cell is the worse for it.
class EscapingShips {
 public:
  /// The arguments must outlive the object.
  EscapingShips(const RuleSpec& rule, Field& field, const runtime::Job& job)
      : rule_(rule), field_(field), job_(job) {}

  void clear() { ships_.clear(); }

  /// Takes out of the field those ships of a fresh survey that are well clear of all else.
  void remove_clear(const Survey& survey, std::int64_t generation);
  /// Puts back those that the field could reach within its next stride.
  void restore_due(std::int64_t generation);

  void add_to(Survey& survey) const;
  [[nodiscard]] std::uint64_t population(std::int64_t generation) const;

 private:
  struct Ship {
    Occurrence occurrence;
    /// Nothing can reach it before this generation.
    std::int64_t safe_until;
  };

  [[nodiscard]] std::int64_t safe_steps(const Occurrence& ship, const Box& rest,
                                        std::int64_t generation) const;
  [[nodiscard]] bool will_meet_another(std::size_t ship, Offset reach,
                                       std::int64_t generation) const;

  const RuleSpec& rule_;
  Field& field_;
  const runtime::Job& job_;
  std::vector<Ship> ships_;
  /// Owned by their places in `ships_`.
  ZoneIndex zones_;
  Runs cells_;
};

/// Runs one soup after another until all that is left repeats and will never meet. Each thread has
/// its own. What it has seen before makes it quicker, and changes no result.
class SoupRunner {
 public:
  /// The plans for a rule, and for the same without its grid, in which objects are named.
  struct Plans {
    /// Throws InputError if the rule cannot do without a grid.
    explicit Plans(const Rule& rule);

    std::shared_ptr<const StepPlan> on_grid;
    std::shared_ptr<const StepPlan> unbounded;
  };

  /// `on_pause` is called often during a long soup, with its generation, and may throw.
  SoupRunner(const Plans& plans, const SettleLimits& limits, const Execution& execution,
             std::function<void(std::uint64_t)> on_pause);

  /// For whoever makes its soups.
  [[nodiscard]] RunMemory& memory() { return memory_; }

  /// Whether a soup that grows periodically is run to the limits, in case something stops it.
  enum class Patience { kToTheLimits, kUntilPeriodicGrowth };

  /// Returns whether the soup settles within the limits. It starts at an even generation.
  bool settle(RunSpan soup, Patience patience);

  /// A quick guess, for an unbounded rule: whether the soup keeps spreading fast from early on.
  [[nodiscard]] bool looks_explosive(RunSpan soup);

  /// The numbers of the objects that it then left.
  [[nodiscard]] std::span<const std::size_t> objects() const { return objects_; }
  [[nodiscard]] const std::string& code(std::size_t object) const {
    return catalogue_.code(object);
  }

 private:
  void start(RunSpan soup);
  bool settle_unbounded(Patience patience);
  bool settle_on_grid();
  [[nodiscard]] bool has_settled(bool is_thorough);
  [[nodiscard]] bool repeats_as_one();
  [[nodiscard]] bool is_growing() const;
  [[nodiscard]] bool unknown_clusters_recur();
  [[nodiscard]] bool count_objects();
  double advance();
  void read_cells();

  Plans plans_;
  const RuleSpec& rule_;
  SettleLimits limits_;
  runtime::Job job_;
  std::function<void(std::uint64_t)> on_pause_;
  RunMemory memory_;
  std::unique_ptr<Field> field_;
  Catalogue catalogue_;
  Survey survey_;
  EscapingShips escaping_;
  double work_since_pause_ = 0;

  // Of the soup in hand.
  std::int64_t generation_ = 0;
  std::uint64_t most_population_ = 0;
  /// Before these generations, a survey or a study of unknown clusters would most likely be in
  /// vain.
  std::int64_t next_survey_ = 0;
  std::int64_t next_study_ = 0;
  GrowthRecord growth_;
  std::unordered_set<std::uint64_t> past_unknown_;
  Runs cells_;
  std::vector<std::size_t> objects_;
};

}  // namespace accrue::life
