#include "accrue/life/rule_search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <unordered_set>
#include <utility>

#include "accrue/error.hpp"
#include "life/identify/find_cycle.hpp"
#include "life/rule/non_totalistic.hpp"
#include "life/rule/rule_spec.hpp"
#include "runtime/job.hpp"
#include "runtime/random.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

/// The sums of birth or of survival that every rule has, and those that some have. If the
/// rules are isotropic, the least sum of each of Hensel's letters stands for the others.
struct CountChoices {
  CountChoices(const CountSet& least, const CountSet& most, CountRange all, bool by_letters)
      : fixed(shifted_within(least, 0, all)),
        is_empty(!without(fixed, most).empty()),
        is_isotropic(by_letters) {
    for (const CountRange sums : without(shifted_within(most, 0, all), fixed)) {
      for (std::int64_t sum = sums.least; sum <= sums.most; ++sum) {
        if (!is_isotropic || isotropic_closure({{sum, sum}}).front().least == sum)
          free.push_back(sum);
      }
    }
  }

  /// With the free sums whose bits are set, from bit `first`.
  [[nodiscard]] CountSet chosen(const std::vector<bool>& bits, std::size_t first) const {
    CountSet sums;
    for (std::size_t i = 0; i < free.size(); ++i) {
      if (bits[first + i]) sums.push_back({free[i], free[i]});
    }
    return either(is_isotropic ? isotropic_closure(sums) : sums, fixed);
  }

  CountSet fixed;
  std::vector<std::int64_t> free;
  bool is_empty;
  bool is_isotropic;
};

/// Lists the rules between two: all in turn if they are few, and otherwise at random.
class RuleEnumerator {
 public:
  RuleEnumerator(const RuleSpec& least, const RuleSpec& most, const RuleSearch& plan,
                 runtime::MemoryBudget& budget)
      : least_(least),
        is_isotropic_(has_letters(least.notation) && has_letters(most.notation)),
        birth_(least.stated_birth, most.stated_birth, birth_sums(least), is_isotropic_),
        survival_(least.stated_survival, most.stated_survival, survival_sums(least), is_isotropic_),
        lists_all_(free_counts() < 64 && plan.count >> free_counts() != 0),
        total_(lists_all_ ? std::uint64_t{1} << free_counts() : plan.count),
        random_(plan.seed),
        memory_(budget) {
    if (!birth_.is_empty && !survival_.is_empty) return;
    throw InputError(fmt::format("no rule lies between the two: {} has a count in {} that {} lacks",
                                 runtime::quoted(least.text), birth_.is_empty ? 'B' : 'S',
                                 runtime::quoted(most.text)));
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
  bool is_isotropic_;
  CountChoices birth_;
  CountChoices survival_;
  bool lists_all_;
  std::uint64_t total_;
  std::uint64_t listed_ = 0;
  runtime::Random random_;
  std::unordered_set<std::vector<bool>> seen_;
  runtime::Reservation memory_;
};

void require_alike(const RuleSpec& a, const RuleSpec& b) {
  const char* difference = a.neighbourhood != b.neighbourhood ? "neighbourhoods"
                           : a.states != b.states || a.state_weights != b.state_weights ? "states"
                           : a.topology != b.topology || a.grid != b.grid               ? "grids"
                                                                                        : nullptr;
  if (difference == nullptr) return;
  throw InputError(fmt::format("{} and {} have different {}; only their counts may differ",
                               runtime::quoted(a.text), runtime::quoted(b.text), difference));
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
  // Between B3/S23 and B34q/S23 lie rules with letters.
  const bool is_totalistic =
      spec_of(min_rule).notation.is_totalistic && spec_of(max_rule).notation.is_totalistic;
  const RuleSpec least = is_totalistic ? spec_of(min_rule) : as_non_totalistic(spec_of(min_rule));
  const RuleSpec most = is_totalistic ? spec_of(max_rule) : as_non_totalistic(spec_of(max_rule));
  require_alike(least, most);
  static_cast<void>(Universe(min_rule, pattern));
  RuleEnumerator enumerator(least, most, plan, job.budget());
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
