#pragma once

#include <cstddef>

#include "accrue/execution.hpp"

namespace accrue::runtime {

/// The slot of `execution.simd` in every Highway dispatch table. Throws InputError for a target
/// that this processor cannot run.
[[nodiscard]] std::size_t simd_slot(const Execution& execution);

}  // namespace accrue::runtime

/// The version of a `HWY_EXPORT`ed function that `execution` asks for. Unlike
/// `HWY_DYNAMIC_DISPATCH` it consults no global, so two jobs can use two targets at once.
#define ACCRUE_DISPATCH(function, execution) \
  (HWY_DISPATCH_TABLE(function)[::accrue::runtime::simd_slot(execution)])
