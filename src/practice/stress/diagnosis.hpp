#pragma once

#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "practice/stress/trial.hpp"

namespace accrue::practice {

/// Works out which known mistake a solution makes. On one small case many mistakes print the same,
/// so a mistake is named only if it shows wherever it should, and explains nearly every failure.
class Diagnosis {
 public:
  Diagnosis(const Problem& problem, std::string_view source);

  void observe(const Instance& instance, std::string_view expected, Printed printed);

  /// Puts each mistake that is still possible to the test, on cases that it would get wrong.
  /// `run` must `observe` what it runs, and returns false to stop.
  void probe(const std::function<bool(const InstancePtr&)>& run);

  /// If the probes left one mistake, runs more cases, above all those on which a second one would
  /// show. Returns whether it still explains every failure, and too many for chance.
  [[nodiscard]] bool confirm(const std::function<bool(const InstancePtr&)>& run);

  /// The best supported mistake that nothing contradicts.
  [[nodiscard]] std::optional<Hint> conclusion() const;

 private:
  /// The runs that went wrong in just a mistake's way, and in another.
  struct Support {
    int explained = 0;
    int unexplained = 0;
    bool is_ruled_out = false;
  };

  /// The names of the mistakes that explain every failure so far, and at least so many.
  [[nodiscard]] std::set<std::string_view> explaining(int failures) const;

  /// Two mistakes that together explain every run, if no other two do.
  [[nodiscard]] std::optional<Hint> pair_of_mistakes() const;

  const Problem& problem_;
  std::vector<Mistake> mistakes_;
  std::vector<Support> support_;
  bool is_probed_ = false;
};

[[nodiscard]] Hint hint_for(const Problem& problem, std::string_view mistake);

/// Runs the solution on a case. Nothing if that input has been tried.
using TryCase = std::function<std::optional<Trial>(const InstancePtr&)>;

/// For a solution that ran out of time on a large case: runs it on ever larger worst cases, and
/// says how its time grows, or names the slow way of reading or writing that its source uses.
/// Nothing unless it was right wherever it finished.
[[nodiscard]] std::optional<Hint> explain_slowness(const Problem& problem,
                                                   const Candidate& candidate,
                                                   double startup_seconds, const TryCase& try_case);

}  // namespace accrue::practice
