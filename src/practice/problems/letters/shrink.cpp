#include <algorithm>

#include "practice/problems/letters/letters.hpp"

namespace accrue::practice::letters {
namespace {

/// Keeps `length` letters from `first` on, and moves the queries along.
void crop_text(Case& given, std::uint32_t first, std::uint32_t length) {
  given.text = given.text.substr(first, length);
  for (Query& query : given.queries) {
    query.left = std::clamp(query.left, first, first + length - 1) - first;
    query.right = std::clamp(query.right, first, first + length - 1) - first;
  }
}

}  // namespace

void simplify(Shrinker<Case>& shrinker) {
  const Case& best = shrinker.best();
  // A long text may be needed only for a large count, which one repeated letter reaches soonest.
  // Bisection would miss the least such length, as a counter that wraps twice can be right again.
  for (std::uint32_t length = 128; length < best.text.size(); length *= 2) {
    shrinker.offer({std::string(length, 'a'), {{'a', 0, length - 1}}});
  }
  shrinker.trim(&Case::queries);
  shrinker.trim([](const Case& given) { return std::ssize(given.text); }, 1,
                [](Case& given, Range kept) { crop_text(given, kept.begin, kept.size()); });
}

}  // namespace accrue::practice::letters
