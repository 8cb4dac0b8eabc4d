// Each window is one subtraction. The best so far starts as the first window, not as 0.

#include "practice/problems/window.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "practice/common/bulk_reader.hpp"
#include "practice/common/instance_of.hpp"
#include "practice/text/figures.hpp"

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

namespace {

struct Header {
  std::int64_t count;
  std::int64_t width;
};

Header read_header(io::TextReader& input, Bounds bounds) {
  Fields fields(input, "window.form");
  const std::int64_t count =
      fields.number("N", bounds == Bounds::kJudge ? 2 : 1, at_most(bounds, kJudgeCount));
  const Header header{count, fields.number("K", 1, count)};
  fields.end();
  return header;
}

/// Keeps only the values in the window, in a ring.
Answers stream(io::TextReader& input, runtime::MemoryBudget& budget, const Execution& execution) {
  const Header header = read_header(input, Bounds::kOurs);
  const auto width = static_cast<std::size_t>(header.width);
  Tape<std::int32_t> ring(width, budget);
  std::int64_t sum = 0, best = INT64_MIN;
  std::size_t oldest = 0;
  const auto take = [&](std::span<const std::int32_t> values) {
    const auto first = values.first(std::min(values.size(), width - ring.span().size()));
    std::ranges::copy(first, ring.extend(first.size()));
    sum = std::accumulate(first.begin(), first.end(), sum);
    if (ring.span().size() < width) return;
    best = std::max(best, sum);
    for (const std::int32_t value : values.subspan(first.size())) {
      sum += value - std::exchange(ring.data()[oldest], value);
      best = std::max(best, sum);
      if (++oldest == width) oldest = 0;
    }
  };
  BulkReader(input, execution).read_row(header.count, "N", kOurValues, take);
  expect_end(input, "input.the-numbers");
  return one_answer(best, budget);
}

}  // namespace

Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution) {
  const auto [count, width] = read_header(input, bounds);
  BulkReader reader(input, execution);
  Room room(execution);
  Case given{reader.read_grid(1, count, "N", within(bounds, kJudgeValues), room).cells, width};
  expect_end(input, "input.the-numbers");
  return given;
}

std::string write_case(const Case& given) {
  return line_of({std::ssize(given.values), given.width}) + line_of(given.values);
}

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

namespace {

using runtime::Random;

Case random_case(std::int64_t count, Values values, Random& random) {
  return {random_numbers(count, values, random), random.between<std::int64_t>(1, count - 1)};
}

Case edge_case(std::uint64_t turn, Random& random) {
  Case given =
      random_case(random.between(3, 9), turn % 8 == 0 ? Values{-9, -1} : Values{-9, 9}, random);
  switch (turn % 8) {
    case 1: std::ranges::sort(given.values); break;  // The last window is the best.
    case 2: std::ranges::sort(given.values, std::greater()); break;
    case 3: given.width = std::ssize(given.values); break;
    case 4: given.width = 1; break;
    case 5: return {Numbers(given.values.size(), kJudgeValues.least), given.width};
    case 6: return random_case(2, kJudgeValues, random);
    case 7: return {Numbers(given.values.size(), 0), given.width};
    default: break;
  }
  return given;
}

}  // namespace

Case generate(Family family, std::uint64_t turn, Random& random) {
  switch (family) {
    case Family::kTiny: return random_case(random.between(3, 8), {-9, 9}, random);
    case Family::kNonSquare: {
      // Every other case is mostly cold, so that its answer is negative.
      const int count = random.between(10, 40);
      return random_case(count, turn % 2 == 0 ? kJudgeValues : Values{-100, 20}, random);
    }
    case Family::kEdge: return edge_case(turn, random);
    case Family::kOverflow:  // The answer passes 16 bits, on either side of 0.
      return {random_numbers(500, turn % 2 == 0 ? Values{-100, -90} : Values{90, 100}, random),
              random.between(400, 500)};
    default:
      if (turn % 2 == 1) return {Numbers(kJudgeCount, kJudgeValues.least), kJudgeCount};
      return {random_numbers(kJudgeCount, kJudgeValues, random), random.between(1, 100)};
  }
}

Case worst_case(std::int64_t divisor, Random& random) {
  return {random_numbers(kJudgeCount / divisor, kJudgeValues, random), kJudgeCount / divisor / 2};
}

void simplify(Shrinker<Case>& shrinker) {
  shrinker.trim([](const Case& given) { return std::ssize(given.values); }, 2,
                [](Case& given, Range kept) {
                  given.values = cropped(given.values, kept);
                  given.width = std::min(given.width, kept.size());
                });
  shrinker.lower(shrinker.best().width, 1,
                 [](Case& given, std::int64_t width) { given.width = width; });
  shrinker.try_digits([](Case& given) -> Numbers& { return given.values; });
}

Description describe_case(const Case& given) {
  const PrefixSum<std::int64_t> totals(given.values);
  const std::int64_t count = totals.size(), width = given.width, last = count - width;
  const Range best = best_window(totals, width);
  const auto sum_from = [&](std::int64_t begin) { return totals.sum({begin, begin + width}); };
  std::int64_t best_windows = 0;
  for (std::int64_t begin = 0; begin <= last; ++begin)
    best_windows += sum_from(begin) == totals.sum(best) ? 1 : 0;
  const bool first_is_best = best.begin == 0, last_is_best = sum_from(last) == totals.sum(best);
  return {{{"feature.only-first-window", first_is_best && best_windows == 1},
           {"feature.only-last-window", last_is_best && best_windows == 1},
           {"feature.not-first-window", !first_is_best},
           {"feature.not-last-window", !last_is_best},
           {"feature.k-is-one", width == 1},
           {"feature.k-is-more", width > 1},
           {"feature.k-is-n", width == count},
           {"feature.k-is-less", width < count},
           {"feature.k-is-over-half", 2 * width > count},
           size_feature("feature.at-limit", count == kJudgeCount)},
          {{.amounts = {{"amount.first-window", sum_from(0)},
                        {"amount.last-window", sum_from(last)},
                        {"amount.first-number", given.values.front()},
                        {"amount.last-number", given.values.back()},
                        {"amount.total", totals.sum({0, count})}}}}};
}

namespace {

// The textbook method once more, with a switch for each slip that learners make in it.

struct Slip {
  std::string_view name;
  /// What the best so far starts as, if not the first window.
  std::optional<std::int64_t> floor{};
  int wider = 0;
  int skipped_first = 0;
  int skipped_last = 0;
  /// Whether windows count that hang over the start, or over the end.
  bool short_first = false;
  bool short_last = false;
  bool never_drops = false;
  /// The number that is taken off as the window slides is so many places further on.
  int drop_shift = 0;
  bool takes_least = false;
  bool takes_last = false;
  bool compares_text = false;

  [[nodiscard]] bool prefers(std::int64_t sum, std::int64_t best) const {
    if (compares_text) return std::to_string(sum) > std::to_string(best);
    return takes_last || (takes_least ? sum < best : sum > best);
  }

  auto switches() {
    return std::tie(floor, wider, skipped_first, skipped_last, short_first, short_last, never_drops,
                    drop_shift, takes_least, takes_last, compares_text);
  }
};

Prediction output_with(const Slip& slip, const Case& given) {
  const PrefixSum<std::int64_t> totals(given.values);
  const std::int64_t width = given.width + slip.wider;
  const std::int64_t first = slip.short_first ? 1 - width : slip.skipped_first;
  const std::int64_t last = totals.size() - (slip.short_last ? 1 : width) - slip.skipped_last;
  std::optional<std::int64_t> best = slip.floor;
  for (std::int64_t begin = first; begin <= last; ++begin) {
    const std::int64_t dropped =
        slip.never_drops ? 0 : totals.sum({slip.drop_shift, begin + slip.drop_shift});
    const std::int64_t sum = totals.sum({0, begin + width}) - dropped;
    if (!best || slip.prefers(sum, *best)) best = sum;
  }
  return best ? Prediction(line_of({*best})) : std::nullopt;
}

/// It slides the best sum so far, where it should slide the current one.
Prediction sliding_the_best(const Case& given) {
  std::int64_t best = PrefixSum<std::int64_t>(given.values).sum({0, given.width});
  for (std::int64_t at = given.width; at < std::ssize(given.values); ++at) {
    best += std::max(given.values[at] - given.values[at - given.width], 0);
  }
  return line_of({best});
}

}  // namespace

std::vector<Mistake> known_mistakes() {
  std::vector<Slip> slips{{.name = "best-starts-at-zero", .floor = 0},
                          {.name = "last-window-missed", .skipped_last = 1},
                          {.name = "first-window-missed", .skipped_first = 1},
                          {.name = "window-too-short", .wider = -1},
                          {.name = "window-too-long", .wider = 1},
                          {.name = "partial-windows", .short_first = true},
                          {.name = "partial-windows", .short_last = true},
                          {.name = "nothing-dropped", .never_drops = true},
                          {.name = "wrong-number-dropped", .drop_shift = 1},
                          {.name = "least-not-greatest", .takes_least = true},
                          {.name = "last-not-greatest", .takes_last = true},
                          {.name = "compared-as-text", .compares_text = true}};
  for (std::int64_t power = 1; power <= 1'000'000; power *= 10) {
    for (const std::int64_t floor : {-power, 1 - power, -1 - power}) {
      if (floor < 0) slips.push_back({.name = "best-starts-too-high", .floor = floor});
    }
  }
  auto mistakes = modelled_slips(slips, output_with);
  mistakes.push_back(modelled<Case>("slides-the-best", sliding_the_best));
  return mistakes;
}

Problem problem() {
  return {.name = "window",
          .number = "2559",
          .megabytes = 128,
          .sample = "7 3\n2 -5 4 -1 6 -7 3\n",
          .read = as_instance(read_case),
          .stream = stream,
          .generate = as_instance(generate),
          .worst_case = as_instance(worst_case),
          .mistakes = known_mistakes};
}

}  // namespace accrue::practice::window
