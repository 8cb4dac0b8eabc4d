#include "life/rule/non_totalistic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

constexpr unsigned kSums = 256;
constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The weights of the eight neighbours, clockwise from the north.
constexpr std::array<unsigned, 8> kRing{64, 32, 8, 1, 2, 4, 16, 128};

/// Each of Hensel's letters, and the places on the ring of one arrangement that it names. Five to
/// seven neighbours have the letter of those that they lack.
constexpr std::string_view kArrangements[] = {
    "c1",    "e0",    "a01",   "c13",   "e02",   "i04",   "k03",   "n15",
    "a012",  "c135",  "e024",  "i017",  "j016",  "k025",  "n013",  "q015",
    "r014",  "y035",  "a0123", "c1357", "e0246", "i0134", "j0146", "k0136",
    "n0137", "q0125", "r0124", "t0147", "w0156", "y0135", "z0145"};

/// By sum. No and all neighbours have a space.
constexpr std::array<char, kSums> kLetterOf = [] {
  std::array<char, kSums> letters{};
  letters.front() = letters.back() = ' ';
  for (const std::string_view arrangement : kArrangements) {
    for (int turn = 0; turn < 8; turn += 2) {
      for (const int sense : {1, -1}) {
        unsigned sum = 0;
        for (const char place : arrangement.substr(1))
          sum += kRing[(turn + sense * (place - '0')) & 7];
        letters[sum] = arrangement.front();
        if (std::popcount(sum) < 4) letters[kSums - 1 - sum] = arrangement.front();
      }
    }
  }
  return letters;
}();

template <class Test>
CountSet sums_where(unsigned end, Test test) {
  CountSet sums;
  for (unsigned sum = 0; sum < end; ++sum) {
    if (test(sum)) sums.push_back({sum, sum});
  }
  return merged(std::move(sums));
}

/// The letters of those `sums` that have that many neighbours, in alphabetical order.
std::string letters_of(int count, const CountSet& sums = {{0, kSums - 1}}) {
  std::string letters;
  for (unsigned sum = 0; sum < kSums; ++sum) {
    if (std::popcount(sum) != count || !holds(sums, sum)) continue;
    if (letters.find(kLetterOf[sum]) == std::string::npos) letters += kLetterOf[sum];
  }
  std::ranges::sort(letters);
  return letters;
}

void require_letters_exist(int count, std::string_view letters) {
  if (count > 8) throw InputError("a cell has only 8 neighbours, not 9");
  const std::string known = letters_of(count);
  const std::size_t wrong = letters.find_first_not_of(known);
  if (wrong == std::string_view::npos) return;
  throw InputError(fmt::format("there is no {}{}; {} takes {}", count, letters[wrong], count,
                               known == " " ? "no letters" : "only the letters " + known));
}

int neighbours_of(const Notation& rule) {
  return rule.neighbourhood == "m" ? 8 : rule.neighbourhood == "h" ? 6 : 4;
}

/// A MAP has a bit for each arrangement of a cell and its neighbours, read as a binary number.
/// Golly reads the rows of a hexagon from the bottom up, unless the rule gives its states.
std::size_t map_index(unsigned sum, bool is_alive, int neighbours, bool gives_states) {
  if (neighbours == 6 && !gives_states) sum = sum >> 4 | (sum & 0b001100) | (sum & 0b11) << 4;
  const unsigned centre = 1U << neighbours / 2;
  return sum / centre * 2 * centre + (is_alive ? centre : 0) + sum % centre;
}

std::size_t map_length(const Notation& rule) { return ((2U << neighbours_of(rule)) + 5) / 6; }

/// Whether `text` is what may follow the characters of a MAP: its padding, and "/" and a number.
bool take_map_suffix(std::string_view text, std::string_view& states) {
  if (text.starts_with("==")) text.remove_prefix(2);
  states = text.substr(text.empty() ? 0 : 1);
  if (states.find_first_of("cCgG") == 0) states.remove_prefix(1);
  return text.empty() ||
         (text.front() == '/' && !states.empty() && std::ranges::all_of(states, io::is_digit));
}

}  // namespace

CountSet parse_hensel(std::string_view text) {
  CountSet sums;
  std::array<bool, 10> is_given{};
  std::array<bool, 10> is_closed{};
  while (!text.empty()) {
    if (!io::is_digit(text.front())) {
      throw InputError("expected a count of neighbours at " + runtime::quoted(text));
    }
    const int count = text.front() - '0';
    const bool excludes = text.substr(1).starts_with('-');
    text.remove_prefix(excludes ? 2 : 1);
    const std::string_view letters = text.substr(0, text.find_first_not_of(kHenselLetters));
    text.remove_prefix(letters.size());
    require_letters_exist(count, letters);
    // Programs disagree on "2-a2-c", and whoever types "2-4" means a range.
    const bool lists_letters = !excludes && !letters.empty();
    if (is_closed[count] || (is_given[count] && !lists_letters)) {
      throw InputError(fmt::format("the count {} is given twice", count));
    }
    is_given[count] = true;
    is_closed[count] = !lists_letters;
    if (excludes && letters.empty() && !text.empty() && text.front() > '1' + count) {
      throw InputError(fmt::format("{}-{} is no range here; list each count", count, text.front()));
    }
    sums = either(std::move(sums), sums_where(kSums, [&](unsigned sum) {
                    const bool is_named = letters.find(kLetterOf[sum]) != std::string_view::npos;
                    return std::popcount(sum) == count && (letters.empty() || is_named != excludes);
                  }));
  }
  return sums;
}

std::string spell_hensel(const CountSet& sums) {
  std::string text;
  for (int count = 0; count <= 8; ++count) {
    const std::string present = letters_of(count, sums);
    const std::string absent = letters_of(count, complement(sums, {0, kSums - 1}));
    if (present.empty()) continue;
    text += std::to_string(count);
    if (!absent.empty()) text += absent.size() + 1 < present.size() ? "-" + absent : present;
  }
  return text;
}

CountSet isotropic_closure(const CountSet& sums) {
  std::array<std::string, 9> letters;
  for (int count = 0; count <= 8; ++count) letters[count] = letters_of(count, sums);
  return sums_where(kSums, [&](unsigned sum) {
    return letters[std::popcount(sum)].find(kLetterOf[sum]) != std::string::npos;
  });
}

bool has_letters(const Notation& rule) {
  return !rule.is_totalistic && neighbours_of(rule) == 8 &&
         isotropic_closure(rule.birth) == rule.birth &&
         isotropic_closure(rule.survival) == rule.survival;
}

Notation parse_map(std::string_view text) {
  Notation rule{.is_totalistic = false};
  std::string_view states;
  const auto fits = [&](const char* neighbourhood) {
    rule.neighbourhood = neighbourhood;
    return text.size() >= map_length(rule) &&
           take_map_suffix(text.substr(map_length(rule)), states);
  };
  if (!fits("m") && !fits("h") && !fits("n")) {
    throw InputError(fmt::format(
        "MAP takes 86 characters, or 22 for hexagons, or 6 for four neighbours, and perhaps / and "
        "the states, but it has {}",
        text.size()));
  }
  if (!states.empty()) rule.states = parse_states(states);
  const std::string_view digits = text.substr(0, map_length(rule));
  if (const std::size_t wrong = digits.find_first_not_of(kBase64); wrong < digits.size()) {
    throw InputError(
        fmt::format("character {} of the MAP is not a letter, a digit, + or /", wrong + 1));
  }
  const int neighbours = neighbours_of(rule);
  for (const bool is_alive : {false, true}) {
    (is_alive ? rule.survival : rule.birth) = sums_where(1U << neighbours, [&](unsigned sum) {
      const std::size_t index = map_index(sum, is_alive, neighbours, !states.empty());
      return (kBase64.find(digits[index / 6]) >> (5 - index % 6) & 1) != 0;
    });
  }
  rule.text = spell_map(rule);
  reduce_to_counts(rule);
  return rule;
}

std::string spell_map(const Notation& rule) {
  const int neighbours = neighbours_of(rule);
  std::string digits(map_length(rule), 0);
  for (unsigned sum = 0; sum < 1U << neighbours; ++sum) {
    for (const bool is_alive : {false, true}) {
      const std::size_t index = map_index(sum, is_alive, neighbours, rule.states > 2);
      if (!holds(is_alive ? rule.survival : rule.birth, sum)) continue;
      digits[index / 6] = static_cast<char>(digits[index / 6] | 32 >> index % 6);
    }
  }
  for (char& digit : digits) digit = kBase64[digit];
  return "MAP" + digits + (rule.states > 2 ? fmt::format("/{}", rule.states) : "");
}

CountSet sums_with_counts(const CountSet& counts, int neighbours) {
  return sums_where(1U << neighbours,
                    [&](unsigned sum) { return holds(counts, std::popcount(sum)); });
}

void reduce_to_counts(Notation& rule) {
  const int neighbours = neighbours_of(rule);
  const auto counts_of = [&](const CountSet& sums) {
    return sums_where(neighbours + 1,
                      [&](unsigned count) { return holds(sums, (1 << count) - 1); });
  };
  const CountSet birth = counts_of(rule.birth);
  const CountSet survival = counts_of(rule.survival);
  if (sums_with_counts(birth, neighbours) != rule.birth) return;
  if (sums_with_counts(survival, neighbours) != rule.survival) return;
  rule.birth = birth;
  rule.survival = survival;
  rule.is_totalistic = true;
}

}  // namespace accrue::life
