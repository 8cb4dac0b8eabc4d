#pragma once

#include <utility>

#include "contest/common/shrinker.hpp"
#include "contest/problem.hpp"

namespace accrue::contest {

/// Makes an Instance of a problem's plain `Case`, from the functions that are declared beside it.
template <class Case>
class InstanceOf final : public Instance {
 public:
  explicit InstanceOf(Case given) : given_(std::move(given)) {}

  [[nodiscard]] std::string input() const override { return write_case(given_); }
  [[nodiscard]] std::string answer() const override { return textbook_output(given_); }

  void explain(const Focus& focus, Page& page) const override { explain_case(given_, focus, page); }

  [[nodiscard]] Focus focus_on(std::size_t line, std::size_t column) const override {
    return focus_of(given_, line, column);
  }

  void shrink(const std::function<bool(InstancePtr)>& still_fails) const override {
    Shrinker<Case> shrinker(given_, [&](const Case& simpler) {
      return still_fails(std::make_shared<InstanceOf>(simpler));
    });
    do {
      simplify(shrinker);
    } while (shrinker.take_progress());
  }

  [[nodiscard]] Evidence weigh(std::size_t mistake, std::string_view expected,
                               Printed printed) const override {
    return weigh_mistake(given_, mistake, expected, printed);
  }

 private:
  Case given_;
};

template <class Case>
[[nodiscard]] InstancePtr instance_of(Case given) {
  return std::make_shared<InstanceOf<Case>>(std::move(given));
}

template <auto kRead>
InstancePtr read_instance(io::TextReader& input, Bounds bounds, const Execution& execution) {
  return instance_of(kRead(input, bounds, execution));
}

template <auto kGenerate>
InstancePtr generate_instance(Family family, std::uint64_t turn, runtime::Random& random) {
  return instance_of(kGenerate(family, turn, random));
}

/// The `mistake` of each of a problem's slips.
[[nodiscard]] std::vector<Mistake> mistakes_of(const auto& slips) {
  std::vector<Mistake> mistakes;
  mistakes.reserve(slips.size());
  for (const auto& slip : slips) mistakes.push_back(slip.mistake);
  return mistakes;
}

/// Weighs a mistake by what a solution that makes it would print. There is no prediction where
/// it would read outside its table, as anything may happen then.
[[nodiscard]] inline Evidence weigh_prediction(const std::optional<std::string>& predicted,
                                               std::string_view expected, Printed printed) {
  if (!predicted) return Evidence::kNone;
  if (printed != *predicted) return Evidence::kAgainst;
  return *predicted == expected ? Evidence::kNone : Evidence::kFor;
}

}  // namespace accrue::contest
