// The textbook method once more, with a switch for each slip that learners make in it.

#include <algorithm>

#include "contest/common/instance_of.hpp"
#include "contest/letters/letters.hpp"

namespace accrue::contest::letters {
namespace {

constexpr Mistake kEnd{
    "exclusive-end",
    {"The right end is left out, but a query includes S[r]. Use P[r + 1], not P[r].",
     "오른쪽 끝이 빠졌습니다. 구간에는 S[r]도 들어가므로 P[r] 대신 P[r + 1]을 쓰세요."}};
constexpr Mistake kStart{
    "off-by-one-start",
    {"The start is off by one. Subtract the count of just the letters before S[l]: 0 if l is 0.",
     "시작 위치가 한 칸 어긋났습니다. S[l] 바로 앞까지의 개수를 빼세요. l이 0이면 뺄 것이 "
     "없습니다."}};
constexpr Mistake kNarrow{
    "narrow-counters",
    {"The counters are too narrow, and overflow. A count can reach 200,000, so use int.",
     "개수를 담는 자료형이 작아 오버플로가 납니다. 개수는 200,000까지 커지므로 int를 쓰세요."}};

/// What a solution subtracts when l is 0.
enum class AtZero { kAsElsewhere, kNothing, kLastEntry };

struct Slip {
  Mistake mistake;
  int start_shift = 0;
  int end_shift = 0;
  AtZero at_zero = AtZero::kAsElsewhere;
  int bits = 32;
  bool is_signed = true;
  /// Whether the difference is narrow too, and not only the table.
  bool narrow_answer = false;

  [[nodiscard]] std::int64_t narrowed(std::int64_t count) const {
    const std::int64_t least = is_signed ? -(std::int64_t{1} << (bits - 1)) : 0;
    return ((count - least) & ((std::int64_t{1} << bits) - 1)) + least;
  }
};

std::vector<Slip> all_slips() {
  std::vector<Slip> slips{
      {.mistake = kEnd, .end_shift = -1},
      {.mistake = kStart, .start_shift = 1},
      {.mistake = kStart, .start_shift = 1, .at_zero = AtZero::kNothing},
      {.mistake = kStart, .start_shift = -1},
      {.mistake = kStart, .at_zero = AtZero::kLastEntry},  // Python's index -1.
  };
  for (const int bits : {8, 16}) {
    for (const bool is_signed : {true, false}) {
      for (const bool both : {false, true}) {
        slips.push_back(
            {.mistake = kNarrow, .bits = bits, .is_signed = is_signed, .narrow_answer = both});
      }
    }
  }
  return slips;
}

std::optional<std::string> output_with(const Slip& slip, const Case& given) {
  const auto table = count_table(given.text);
  std::string output;
  for (const auto& [letter, left, right] : given.queries) {
    std::int64_t start = std::int64_t{left} + slip.start_shift;
    if (left == 0 && slip.at_zero == AtZero::kNothing) start = 0;
    if (left == 0 && slip.at_zero == AtZero::kLastEntry) start = std::ssize(given.text);
    if (start < 0) return std::nullopt;
    const auto& counts = table[letter - 'a'];
    const std::int64_t answer = slip.narrowed(counts.sum({0, right + 1 + slip.end_shift})) -
                                slip.narrowed(counts.sum({0, start}));
    output += std::to_string(slip.narrow_answer ? slip.narrowed(answer) : answer) + '\n';
  }
  return output;
}

}  // namespace

std::vector<Mistake> known_mistakes() { return mistakes_of(all_slips()); }

Evidence weigh_mistake(const Case& given, std::size_t mistake, std::string_view expected,
                       Printed printed) {
  return weigh_prediction(output_with(all_slips().at(mistake), given), expected, printed);
}

}  // namespace accrue::contest::letters
