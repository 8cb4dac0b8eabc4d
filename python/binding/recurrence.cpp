#include "accrue/recurrence/recurrence.hpp"

#include "accrue/recurrence/sequence.hpp"
#include "job.hpp"

namespace accrue::python {
namespace {

using recurrence::Integer;
using Integers = std::vector<Integer>;

Integer nth_term(Integers signature, Integers initial, std::uint64_t n, std::uint64_t modulus,
                 const Job& job) {
  const recurrence::Recurrence formula{std::move(signature), std::move(initial)};
  return job.run([&](const Execution& execution) -> Integer {
    if (modulus == 0) return recurrence::nth_term(formula, n, execution);
    return recurrence::nth_term_modulo(formula, n, modulus, execution);
  });
}

nb::object guess(const Integers& terms, std::uint64_t prime, std::size_t spare, const Job& job) {
  const auto found = job.run([&](const Execution& execution) {
    return recurrence::guess(terms, {prime == 0 ? std::nullopt : std::optional(prime), spare},
                             execution);
  });
  if (!found) return nb::none();
  return nb::make_tuple(found->recurrence.signature, found->recurrence.initial, found->spare_terms);
}

nb::object read_sequence(std::string_view source, bool is_path, const Job& job) {
  const recurrence::Sequence sequence = job.run([&](const Execution& execution) {
    return is_path ? recurrence::read_sequence(source, execution)
                   : recurrence::parse_sequence(source, "text", execution);
  });
  return nb::make_tuple(sequence.terms, sequence.first_index);
}

}  // namespace

void bind_recurrence(nb::module_& module) {
  module.attr("MAX_MODULUS") = recurrence::kMaxModulus;
  module.def("nth_term", nth_term);
  module.def("guess", guess);
  module.def("read_sequence", read_sequence);
  module.def("to_decimal", [](const Integer& number, const Job& job) {
    return job.run([&](const Execution&) { return number.to_string(); });
  });
}

}  // namespace accrue::python
