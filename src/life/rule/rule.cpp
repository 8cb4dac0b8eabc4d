#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "accrue/error.hpp"
#include "life/rule/catagolue.hpp"
#include "life/rule/rule_spec.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {

Rule::Rule(std::string_view text) {
  try {
    spec_ = std::make_shared<const RuleSpec>(parse_rule(text));
  } catch (const InputError& error) {
    throw InputError(fmt::format("bad rule {}: {}", runtime::quoted(text), error.what()));
  }
}

const std::string& Rule::text() const { return spec_->text; }
std::string Rule::catagolue_name() const { return catagolue_name_of(*spec_); }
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

const RuleSpec& spec_of(const Rule& rule) { return *rule.spec_; }

}  // namespace accrue::life
