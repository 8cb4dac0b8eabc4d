#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/execution.hpp"
#include "contest/common/page.hpp"
#include "io/text_reader.hpp"
#include "runtime/random.hpp"

namespace accrue::contest {

/// The kinds of generated input, in the order in which a stress test runs them.
enum class Family { kTiny, kNonSquare, kEdge, kOverflow, kLargest };
inline constexpr std::array<std::string_view, 5> kFamilyNames{"tiny", "non-square", "edge",
                                                              "overflow", "largest"};

/// Whose limits an input must keep.
enum class Bounds { kOurs, kJudge };

/// The part of a case to explain, counted from 1. What is left out, the explanation chooses.
struct Focus {
  std::optional<std::pair<std::uint64_t, std::uint64_t>> cell{};
  std::optional<std::uint64_t> step{};
  std::optional<std::uint64_t> query{};
};

/// One way to get a problem wrong. The forms that one mistake takes share its name and hint.
struct Mistake {
  std::string_view name;
  Words hint;
};

/// What one run of a solution says of a mistake.
enum class Evidence { kAgainst, kNone, kFor };

/// What a solution printed, as `tidied` leaves it; nothing if it crashed.
using Printed = std::optional<std::string_view>;

class Instance;
using InstancePtr = std::shared_ptr<const Instance>;

/// A case of any problem.
class Instance {
 public:
  virtual ~Instance() = default;

  /// In the judge's exact format.
  [[nodiscard]] virtual std::string input() const = 0;
  /// By the textbook method, for a case within the judge's limits.
  [[nodiscard]] virtual std::string answer() const = 0;

  /// Throws InputError if the case has no such part, and LimitError if it is too large to explain.
  virtual void explain(const Focus& focus, Page& page) const = 0;
  /// The part that gives this place of the answer, counted from 0.
  [[nodiscard]] virtual Focus focus_on(std::size_t line, std::size_t column) const = 0;

  /// Offers ever simpler cases, all valid, going on from each one that `still_fails`.
  virtual void shrink(const std::function<bool(InstancePtr)>& still_fails) const = 0;

  /// `mistake` is a place in `Problem::mistakes`, and `expected` is `answer()`.
  [[nodiscard]] virtual Evidence weigh(std::size_t mistake, std::string_view expected,
                                       Printed printed) const = 0;
};

/// A contest problem. Each has a folder of its own, and a line in problems.cpp.
struct Problem {
  std::string_view name;
  /// Its number at the judge, which serves as a second name.
  std::string_view number;
  /// The time limit for compiled code.
  double seconds;
  /// Whether the judge calls `solution(n)`, rather than running a program.
  bool takes_function;
  /// The input that is explained when there is no other.
  std::string_view sample;
  /// The options of `practice explain` that choose a focus in this problem.
  std::vector<std::string_view> focus_options;
  std::vector<Mistake> mistakes;

  /// Reads a case, which may pass the judge's limits, and writes its answer by the engine.
  /// Throws InputError with file and line, before it writes anything.
  void (*solve)(io::TextReader& input, std::ostream& out, const Execution& execution);
  /// Throws InputError with file and line.
  InstancePtr (*read)(io::TextReader& input, Bounds bounds, const Execution& execution);
  /// A valid case. Successive turns go through a family's kinds of case, the sharpest first.
  InstancePtr (*generate)(Family family, std::uint64_t turn, runtime::Random& random);
};

[[nodiscard]] std::span<const Problem> problems();

/// By name or number. Throws InputError.
[[nodiscard]] const Problem& find_problem(std::string_view name);

}  // namespace accrue::contest
