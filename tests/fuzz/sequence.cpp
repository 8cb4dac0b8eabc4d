#include "accrue/recurrence/sequence.hpp"

#include "accrue/recurrence/recurrence.hpp"
#include "fuzz.hpp"

void accrue::fuzz(std::string_view bytes, const Execution& execution) {
  const auto sequence = recurrence::parse_sequence(bytes, "input", execution);
  static_cast<void>(recurrence::guess(sequence.terms, {}, execution));
}
