#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "life/objects/field.hpp"
#include "life/search/zone.hpp"
#include "runtime/hash_table.hpp"

namespace accrue::life {

/// A pattern that is known to repeat: an object, or several that lie close together.
struct KnownCycle {
  Cycle cycle;
  /// One for each group of objects that is out of reach of the others, at the first phase.
  std::vector<Zone> zones;
  /// The numbers of its objects' apgcodes.
  std::vector<std::size_t> objects;
  std::vector<std::uint64_t> populations;
  std::uint64_t most_population = 0;
  std::uint64_t bytes = 0;
};

/// A known cycle somewhere in a soup.
struct Occurrence {
  const KnownCycle* entry = nullptr;
  /// In this generation, which may be before 0, it was its first phase moved by `offset`.
  std::int64_t since = 0;
  Offset offset;

  [[nodiscard]] bool moves() const { return entry->cycle.move != Offset{}; }
  void append_cells(Runs& list, std::int64_t generation) const;
  /// Around its zones.
  [[nodiscard]] Box box(std::int64_t generation) const;
  [[nodiscard]] Zone zone(std::size_t index, std::int64_t generation) const {
    return entry->zones[index].later(generation - since, offset);
  }
};

/// What one thread of a search has learnt, so that it runs and names each pattern only once.
class Catalogue {
 public:
  static constexpr std::int64_t kLongestPeriod = 16'384;

  /// For an unbounded rule. The job must outlive the catalogue.
  Catalogue(const std::shared_ptr<const StepPlan>& plan, runtime::Job& job);

  /// Looks up cells that are seen in an even `generation`.
  [[nodiscard]] std::optional<Occurrence> find(RunSpan cells, std::int64_t generation);

  /// Runs the cells alone, and adds them if they return within `most_steps`. It gives up early if
  /// they spread far, or fall into another cycle. `trail` gets the box of each generation run.
  bool learn(RunSpan cells, std::int64_t most_steps, std::vector<Box>& trail);

  /// If the cycles have come to take much memory, forgets all but the first single objects, which
  /// are the commonest. Occurrences then dangle.
  void trim();

  [[nodiscard]] const std::string& code(std::size_t object) const { return *codes_[object]; }

 private:
  struct Phase {
    const KnownCycle* entry;
    std::int64_t number;
  };

  [[nodiscard]] std::int64_t period_of(RunSpan cells, std::int64_t most_steps,
                                       std::vector<Box>& trail);
  void add_objects(const Cycle& group, std::vector<std::size_t>& objects);
  void describe(KnownCycle& found);
  void add(KnownCycle found);

  const RuleSpec& rule_;
  runtime::Job& job_;
  GeneralField field_;
  std::vector<Orientation> orientations_;
  std::deque<KnownCycle> cycles_;
  std::deque<Phase> phases_;
  runtime::HashTable<const Phase*> phase_table_;
  std::uint64_t bytes_ = 0;
  std::optional<runtime::Reservation> memory_;
  std::map<std::string, std::size_t> numbers_;
  std::vector<const std::string*> codes_;
};

}  // namespace accrue::life
