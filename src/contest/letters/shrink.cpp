#include <algorithm>

#include "contest/letters/letters.hpp"

namespace accrue::contest::letters {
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
  shrinker.lower(std::ssize(best.queries), 1,
                 [](Case& given, std::int64_t count) { given.queries.resize(count); });
  shrinker.lower(std::ssize(best.queries), 1, [](Case& given, std::int64_t count) {
    given.queries.erase(given.queries.begin(), given.queries.end() - count);
  });
  // A text of one letter reaches a large count soonest.
  const std::string uniform(best.text.size(), best.queries.back().letter);
  if (best.text.size() > 26 && best.text != uniform) shrinker.offer({uniform, best.queries});
  shrinker.lower(std::ssize(best.text), 1,
                 [](Case& given, std::int64_t length) { crop_text(given, 0, length); });
  shrinker.lower(std::ssize(best.text), 1, [](Case& given, std::int64_t length) {
    crop_text(given, given.text.size() - length, length);
  });
}

}  // namespace accrue::contest::letters
