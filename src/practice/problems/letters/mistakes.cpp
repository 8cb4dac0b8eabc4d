// The textbook method once more, with a switch for each slip that learners make in it.

#include <algorithm>

#include "practice/common/instance_of.hpp"
#include "practice/problems/letters/letters.hpp"

namespace accrue::practice::letters {
namespace {

/// What a solution subtracts when l is 0.
enum class AtZero { kAsElsewhere, kNothing, kLastEntry };

struct Slip {
  std::string_view name;
  int start_shift = 0;
  int end_shift = 0;
  AtZero at_zero = AtZero::kAsElsewhere;
  int bits = 32;
  bool is_signed = true;
  /// Whether the difference is narrow too, and not only the table.
  bool narrow_answer = false;

  /// With one row for all letters, what was counted last stands for each of them.
  char only_letter = 0;

  [[nodiscard]] std::int64_t narrowed(std::int64_t count) const {
    const std::int64_t least = is_signed ? -(std::int64_t{1} << (bits - 1)) : 0;
    return ((count - least) & ((std::int64_t{1} << bits) - 1)) + least;
  }
};

std::vector<Slip> all_slips() {
  std::vector<Slip> slips{
      {.name = "exclusive-end", .end_shift = -1},
      {.name = "off-by-one-start", .start_shift = 1},
      {.name = "off-by-one-start", .start_shift = 1, .at_zero = AtZero::kNothing},
      {.name = "off-by-one-start", .start_shift = -1},
      {.name = "off-by-one-start", .at_zero = AtZero::kLastEntry},  // Python's index -1.
      {.name = "counts-from-one", .start_shift = -1, .end_shift = -1},
      {.name = kSharedRows, .only_letter = 'z'},
  };
  for (const int bits : {8, 16}) {
    for (const bool is_signed : {true, false}) {
      for (const bool both : {false, true}) {
        slips.push_back({.name = "narrow-counters",
                         .bits = bits,
                         .is_signed = is_signed,
                         .narrow_answer = both});
      }
    }
  }
  return slips;
}

Prediction output_with(const Slip& slip, const Case& given) {
  const auto table = count_table(given.text);
  std::string output;
  for (const auto& [letter, left, right] : given.queries) {
    std::int64_t start = std::int64_t{left} + slip.start_shift;
    if (left == 0 && slip.at_zero == AtZero::kNothing) start = 0;
    if (left == 0 && slip.at_zero == AtZero::kLastEntry) start = std::ssize(given.text);
    if (start < 0) return std::nullopt;
    const auto& counts = table[(slip.only_letter != 0 ? slip.only_letter : letter) - 'a'];
    const std::int64_t answer = slip.narrowed(counts.sum({0, right + 1 + slip.end_shift})) -
                                slip.narrowed(counts.sum({0, start}));
    output += std::to_string(slip.narrow_answer ? slip.narrowed(answer) : answer) + '\n';
  }
  return output;
}

}  // namespace

std::vector<Mistake> known_mistakes() {
  auto mistakes = modelled_slips(all_slips(), output_with);
  // With one row for all positions, every difference is 0.
  mistakes.push_back(modelled<Case>(
      kSharedRows,
      [](const Case& given) {
        std::string zeros;
        for (std::size_t i = 0; i < given.queries.size(); ++i) zeros += "0\n";
        return zeros;
      },
      repeats_one_row));
  return mistakes;
}

}  // namespace accrue::practice::letters
