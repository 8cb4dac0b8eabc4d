// Each letter has its running counts, and a query is the difference of two of them.

#include "practice/problems/letters.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "practice/common/bulk_reader.hpp"
#include "practice/common/instance_of.hpp"
#include "practice/text/figures.hpp"
#include "runtime/memory_budget.hpp"
#include "runtime/wording.hpp"

namespace accrue::practice::letters {

PrefixSum<std::uint32_t> running_counts(std::string_view text, char letter) {
  PrefixSum<std::uint32_t> counts;
  for (const char c : text) counts.push_back(c == letter ? 1 : 0);
  return counts;
}

std::vector<PrefixSum<std::uint32_t>> count_table(std::string_view text) {
  std::vector<PrefixSum<std::uint32_t>> table;
  for (char letter = 'a'; letter <= 'z'; ++letter) table.push_back(running_counts(text, letter));
  return table;
}

std::string textbook_output(const Case& given) {
  const auto table = count_table(given.text);
  std::string output;
  for (const auto& [letter, left, right] : given.queries) {
    // A Range leaves out its end, and a query does not.
    output += std::to_string(table[letter - 'a'].sum({left, right + 1})) + '\n';
  }
  return output;
}

namespace {

constexpr std::uint64_t kMaxLength = 4'000'000'000;

bool is_letter(char c) { return c >= 'a' && c <= 'z'; }

std::int64_t longest_within(Bounds bounds) {
  return bounds == Bounds::kJudge ? kJudgeLength : kMaxLength;
}

}  // namespace

std::string read_text(io::TextReader& input, Bounds bounds) {
  const std::uint64_t longest = longest_within(bounds);
  const std::string_view text = expect_line(input, "letters.string");
  const std::size_t odd = std::ranges::find_if_not(text, is_letter) - text.begin();
  if (odd < text.size()) {
    fail_at(input, Words("letters.not-a-letter", runtime::quoted_character(text.substr(odd)), odd));
  }
  if (text.size() > longest) {
    fail_at(input, Words("letters.too-long", runtime::with_commas(longest)));
  }
  return std::string(text);
}

std::int64_t read_query_count(io::TextReader& input, Bounds bounds) {
  Fields header(input, "letters.count");
  const std::int64_t count =
      header.number("q", bounds == Bounds::kJudge ? 1 : 0, longest_within(bounds));
  header.end();
  return count;
}

Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution) {
  Case given{read_text(input, bounds)};
  Room room(execution);
  room.add(given.text.size());
  const std::int64_t count = read_query_count(input, bounds);
  read_queries(input, count, std::ssize(given.text), execution, [&](const Query& query) {
    room.add(2 * sizeof(Query) + sizeof(std::uint64_t));  // With room to grow, and its answer.
    given.queries.push_back(query);
  });
  return given;
}

std::string write_case(const Case& given) {
  std::string text = fmt::format("{}\n{}\n", given.text, given.queries.size());
  for (const auto& [letter, left, right] : given.queries) {
    text += fmt::format("{} {} {}\n", letter, left, right);
  }
  return text;
}

namespace {

constexpr std::size_t kLongestExplained = 100'000'000;

Table count_row(const std::string& text, const PrefixSum<std::uint32_t>& counts, Range range) {
  return labelled_rows({"S[i]", "P[i]"},
                       positions_to_show(0, counts.size(), {range.begin, range.end}),
                       [&](std::int64_t row, std::int64_t at) {
                         if (row == 1) return signed_entry(counts.sum({0, at}), sign_at(at, range));
                         return bracketed({at < counts.size() ? text[at] : ' '},
                                          range.begin <= at && at < range.end);
                       });
}

}  // namespace

void explain_case(const Case& given, const Focus& focus, Page& page) {
  const std::uint64_t number = focus.query.value_or(1);
  if (number > given.queries.size()) {
    throw Complaint("input.no-query", number, "q", given.queries.size());
  }
  if (given.text.size() > kLongestExplained) {
    throw TooLarge("letters.too-long-to-explain");
  }
  const auto [letter, left, right] = given.queries[number - 1];
  const auto counts = running_counts(given.text, letter);
  const Range range{left, right + 1};
  const std::uint32_t before = counts.sum({0, left});

  page.heading("letters.question", number, letter, left, right);

  page.heading("letters.counts-heading");
  page.say("letters.counts", letter);
  page.show(count_row(given.text, counts, range));

  page.heading("letters.entries-heading");
  page.say("letters.entries");
  page.show(fmt::format("P[r + 1] - P[l] = P[{}] - P[{}] = {} - {} = {}", range.end, left,
                        counts.sum({0, range.end}), before, counts.sum(range)));

  page.heading("letters.plus-one-heading");
  page.say(given.text[right] == letter ? "letters.plus-one-matters" : "letters.plus-one-by-luck",
           right, given.text[right], counts.sum({0, right}), before, counts.sum({left, right}));
}

Focus focus_of(const Case& given, std::size_t line, std::size_t) {
  return {.query = std::min(line + 1, given.queries.size())};
}

namespace {

using runtime::Random;

struct Shape {
  std::uint32_t length;
  std::uint32_t queries;
  /// The letters to draw from. One that is repeated is drawn more often.
  std::string_view alphabet;
};

constexpr std::string_view kAlphabet = "abcdefghijklmnopqrstuvwxyz";

/// Mistakes show at the ends of a range, so most queries ask for a letter that stands by one.
Query random_query(const std::string& text, Random& random) {
  const auto last = static_cast<std::uint32_t>(text.size() - 1);
  std::uint32_t left = random.between(0U, last);
  std::uint32_t right = random.between(0U, last);
  if (left > right) std::swap(left, right);
  const std::array letters{text[left], text[right], text[left > 0 ? left - 1 : 0],
                           text[std::min(right + 1, last)], random.between('a', 'z')};
  return {letters.at(random.below(letters.size())), left, right};
}

Case random_case(const Shape& shape, Random& random) {
  Case given{std::string(shape.length, 'a')};
  for (char& c : given.text) c = shape.alphabet[random.below(shape.alphabet.size())];
  while (given.queries.size() < shape.queries) {
    given.queries.push_back(random_query(given.text, random));
  }
  return given;
}

/// Also asks for the commonest letter in the whole text, and at both its ends.
Case with_ends(const Shape& shape, Random& random) {
  Case given = random_case(shape, random);
  const std::uint32_t last = shape.length - 1;
  given.queries.insert(given.queries.end(), {{shape.alphabet.front(), 0, last},
                                             {given.text.front(), 0, 0},
                                             {given.text.back(), last, last}});
  return given;
}

Case with_long_ranges(const Shape& shape, Random& random) {
  Case given = with_ends(shape, random);
  // Long ranges leave no chance to a solution that scans them.
  for (Query& query : given.queries) {
    if (query.left == query.right || random.below(4) == 0) continue;
    query.left /= 8;
    query.right += (shape.length - 1 - query.right) / 8 * 7;
  }
  return given;
}

Case edge_case(std::uint64_t turn, Random& random) {
  switch (turn % 6) {
    case 0: return with_ends({1, 1, kAlphabet}, random);
    case 1: return with_ends({random.between(2U, 9U), 2, "z"}, random);
    case 2: return with_ends({random.between(2U, 9U), 2, "az"}, random);
    case 3: {
      Case given{std::string(kAlphabet)};
      for (const char letter : kAlphabet) given.queries.push_back({letter, 0, 25});
      return given;
    }
    case 4: {
      Case given = random_case({6, 0, "ab"}, random);
      for (std::uint32_t left = 0; left < 6; ++left) {
        for (auto right = left; right < 6; ++right) given.queries.push_back({'a', left, right});
      }
      return given;
    }
    default: return with_ends({random.between(100U, 120U), 30, kAlphabet}, random);
  }
}

}  // namespace

Case generate(Family family, std::uint64_t turn, Random& random) {
  const auto from = [&](std::uint32_t least, std::uint32_t most) {
    return random.between(least, most);
  };
  switch (family) {
    case Family::kTiny: return random_case({from(2, 8), from(1, 4), "abc"}, random);
    case Family::kNonSquare:
      return turn % 2 == 0 ? random_case({from(30, 90), from(1, 3), kAlphabet}, random)
                           : random_case({from(2, 5), from(10, 30), "xyz"}, random);
    case Family::kEdge: return edge_case(turn, random);
    case Family::kOverflow:  // The counts pass 8 bits, and then 16.
      return with_ends({turn % 2 == 0 ? from(400, 600) : from(90'000, 99'000), 8, "aaaaaaab"},
                       random);
    default:
      return with_long_ranges({kJudgeLength, kJudgeLength - 3, turn % 2 == 0 ? kAlphabet : "z"},
                              random);
  }
}

Case worst_case(std::int64_t divisor, Random& random) {
  const auto length = static_cast<std::uint32_t>(kJudgeLength / divisor);
  return with_long_ranges({length, length - 3, kAlphabet}, random);
}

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

Description describe_case(const Case& given) {
  const std::string_view text = given.text;
  const std::int64_t length = std::ssize(text);
  std::string asked;
  const auto describe = [&](const Query& query) -> Description::Answer {
    const auto count = [&](Range range) -> std::int64_t {
      range = range.clamped(length);
      return std::ranges::count(text.substr(range.begin, range.size()), query.letter);
    };
    const auto is_at = [&](std::int64_t at) { return count({at, at + 1}) > 0; };
    const Range range{query.left, query.right + 1};
    const std::int64_t before = count({0, range.begin}), total = count({0, length});
    asked += query.letter;
    return {
        features_of(range, length) +
            Features{{"feature.letter-at-l", is_at(range.begin)},
                     {"feature.letter-at-r", is_at(range.end - 1)},
                     {"feature.letter-before-l", is_at(range.begin - 1)},
                     {"feature.letter-after-r", is_at(range.end)},
                     {"feature.letter-opens", is_at(0)},
                     {"feature.letter-closes", is_at(length - 1)},
                     {"feature.letter-earlier", before > 0},
                     {"feature.letter-present", total > 0},
                     {"feature.letter-absent", total == 0},
                     {"feature.letter-repeats", total > 1},
                     {"feature.letter-is-a", query.letter == 'a'},
                     {"feature.letter-is-z", query.letter == 'z'},
                     {"feature.letter-asked-before", asked.find(query.letter) + 1 < asked.size()},
                     size_feature("feature.letter-count-past-8-bits", total > INT8_MAX),
                     size_feature("feature.letter-count-past-16-bits", total > INT16_MAX)},
        {{"amount.count-before", before},
         {"amount.count-after", count({range.end, length})},
         {"amount.count-in-all", total},
         {"amount.range-length", range.size()}}};
  };
  return {features_of_queries(std::ssize(given.queries), length) +
              Features{size_feature("feature.at-limit", length == kJudgeLength)},
          describe_each(given.queries, describe)};
}

namespace {

// The textbook method once more, with a switch for each slip that learners make in it.

/// What a solution subtracts when l is 0.
enum class AtZero { kAsElsewhere, kNothing, kLastEntry };

struct Slip {
  std::string_view name;
  int start_shift = 0;
  int end_shift = 0;
  AtZero at_zero = AtZero::kAsElsewhere;
  int bits = 32;
  bool is_signed = true;
  /// Whether the difference is narrow too, and not only the table.
  bool narrow_answer = false;

  /// With one row for all letters, what was counted last stands for each of them.
  char only_letter = 0;

  [[nodiscard]] std::int64_t narrowed(std::int64_t count) const {
    const std::int64_t least = is_signed ? -(std::int64_t{1} << (bits - 1)) : 0;
    return ((count - least) & ((std::int64_t{1} << bits) - 1)) + least;
  }

  auto switches() {
    return std::tie(start_shift, end_shift, at_zero, bits, is_signed, narrow_answer, only_letter);
  }
};

std::vector<Slip> all_slips() {
  std::vector<Slip> slips{
      {.name = "exclusive-end", .end_shift = -1},
      {.name = "off-by-one-start", .start_shift = 1},
      {.name = "off-by-one-start", .start_shift = 1, .at_zero = AtZero::kNothing},
      {.name = "off-by-one-start", .start_shift = -1},
      {.name = "off-by-one-start", .at_zero = AtZero::kLastEntry},  // Python's index -1.
      {.name = "counts-from-one", .start_shift = -1, .end_shift = -1},
      {.name = kSharedRows, .only_letter = 'z'},
  };
  for (const int bits : {8, 16}) {
    for (const bool is_signed : {true, false}) {
      for (const bool both : {false, true}) {
        slips.push_back({.name = "narrow-counters",
                         .bits = bits,
                         .is_signed = is_signed,
                         .narrow_answer = both});
      }
    }
  }
  return slips;
}

Prediction output_with(const Slip& slip, const Case& given) {
  const auto table = count_table(given.text);
  std::string output;
  for (const auto& [letter, left, right] : given.queries) {
    std::int64_t start = std::int64_t{left} + slip.start_shift;
    if (left == 0 && slip.at_zero == AtZero::kNothing) start = 0;
    if (left == 0 && slip.at_zero == AtZero::kLastEntry) start = std::ssize(given.text);
    if (start < 0) return std::nullopt;
    const auto& counts = table[(slip.only_letter != 0 ? slip.only_letter : letter) - 'a'];
    const std::int64_t answer = slip.narrowed(counts.sum({0, right + 1 + slip.end_shift})) -
                                slip.narrowed(counts.sum({0, start}));
    output += std::to_string(slip.narrow_answer ? slip.narrowed(answer) : answer) + '\n';
  }
  return output;
}

}  // namespace

std::vector<Mistake> known_mistakes() {
  auto mistakes = modelled_slips(all_slips(), output_with);
  // With one row for all positions, every difference is 0.
  mistakes.push_back(modelled<Case>(
      kSharedRows,
      [](const Case& given) {
        std::string zeros;
        for (std::size_t i = 0; i < given.queries.size(); ++i) zeros += "0\n";
        return zeros;
      },
      repeats_one_row));
  return mistakes;
}

namespace {

constexpr std::size_t kSubtaskLength = 2000;

bool is_in_subtask(const Instance& instance) {
  const Case& given = case_of<Case>(instance);
  return given.text.size() <= kSubtaskLength && given.queries.size() <= kSubtaskLength;
}

}  // namespace

Problem problem() {
  return {.name = "letters",
          .number = "16139",
          .seconds = 1,

          .sample = "abracadabra\n2\na 2 7\nb 0 10\n",
          .focus = {.query = true},
          .read = as_instance(read_case),
          .generate = as_instance(generate),
          .worst_case = as_instance(worst_case),
          .mistakes = known_mistakes,
          .subtask = Subtask{
              .points = 50, .divisor = kJudgeLength / kSubtaskLength, .holds = is_in_subtask}};
}

}  // namespace accrue::practice::letters
