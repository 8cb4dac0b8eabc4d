#include "accrue/life/rule_search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <unordered_set>
#include <utility>

#include "accrue/error.hpp"
#include "life/identify/find_cycle.hpp"
#include "life/rule/rule_spec.hpp"
#include "runtime/job.hpp"
#include "runtime/random.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

/// The sums of birth or of survival that every rule has, and those that some have.
struct CountChoices {
  CountChoices(const CountSet& least, const CountSet& most, CountRange all)
      : fixed(shifted_within(least, 0, all)), is_empty(!without(fixed, most).empty()) {
    for (const CountRange sums : without(shifted_within(most, 0, all), fixed)) {
      for (std::int64_t sum = sums.least; sum <= sums.most; ++sum) free.push_back(sum);
    }
  }

  /// With the free sums whose bits are set, from bit `first`.
  [[nodiscard]] CountSet chosen(const std::vector<bool>& bits, std::size_t first) const {
    CountSet sums;
    for (std::size_t i = 0; i < free.size(); ++i) {
      if (bits[first + i]) sums.push_back({free[i], free[i]});
    }
    return either(std::move(sums), fixed);
  }

  CountSet fixed;
  std::vector<std::int64_t> free;
  bool is_empty;
};

/// Lists the rules between two: all in turn if they are few, and otherwise at random.
class RuleEnumerator {
 public:
  RuleEnumerator(const Rule& min_rule, const Rule& max_rule, const RuleSearch& plan,
                 runtime::MemoryBudget& budget)
      : least_(spec_of(min_rule)),
        birth_(least_.stated_birth, spec_of(max_rule).stated_birth, birth_sums(least_)),
        survival_(least_.stated_survival, spec_of(max_rule).stated_survival, survival_sums(least_)),
        lists_all_(free_counts() < 64 && plan.count >> free_counts() != 0),
        total_(lists_all_ ? std::uint64_t{1} << free_counts() : plan.count),
        random_(plan.seed),
        memory_(budget) {
    if (!birth_.is_empty && !survival_.is_empty) return;
    throw InputError(fmt::format("no rule lies between the two: {} has a count in {} that {} lacks",
                                 runtime::quoted(min_rule.text()), birth_.is_empty ? 'B' : 'S',
                                 runtime::quoted(max_rule.text())));
  }

  [[nodiscard]] std::size_t free_counts() const {
    return birth_.free.size() + survival_.free.size();
  }
  [[nodiscard]] std::uint64_t total() const { return total_; }

  [[nodiscard]] std::string next() {
    std::vector<bool> bits(free_counts());
    if (lists_all_) {
      for (std::size_t i = 0; i < bits.size(); ++i) bits[i] = (listed_ >> i & 1) != 0;
      ++listed_;
    } else {
      memory_.add(bits.size() / 8 + 128);
      do {
        std::generate(bits.begin(), bits.end(), [&] { return random_.bits() % 2 != 0; });
      } while (!seen_.insert(bits).second);
    }
    return spell_with(least_, birth_.chosen(bits, 0), survival_.chosen(bits, birth_.free.size()));
  }

 private:
  const RuleSpec& least_;
  CountChoices birth_;
  CountChoices survival_;
  bool lists_all_;
  std::uint64_t total_;
  std::uint64_t listed_ = 0;
  runtime::Random random_;
  std::unordered_set<std::vector<bool>> seen_;
  runtime::Reservation memory_;
};

void require_alike(const Rule& a, const Rule& b) {
  const char* difference = spec_of(a).neighbourhood != spec_of(b).neighbourhood   ? "neighbourhoods"
                           : a.state_weights() != b.state_weights()               ? "states"
                           : a.topology() != b.topology() || a.grid() != b.grid() ? "grids"
                                                                                  : nullptr;
  if (difference == nullptr) return;
  throw InputError(fmt::format("{} and {} have different {}; only their counts may differ",
                               runtime::quoted(a.text()), runtime::quoted(b.text()), difference));
}

std::optional<RuleFind> try_rule(const Pattern& pattern, const std::string& text,
                                 std::uint64_t max_generations, const Execution& execution) {
  const Universe start(Rule(text), pattern, execution);
  const auto side_of = [](const Box& box) {
    return static_cast<double>(std::max(box.width, box.height));
  };
  const double widest = 4 * side_of(pattern.box()) + 32 * start.rule().range();
  const GivesUp spreads = [&](const Pattern& cells, std::uint64_t) {
    return start.rule().topology() == Topology::kUnbounded && side_of(cells.box()) > widest;
  };
  Identity identity = identify_unless(spreads, start, max_generations, execution);
  if (identity.kind != Identity::Kind::kSpaceship && identity.kind != Identity::Kind::kOscillator) {
    return std::nullopt;
  }
  identity.apgcode = apgcode_of(start, identity, execution);
  return RuleFind{text, std::move(identity)};
}

}  // namespace

void search_rules(const Universe& start, const RuleSearch& plan, RuleFinds& found,
                  const Execution& execution) {
  constexpr std::uint64_t kRulesPerThread = 32;
  runtime::Job job(execution, "this search of rules");
  Identity own;
  if (!plan.min_rule || !plan.max_rule) {
    own = identify(start, plan.max_generations, {}, job.execution());
    if (own.min_rule.empty()) {
      throw InputError(
          "the pattern has no range of rules of its own; give a min rule and a max rule");
    }
  }
  const Rule min_rule = plan.min_rule ? *plan.min_rule : Rule(own.min_rule);
  const Rule max_rule = plan.max_rule ? *plan.max_rule : Rule(own.max_rule);
  const Pattern& pattern = start.pattern();
  require_alike(min_rule, max_rule);
  static_cast<void>(Universe(min_rule, pattern));
  RuleEnumerator enumerator(min_rule, max_rule, plan, job.budget());
  found = {.free_counts = enumerator.free_counts()};
  Execution alone = job.execution();
  alone.threads = 1;
  alone.on_progress = nullptr;

  while (found.tried < enumerator.total()) {
    std::vector<std::string> rules(
        std::min(enumerator.total() - found.tried, kRulesPerThread * job.workers().count()));
    std::ranges::generate(rules, [&] { return enumerator.next(); });
    std::vector<std::optional<RuleFind>> results(rules.size());
    job.workers().for_each(rules.size(), [&](std::size_t index, unsigned) {
      job.report({"rule", found.tried + index, enumerator.total()});
      results[index] = try_rule(pattern, rules[index], plan.max_generations, alone);
    });
    for (std::optional<RuleFind>& result : results) {
      if (result) found.finds.push_back(std::move(*result));
    }
    found.tried += rules.size();
  }
}

}  // namespace accrue::life
