// A range sums to a multiple of M just when the totals at its two ends leave the same remainder.

#include "practice/problems/remainders.hpp"

#include <algorithm>
#include <numeric>

#include "practice/common/bulk_reader.hpp"
#include "practice/common/instance_of.hpp"
#include "practice/text/figures.hpp"
#include "runtime/divisor.hpp"

namespace accrue::practice::remainders {

std::vector<std::int64_t> totals_by_remainder(const Case& given) {
  const PrefixSum<std::int64_t> totals(given.values);
  std::vector<std::int64_t> counts(given.modulus);
  const runtime::Divisor modulus(given.modulus);
  for (std::int64_t end = 0; end <= totals.size(); ++end)
    ++counts[modulus.remainder(totals.sum({0, end}))];
  return counts;
}

std::string textbook_output(const Case& given) {
  std::int64_t ranges = 0;
  for (const std::int64_t count : totals_by_remainder(given)) ranges += pairs_among(count);
  return line_of({ranges});
}

namespace {

struct Header {
  std::int64_t count;
  std::int64_t modulus;
};

Header read_header(io::TextReader& input, Bounds bounds) {
  constexpr std::int64_t kOurModulus = 10'000'000;
  Fields fields(input, "remainders.form");
  const Header header{fields.number("N", 1, at_most(bounds, kJudgeCount)),
                      bounds == Bounds::kJudge ? fields.number("M", 2, kJudgeModulus)
                                               : fields.number("M", 1, kOurModulus)};
  fields.end();
  return header;
}

Answers stream(io::TextReader& input, runtime::MemoryBudget& budget, const Execution& execution) {
  const Header header = read_header(input, Bounds::kOurs);
  const runtime::Divisor modulus(header.modulus);
  runtime::Buffer<std::uint32_t> counts(header.modulus, &budget);
  counts[0] = 1;
  std::uint64_t total = 0;
  BulkReader(input, execution)
      .read_row(header.count, "N", kJudgeValues,
                [&, modulus](std::span<const std::int32_t> values) {
                  for (const std::int32_t value : values)
                    ++counts[modulus.remainder(total += value)];
                });
  expect_end(input, "input.the-numbers");
  std::int64_t ranges = 0;
  for (const std::uint32_t count : counts.span()) ranges += pairs_among(count);
  return one_answer(ranges, budget);
}

}  // namespace

Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution) {
  const auto [count, modulus] = read_header(input, bounds);
  Room room(execution);
  room.add(modulus * sizeof(std::int64_t));
  Case given{BulkReader(input, execution).read_grid(1, count, "N", kJudgeValues, room).cells,
             modulus};
  expect_end(input, "input.the-numbers");
  return given;
}

std::string write_case(const Case& given) {
  return line_of({std::ssize(given.values), given.modulus}) + line_of(given.values);
}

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

namespace {

using runtime::Random;

Case edge_case(std::uint64_t turn, Random& random) {
  const int count = random.between(3, 9);
  switch (turn % 6) {
    case 0: return {{0}, 2};
    case 1: return {{1}, kJudgeModulus};
    case 2: return {Numbers(count, 0), random.between(2, 9)};
    case 3: return {{999, 1000, 1, 999, 0}, kJudgeModulus};  // The last remainder, and the first.
    case 4: return {random_numbers(count, {0, 30}, random), random.between(10, 30)};
    default: return {Numbers(count, 1), count};
  }
}

}  // namespace

Case generate(Family family, std::uint64_t turn, Random& random) {
  switch (family) {
    case Family::kTiny:
      return {random_numbers(random.between(3, 8), {0, 9}, random), random.between(2, 3)};
    case Family::kNonSquare:
      return {random_numbers(random.between(12, 40), {0, 99}, random),
              random.between(2, turn % 2 == 0 ? 5 : 12)};
    case Family::kEdge: return edge_case(turn, random);
    case Family::kOverflow:  // The totals pass 32 bits, and then the answer does.
      if (turn % 2 == 0)
        return {random_numbers(20, {900'000'000, kJudgeValues.most}, random),
                turn % 4 == 0 ? 7 : 3};
      return {random_numbers(150'000, {0, 9}, random), 2};
    default:
      if (turn % 2 == 1) return {Numbers(kJudgeCount, kJudgeValues.most), kJudgeModulus};
      return {random_numbers(kJudgeCount, kJudgeValues, random),
              random.between<std::int64_t>(900, kJudgeModulus)};
  }
}

Case worst_case(std::int64_t divisor, Random& random) {
  return {random_numbers(kJudgeCount / divisor, kJudgeValues, random), 3};
}

void simplify(Shrinker<Case>& shrinker) {
  shrinker.trim(&Case::values);
  shrinker.lower(shrinker.best().modulus, 2,
                 [](Case& given, std::int64_t modulus) { given.modulus = modulus; });
  Case reduced = shrinker.best();
  for (std::int32_t& value : reduced.values) value %= static_cast<std::int32_t>(reduced.modulus);
  if (reduced.values != shrinker.best().values) shrinker.offer(std::move(reduced));
}

Description describe_case(const Case& given) {
  const PrefixSum<std::int64_t> totals(given.values);
  const std::int64_t count = totals.size(), total = totals.sum({0, count});
  const std::vector<std::int64_t> counts = totals_by_remainder(given);
  std::int64_t ranges = 0;
  for (const std::int64_t alike : counts) ranges += pairs_among(alike);
  const std::int64_t from_first = counts[0] - 1, to_last = counts[total % given.modulus] - 1;
  const std::int64_t single = std::ranges::count_if(
      given.values, [&](std::int32_t value) { return value % given.modulus == 0; });
  return {{{"feature.multiple-from-first", from_first > 0},
           {"feature.multiple-from-later", ranges > from_first},
           {"feature.multiple-to-last", to_last > 0},
           {"feature.single-multiple", single > 0},
           {"feature.first-is-multiple", given.values.front() % given.modulus == 0},
           {"feature.multiples-in-a-row", std::ranges::max(counts) > 2},
           {"feature.first-reaches-m", given.values.front() >= given.modulus},
           {"feature.number-reaches-m", std::ranges::max(given.values) >= given.modulus},
           {"feature.total-reaches-m", total >= given.modulus},
           size_feature("feature.total-past-32-bits", total > INT32_MAX),
           {"feature.n-below-m", count < given.modulus},
           {"feature.n-above-m", count > given.modulus},
           size_feature("feature.at-limit", count == kJudgeCount)},
          {{.amounts = {{"amount.multiples-from-first", from_first},
                        {"amount.multiples-from-later", ranges - from_first},
                        {"amount.multiples-to-last", to_last},
                        {"amount.single-multiples", single},
                        {"amount.n", count}}}}};
}

namespace {

// The textbook method once more, with a switch for each slip that learners make in it.

struct Slip {
  std::string_view name;
  /// How many empty totals are among those that are paired.
  int empty_totals = 1;
  /// How often the totals with remainder 0, other than the empty one, are counted besides.
  int zeros_added = 0;
  std::int64_t (*pairs)(std::int64_t) = pairs_among;
  int first_remainder = 0;
  int skipped_last = 0;
  bool accumulates = true;
  bool counts_single_values = true;

  auto switches() {
    return std::tie(empty_totals, zeros_added, pairs, first_remainder, skipped_last, accumulates,
                    counts_single_values);
  }
};

Prediction output_with(const Slip& slip, const Case& given) {
  std::vector<std::int64_t> counts = totals_by_remainder(given);
  --counts[0];
  if (!slip.accumulates) {
    std::ranges::fill(counts, 0);
    for (const std::int32_t value : given.values) ++counts[value % given.modulus];
  }
  std::int64_t ranges = slip.zeros_added * counts[0];
  counts[0] += slip.empty_totals;
  for (std::int64_t at = slip.first_remainder; at < given.modulus - slip.skipped_last; ++at) {
    ranges += slip.pairs(counts[at]);
  }
  if (!slip.counts_single_values) {
    ranges -= std::ranges::count_if(given.values,
                                    [&](std::int32_t value) { return value % given.modulus == 0; });
  }
  return line_of({ranges});
}

/// A total that wraps may crash a solution or mislead it, in too many ways to replay. It is known
/// by failing on a few large values, and never on small ones.
Evidence weigh_narrow_total(const Instance& instance, std::string_view expected, Printed printed) {
  const Case& given = case_of<Case>(instance);
  if (printed == expected) return Evidence::kNone;
  if (std::reduce(given.values.begin(), given.values.end(), std::int64_t{0}) <= INT32_MAX)
    return Evidence::kAgainst;
  return given.values.size() <= 20 ? Evidence::kFor : Evidence::kNone;
}

}  // namespace

std::vector<Mistake> known_mistakes() {
  auto mistakes = modelled_slips<Case, Slip>(
      {{.name = "empty-total-missed", .empty_totals = 0},
       {.name = "empty-total-twice", .zeros_added = 1},
       {.name = "only-from-the-start",
        .zeros_added = 1,
        .pairs = [](std::int64_t) { return std::int64_t{0}; }},
       {.name = "pairs-not-halved", .pairs = [](std::int64_t n) { return n * (n - 1); }},
       {.name = "pairs-not-halved",
        .empty_totals = 0,
        .zeros_added = 1,
        .pairs = [](std::int64_t n) { return n * (n - 1); }},
       {.name = "paired-with-itself", .pairs = [](std::int64_t n) { return pairs_among(n + 1); }},
       {.name = "paired-with-itself",
        .empty_totals = 0,
        .zeros_added = 1,
        .pairs = [](std::int64_t n) { return pairs_among(n + 1); }},
       {.name = "remainder-skipped", .first_remainder = 1},
       {.name = "remainder-skipped", .zeros_added = 1, .first_remainder = 1},
       {.name = "remainder-skipped", .skipped_last = 1},
       {.name = "not-accumulated", .accumulates = false},
       {.name = "single-values-missed", .counts_single_values = false}},
      output_with);
  mistakes.push_back({.name = "narrow-total", .weigh = weigh_narrow_total});
  return mistakes;
}

Problem problem() {
  return {.name = "remainders",
          .number = "10986",
          .sample = "6 4\n3 1 4 2 6 5\n",
          .read = as_instance(read_case),
          .stream = stream,
          .generate = as_instance(generate),
          .worst_case = as_instance(worst_case),
          .mistakes = known_mistakes};
}

}  // namespace accrue::practice::remainders
