#pragma once

#include <functional>

#include "practice/stress/trial.hpp"

namespace accrue::practice {

/// One sentence on when or how a solution fails, which is true of every run that was made.
struct Condition {
  Words words;
  /// Whether a further run speaks against it.
  std::function<bool(const Trial&)> is_refuted_by = [](const Trial&) { return false; };
  /// Whether it says only what mostly happens, and so allows a few such runs.
  bool is_tendency = false;
};

}  // namespace accrue::practice
