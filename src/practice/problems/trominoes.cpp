// A tiling ends in a block that no vertical line cuts. Blocks of width 1, 2, 3, ... number 1, 2, 5,
// and then 2, 2, 4 for ever. So a(n) is an endless sum, whose tail is three running sums.

#include "practice/problems/trominoes.hpp"

#include <algorithm>

#include "io/text.hpp"
#include "practice/common/fields.hpp"
#include "practice/common/instance_of.hpp"

namespace accrue::practice::trominoes {

Terms::Terms(std::int64_t last) {
  const Terms& a = *this;
  for (std::int64_t n = 0; n <= last; ++n) {
    const std::int64_t head = a(n - 1) + 2 * a(n - 2) + 5 * a(n - 3);
    const std::int64_t tail =
        2 * every_third(n - 4) + 2 * every_third(n - 5) + 4 * every_third(n - 6);
    terms_.push_back(n == 0 ? 1 : (head + tail) % kModulus);
    by_remainder_.at(n % 3).push_back(terms_.back());
  }
}

std::int64_t Terms::every_third(std::int64_t n) const {
  return n < 0 ? 0 : by_remainder_.at(n % 3).sum({0, n / 3 + 1}) % kModulus;
}

std::array<std::int64_t, 5> recurrence_parts(const Terms& a, std::int64_t n) {
  return {a(n - 1), 2 * a(n - 2), 6 * a(n - 3), a(n - 4), -a(n - 6)};
}

std::vector<std::int64_t> negative_widths(bool reduce_parts, std::size_t wanted) {
  const Terms a(kJudgeWidth);
  std::vector<std::int64_t> widths;
  for (std::int64_t n = 4; n <= kJudgeWidth && widths.size() < wanted; ++n) {
    std::int64_t sum = 0;
    for (const std::int64_t part : recurrence_parts(a, n))
      sum += reduce_parts ? part % kModulus : part;
    if (sum < 0) widths.push_back(n);
  }
  return widths;
}

std::string textbook_output(const Case& given) {
  return std::to_string(Terms(given.width)(given.width)) + '\n';
}

namespace {

constexpr std::uint64_t kMaxWidth = 1'000'000'000'000'000'000;

}  // namespace

Case read_case(io::TextReader& input, Bounds bounds, const Execution&) {
  Fields fields(input, "trominoes.form");
  const std::uint64_t width = bounds == Bounds::kJudge ? fields.number("n", 1, kJudgeWidth)
                                                       : fields.number("n", 0, kMaxWidth);
  fields.end();
  expect_end(input, "trominoes.width");
  return {static_cast<std::int64_t>(width)};
}

std::string write_case(const Case& given) { return std::to_string(given.width) + '\n'; }

namespace {

constexpr std::int64_t kWidestExplained = 1'000'000;
constexpr std::int64_t kWidestDrawn = 6;
constexpr std::int64_t kWidestCounted = 9;

bool can_be_cut(const tile::Tiling& tiling) {
  for (std::size_t column = 1; column < tiling.board.width(); ++column) {
    const auto parts = [&](int row) {
      return tiling.at(row, column - 1) != tiling.at(row, column);
    };
    if (parts(0) && parts(1) && parts(2)) return true;
  }
  return false;
}

std::string side_by_side(const std::vector<tile::Tiling>& tilings, const Page& page) {
  std::string lines;
  for (std::size_t row = 0; row < 3; ++row) {
    lines += row == 0 ? fmt::format("b({}) = {}", tilings.front().board.width(), tilings.size())
                      : "        ";
    for (const tile::Tiling& tiling : tilings) {
      lines += "   ";
      for (std::size_t column = 0; column < tiling.board.width(); ++column) {
        const auto piece = static_cast<int>(tiling.at(row, column)) - 1;
        const auto colour = static_cast<Tint>(static_cast<int>(Tint::kRed) + piece);
        lines += ' ' + page.tinted(std::string(1, static_cast<char>('A' + piece)), colour);
      }
    }
    lines += '\n';
  }
  return lines;
}

void explain_blocks(const Blocks& blocks, Page& page) {
  page.heading("trominoes.blocks-heading");
  page.say("trominoes.blocks");
  for (std::int64_t k = 1; k <= kWidestDrawn; ++k) page.show(side_by_side(blocks[k], page));
  page.say("trominoes.blocks-repeat", blocks[7].size(), blocks[8].size(), blocks[9].size());
}

void explain_sum(const Blocks& blocks, const Terms& a, std::int64_t n, Page& page) {
  page.heading("trominoes.sum-heading");
  page.say("trominoes.sum");
  if (n == 0) return;
  Table table{{{"k"}, {" b(k)"}, {" a(n-k)"}, {" b(k) a(n-k)"}}};
  for (std::int64_t k = 1; k <= std::min(n, kWidestCounted); ++k) {
    const std::int64_t count = std::ssize(blocks[k]);
    table.push_back({{std::to_string(k)},
                     {std::to_string(count)},
                     {fmt::format(" {}", a(n - k))},
                     {fmt::format(" {}", count * a(n - k) % kModulus)}});
  }
  if (n > kWidestCounted) table.emplace_back(4, Entry{":", Tint::kFaint});
  table.push_back({{}, {}, {fmt::format("a({}) =", n)}, {std::to_string(a(n)), Tint::kGreen}});
  page.show(table);
}

void explain_running_sums(const Terms& a, std::int64_t n, Page& page) {
  page.heading("trominoes.running-heading");
  page.say("trominoes.running");
  std::string lines = "a(n) = a(n-1) + 2 a(n-2) + 5 a(n-3) + 2 R(n-4) + 2 R(n-5) + 4 R(n-6)";
  if (n > 0) {
    lines += fmt::format("\na({}) = {} + 2*{} + 5*{} + 2*{} + 2*{} + 4*{} = {}", n, a(n - 1),
                         a(n - 2), a(n - 3), a.every_third(n - 4), a.every_third(n - 5),
                         a.every_third(n - 6), a(n));
  }
  page.show(lines);
}

Table subtraction(const Blocks& blocks) {
  Table table{{{}}, {{"a(n) ="}}, {{"a(n-3) ="}}, {{"a(n) - a(n-3) ="}}};
  for (std::int64_t k = 1; k <= kWidestCounted; ++k) {
    const std::int64_t own = std::ssize(blocks[k]);
    const std::int64_t shifted = k > 3 ? std::ssize(blocks[k - 3]) : 0;
    table[0].push_back({fmt::format("a(n-{})", k), Tint::kFaint});
    table[1].push_back({std::to_string(own)});
    table[2].push_back({k > 3 ? std::to_string(shifted) : ""});
    table[3].push_back(
        {std::to_string(own - shifted), own == shifted ? Tint::kFaint : Tint::kGreen});
  }
  return table;
}

void explain_recurrence(const Blocks& blocks, const Terms& a, std::int64_t n, Page& page) {
  page.heading("trominoes.subtract-heading");
  page.say("trominoes.subtract");
  page.show(subtraction(blocks));
  page.say("trominoes.recurrence");
  std::string lines = "a(n) = a(n-1) + 2 a(n-2) + 6 a(n-3) + a(n-4) - a(n-6)";
  if (n >= 4) {
    auto parts = recurrence_parts(a, n);
    std::int64_t sum = 0;
    for (std::int64_t& part : parts) sum += part %= kModulus;
    lines += fmt::format("\na({}) = {} + {} + {} + {} - {} = {}", n, parts[0], parts[1], parts[2],
                         parts[3], -parts[4], sum);
    if (sum != a(n)) lines += fmt::format(" = {} (mod p)", a(n));
  }
  page.show(lines);
  page.say("trominoes.minus", negative_widths(true, 1).front());
}

}  // namespace

Blocks uncuttable_blocks() {
  const auto shapes = tile::TileSet::parse_drawings(kShapes);
  const Execution one_thread{.threads = 1};
  Blocks blocks(kWidestCounted + 1);
  for (std::int64_t width = 1; width <= kWidestCounted; ++width) {
    const tile::Tilings tilings(shapes, tile::Board::rectangle(3, width), {}, one_thread);
    const std::uint64_t count = tilings.count().modulo(kModulus);
    for (std::uint64_t index = 0; index < count; ++index) {
      tile::Tiling tiling = tilings.at(index, one_thread);
      if (!can_be_cut(tiling)) blocks[width].push_back(std::move(tiling));
    }
  }
  return blocks;
}

void explain_case(const Case& given, const Focus&, Page& page) {
  if (given.width > kWidestExplained) {
    throw TooLarge("trominoes.too-wide-to-explain");
  }
  const Blocks blocks = uncuttable_blocks();
  const Terms a(given.width);
  page.heading("trominoes.question", given.width);
  page.say("trominoes.answer", given.width, a(given.width));
  explain_blocks(blocks, page);
  explain_sum(blocks, a, given.width, page);
  explain_running_sums(a, given.width, page);
  explain_recurrence(blocks, a, given.width, page);
}

namespace {

/// The widths at which a remainder goes negative are rare, and no random width would find them.
std::vector<std::int64_t> edge_widths() {
  const auto reduced = negative_widths(true, 4);
  const auto unreduced = negative_widths(false, 4);
  std::vector<std::int64_t> widths;
  for (std::size_t i = 0; i < 4; ++i) widths.insert(widths.end(), {reduced.at(i), unreduced.at(i)});
  // The least width; the last count below the modulus; the first past it, and past 31 and 32 bits.
  widths.insert(widths.begin() + 2, {1, 21, 22, 23, 24});
  return widths;
}

}  // namespace

Case generate(Family family, std::uint64_t turn, runtime::Random& random) {
  switch (family) {
    case Family::kTiny: return {static_cast<std::int64_t>(turn % 12) + 1};
    case Family::kNonSquare: return {random.between(13, 60)};
    case Family::kEdge: {
      static const auto kWidths = edge_widths();
      return {kWidths[turn % kWidths.size()]};
    }
    case Family::kOverflow: return {random.between(61, 3000)};
    default: return {kJudgeWidth - static_cast<std::int64_t>(turn % 3)};
  }
}

Case worst_case(std::int64_t divisor, runtime::Random&) { return {kJudgeWidth / divisor}; }

void simplify(Shrinker<Case>& shrinker) {
  shrinker.lower(shrinker.best().width, 1, [](Case& given, std::int64_t n) { given.width = n; });
  // A wrong term spoils the six after it, but not always the very next.
  for (std::int64_t back = 2; back <= 6 && back < shrinker.best().width; ++back) {
    shrinker.offer({shrinker.best().width - back});
  }
}

Description describe_case(const Case& given) {
  const std::int64_t n = given.width;
  return {{{"feature.n-odd", n % 2 == 1},
           {"feature.n-even", n % 2 == 0},
           {"feature.n-multiple-of-3", n % 3 == 0},
           size_feature("feature.at-limit", n == kJudgeWidth)},
          {{.amounts = {{"amount.previous-width", Terms(n - 1)(n - 1)},
                        {"amount.next-width", Terms(n + 1)(n + 1)}}}}};
}

namespace {

// The sum can be written in too many ways to replay them all, so these mistakes are known by what
// they do to the answer modulo the prime.

enum class Slip { kNegative, kOverflow, kUnreduced };

/// No sum comes near 2^31 before this width.
constexpr std::int64_t kFirstLargeWidth = 21;

/// At the first width that overflows, the error is a small multiple of 2^32 or of 2^64.
bool is_wrapped(std::int64_t error) {
  constexpr std::int64_t kWrap = (std::int64_t{1} << 32) % kModulus;
  for (std::int64_t times = -1000; times <= 1000; ++times) {
    for (const std::int64_t wrap : {kWrap, kWrap * kWrap % kModulus}) {
      if (times != 0 && (error + times * wrap) % kModulus == 0) return true;
    }
  }
  return false;
}

/// A whole number of any length, modulo the prime, with its sign kept.
std::optional<std::int64_t> remainder_of(std::string_view number) {
  const bool negative = number.starts_with('-');
  if (negative) number.remove_prefix(1);
  if (number.empty()) return std::nullopt;
  std::int64_t remainder = 0;
  for (const char digit : number) {
    if (!io::is_digit(digit)) return std::nullopt;
    remainder = (10 * remainder + (digit - '0')) % kModulus;
  }
  return negative ? -remainder : remainder;
}

Evidence weigh_mistake(const Case& given, Slip mistake, std::string_view expected,
                       Printed printed) {
  if (printed == expected) return Evidence::kNone;
  const auto remainder = remainder_of(io::trim(printed.value_or("")));
  if (!remainder || given.width < kFirstLargeWidth) return Evidence::kAgainst;
  const std::int64_t error = (*remainder - *remainder_of(io::trim(expected))) % kModulus;
  const bool is_congruent = error == 0;
  if (mistake == Slip::kOverflow) {
    // With no overflow yet, it was wrong for another reason.
    if (is_congruent) return Evidence::kAgainst;
    return is_wrapped(error) ? Evidence::kFor : Evidence::kNone;
  }
  if (is_congruent)
    return (*remainder < 0) == (mistake == Slip::kNegative) ? Evidence::kFor : Evidence::kAgainst;
  // A sum that is never reduced soon overflows too.
  return mistake == Slip::kUnreduced && given.width > kFirstLargeWidth + 1 ? Evidence::kNone
                                                                           : Evidence::kAgainst;
}

Mistake by_remainder(std::string_view name, Slip slip) {
  return {.name = name,
          .weigh = [slip](const Instance& instance, std::string_view expected, Printed printed) {
            return weigh_mistake(case_of<Case>(instance), slip, expected, printed);
          }};
}

}  // namespace

std::vector<Mistake> known_mistakes() {
  return {by_remainder("negative-remainder", Slip::kNegative),
          by_remainder("overflow", Slip::kOverflow), by_remainder("unreduced", Slip::kUnreduced)};
}

Problem problem() {
  return {.name = "trominoes",
          .number = "181186",
          .seconds = 2,
          .megabytes = 512,
          .signature = Signature::kNumber,
          .sample = "8\n",

          .read = as_instance(read_case),
          .generate = as_instance(generate),
          .worst_case = as_instance(worst_case),
          .mistakes = known_mistakes};
}

}  // namespace accrue::practice::trominoes
