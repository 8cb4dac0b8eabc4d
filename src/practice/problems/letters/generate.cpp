#include <algorithm>

#include "practice/problems/letters/letters.hpp"

namespace accrue::practice::letters {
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

}  // namespace accrue::practice::letters
