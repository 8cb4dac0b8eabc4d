#pragma once

#include <map>
#include <optional>

#include "practice/conditions/condition.hpp"

namespace accrue::practice {

/// For a problem whose input is one number n: where, as n rises, a solution fails.
class Ladder {
 public:
  void observe(const Trial& trial);

  /// Nothing if an input was no number, or if every n failed.
  [[nodiscard]] std::optional<Condition> conclusion() const;

 private:
  std::map<std::int64_t, bool> fails_;
  bool are_all_numbers_ = true;
};

}  // namespace accrue::practice
