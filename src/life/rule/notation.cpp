#include "life/rule/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "life/rule/neighbourhood.hpp"
#include "life/rule/non_totalistic.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

constexpr int kMaxRange = 500;
constexpr int kMaxStates = 256;
constexpr std::int64_t kMaxCount = INT32_MAX;
constexpr std::string_view kDecimalDigits = "0123456789";

/// The part of a rule that is still to be read.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  [[nodiscard]] std::string_view rest() const { return rest_; }
  [[nodiscard]] bool at_digit(std::size_t ahead = 0) const {
    return ahead < rest_.size() && io::is_digit(rest_[ahead]);
  }

  bool take(std::string_view word) {
    const bool found = rest_.starts_with(word);
    if (found) rest_.remove_prefix(word.size());
    return found;
  }

  void expect(std::string_view word) {
    if (!take(word)) fail(runtime::quoted(io::to_upper(word)));
  }

  void expect_end() const {
    if (!rest_.empty()) fail("nothing more");
  }

  std::string_view take_all_of(std::string_view symbols) {
    const std::string_view found = rest_.substr(0, rest_.find_first_not_of(symbols));
    rest_.remove_prefix(found.size());
    return found;
  }

  std::int64_t number(std::string_view what, std::int64_t least, std::int64_t most) {
    if (!at_digit()) fail(fmt::format("a number for {}", what));
    const std::string_view typed = take_all_of(kDecimalDigits);
    const auto value = io::parse_number<std::int64_t>(typed);
    if (value && *value >= least && *value <= most) return *value;
    throw InputError(
        fmt::format("{} must be from {} to {}, not {}", what, least, most, runtime::quoted(typed)));
  }

  int range() { return static_cast<int>(number("the range R", 1, kMaxRange)); }
  int states() { return std::max(2, static_cast<int>(number("the states C", 0, kMaxStates))); }

  /// The counts that follow `least` and the separator that joins them to it.
  CountRange counts_from(std::int64_t least, std::string_view part) {
    const std::int64_t most = number(part, 0, kMaxCount);
    if (most < least) throw InputError(fmt::format("{}{}..{} is reversed", part, least, most));
    return {least, most};
  }

  CountRange counts(std::string_view part, std::string_view separator) {
    const std::int64_t least = number(part, 0, kMaxCount);
    expect(separator);
    return counts_from(least, part);
  }

  [[noreturn]] void fail(std::string_view wanted) const {
    throw InputError(fmt::format("expected {} at {}", wanted,
                                 rest_.empty() ? "the end" : runtime::quoted(io::to_upper(rest_))));
  }

 private:
  std::string_view rest_;
};

std::string spell_neighbourhood(const Notation& rule) {
  std::string name = rule.neighbourhood;
  const bool has_lattice = name.size() > 1 && (name.ends_with('h') || name.ends_with('l'));
  const std::string lattice = has_lattice ? name.substr(name.size() - 1) : "";
  name.resize(name.size() - lattice.size());
  if (!rule.state_weights.empty()) (name += ',') += rule.state_weights;
  if (name.empty()) return "N";
  return fmt::format("N{}{}{}", io::to_upper(name.substr(0, 1)), name.substr(1),
                     io::to_upper(lattice));
}

std::string spell_ltl(const Notation& rule) {
  return fmt::format("R{},C{},M{:d},S{}..{},B{}..{},{}", rule.range,
                     rule.states == 2 ? 0 : rule.states, rule.counts_centre, rule.survival[0].least,
                     rule.survival[0].most, rule.birth[0].least, rule.birth[0].most,
                     spell_neighbourhood(rule));
}

std::string spell_list(const CountSet& set, std::int64_t less = 0) {
  std::string list;
  for (const CountRange& counts : set) {
    const std::int64_t least = std::max<std::int64_t>(counts.least - less, 0);
    const std::int64_t most = counts.most - less;
    if (most < 0) continue;
    list += fmt::format("{}{}", list.empty() ? "" : ",", least);
    if (most > least) list += fmt::format("-{}", most);
  }
  return list;
}

/// "6-9,12" or "34..58". A comma that no digit follows belongs to the next part.
CountSet parse_list(Scanner& in, std::string_view part) {
  CountSet ranges;
  while (in.at_digit()) {
    const std::int64_t least = in.number(part, 0, kMaxCount);
    const bool is_range = in.take("..") || in.take("-");
    ranges.push_back(is_range ? in.counts_from(least, part) : CountRange{least, least});
    if (!in.at_digit(1) || !in.take(",")) break;
  }
  return merged(ranges);
}

/// LtL, "r5,c0,m1,s34..58,b34..45,nm", and HROT, "r2,c2,s6-9,12,b7-8,nn".
Notation parse_ltl_or_hrot(Scanner in) {
  Notation rule;
  in.expect("r");
  rule.range = in.range();
  in.expect(",c");
  rule.states = in.states();
  const bool has_middle = in.take(",m");
  if (has_middle) rule.counts_centre = in.number("the middle M", 0, 1) == 1;
  in.expect(",s");
  rule.survival = parse_list(in, "S");
  in.expect(",b");
  rule.birth = parse_list(in, "B");
  if (in.take(",n")) {
    std::string_view name = in.rest();
    rule.neighbourhood = name;
    if (const std::size_t comma = name.find(','); name.starts_with('w') && comma < name.size()) {
      const std::size_t lattice = name.size() - (name.ends_with('h') || name.ends_with('l'));
      rule.state_weights = name.substr(comma + 1, lattice - comma - 1);
      rule.neighbourhood.erase(comma, lattice - comma);
    }
  } else {
    in.expect_end();
  }
  rule.is_ltl = has_middle && rule.survival.size() == 1 && rule.birth.size() == 1;
  if (!rule.is_ltl) rule.counts_centre = rule.added_centre() != 0;
  rule.text = rule.is_ltl ? spell_ltl(rule) : spell_hrot(rule);
  return rule;
}

/// "5,34,45,34,58"
Notation parse_evans(Scanner in) {
  Notation rule{.range = in.range(), .counts_centre = true, .is_ltl = true};
  in.expect(",");
  rule.birth = {in.counts("B", ",")};
  in.expect(",");
  rule.survival = {in.counts("S", ",")};
  in.expect_end();
  rule.text = spell_ltl(rule);
  return rule;
}

/// The counts of r (r + 1) hexadecimal digits, in which bit n - 1 stands for n.
CountSet parse_bits(Scanner& in, std::string_view part, int range) {
  const std::string_view digits = in.take_all_of("0123456789abcdef");
  if (std::ssize(digits) != range * (range + 1)) {
    throw InputError(fmt::format("{} takes {} hexadecimal digits at this range, not {}", part,
                                 range * (range + 1), digits.size()));
  }
  CountSet counts;
  for (std::int64_t bit = 0; bit < 4 * std::ssize(digits); ++bit) {
    const int digit = hex_digit(digits[digits.size() - 1 - bit / 4]);
    if ((digit >> bit % 4 & 1) != 0) counts.push_back({bit + 1, bit + 1});
  }
  return counts;
}

/// "r2b263060se00068", with a last "z" for survival on 0.
Notation parse_hexadecimal(Scanner in, int states) {
  in.expect("r");
  Notation rule{.range = in.range(), .states = states};
  in.expect("b");
  rule.birth = merged(parse_bits(in, "B", rule.range));
  in.expect("s");
  rule.survival = parse_bits(in, "S", rule.range);
  if (in.take("z")) rule.survival.push_back({0, 0});
  in.expect_end();
  rule.survival = merged(rule.survival);
  rule.text = spell_hrot(rule);
  return rule;
}

/// "r5b34t45s34t58"
Notation parse_lifelib(Scanner in, int states) {
  if (in.rest().find('t') == std::string_view::npos) return parse_hexadecimal(in, states);
  in.expect("r");
  Notation rule{.range = in.range(), .states = states, .counts_centre = true, .is_ltl = true};
  in.expect("b");
  rule.birth = {in.counts("B", "t")};
  in.expect("s");
  rule.survival = {in.counts("S", "t")};
  in.expect_end();
  rule.text = spell_ltl(rule);
  return rule;
}

/// A triangle has twelve neighbours, so X, Y and Z follow 9.
constexpr std::string_view kTriangleDigits = "0123456789xyz";

/// The digits of birth or of survival, with any of Hensel's letters.
std::string_view take_transitions(Scanner& in) {
  if (in.rest().ends_with('l')) return in.take_all_of(kTriangleDigits);
  return in.at_digit() ? in.take_all_of(fmt::format("{}-{}", kDecimalDigits, kHenselLetters)) : "";
}

CountSet parse_digits(std::string_view digits) {
  CountSet ranges;
  for (const char digit : digits) {
    const auto count = static_cast<std::int64_t>(kTriangleDigits.find(digit));
    ranges.push_back({count, count});
  }
  return merged(ranges);
}

/// "b3/s23", "s23b3", "23/3" and "b2-a/s12"; with a third part, Generations: "345/2/4" and
/// "b2/s345/c4".
Notation parse_life_like(Scanner in, int states) {
  if (in.rest().ends_with('h') && in.rest().find_first_of("omp") != std::string_view::npos) {
    throw InputError("letters for hexagons are not supported; give the rule as a MAP");
  }
  Notation rule{.states = states};
  const bool birth_first = in.take("b");
  const bool lettered = birth_first || in.take("s");
  std::string_view survival = take_transitions(in);
  if (!lettered) {
    in.expect("/");
  } else if (!in.rest().empty() || !birth_first || survival.empty()) {
    in.take("/");  // Golly reads "b234" as "b234/s".
    in.expect(birth_first ? "s" : "b");
  }
  std::string_view birth = take_transitions(in);
  if (birth_first) std::swap(birth, survival);
  if (in.take("/c") || in.take("/g") || in.take("/")) rule.states = in.states();
  rule.neighbourhood = in.take("l") ? "l" : in.take("v") ? "n" : in.take("h") ? "h" : "m";
  in.expect_end();

  rule.is_totalistic = rule.neighbourhood == "l" || (std::ranges::all_of(birth, io::is_digit) &&
                                                     std::ranges::all_of(survival, io::is_digit));
  if (!rule.is_totalistic && rule.neighbourhood != "m") {
    throw InputError("Hensel's letters are for eight neighbours, so V or H cannot follow them");
  }
  rule.birth = rule.is_totalistic ? parse_digits(birth) : parse_hensel(birth);
  rule.survival = rule.is_totalistic ? parse_digits(survival) : parse_hensel(survival);
  if (!rule.is_totalistic) reduce_to_counts(rule);
  // Golly knows triangles only in HROT.
  rule.text = rule.neighbourhood == "l" ? spell_hrot(rule) : spell_life_like(rule);
  return rule;
}

/// Tells "b3/s23" from a name such as "banks".
bool starts_like_a_rule(const Scanner& in) {
  const std::string_view text = in.rest();
  if (in.at_digit() || text.starts_with('/')) return true;
  return text.find_first_of("bsr") == 0 &&
         (text.size() == 1 || text.substr(1) < "a" || text.starts_with("bs") ||
          text.starts_with("sb") || (text.ends_with('l') && text[1] >= 'x'));
}

}  // namespace

std::string spell_hrot(const Notation& rule) {
  return fmt::format("R{},C{},S{},B{},{}", rule.range, rule.states,
                     spell_list(rule.survival, rule.added_centre()), spell_list(rule.birth),
                     spell_neighbourhood(rule));
}

std::string spell_life_like(const Notation& rule) {
  const auto spell = rule.is_totalistic ? spell_digits : spell_hensel;
  const std::string birth = spell(rule.birth);
  const std::string survival = spell(rule.survival);
  const char* lattice = rule.neighbourhood == "n" ? "V" : rule.neighbourhood == "h" ? "H" : "";
  return rule.states == 2 ? fmt::format("B{}/S{}{}", birth, survival, lattice)
                          : fmt::format("{}/{}/{}{}", survival, birth, rule.states, lattice);
}

std::string spell_digits(const CountSet& set) {
  std::string digits;
  for (const CountRange& counts : set) {
    for (auto count = counts.least; count <= counts.most; ++count) digits += std::to_string(count);
  }
  return digits;
}

int parse_states(std::string_view digits) { return Scanner(digits).states(); }

Notation parse_notation(std::string_view text) {
  if (text.empty()) throw InputError("it is empty");
  Scanner in(text);
  const int states = in.at_digit(1) && in.take("g") ? in.states() : 2;
  if (!starts_like_a_rule(in)) {
    throw InputError(
        "named rule tables are not supported; give birth and survival, as in B3/S23 or B2-a/S12");
  }
  const bool has_commas = text.find(',') != std::string_view::npos;
  if (in.rest().starts_with('r')) {
    return has_commas ? parse_ltl_or_hrot(Scanner(text)) : parse_lifelib(in, states);
  }
  return has_commas && in.at_digit() ? parse_evans(Scanner(text)) : parse_life_like(in, states);
}

}  // namespace accrue::life
