#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "contest/problem.hpp"

namespace accrue::contest {

/// Works out which known mistake a solution makes. On one small case many mistakes print the same,
/// so a mistake is named only if every run agrees with it, passing runs included.
class Diagnosis {
 public:
  explicit Diagnosis(const Problem& problem);

  void observe(const Instance& instance, std::string_view expected, Printed printed);

  /// Puts each mistake that is still possible to the test, on cases that it would get wrong.
  /// `run` must `observe` what it runs, and returns false to stop.
  void probe(const std::function<bool(const InstancePtr&)>& run);

  /// The best supported mistake that nothing contradicts.
  [[nodiscard]] std::optional<Mistake> conclusion() const;

 private:
  static constexpr int kRuledOut = -1;

  const Problem& problem_;
  /// For each mistake, the runs that went wrong in just its way.
  std::vector<int> support_;
};

}  // namespace accrue::contest
