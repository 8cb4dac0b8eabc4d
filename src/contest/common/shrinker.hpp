#pragma once

#include <cstdint>
#include <functional>
#include <utility>

namespace accrue::contest {

/// Holds the simplest failing case so far. Every case offered must be simpler than that one, so
/// that shrinking ends.
template <class Case>
class Shrinker {
 public:
  Shrinker(Case failing, std::function<bool(const Case&)> still_fails)
      : best_(std::move(failing)), still_fails_(std::move(still_fails)) {}

  [[nodiscard]] const Case& best() const { return best_; }

  /// Keeps `simpler` if it still fails.
  bool offer(Case simpler) {
    if (!still_fails_(simpler)) return false;
    best_ = std::move(simpler);
    return progress_ = true;
  }

  /// Seeks by bisection the smallest size from `least` up that still fails, where the best case
  /// has the size `now`. `resize(copy, size)` changes a copy of that case.
  void lower(std::int64_t now, std::int64_t least,
             const std::function<void(Case&, std::int64_t)>& resize) {
    const Case start = best_;
    for (std::int64_t size = least; least < now; size = least + (now - least) / 2) {
      Case simpler = start;
      resize(simpler, size);
      if (offer(std::move(simpler))) {
        now = size;
      } else {
        least = size + 1;
      }
    }
  }

  /// Whether a case was kept since the last call.
  bool take_progress() { return std::exchange(progress_, false); }

 private:
  Case best_;
  std::function<bool(const Case&)> still_fails_;
  bool progress_ = false;
};

}  // namespace accrue::contest
