#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/execution.hpp"
#include "io/text_reader.hpp"
#include "practice/common/description.hpp"
#include "practice/common/tape.hpp"
#include "practice/text/page.hpp"
#include "runtime/random.hpp"

namespace accrue::practice {

/// The kinds of generated input, in the order in which a stress test runs them.
enum class Family { kTiny, kNonSquare, kEdge, kOverflow, kLargest, kWorstCase };
inline constexpr std::array<std::string_view, 6> kFamilyNames{
    "tiny", "non-square", "edge", "overflow", "largest", "worst-case"};
inline constexpr std::array kSmallFamilies{Family::kTiny, Family::kNonSquare, Family::kEdge};

/// Whose limits an input must keep.
enum class Bounds { kOurs, kJudge };

/// The part of a case to explain, counted from 1. What is left out, the explanation chooses.
struct Focus {
  std::optional<std::pair<std::uint64_t, std::uint64_t>> cell{};
  std::optional<std::uint64_t> step{};
  std::optional<std::uint64_t> query{};
};

/// Which parts of a Focus have a meaning in a problem.
struct FocusParts {
  bool cell = false;
  bool step = false;
  bool query = false;
};

class Instance;
using InstancePtr = std::shared_ptr<const Instance>;

/// A case of any problem. Only its input and its answer are required.
class Instance {
 public:
  virtual ~Instance() = default;

  /// In the judge's exact format.
  [[nodiscard]] virtual std::string input() const = 0;
  /// By the textbook method, as `tidied` would leave it.
  [[nodiscard]] virtual std::string answer() const = 0;

  /// How much there is to work on, in any unit, for measuring how a solution's time grows.
  [[nodiscard]] virtual std::uint64_t size() const { return input().size(); }

  /// Throws InputError if the case has no such part, and LimitError if it is too large to explain.
  virtual void explain(const Focus&, Page&) const {}
  /// The part that gives this line and column of the answer, counted from 0.
  [[nodiscard]] virtual Focus focus_on(std::size_t, std::size_t) const { return {}; }

  /// Its features, for saying when a solution fails.
  [[nodiscard]] virtual Description describe() const { return {}; }

  /// Offers ever simpler cases, all valid, going on from each one that still fails.
  virtual void shrink(const std::function<bool(InstancePtr)>&) const {}
};

/// What one run of a solution says of a mistake. A wrong output that the mistake does not explain
/// may come from a second one.
enum class Evidence { kAgainst, kUnexplained, kNone, kFor };

/// What a solution with some mistake would print. Nothing where it would read outside its table, as
/// anything may happen then, or where working it out would take too long.
using Prediction = std::optional<std::string>;

/// What a solution printed, as `tidied` leaves it; nothing if it crashed.
using Printed = std::optional<std::string_view>;

/// One way to get a problem wrong. The forms that one mistake takes share its name, and its hint,
/// which is the message PROBLEM.hint.NAME.
struct Mistake {
  std::string_view name;
  /// A mistake has a model that predicts its output, or else is known by what it does to it.
  std::function<Prediction(const Instance&)> predict{};
  std::function<Evidence(const Instance&, std::string_view expected, Printed)> weigh{};
  /// Set for a mistake that its output alone does not prove: the source must show it too.
  bool (*shows_in)(std::string_view source) = nullptr;
  /// Set for two mistakes at once: the name of the other.
  std::string_view second{};
};

/// The arguments with which a judge calls `solution`, if it does not run a program.
enum class Signature { kProgram, kNumber, kTwoGrids };

/// Smaller limits, for which a judge gives part of the points.
struct Subtask {
  int points = 0;
  /// Of `Problem::worst_case`, for the largest case that it holds.
  std::int64_t divisor = 1;
  bool (*holds)(const Instance&) = nullptr;
};

/// A problem is a name, limits and a set of parts, of which any but `generate` may be empty.
/// Those of the course each have their files in problems/, and a table in messages/.
struct Problem {
  std::string name;
  /// Its number at the judge, which serves as a second name. Empty for a user's own problem.
  std::string_view number{};
  /// The limits for compiled code.
  double seconds = 1;
  std::uint64_t megabytes = 256;
  Signature signature = Signature::kProgram;
  /// The input that is shown in the statement, and explained when there is no other.
  std::string_view sample{};
  FocusParts focus{};

  /// Throws InputError with file and line.
  std::function<InstancePtr(io::TextReader&, Bounds, const Execution&)> read{};
  /// What reading within our bounds and answering would give, but worked out as the input arrives.
  /// The answers count against the budget.
  Answers (*stream)(io::TextReader&, runtime::MemoryBudget&, const Execution&) = nullptr;
  /// A valid case of any family but the worst case. Successive turns go through a family's kinds
  /// of case, the sharpest first.
  std::function<InstancePtr(Family, std::uint64_t turn, runtime::Random&)> generate{};
  /// A case that leaves a slow method no short cut, at 1 / `divisor` of the largest size.
  std::function<InstancePtr(std::int64_t divisor, runtime::Random&)> worst_case{};
  /// Whether an output that is not the answer is right too.
  std::function<bool(std::string_view input, std::string_view printed, std::string_view answer)>
      check{};
  /// The time that other programs have taken so far to do all of that.
  std::function<double()> seconds_spent = [] { return 0.0; };
  std::vector<Mistake> (*mistakes)() = [] { return std::vector<Mistake>(); };
  std::optional<Subtask> subtask{};

  /// Whether it has a statement and explanations.
  [[nodiscard]] bool is_in_course() const { return !number.empty(); }
  /// The message NAME.`part`, such as "title" or "teaches".
  [[nodiscard]] Words words(std::string_view part) const {
    return Words(name + '.' + std::string(part));
  }

  [[nodiscard]] InstancePtr make_case(Family family, std::uint64_t turn,
                                      runtime::Random& random) const {
    if (family != Family::kWorstCase) return generate(family, turn, random);
    return worst_case ? worst_case(1, random) : generate(Family::kLargest, turn, random);
  }
};

/// The course, in teaching order.
[[nodiscard]] std::span<const Problem> problems();

/// By name or number. Throws InputError.
[[nodiscard]] const Problem& find_problem(std::string_view name);

/// The task, the formats, the limits and the sample of a problem of the course.
void write_statement(const Problem& problem, Page& page);

}  // namespace accrue::practice
