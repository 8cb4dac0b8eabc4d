// Add up once, and a query is the difference of two running totals.

#include "practice/problems/sums.hpp"

#include <algorithm>

#include "accrue/prefix/prefix_sum.hpp"
#include "practice/common/bulk_reader.hpp"
#include "practice/common/instance_of.hpp"
#include "practice/text/figures.hpp"

namespace accrue::practice::sums {

std::string textbook_output(const Case& given) {
  const PrefixSum<std::int64_t> totals(given.values);
  std::string output;
  for (const Range query : given.queries) append_number(output, totals.sum(query), '\n');
  return output;
}

namespace {

struct Header {
  std::int64_t count;
  std::int64_t queries;
};

Header read_header(io::TextReader& input, Bounds bounds) {
  Fields fields(input, "sums.form");
  const Header header{fields.number("N", 1, at_most(bounds, kJudgeCount)),
                      fields.number("M", 1, at_most(bounds, kJudgeCount))};
  fields.end();
  return header;
}

void read_queries(BulkReader& reader, Header header, const auto& take) {
  const auto parse = [&](auto& query) {
    const std::int64_t first = query.number("i", 1, header.count);
    return Range{first - 1, query.number("j", first, header.count)};
  };
  reader.read_lines(header.queries, "sums.query", parse, take);
  expect_end(reader.input(), "input.announced-queries", header.queries, "M");
}

Answers stream(io::TextReader& input, runtime::MemoryBudget& budget, const Execution& execution) {
  const Header header = read_header(input, Bounds::kOurs);
  BulkReader reader(input, execution);
  Tape<std::int64_t> totals(header.count + 1, budget);
  totals.push_back(0);
  reader.read_row(header.count, "N", kOurValues, [&](std::span<const std::int32_t> values) {
    std::int64_t* next = totals.extend(values.size());
    std::int64_t total = next[-1];
    for (const std::int32_t value : values) *next++ = total += value;
  });
  Answers answers(header.queries, budget);
  read_queries(reader, header, [&, total = totals.data()](Range query) {
    answers.push_back(total[query.end] - total[query.begin]);
  });
  return answers;
}

}  // namespace

Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution) {
  const Header header = read_header(input, bounds);
  BulkReader reader(input, execution);
  Room room(execution);
  Case given{reader.read_grid(1, header.count, "N", within(bounds, kJudgeValues), room).cells};
  read_queries(reader, header, [&](Range query) {
    given.queries.push_back(query);
    room.add(4 * sizeof(Range));
  });
  return given;
}

std::string write_case(const Case& given) {
  std::string text =
      line_of({std::ssize(given.values), std::ssize(given.queries)}) + line_of(given.values);
  for (const auto& [begin, end] : given.queries) text += line_of({begin + 1, end});
  return text;
}

void explain_case(const Case& given, const Focus& focus, Page& page) {
  const std::uint64_t number = focus.query.value_or(1);
  if (number > given.queries.size())
    throw Complaint("input.no-query", number, "M", given.queries.size());
  const Range range = given.queries[number - 1];
  const PrefixSum<std::int64_t> totals(given.values);

  page.heading("sums.question", number, range.begin + 1, range.end);
  page.heading("sums.totals-heading");
  page.say("sums.totals");
  page.show(totals_figure(given.values, range));

  page.heading("sums.entries-heading");
  page.say("sums.entries");
  page.show(fmt::format("P[j] - P[i - 1] = P[{}] - P[{}] = {} - {} = {}", range.end, range.begin,
                        totals.sum({0, range.end}), totals.sum({0, range.begin}),
                        totals.sum(range)));

  page.heading("sums.minus-one-heading");
  page.say("sums.minus-one", range.begin + 1, given.values[range.begin],
           totals.sum({range.begin + 1, range.end}));
}

Focus focus_of(const Case& given, std::size_t line, std::size_t) {
  return {.query = std::min(line + 1, given.queries.size())};
}

namespace {

using runtime::Random;

Case random_case(std::int64_t count, std::int64_t queries, Values values, Random& random,
                 Range (*range)(std::int64_t, Random&) = random_range) {
  Case given{random_numbers(count, values, random)};
  while (std::ssize(given.queries) < queries) given.queries.push_back(range(count, random));
  return given;
}

/// Its last three queries are the whole list, and each end alone.
Case with_ends(Case given) {
  const std::int64_t count = std::ssize(given.values);
  given.queries.resize(given.queries.size() - 3);
  given.queries.insert(given.queries.end(), {{0, count}, {0, 1}, {count - 1, count}});
  return given;
}

Case edge_case(std::uint64_t turn, Random& random) {
  switch (turn % 4) {
    case 0: return random_case(1, 1, kJudgeValues, random);
    case 1: return with_ends(random_case(random.between(2, 9), 3, {1, 9}, random));
    case 2: {
      Case given = random_case(5, 0, kJudgeValues, random);
      for (std::int64_t begin = 0; begin < 5; ++begin) {
        for (auto end = begin + 1; end <= 5; ++end) given.queries.push_back({begin, end});
      }
      return given;
    }
    default: return with_ends(random_case(random.between(10, 20), 6, {999, 1000}, random));
  }
}

}  // namespace

Case generate(Family family, std::uint64_t turn, Random& random) {
  switch (family) {
    case Family::kTiny: {
      const int count = random.between(2, 8);
      return random_case(count, random.between(1, 4), {1, 9}, random);
    }
    case Family::kNonSquare: {
      const int few = random.between(2, 5), many = random.between(12, 40);
      return turn % 2 == 0 ? random_case(many, few, kJudgeValues, random)
                           : random_case(few, many, kJudgeValues, random);
    }
    case Family::kEdge: return edge_case(turn, random);
    case Family::kOverflow:  // The sums pass 16 bits, and then the 24 of a float.
      return with_ends(random_case(turn % 2 == 0 ? 150 : 30'000, 8, {900, 1000}, random));
    default:
      return with_ends(random_case(kJudgeCount, kJudgeCount,
                                   turn % 2 == 0 ? kJudgeValues : Values{1000, 1000}, random));
  }
}

Case worst_case(std::int64_t divisor, Random& random) {
  return random_case(kJudgeCount / divisor, kJudgeCount / divisor, kJudgeValues, random,
                     long_range);
}

void simplify(Shrinker<Case>& shrinker) {
  shrinker.trim(&Case::queries);
  shrinker.trim([](const Case& given) { return std::ssize(given.values); }, 1,
                [](Case& given, Range kept) {
                  given.values = cropped(given.values, kept);
                  for (Range& query : given.queries) query = cropped(query, kept);
                });
  shrinker.try_digits([](Case& given) -> Numbers& { return given.values; });
}

Description describe_case(const Case& given) {
  const PrefixSum<std::int64_t> totals(given.values);
  const std::int64_t count = totals.size();
  const auto value = [&](std::int64_t at) { return totals.sum({at, at + 1}); };
  return {features_of_queries(std::ssize(given.queries), count) +
              Features{size_feature("feature.at-limit", count == kJudgeCount)},
          describe_each(given.queries, [&](Range query) -> Description::Answer {
            return {features_of(query, count),
                    {{"amount.range-first", value(query.begin)},
                     {"amount.range-last", value(query.end - 1)},
                     {"amount.just-before", value(query.begin - 1)},
                     {"amount.just-after", value(query.end)},
                     {"amount.all-before", totals.sum({0, query.begin})},
                     {"amount.all-after", totals.sum({query.end, count})},
                     {"amount.first-number", value(0)},
                     {"amount.last-number", value(count - 1)},
                     {"amount.total", totals.sum({0, count})}}};
          })};
}

namespace {

// The textbook method once more, with a switch for each slip that learners make in it.

/// What entry i of a solution's table holds.
enum class Holds { kTotal, kValue, kPair };

struct Slip {
  std::string_view name;
  int start_shift = 0;
  int end_shift = 0;
  int start_weight = -1;
  int end_weight = 1;
  Holds holds = Holds::kTotal;
  /// With no 0 in front of the table, Python's index -1 is its last entry.
  bool wraps = false;

  auto switches() {
    return std::tie(start_shift, end_shift, start_weight, end_weight, holds, wraps);
  }
};

Prediction output_with(const Slip& slip, const Case& given) {
  const PrefixSum<std::int64_t> totals(given.values);
  const auto entry = [&](std::int64_t at) {
    if (at == 0 && slip.wraps) at = totals.size();
    return totals.sum(
        {slip.holds == Holds::kTotal ? 0 : at - (slip.holds == Holds::kPair ? 2 : 1), at});
  };
  std::string output;
  for (const Range query : given.queries) {
    const std::int64_t begin = query.begin + slip.start_shift, end = query.end + slip.end_shift;
    if (begin < 0 || end > totals.size()) return std::nullopt;
    append_number(output, slip.end_weight * entry(end) + slip.start_weight * entry(begin), '\n');
  }
  return output;
}

}  // namespace

std::vector<Mistake> known_mistakes() {
  return modelled_slips<Case, Slip>(
      {{.name = "start-left-out", .start_shift = 1},
       {.name = "start-too-early", .start_shift = -1},
       {.name = "end-left-out", .end_shift = -1},
       {.name = "end-too-late", .end_shift = 1},
       {.name = "both-ends-left-out", .start_shift = 1, .end_shift = -1},
       {.name = "counts-from-zero", .start_shift = 1, .end_shift = 1},
       {.name = "no-leading-zero", .wraps = true},
       {.name = "nothing-subtracted", .start_weight = 0},
       {.name = "wrong-way-round", .start_weight = 1, .end_weight = -1},
       {.name = "not-accumulated", .holds = Holds::kValue},
       {.name = "not-accumulated", .holds = Holds::kPair}},
      output_with);
}

Problem problem() {
  return {.name = "sums",
          .number = "11659",
          .sample = "6 2\n3 1 4 1 5 9\n2 5\n1 3\n",
          .focus = {.query = true},
          .read = as_instance(read_case),
          .stream = stream,
          .generate = as_instance(generate),
          .worst_case = as_instance(worst_case),
          .mistakes = known_mistakes};
}

}  // namespace accrue::practice::sums
