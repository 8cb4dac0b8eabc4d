#pragma once

#include <tuple>
#include <utility>

#include "practice/common/outline.hpp"
#include "practice/common/shrinker.hpp"
#include "practice/problem.hpp"

namespace accrue::practice {

/// An Instance that holds a `Case`. That can be read without the functions of its problem.
template <class Case>
struct WithCase : Instance {
  explicit WithCase(Case held) : given(std::move(held)) {}

  Case given;
};

/// Makes an Instance of a problem's plain `Case`, from the functions that are declared beside it:
/// `write_case`, `textbook_output`, `explain_case`, `describe_case`, `simplify` and, if it has
/// them, `focus_of` and `size_of_case`.
template <class Case>
class InstanceOf final : public WithCase<Case> {
 public:
  using WithCase<Case>::WithCase;
  using WithCase<Case>::given;

  [[nodiscard]] std::string input() const override { return write_case(given); }
  [[nodiscard]] std::string answer() const override { return textbook_output(given); }

  [[nodiscard]] std::uint64_t size() const override {
    if constexpr (requires { size_of_case(given); }) return size_of_case(given);
    return Instance::size();
  }

  void explain(const Focus& focus, Page& page) const override { explain_case(given, focus, page); }

  [[nodiscard]] Focus focus_on(std::size_t line, std::size_t column) const override {
    if constexpr (requires { focus_of(given, line, column); }) return focus_of(given, line, column);
    return {};
  }

  [[nodiscard]] Description describe() const override { return describe_case(given); }

  void shrink(const std::function<bool(InstancePtr)>& still_fails) const override {
    Shrinker<Case> shrinker(given, [&](const Case& simpler) {
      return still_fails(std::make_shared<InstanceOf>(simpler));
    });
    do {
      simplify(shrinker);
    } while (shrinker.take_progress());
  }
};

/// `instance` must be of the problem that `Case` belongs to.
template <class Case>
[[nodiscard]] const Case& case_of(const Instance& instance) {
  return static_cast<const WithCase<Case>&>(instance).given;
}

/// Turns a function that returns a Case into one that returns an Instance.
template <class Case, class... Arguments>
[[nodiscard]] std::function<InstancePtr(Arguments...)> as_instance(Case (*make)(Arguments...)) {
  return [make](Arguments... arguments) -> InstancePtr {
    return std::make_shared<InstanceOf<Case>>(make(arguments...));
  };
}

/// A mistake whose output is `predict(case)`.
template <class Case>
[[nodiscard]] Mistake modelled(std::string_view name,
                               std::function<Prediction(const Case&)> predict,
                               bool (*shows_in)(std::string_view) = nullptr) {
  return {.name = name,
          .predict = [predict = std::move(predict)](
                         const Instance& instance) { return predict(case_of<Case>(instance)); },
          .shows_in = shows_in};
}

/// Both slips at once. Nothing if they set one of their `switches()` differently.
template <class Slip>
[[nodiscard]] std::optional<Slip> combined(Slip one, Slip other) {
  Slip right{};
  bool fit = true;
  const auto merge = [&](auto& kept, const auto& added, const auto& unset) {
    if (added == unset) return;
    fit &= kept == unset;
    kept = added;
  };
  [&]<std::size_t... kSwitch>(std::index_sequence<kSwitch...>) {
    (merge(get<kSwitch>(one.switches()), get<kSwitch>(other.switches()),
           get<kSwitch>(right.switches())),
     ...);
  }(std::make_index_sequence<std::tuple_size_v<decltype(right.switches())>>());
  return fit ? std::optional(one) : std::nullopt;
}

/// One mistake for each of `slips`, and for each two that can be made at once, predicted by
/// `output_with(slip, case)`. A slip has a `name` and `switches()`.
template <class Case, class Slip>
[[nodiscard]] std::vector<Mistake> modelled_slips(const std::vector<Slip>& slips,
                                                  Prediction (*output_with)(const Slip&,
                                                                            const Case&)) {
  std::vector<Mistake> mistakes;
  const auto add = [&](const Slip& slip, std::string_view second) {
    mistakes.push_back(modelled<Case>(
        slip.name, [=](const Case& given) { return output_with(slip, given); },
        slip.name == kSharedRows ? repeats_one_row : nullptr));
    mistakes.back().second = second;
  };
  for (auto one = slips.begin(); one != slips.end(); ++one) {
    add(*one, "");
    for (auto other = slips.begin(); other != one; ++other) {
      if (one->name == other->name || one->name == kSharedRows || other->name == kSharedRows)
        continue;
      if (const auto both = combined(*other, *one)) add(*both, one->name);
    }
  }
  return mistakes;
}

}  // namespace accrue::practice
