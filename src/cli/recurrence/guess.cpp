#include <fmt/format.h>
#include <fmt/ranges.h>

#include "accrue/error.hpp"
#include "accrue/recurrence/recurrence.hpp"
#include "accrue/recurrence/sequence.hpp"
#include "cli/json.hpp"
#include "cli/recurrence/group.hpp"

namespace accrue::cli {
namespace {

Exit report_none(Invocation& call, std::size_t terms, recurrence::SpareTerms spare) {
  if (call.has("--json")) {
    print_json(call.out(),
               {{"order", {}}, {"signature", {}}, {"valid_from", {}}, {"spare_terms", {}}});
  }
  call.note(fmt::format(
      "no recurrence with integer coefficients is confirmed by {} term{}; order d takes 2d + {}",
      terms, terms == 1 ? "" : "s", spare.least));
  return Exit::kNegativeVerdict;
}

Exit guess(Invocation& call) {
  const auto prime = modulus_of(call);
  recurrence::SpareTerms spare;
  spare.least = call.number("--spare").value_or(spare.least);
  const auto sequence = recurrence::read_sequence(call.text("FILE", "-"), call.execution());
  if (sequence.terms.empty()) throw InputError("the input holds no terms");
  const auto found = prime ? guess_modulo(sequence.terms, *prime, spare, call.execution())
                           : recurrence::guess(sequence.terms, spare, call.execution());
  if (!found) return report_none(call, sequence.terms.size(), spare);

  const auto signature = as_strings(found->recurrence.signature);
  const std::int64_t valid_from = sequence.first_index + std::ssize(found->recurrence.initial);
  if (call.has("--json")) {
    print_json(call.out(), {{"order", signature.size()},
                            {"signature", signature},
                            {"valid_from", valid_from},
                            {"spare_terms", found->spare_terms}});
  } else {
    call.out() << fmt::format(
        "order        {}\nsignature    {}\nvalid from   {}\nspare terms  {}\n", signature.size(),
        signature.empty() ? "none" : fmt::to_string(fmt::join(signature, ",")), valid_from,
        found->spare_terms);
  }
  return Exit::kDone;
}

}  // namespace

Command recurrence_guess_command() {
  return {"guess",
          "Find the shortest linear recurrence of some terms, if spare terms confirm it",
          "echo 0 1 1 2 3 5 8 13 | accrue recurrence guess",
          {{"FILE", "",
            "Terms between commas or spaces, a b-file or an OEIS entry (default: standard input)"},
           {"--mod", "P", "Work modulo this prime"},
           {"--spare", "N", "The terms that must confirm it, beyond twice its order (default: 2)"},
           {"--json", "", "Print JSON"}},
          guess};
}

}  // namespace accrue::cli
