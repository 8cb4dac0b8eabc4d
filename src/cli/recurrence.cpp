#include "cli/recurrence.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "accrue/recurrence/recurrence.hpp"
#include "accrue/recurrence/sequence.hpp"
#include "cli/command.hpp"
#include "cli/summary.hpp"

namespace accrue::cli {
namespace {

recurrence::Sequence list_of(const std::string& typed, const std::string& option,
                             const Execution& execution) {
  auto list = typed.starts_with('@') ? recurrence::read_sequence(typed.substr(1), execution)
                                     : recurrence::parse_sequence(typed, option, execution);
  if (list.terms.empty()) throw InputError(option + " holds no numbers");
  return list;
}

class NthTerm : public Action {
 public:
  void declare(Options& options) override {
    options.text("--signature", "C1,...,Cd", "The coefficients, or @FILE", signature_).required();
    options
        .text("--initial", "A0,...", "At least d terms, or @FILE; the rule takes over after",
              initial_)
        .required();
    options.number("-n", "N", "The index of the term", n_).required();
    declare_modulus(options, modulus_);
  }
  [[nodiscard]] bool has_json() const override { return true; }

  Exit run(Invocation& call) override {
    auto signature = list_of(signature_, "--signature", call.execution());
    auto initial = list_of(initial_, "--initial", call.execution());
    std::uint64_t n = 0;  // A b-file numbers its own terms.
    if (__builtin_sub_overflow(n_, initial.first_index, &n)) {
      throw InputError("-n is out of range: the terms start at index " +
                       std::to_string(initial.first_index));
    }
    const recurrence::Recurrence rule{std::move(signature.terms), std::move(initial.terms)};
    const recurrence::Integer term = modulus_
                                         ? nth_term_modulo(rule, n, *modulus_, call.execution())
                                         : nth_term(rule, n, call.execution());
    if (call.wants_json()) {
      print_summary(call.out(), {{"term", term.to_string()}});
    } else {
      call.out() << term << '\n';
    }
    return Exit::kDone;
  }

 private:
  std::string signature_;
  std::string initial_;
  std::uint64_t n_ = 0;
  std::optional<std::uint64_t> modulus_;
};

class GuessRecurrence : public Action {
 public:
  void declare(Options& options) override {
    options.text(
        "FILE", "",
        "Terms between commas or spaces, a b-file or an OEIS entry (default: standard input)",
        file_);
    options.number("--mod", "P", "Work modulo this prime", wanted_.prime,
                   {1, recurrence::kMaxModulus});
    options.number("--spare", "N",
                   "The terms that must confirm it, beyond those that fix it (default: 2)",
                   wanted_.spare_terms);
  }
  [[nodiscard]] bool has_json() const override { return true; }

  Exit run(Invocation& call) override {
    const auto sequence = recurrence::read_sequence(file_, call.execution());
    if (sequence.terms.empty()) throw InputError("the input holds no terms");
    const auto found = recurrence::guess(sequence.terms, wanted_, call.execution());
    if (!found) return report_none(call, sequence.terms.size());

    const auto signature = as_strings(found->recurrence.signature);
    const std::int64_t valid_from = sequence.first_index + std::ssize(found->recurrence.initial);
    if (call.wants_json()) {
      print_summary(call.out(), {{"order", signature.size()},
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

 private:
  Exit report_none(Invocation& call, std::size_t terms) const {
    if (call.wants_json()) {
      print_summary(call.out(), {{"order", nullptr},
                                 {"signature", nullptr},
                                 {"valid_from", nullptr},
                                 {"spare_terms", nullptr}});
    }
    call.note(fmt::format(
        "no recurrence with integer coefficients is confirmed by {} term{}; order d takes 2d + {}",
        terms, terms == 1 ? "" : "s", wanted_.spare_terms));
    return Exit::kNegativeVerdict;
  }

  std::string file_ = "-";
  recurrence::GuessOptions wanted_;
};

}  // namespace

void declare_modulus(Options& options, std::optional<std::uint64_t>& modulus) {
  options.number("--mod", "M", "Work modulo any number from 1 to 2^63-1", modulus,
                 {1, recurrence::kMaxModulus});
}

std::vector<std::string> as_strings(const std::vector<recurrence::Integer>& numbers) {
  std::vector<std::string> strings;
  strings.reserve(numbers.size());
  for (const auto& number : numbers) strings.push_back(number.to_string());
  return strings;
}

Command recurrence_command() {
  return {.name = "recurrence",
          .summary = "Jump to a term of a linear recurrence, or find one from terms",
          .example = "accrue recurrence nth --signature 1,1 --initial 0,1 -n 100",
          .subcommands = {
              command<NthTerm>("nth", "Print term n of a(n) = c1 a(n-1) + ... + cd a(n-d)",
                               "accrue recurrence nth --signature 1,1 --initial 0,1 -n "
                               "1000000000000 --mod 1000000007"),
              command<GuessRecurrence>(
                  "guess",
                  "Find the shortest linear recurrence of some terms, if spare terms confirm it",
                  "echo 0 1 1 2 3 5 8 13 | accrue recurrence guess")}};
}

}  // namespace accrue::cli
