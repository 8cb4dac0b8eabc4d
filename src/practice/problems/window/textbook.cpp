// Each window is one subtraction. The best so far starts as the first window, not as 0.

#include "practice/problems/window/window.hpp"

namespace accrue::practice::window {

Range best_window(const PrefixSum<std::int64_t>& totals, std::int64_t width) {
  Range best{0, width};
  for (Range window = best; window.end <= totals.size(); ++window.begin, ++window.end) {
    if (totals.sum(window) > totals.sum(best)) best = window;
  }
  return best;
}

std::string textbook_output(const Case& given) {
  const PrefixSum<std::int64_t> totals(given.values);
  return line_of({totals.sum(best_window(totals, given.width))});
}

}  // namespace accrue::practice::window
