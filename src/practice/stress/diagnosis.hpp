#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "practice/stress/trial.hpp"

namespace accrue::practice {

/// Works out which known mistake a solution makes. On one small case many mistakes print the same,
/// so a mistake is named only if every run agrees with it, passing runs included.
class Diagnosis {
 public:
  Diagnosis(const Problem& problem, std::string_view source);

  void observe(const Instance& instance, std::string_view expected, Printed printed);

  /// Puts each mistake that is still possible to the test, on cases that it would get wrong.
  /// `run` must `observe` what it runs, and returns false to stop.
  void probe(const std::function<bool(const InstancePtr&)>& run);

  /// The best supported mistake that nothing contradicts.
  [[nodiscard]] std::optional<Hint> conclusion() const;

 private:
  static constexpr int kRuledOut = -1;

  /// Whether the runs so far support mistakes of several names.
  [[nodiscard]] bool has_rivals() const;

  const Problem& problem_;
  /// For each mistake, the runs that went wrong in just its way.
  std::vector<int> support_;
  bool is_probed_ = false;
};

[[nodiscard]] Hint hint_for(const Problem& problem, const Mistake& mistake);

}  // namespace accrue::practice
