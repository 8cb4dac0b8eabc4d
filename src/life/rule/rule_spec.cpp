#include "life/rule/rule_spec.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "life/cells/planes.hpp"
#include "life/rule/non_totalistic.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

struct NamedRule {
  /// Its names, each with only its letters and digits.
  std::string_view names;
  std::string_view notation;
};

// The rules that Golly's help and menu name.
constexpr NamedRule kNamedRules[] = {
    {"life conway conways conwayslife gameoflife conwaysgameoflife", "b3/s23"},
    {"highlife", "b36/s23"},
    {"daynight dayandnight", "b3678/s34678"},
    {"34life", "b34/s34"},
    {"antilife", "b0123478/s01234678"},
    {"lifewithoutdeath", "b3/s012345678"},
    {"plowworld", "b378/s012345678"},
    {"diamoeba", "b35678/s5678"},
    {"longlife", "b345/s5"},
    {"seeds", "b2/s"},
    {"serviettes persianrug", "b234/s"},
    {"replicator", "b1357/s1357"},
    {"fredkin", "b1357/s02468"},
    {"morley", "b368/s245"},
    {"justfriends", "b2-a/s12"},
    {"banners", "2367/3457/5"},
    {"bloomerang", "234/34678/24"},
    {"briansbrain", "/2/3"},
    {"caterpillars", "124567/378/4"},
    {"cooties", "23/2/8"},
    {"fireworks", "2/13/21"},
    {"frogs", "12/34/3"},
    {"lava", "12345/45678/8"},
    {"lines", "012345/458/3"},
    {"starwars", "345/2/4"},
    {"sticks", "3456/2/6"},
    {"transers", "345/26/5"},
    {"xtasy", "1456/2356/16"},
    {"bosco boscos boscosrule", "r5,c0,m1,s34..58,b34..45,nm"},
    {"bugsmovie", "r10,c0,m1,s123..212,b123..170,nm"},
    {"globe", "r8,c0,m0,s163..223,b74..252,nm"},
    {"gnarl", "r1,c0,m1,s1..1,b1..1,nn"},
    {"majority", "r4,c0,m1,s41..81,b41..81,nm"},
    {"majorly", "r7,c0,m1,s113..225,b113..225,nm"},
    {"modernart", "r10,c255,m1,s2..3,b3..3,nm"},
    {"waffle", "r7,c0,m1,s100..200,b75..170,nm"},
};

/// The notation of a well-known rule such as "day&night", or else `text` itself.
/// Both are in lower case and without spaces.
std::string_view notation_for(std::string_view text) {
  std::string name(text);
  std::erase_if(name, [](char c) { return !io::is_digit(c) && (c < 'a' || c > 'z'); });
  for (auto [names, notation] : kNamedRules) {
    while (!names.empty()) {
      if (io::take_word(names) == name) return notation;
    }
  }
  return text;
}

/// Takes Golly's suffix "history" or "super" off such a text. Returns the number of states with
/// which it marks cells, of which the odd ones are alive; 0 if there is no such suffix.
int take_marking_suffix(std::string_view& text) {
  using Suffix = std::pair<std::string_view, int>;
  for (const auto& [suffix, states] : {Suffix{"history", 7}, Suffix{"super", 26}}) {
    if (text.size() > suffix.size() && text.ends_with(suffix)) {
      text.remove_suffix(suffix.size());
      return states;
    }
  }
  return 0;
}

/// A rule as typed, in lower case, without spaces or trailing commas, and cut at its colon.
struct RuleText {
  explicit RuleText(std::string_view typed) : cased(io::with_plain_spaces(typed)) {
    std::erase_if(cased, io::is_space);
    std::ranges::replace(cased, '_', '/');
    for (const std::string_view dash : {"\u2013", "\u2212"}) {  // As word processors write "-".
      for (std::size_t at = 0; (at = cased.find(dash, at)) != std::string::npos;)
        cased.replace(at, dash.size(), "-");
    }
    body = io::to_lower(cased);
    if (body.ends_with(',')) body.pop_back();
    const std::size_t colon = body.find(':');
    if (colon == std::string::npos) return;
    grid = body.substr(colon + 1);
    body.resize(colon);
    if (body.ends_with(',')) body.pop_back();
  }

  /// The whole, with its capitals, which a MAP needs.
  std::string cased;
  std::string body;
  std::optional<std::string> grid;
};

[[noreturn]] void refuse_side(std::string_view side) {
  throw InputError("a side of the grid must be from 1 to 4 * 10^18, not " + runtime::quoted(side));
}

std::int64_t parse_side(std::string_view side) {
  if (side.find_first_of("+-*") != std::string_view::npos) {
    throw InputError("grids with shifted or twisted edges are not supported");
  }
  const auto length = io::parse_number<std::int64_t>(side);
  if (length == 0) throw InputError("a grid with a side of 0, an endless strip, is not supported");
  if (!length) refuse_side(side);
  return *length;
}

/// Reads what follows the colon: "t30" or "p200,100".
std::pair<Topology, Offset> parse_grid(std::string_view suffix) {
  const char kind = suffix.empty() ? ':' : suffix.front();
  if (kind == 'k') throw InputError("the Klein bottle :K is not supported");
  if (kind == 'c') throw InputError("the cross-surface :C is not supported");
  if (kind == 's') throw InputError("the sphere :S is not supported");
  const auto sides = io::split(suffix.substr(suffix.empty() ? 0 : 1), ',');
  if ((kind != 'p' && kind != 't') || sides.size() > 2) {
    throw InputError("a grid is :Pwidth,height for a plane, or :Twidth,height for a torus");
  }
  return {kind == 'p' ? Topology::kPlane : Topology::kTorus,
          {parse_side(sides.front()), parse_side(sides.back())}};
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

bool is_born_of_nothing(const RuleSpec& rule) { return holds(rule.stated_birth, 0); }

void set_transitions(RuleSpec& rule, Notation notation) {
  const int filled = rule.neighbourhood.filled_centre();
  // With M1 Golly lets a count go one higher, even where it then ignores the M.
  const std::int64_t most = rule.possible.most - filled + (notation.counts_centre ? 1 : 0);
  for (const auto& [part, set] : {std::pair{'S', &notation.survival}, {'B', &notation.birth}}) {
    if (!set->empty() && set->back().most > most) {
      throw InputError(fmt::format("{} names a count of {}, but this neighbourhood reaches only {}",
                                   part, set->back().most, most));
    }
  }
  if (notation.counts_centre && !notation.is_ltl) {
    // HROT has no M, and so cannot spell that last count, which no dead cell reaches.
    notation.birth = shifted_within(notation.birth, 0, {0, most - 1});
    rule.text = spell_hrot(notation);
  }
  rule.stated_survival =
      shifted_within(notation.survival, filled - notation.added_centre(), rule.possible);
  rule.stated_birth = shifted_within(notation.birth, 0, rule.possible);
  rule.centre_correction = (notation.is_ltl ? notation.added_centre() : 0) - filled;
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

/// Golly's way with birth on 0: keep the cells that differ from the background. That is alive for
/// good if a full neighbourhood survives, and otherwise in every odd generation.
void follow_the_background(RuleSpec& rule) {
  const std::int64_t full = rule.possible.most + rule.possible.least;
  const CountSet birth_among_live = mirrored(rule.stated_survival, full);
  const CountSet survival_among_live = mirrored(rule.stated_birth, full);
  const bool stays_alive = holds(rule.stated_survival, full);
  rule.fills_empty_space = false;
  if (!stays_alive) {
    RuleSpec odd = rule;
    odd.birth = birth_among_live;
    odd.survival = survival_among_live;
    odd.growth = growth_of(odd);
    rule.odd_rule = std::make_shared<const RuleSpec>(std::move(odd));
  }
  rule.birth = complement(stays_alive ? birth_among_live : rule.stated_birth, rule.possible);
  rule.survival =
      complement(stays_alive ? survival_among_live : rule.stated_survival, rule.possible);
  rule.growth = std::max(growth_of(rule), rule.odd_rule ? rule.odd_rule->growth : 0);
}

/// All but the grid.
RuleSpec spec_for(const Notation& notation) {
  const Neighbourhood shape(notation.neighbourhood, notation.range);
  RuleSpec rule{.text = notation.text,
                .range = notation.range,
                .states = notation.states,
                .neighbourhood = notation.is_totalistic ? shape : shape.numbered(),
                .notation = notation};
  set_state_weights(rule, notation.state_weights);
  set_transitions(rule, notation);
  return rule;
}

}  // namespace

RuleSpec parse_rule(std::string_view typed) {
  const RuleText text(typed);
  std::string_view body = text.body;
  const int marks = take_marking_suffix(body);
  RuleSpec rule =
      spec_for(body.starts_with("map") ? parse_map(text.cased.substr(3, body.size() - 3))
                                       : parse_notation(notation_for(body)));
  if (marks > 0 && rule.states > 2) {
    throw InputError("History and Super can follow only a rule with two states");
  }
  rule.marking_states = marks;
  const auto [topology, sides] =
      text.grid ? parse_grid(*text.grid) : std::pair(Topology::kUnbounded, Offset{});
  set_grid(rule, topology, sides);
  return rule;
}

RuleSpec as_non_totalistic(const RuleSpec& rule) {
  const std::string& name = rule.notation.neighbourhood;
  if (!rule.notation.is_totalistic || rule.range > 1 || (name != "m" && name != "h" && name != "n"))
    return rule;
  const int neighbours = static_cast<int>(rule.possible.most) - 1;
  RuleSpec numbered =
      spec_for({.text = rule.text,
                .states = rule.states,
                .is_totalistic = false,
                .survival = sums_with_counts(
                    shifted_within(rule.stated_survival, -1, rule.possible), neighbours),
                .birth = sums_with_counts(rule.stated_birth, neighbours),
                .neighbourhood = name});
  set_grid(numbered, rule.topology, {rule.grid.width, rule.grid.height});
  return numbered;
}

CountRange birth_sums(const RuleSpec& rule) {
  return {0, rule.possible.most - rule.neighbourhood.filled_centre()};
}

CountRange survival_sums(const RuleSpec& rule) {
  return {rule.neighbourhood.filled_centre(), rule.possible.most};
}

std::string spell_with(const RuleSpec& rule, const CountSet& birth, const CountSet& survival) {
  Notation notation = rule.notation;
  notation.counts_centre = false;
  notation.birth = shifted_within(birth, 0, birth_sums(rule));
  notation.survival =
      shifted_within(survival, -rule.neighbourhood.filled_centre(), birth_sums(rule));
  const auto spell = notation.is_totalistic  ? spell_hrot
                     : has_letters(notation) ? spell_life_like
                                             : spell_map;
  return spell(notation) + rule.text.substr(std::min(rule.text.find(':'), rule.text.size()));
}

int marking_states(std::string_view typed) {
  const RuleText text(typed);
  std::string_view body = text.body;
  return take_marking_suffix(body);
}

void set_grid(RuleSpec& rule, Topology topology, Offset sides) {
  rule.topology = topology;
  rule.text.resize(std::min(rule.text.find(':'), rule.text.size()));
  rule.birth = rule.stated_birth;
  rule.survival = rule.stated_survival;
  rule.odd_rule = nullptr;
  rule.growth = growth_of(rule);
  const bool weighs_the_dead = !rule.state_weights.empty() && rule.state_weights.front() != 0;
  rule.fills_empty_space = is_born_of_nothing(rule) || weighs_the_dead;
  if (topology == Topology::kUnbounded) {
    rule.grid = kEverywhere;
    if (!rule.fills_empty_space) return;
    if (rule.states == 2 && !weighs_the_dead) return follow_the_background(rule);
    throw InputError(fmt::format(
        "{} needs a bounded grid; add one, such as :T100,100",
        weighs_the_dead ? "a weight for state 0" : "birth on 0 with more than two states"));
  }
  for (const std::int64_t side : {sides.dx, sides.dy}) {
    if (side < 1 || side > kMaxCoordinate) refuse_side(std::to_string(side));
  }
  rule.grid = centred(sides.dx, sides.dy);
  rule.text +=
      fmt::format(":{}{},{}", topology == Topology::kPlane ? 'P' : 'T', sides.dx, sides.dy);
}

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
  if (rule.fills_empty_space) return rule.grid;
  const Box future = grown(box, {rule.growth * generations, rule.growth * generations});
  if (rule.topology == Topology::kUnbounded) return future;
  if (rule.topology == Topology::kPlane) return intersection(future, rule.grid);
  return contains(rule.grid, grown(future, rule.neighbourhood.radius())) ? future : rule.grid;
}

}  // namespace accrue::life
