#include "practice/problems/window/window.hpp"
#include "practice/text/figures.hpp"

namespace accrue::practice::window {

void explain_case(const Case& given, const Focus&, Page& page) {
  const PrefixSum<std::int64_t> totals(given.values);
  const Range best = best_window(totals, given.width);

  page.heading("window.question", given.width);
  page.heading("window.totals-heading");
  page.say("window.totals");
  page.show(totals_figure(given.values, best));

  page.heading("window.slide-heading");
  page.say("window.slide");
  page.show(labelled_rows(
      {"P[i]", "P[i-K]", "W[i]"}, positions_to_show(given.width, totals.size(), {best.end}),
      [&](std::int64_t row, std::int64_t end) {
        const std::array parts{Range{0, end}, Range{0, end - given.width},
                               Range{end - given.width, end}};
        return bracketed(std::to_string(totals.sum(parts.at(row))), row == 2 && end == best.end);
      }));

  page.heading("window.best-heading");
  page.say("window.best", totals.size() - given.width + 1, best.end, totals.sum(best));
}

}  // namespace accrue::practice::window
