#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "accrue/error.hpp"
#include "life/rule/non_totalistic.hpp"
#include "life/rule/rule_spec.hpp"
#include "runtime/wording.hpp"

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

Rule::Rule(std::string_view text) {
  try {
    spec_ = std::make_shared<const RuleSpec>(parse_rule(text));
  } catch (const InputError& error) {
    throw InputError(fmt::format("bad rule {}: {}", runtime::quoted(text), error.what()));
  }
}

const std::string& Rule::text() const { return spec_->text; }
int Rule::range() const { return spec_->range; }
int Rule::states() const { return spec_->states; }
Topology Rule::topology() const { return spec_->topology; }
Box Rule::grid() const { return spec_->grid; }
Lattice Rule::lattice() const { return spec_->neighbourhood.lattice(); }
std::vector<CountRange> Rule::birth() const { return spec_->stated_birth; }

std::vector<CountRange> Rule::survival() const {
  std::vector<CountRange> counts;
  for (const CountRange sums : spec_->stated_survival) {
    const std::int64_t least = sums.least + spec_->centre_correction;
    const std::int64_t most = sums.most + spec_->centre_correction;
    if (most >= 0) counts.push_back({std::max<std::int64_t>(least, 0), most});
  }
  return counts;
}

Weights Rule::weights() const {
  const Neighbourhood& shape = spec_->neighbourhood;
  Weights weights{.box = grown({0, 0, 1, 1}, shape.radius())};
  shape.for_each_offset([&](Offset at) { weights.values.push_back(shape.weight(at)); });
  weights.values[weights.values.size() / 2] += spec_->centre_correction;
  return weights;
}

bool Rule::counts_centre() const {
  return spec_->neighbourhood.weight({0, 0}) + spec_->centre_correction != 0;
}

std::vector<int> Rule::state_weights() const {
  if (!spec_->state_weights.empty()) return spec_->state_weights;
  std::vector<int> usual{0, 1};
  usual.resize(spec_->states);
  return usual;
}

Rule Rule::on_grid(Topology topology, std::int64_t width, std::int64_t height) const {
  RuleSpec spec = *spec_;
  set_grid(spec, topology, {width, height});
  Rule rule = *this;
  rule.spec_ = std::make_shared<const RuleSpec>(std::move(spec));
  return rule;
}

void Rule::require_on_grid(const Box& box) const { life::require_on_grid(*spec_, box); }

std::string Rule::catagolue_name() const {
  const RuleSpec& rule = *spec_;
  const std::string states = rule.states > 2 ? fmt::format("g{}", rule.states) : "";
  if (rule.topology == Topology::kUnbounded && has_letters(rule.notation)) {
    return fmt::format("{}b{}s{}", states, spell_hensel(rule.stated_birth),
                       spell_hensel(rule.stated_survival));
  }
  const bool is_hexagonal = rule.range == 1 && has_shape(rule, "h");
  if (rule.topology != Topology::kUnbounded || !(is_hexagonal || has_shape(rule, "m"))) {
    return rule.text;
  }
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
