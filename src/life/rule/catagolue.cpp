#include "life/rule/catagolue.hpp"

#include <fmt/format.h>

namespace accrue::life {
namespace {

bool has_shape(const RuleSpec& rule, std::string_view name) {
  return rule.neighbourhood == Neighbourhood(name, rule.range);
}

bool is_one_range(const CountSet& set) { return set.size() == 1 && set.front().least > 0; }

std::string spell_bits(const CountSet& set, int range) {
  std::string digits;
  for (std::int64_t place = std::int64_t{range} * (range + 1); place-- > 0;) {
    int digit = 0;
    for (int bit = 0; bit < 4; ++bit) digit |= int{holds(set, 4 * place + bit + 1)} << bit;
    digits += fmt::format("{:x}", digit);
  }
  return digits;
}

}  // namespace

std::string catagolue_name_of(const RuleSpec& rule) {
  const bool is_hexagonal = rule.range == 1 && has_shape(rule, "h");
  if (rule.topology != Topology::kUnbounded || !(is_hexagonal || has_shape(rule, "m"))) {
    return rule.text;
  }
  const std::string states = rule.states > 2 ? fmt::format("g{}", rule.states) : "";
  const CountRange neighbours{0, rule.possible.most - 1};
  const CountSet birth = shifted_within(rule.stated_birth, 0, neighbours);
  const CountSet survival = shifted_within(rule.stated_survival, -1, neighbours);
  if (rule.range == 1) {
    return fmt::format("{}b{}s{}{}", states, spell_digits(birth), spell_digits(survival),
                       is_hexagonal ? "h" : "");
  }
  if (is_one_range(rule.stated_birth) && survival.size() == 1) {
    return fmt::format("{}r{}b{}t{}s{}t{}", states, rule.range, rule.stated_birth[0].least,
                       rule.stated_birth[0].most, survival[0].least + 1, survival[0].most + 1);
  }
  if (holds(birth, 0)) return rule.text;
  return fmt::format("{}r{}b{}s{}{}", states, rule.range, spell_bits(birth, rule.range),
                     spell_bits(survival, rule.range), holds(survival, 0) ? "z" : "");
}

}  // namespace accrue::life
