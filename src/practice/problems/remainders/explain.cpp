#include "practice/problems/remainders/remainders.hpp"
#include "practice/text/figures.hpp"

namespace accrue::practice::remainders {
namespace {

Table pairs_table(const Case& given) {
  constexpr std::size_t kMostRows = 10;
  Table table{{{"r"}, {" c"}, {" c (c - 1) / 2"}}};
  const auto counts = totals_by_remainder(given);
  std::int64_t ranges = 0;
  for (std::int64_t remainder = 0; remainder < given.modulus; ++remainder) {
    const std::int64_t count = counts[remainder];
    ranges += pairs_among(count);
    if (count == 0 || table.size() > kMostRows + 1) continue;
    if (table.size() > kMostRows) {
      table.emplace_back(3, Entry{":", Tint::kFaint});
    } else {
      table.push_back({{std::to_string(remainder)},
                       {fmt::format(" {}", count)},
                       {std::to_string(pairs_among(count))}});
    }
  }
  table.push_back({{}, {}, {fmt::format("= {}", ranges), Tint::kGreen}});
  return table;
}

}  // namespace

void explain_case(const Case& given, const Focus&, Page& page) {
  const PrefixSum<std::int64_t> totals(given.values);
  page.heading("remainders.question", given.modulus);
  page.heading("remainders.totals-heading");
  page.say("remainders.totals");
  page.show(labelled_rows({"A[i]", "P[i]", "P[i] % M"},
                          positions_to_show(0, totals.size(), {1, totals.size()}),
                          [&](std::int64_t row, std::int64_t at) -> Entry {
                            if (row == 0)
                              return {at == 0 ? "" : fmt::format("{} ", given.values[at - 1])};
                            const std::int64_t total = totals.sum({0, at});
                            return {fmt::format("{} ", row == 1 ? total : total % given.modulus)};
                          }));
  page.heading("remainders.pairs-heading");
  page.say("remainders.pairs");
  page.show(pairs_table(given));
  page.heading("remainders.traps-heading");
  page.say("remainders.traps");
}

}  // namespace accrue::practice::remainders
