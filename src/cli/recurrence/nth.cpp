#include "accrue/error.hpp"
#include "accrue/recurrence/recurrence.hpp"
#include "accrue/recurrence/sequence.hpp"
#include "cli/recurrence/group.hpp"

namespace accrue::cli {
namespace {

recurrence::Sequence list_of(const Invocation& call, const std::string& option) {
  const std::string text = call.text(option);
  auto list = text.starts_with('@') ? recurrence::read_sequence(text.substr(1), call.execution())
                                    : recurrence::parse_sequence(text, option, call.execution());
  if (list.terms.empty()) throw InputError(option + " holds no numbers");
  return list;
}

Exit nth(Invocation& call) {
  std::uint64_t n = *call.number("-n");
  const auto modulus = modulus_of(call);
  auto signature = list_of(call, "--signature");
  auto initial = list_of(call, "--initial");
  // A b-file numbers its own terms.
  if (__builtin_sub_overflow(n, initial.first_index, &n)) {
    throw InputError("-n is out of range: the terms start at index " +
                     std::to_string(initial.first_index));
  }
  const recurrence::Recurrence rule{std::move(signature.terms), std::move(initial.terms)};
  const recurrence::Integer term = modulus ? nth_term_modulo(rule, n, *modulus, call.execution())
                                           : nth_term(rule, n, call.execution());
  call.out() << term << '\n';
  return Exit::kDone;
}

}  // namespace

Command recurrence_nth_command() {
  return {"nth",
          "Print term n of a(n) = c1 a(n-1) + ... + cd a(n-d)",
          "accrue recurrence nth --signature 1,1 --initial 0,1 -n 1000000000000 --mod 1000000007",
          {{"--signature", "C1,...,Cd", "The coefficients, or @FILE", true},
           {"--initial", "A0,...", "At least d terms, or @FILE; the rule takes over after", true},
           {"-n", "N", "The index of the term", true},
           modulus_option()},
          nth};
}

}  // namespace accrue::cli
