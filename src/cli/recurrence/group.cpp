#include "cli/recurrence/group.hpp"

#include "accrue/recurrence/recurrence.hpp"
#include "cli/commands.hpp"

namespace accrue::cli {

Command recurrence_command() {
  return {.name = "recurrence",
          .summary = "Jump to a term of a linear recurrence, or find one from terms",
          .example = "accrue recurrence nth --signature 1,1 --initial 0,1 -n 100",
          .subcommands = {recurrence_nth_command(), recurrence_guess_command()}};
}

Option modulus_option() { return {"--mod", "M", "Work modulo any number from 1 to 2^63-1"}; }

std::optional<std::uint64_t> modulus_of(const Invocation& call) {
  return call.number("--mod", 1, recurrence::kMaxModulus);
}

std::vector<std::string> as_strings(const std::vector<recurrence::Integer>& numbers) {
  std::vector<std::string> strings;
  strings.reserve(numbers.size());
  for (const auto& number : numbers) strings.push_back(number.to_string());
  return strings;
}

}  // namespace accrue::cli
