#include <algorithm>

#include "accrue/error.hpp"
#include "accrue/tile/tilings.hpp"
#include "contest/trominoes/trominoes.hpp"

namespace accrue::contest::trominoes {
namespace {

constexpr std::int64_t kWidestExplained = 1'000'000;
constexpr std::int64_t kWidestDrawn = 6;
constexpr std::int64_t kWidestCounted = 9;

/// At each width from 1, the tilings that no vertical line cuts. Place 0 is empty.
using Blocks = std::vector<std::vector<tile::Tiling>>;

bool can_be_cut(const tile::Tiling& tiling) {
  for (std::size_t column = 1; column < tiling.width; ++column) {
    const auto parts = [&](int row) {
      return tiling.at(row, column - 1) != tiling.at(row, column);
    };
    if (parts(0) && parts(1) && parts(2)) return true;
  }
  return false;
}

Blocks uncuttable_blocks() {
  const auto shapes = tile::TileSet::parse(kShapes);
  const Execution one_thread{.threads = 1};
  Blocks blocks(kWidestCounted + 1);
  for (std::int64_t width = 1; width <= kWidestCounted; ++width) {
    const tile::Tilings tilings(shapes, tile::Board::rectangle(3, width), one_thread);
    const std::uint64_t count = tilings.count().modulo(kModulus);
    for (std::uint64_t index = 0; index < count; ++index) {
      tile::Tiling tiling = tilings.at(index, one_thread);
      if (!can_be_cut(tiling)) blocks[width].push_back(std::move(tiling));
    }
  }
  return blocks;
}

std::string side_by_side(const std::vector<tile::Tiling>& tilings, const Page& page) {
  std::string lines;
  for (std::size_t row = 0; row < 3; ++row) {
    lines +=
        row == 0 ? fmt::format("b({}) = {}", tilings.front().width, tilings.size()) : "        ";
    for (const tile::Tiling& tiling : tilings) {
      lines += "   ";
      for (std::size_t column = 0; column < tiling.width; ++column) {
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
  page.heading({"1. Blocks that cannot be cut", "1. 더 자를 수 없는 블록"});
  page.say(
      {"Cut a tiling along every vertical line that crosses no tile. Let b(k) count the blocks\n"
       "of width k that can come out. Here they are, with a letter for each tile.",
       "타일을 가로지르지 않는 세로선을 따라 모두 잘라 봅시다. 이렇게 나올 수 있는 너비 k짜리\n"
       "블록의 수를 b(k)라고 합니다. 아래 그림에서 같은 글자는 타일 하나입니다."});
  for (std::int64_t k = 1; k <= kWidestDrawn; ++k) page.show(side_by_side(blocks[k], page));
  page.say(
      {"Then b(7), b(8), b(9) = {}, {}, {}, and so on for ever: a block grows by three columns\n"
       "when a straight tile goes into each of its rows.",
       "이어서 b(7), b(8), b(9) = {}, {}, {}이고, 이 세 수가 끝없이 되풀이됩니다. 각 행에 일자 "
       "타일을\n"
       "하나씩 끼워 넣으면 블록이 세 칸 길어지기 때문입니다."},
      blocks[7].size(), blocks[8].size(), blocks[9].size());
}

void explain_sum(const Blocks& blocks, const Terms& a, std::int64_t n, Page& page) {
  page.heading({"2. The endless sum", "2. 끝없이 길어지는 합"});
  page.say(
      {"If the last block has width k, any tiling of width n - k can stand before it. So, with\n"
       "a(0) = 1 for the empty board, a(n) = b(1) a(n-1) + b(2) a(n-2) + ... + b(n) a(0).",
       "마지막 블록의 너비가 k이면 그 앞에는 너비 n - k인 어떤 배치든 올 수 있습니다. 따라서 빈 "
       "판을\n"
       "a(0) = 1로 두면 a(n) = b(1) a(n-1) + b(2) a(n-2) + ... + b(n) a(0)입니다."});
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
  page.heading({"3. Running sums", "3. 누적 합으로 계산하기"});
  page.say(
      {"Summing that for every n takes n^2 / 2 steps. But b repeats, so keep a running sum of\n"
       "every third term: R(m) = a(m) + R(m-3). Below 0, a and R are 0. Each n is then one step.",
       "n마다 이 합을 새로 구하면 약 n^2 / 2번을 계산해야 합니다. 하지만 b가 되풀이되므로 세 칸\n"
       "간격의 누적 합 R(m) = a(m) + R(m-3)을 두면 한 번에 구할 수 있습니다. 음수 자리는 "
       "0입니다."});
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
  page.heading({"4. Shift and subtract", "4. 세 칸 밀어서 빼기"});
  page.say(
      {"Or write the same sum for a(n-3), and subtract it. The endless tails cancel.",
       "a(n-3)도 같은 합으로 쓴 다음 빼는 방법도 있습니다. 끝없이 이어지던 꼬리가 지워집니다."});
  page.show(subtraction(blocks));
  page.say({"Move a(n-3) to the right, and a short recurrence is left. It holds from n = 4 on.",
            "a(n-3)을 우변으로 옮기면 짧은 점화식이 남습니다. n = 4부터 성립합니다."});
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
  page.say(
      {"Mind the minus. With each part reduced modulo p, the sum first goes negative at n = {},\n"
       "and % in Java and C++ keeps the sign. Write (x % p + p) % p, in 64 bits.",
       "뺄셈을 조심하세요. 각 항을 p로 나눈 나머지로 계산하면 n = {}에서 처음으로 합이 음수가 "
       "되고,\n"
       "Java와 C++의 %는 부호를 그대로 둡니다. 64비트 정수로 (x % p + p) % p처럼 쓰세요."},
      negative_widths(true, 1).front());
}

}  // namespace

void explain_case(const Case& given, const Focus&, Page& page) {
  if (given.width > kWidestExplained) {
    throw LimitError("explain takes n up to 1,000,000; `accrue solve trominoes` goes further");
  }
  const Blocks blocks = uncuttable_blocks();
  const Terms a(given.width);
  page.heading({"In how many ways can trominoes cover 3 x {}?",
                "3 x {} 판을 트로미노로 덮는 방법은 몇 가지일까요?"},
               given.width);
  page.say({"Call it a({0}). All numbers are modulo p = 1,000,000,007, and a({0}) = {1}.",
            "모든 수는 p = 1,000,000,007로 나눈 나머지로 나타냅니다. 답은 a({0}) = {1}입니다."},
           given.width, a(given.width));
  explain_blocks(blocks, page);
  explain_sum(blocks, a, given.width, page);
  explain_running_sums(a, given.width, page);
  explain_recurrence(blocks, a, given.width, page);
}

Focus focus_of(const Case&, std::size_t, std::size_t) { return {}; }

}  // namespace accrue::contest::trominoes
