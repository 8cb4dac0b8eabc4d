#include <algorithm>

#include "practice/problems/trominoes/trominoes.hpp"

namespace accrue::practice::trominoes {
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

}  // namespace accrue::practice::trominoes
