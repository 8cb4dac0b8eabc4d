#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "recurrence/fit.hpp"
#include "tile/sweep/strip_plan.hpp"

namespace accrue::tile {

/// A sweep of a strip modulo one prime, or modulo kLanes of them. It records a random weighted sum
/// of all the counts, whose recurrence is, but for bad luck, that of the whole vector.
class Probe {
 public:
  Probe(const StripPlan& strip, const Arithmetic& arithmetic, std::uint64_t seed, Job& job,
        runtime::Workers& workers);

  /// Sweeps until a recurrence shows modulo the first prime, or gives up after `most_terms`.
  [[nodiscard]] std::optional<recurrence::Fit> seek(std::uint64_t most_terms = UINT64_MAX);

  /// Sweeps until a recurrence of this length would show. Only the calling thread may report
  /// progress; on others `task` is empty.
  void extend_for(std::size_t length, std::string_view task);

  /// The recurrence of the sums so far modulo one of the primes, if spare terms confirm it.
  [[nodiscard]] std::optional<recurrence::Fit> fit(std::size_t lane) const;

 private:
  [[nodiscard]] std::uint64_t prime(std::size_t lane) const;
  [[nodiscard]] std::size_t terms_for(std::size_t length) const;
  void record();

  const StripPlan& strip_;
  Arithmetic arithmetic_;
  std::uint64_t seed_;
  Job& job_;
  Tally tally_;
  /// A sequence for each prime.
  std::vector<std::vector<std::uint64_t>> sums_;
};

}  // namespace accrue::tile
