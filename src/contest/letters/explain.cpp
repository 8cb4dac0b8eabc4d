#include <algorithm>

#include "accrue/error.hpp"
#include "contest/letters/letters.hpp"

namespace accrue::contest::letters {
namespace {

constexpr std::size_t kLongestExplained = 100'000'000;

Table count_row(const std::string& text, const PrefixSum<std::uint32_t>& counts, Range range) {
  Table table{{{"i", Tint::kFaint}}, {{"S[i]"}}, {{"P[i]"}}};
  for (const std::int64_t at : positions_to_show(0, counts.size(), {range.begin, range.end})) {
    if (at == kGap) {
      for (auto& row : table) row.push_back({": ", Tint::kFaint});
      continue;
    }
    const char letter = at < counts.size() ? text[at] : ' ';
    const bool inside = range.begin <= at && at < range.end;
    const std::uint32_t count = counts.sum({0, at});
    Entry marked{fmt::format("{} ", count)};
    if (at == range.begin) marked = {fmt::format("-[{}]", count), Tint::kRed};
    if (at == range.end) marked = {fmt::format("+[{}]", count), Tint::kGreen};
    table[0].push_back({fmt::format(" {} ", at), Tint::kFaint});
    table[1].push_back(inside ? Entry{{'(', letter, ')'}, Tint::kYellow} : Entry{{letter, ' '}});
    table[2].push_back(marked);
  }
  return table;
}

}  // namespace

void explain_case(const Case& given, const Focus& focus, Page& page) {
  const std::uint64_t number = focus.query.value_or(1);
  if (number > given.queries.size()) {
    throw InputError(fmt::format("there is no query {}, as q is {}", number, given.queries.size()));
  }
  if (given.text.size() > kLongestExplained) {
    throw LimitError("explain takes at most 100,000,000 letters");
  }
  const auto [letter, left, right] = given.queries[number - 1];
  const auto counts = running_counts(given.text, letter);
  const Range range{left, right + 1};
  const std::uint32_t before = counts.sum({0, left});

  page.heading({"Query {0}: how often does '{1}' occur from S[{2}] to S[{3}], both included?",
                "{0}번 질문: S[{2}]부터 S[{3}]까지(양 끝 포함) 문자 '{1}'의 개수는 얼마일까요?"},
               number, letter, left, right);

  page.heading({"1. The running counts", "1. 누적 개수"});
  page.say(
      {"P[i] counts '{0}' among the first i letters, which are those before S[i]. So P[0] is 0,\n"
       "and P grows by one just after each '{0}'. Every letter has such a row. ( ) is the range.",
       "P[i]는 처음 i글자, 즉 S[i] 바로 앞까지에 있는 '{0}'의 개수입니다. P[0]은 0이고, '{0}' "
       "하나를\n"
       "지날 때마다 1씩 늘어납니다. 알파벳마다 이런 줄을 하나씩 만듭니다. ( )가 질문의 "
       "구간입니다."},
      letter);
  page.show(count_row(given.text, counts, range));

  page.heading({"2. Two entries", "2. 두 값의 차"});
  page.say({"Count as far as the range's end, and take off what comes before its start.",
            "구간의 끝까지 센 개수에서 구간이 시작하기 전까지의 개수를 뺍니다."});
  page.show(fmt::format("P[r + 1] - P[l] = P[{}] - P[{}] = {} - {} = {}", range.end, left,
                        counts.sum({0, range.end}), before, counts.sum(range)));

  page.heading({"3. Why r + 1", "3. 왜 r + 1일까요?"});
  page.say(given.text[right] == letter
               ? Words{"P[{0}] stops just before S[{0}], which belongs to the range. It is '{1}', "
                       "so without\n"
                       "the + 1 the answer would be {2} - {3} = {4}: one too few.",
                       "P[{0}]에는 S[{0}] 바로 앞까지만 들어 있는데, 구간은 S[{0}]까지입니다. 이 "
                       "글자가 '{1}'이므로\n"
                       "+ 1을 빠뜨리면 {2} - {3} = {4}, 즉 하나가 모자랍니다."}
               : Words{"P[{0}] stops just before S[{0}], which belongs to the range. Here it is "
                       "'{1}', so without\n"
                       "the + 1 the answer would still be {2} - {3} = {4}, but only by luck.",
                       "P[{0}]에는 S[{0}] 바로 앞까지만 들어 있는데, 구간은 S[{0}]까지입니다. "
                       "여기서는 이 글자가\n"
                       "'{1}'이므로 + 1을 빠뜨려도 {2} - {3} = {4}입니다. 하지만 우연히 맞은 "
                       "것뿐입니다."},
           right, given.text[right], counts.sum({0, right}), before, counts.sum({left, right}));
}

Focus focus_of(const Case& given, std::size_t line, std::size_t) {
  return {.query = std::min(line + 1, given.queries.size())};
}

}  // namespace accrue::contest::letters
