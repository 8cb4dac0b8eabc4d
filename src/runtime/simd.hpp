#pragma once

#include <cstddef>

#include "accrue/execution.hpp"

namespace accrue::runtime {

/// The slot of `execution.simd` in every Highway dispatch table. Throws InputError for a target
/// that this processor cannot run.
[[nodiscard]] std::size_t simd_slot(const Execution& execution);

/// A build for a single target has tables of a single slot.
template <class Function, std::size_t kSlots>
[[nodiscard]] Function dispatch(const Function (&table)[kSlots], const Execution& execution) {
  const std::size_t slot = simd_slot(execution);
  return table[kSlots == 1 ? 0 : slot];
}

}  // namespace accrue::runtime

/// The version of a `HWY_EXPORT`ed function that `execution` asks for. Unlike
/// `HWY_DYNAMIC_DISPATCH` it consults no global, so two jobs can use two targets at once.
#define ACCRUE_DISPATCH(function, execution) \
  ::accrue::runtime::dispatch(HWY_DISPATCH_TABLE(function), execution)
