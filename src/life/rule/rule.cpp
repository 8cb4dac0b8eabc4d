#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "life/cells/planes.hpp"
#include "life/rule/rule_spec.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

std::int64_t parse_side(std::string_view side) {
  if (side.find_first_of("+-*") != std::string_view::npos) {
    throw InputError("grids with shifted or twisted edges are not supported");
  }
  const auto length = io::parse_number<std::int64_t>(side);
  if (length == 0) throw InputError("a grid with a side of 0, an endless strip, is not supported");
  if (!length || *length > kMaxCoordinate) {
    throw InputError("a side of the grid must be from 1 to 4 * 10^18, not " +
                     runtime::quoted(side));
  }
  return *length;
}

/// Reads what follows the colon: "t30" or "p200,100".
void set_grid(RuleSpec& rule, std::string_view suffix) {
  const char kind = suffix.empty() ? ':' : suffix.front();
  if (kind == 'k') throw InputError("the Klein bottle :K is not supported");
  if (kind == 'c') throw InputError("the cross-surface :C is not supported");
  if (kind == 's') throw InputError("the sphere :S is not supported");
  const auto sides = io::split(suffix.substr(suffix.empty() ? 0 : 1), ',');
  if ((kind != 'p' && kind != 't') || sides.size() > 2) {
    throw InputError("a grid is :Pwidth,height for a plane, or :Twidth,height for a torus");
  }
  rule.topology = kind == 'p' ? Topology::kPlane : Topology::kTorus;
  rule.grid = centred(parse_side(sides.front()), parse_side(sides.back()));
  rule.text += fmt::format(":{}{},{}", kind == 'p' ? 'P' : 'T', rule.grid.width, rule.grid.height);
}

int heaviest_state(const RuleSpec& rule) {
  return rule.state_weights.empty() ? 1 : std::ranges::max(rule.state_weights);
}

void set_state_weights(RuleSpec& rule, std::string_view digits) {
  if (!digits.empty() && std::ssize(digits) != rule.states) {
    throw InputError(fmt::format("NW takes a weight for each of the {} states, not {} of them",
                                 rule.states, digits.size()));
  }
  for (const char digit : digits) rule.state_weights.push_back(hex_digit(digit));
  rule.possible = {rule.neighbourhood.least() * heaviest_state(rule),
                   rule.neighbourhood.most() * heaviest_state(rule)};
}

/// The sums that the counts of a notation stand for, which exceed them by `shift`.
CountSet to_sums(const CountSet& counts, std::int64_t shift, Counts possible) {
  CountSet sums;
  for (const Counts& range : counts) {
    const Counts kept{std::max(range.least + shift, possible.least),
                      std::min(range.most + shift, possible.most)};
    if (kept.least <= kept.most) sums.push_back(kept);
  }
  return sums;
}

void set_transitions(RuleSpec& rule, const Notation& notation) {
  const int shift = rule.neighbourhood.filled_centre() - (notation.counts_centre ? 1 : 0);
  const std::int64_t most = rule.possible.most - shift;
  for (const auto& [part, set] : {std::pair{'S', &notation.survival}, {'B', &notation.birth}}) {
    if (!set->empty() && set->back().most > most) {
      throw InputError(fmt::format("{} names a count of {}, but this neighbourhood reaches only {}",
                                   part, set->back().most, most));
    }
  }
  rule.survival = to_sums(notation.survival, shift, rule.possible);
  rule.birth = to_sums(notation.birth, 0, rule.possible);

  const bool born_of_nothing = !rule.birth.empty() && rule.birth.front().least == 0;
  rule.fills_the_void =
      born_of_nothing || (!rule.state_weights.empty() && rule.state_weights.front() != 0);
  if (rule.fills_the_void && rule.topology == Topology::kUnbounded) {
    throw InputError(fmt::format("{} needs a bounded grid; add one, such as :T100,100",
                                 born_of_nothing ? "birth on 0" : "a weight for state 0"));
  }
}

/// A cell k past the box sees it only through offsets of k or more, which must weigh enough for
/// a birth. Bosco's rule, of range 5, can grow by just 2.
std::int64_t growth_of(const RuleSpec& rule) {
  if (rule.birth.empty()) return 0;
  const Neighbourhood& shape = rule.neighbourhood;
  const std::int64_t farthest = std::max(shape.radius().dx, shape.radius().dy);
  std::vector<std::int64_t> columns(2 * farthest + 1);
  std::vector<std::int64_t> rows(2 * farthest + 1);
  shape.for_each_offset([&](Offset at) {
    columns[farthest + at.dx] += std::max(shape.weight(at), 0);
    rows[farthest + at.dy] += std::max(shape.weight(at), 0);
  });
  std::array<std::int64_t, 4> seen{};
  for (std::int64_t k = farthest; k > 0; --k) {
    seen = {seen[0] + columns[farthest + k], seen[1] + columns[farthest - k],
            seen[2] + rows[farthest + k], seen[3] + rows[farthest - k]};
    if (std::ranges::max(seen) * heaviest_state(rule) >= rule.birth.front().least) return k;
  }
  return 0;
}

RuleSpec parse_rule(std::string_view typed) {
  std::string text = io::to_lower(typed);
  std::erase_if(text, io::is_space);
  const std::size_t colon = text.find(':');
  const Notation notation = parse_notation(std::string_view(text).substr(0, colon));
  RuleSpec rule{.text = notation.text,
                .range = notation.range,
                .states = notation.states,
                .grid = kEverywhere,
                .neighbourhood = Neighbourhood(notation.neighbourhood, notation.range)};
  if (colon != std::string::npos) set_grid(rule, std::string_view(text).substr(colon + 1));
  set_state_weights(rule, notation.state_weights);
  set_transitions(rule, notation);
  rule.growth = growth_of(rule);
  return rule;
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

const RuleSpec& spec_of(const Rule& rule) { return *rule.spec_; }

void require_on_grid(const RuleSpec& rule, const Box& box) {
  const Box& grid = rule.grid;
  if (contains(grid, box)) return;
  if (rule.topology == Topology::kUnbounded) require_coordinates_fit(box);
  throw InputError(fmt::format(
      "live cells lie outside the {} x {} grid, where x runs from {} to {} and y from {} to {}",
      grid.width, grid.height, grid.x, grid.right() - 1, grid.y, grid.bottom() - 1));
}

void require_state_exists(const RuleSpec& rule, int state) {
  if (state < rule.states) return;
  throw InputError(fmt::format("a cell is in state {}, but the rule has only states 0 to {}", state,
                               rule.states - 1));
}

Box future_box(const RuleSpec& rule, const Box& box, std::int64_t generations) {
  if (rule.fills_the_void) return rule.grid;
  const Box future = grown(box, {rule.growth * generations, rule.growth * generations});
  if (rule.topology == Topology::kUnbounded) return future;
  if (rule.topology == Topology::kPlane) return intersection(future, rule.grid);
  return contains(rule.grid, grown(future, rule.neighbourhood.radius())) ? future : rule.grid;
}

}  // namespace accrue::life
