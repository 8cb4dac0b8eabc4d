#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>

#include "practice/common/numbers.hpp"

namespace accrue::practice {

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

  /// Cuts from the end, and then from the start, of something that has `size(case)` parts.
  /// `keep(copy, range)` leaves a copy with just that range of them.
  void trim(const std::function<std::int64_t(const Case&)>& size, std::int64_t least,
            const std::function<void(Case&, Range)>& keep) {
    lower(size(best_), least, [&](Case& given, std::int64_t count) { keep(given, {0, count}); });
    lower(size(best_), least, [&](Case& given, std::int64_t count) {
      keep(given, {size(given) - count, size(given)});
    });
  }

  /// The same for a list on which nothing else depends.
  template <class List>
  void trim(List Case::* list) {
    trim([&](const Case& given) { return std::ssize(given.*list); }, 1,
         [&](Case& given, Range kept) {
           given.*list = List((given.*list).begin() + kept.begin, (given.*list).begin() + kept.end);
         });
  }

  /// Offers the case with numbers of one digit, which are easy to add by hand. Signs stay.
  void try_digits(const std::function<Numbers&(Case&)>& numbers_of) {
    Case simpler = best_;
    bool changed = false;
    for (std::int32_t& number : numbers_of(simpler)) {
      if (number >= -9 && number <= 9) continue;
      number = number % 9 + (number > 0 ? 1 : -1);
      changed = true;
    }
    if (changed) offer(std::move(simpler));
  }

  /// Whether a case was kept since the last call.
  bool take_progress() { return std::exchange(progress_, false); }

 private:
  Case best_;
  std::function<bool(const Case&)> still_fails_;
  bool progress_ = false;
};

}  // namespace accrue::practice
