// One sum from its layers, the sure way. The kernels come here for what vectors cannot decide.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "sums/encoding.hpp"

namespace accrue::sums {

/// The type of the sums of `cells`. Throws InputError if they cannot be of the type `wanted`.
[[nodiscard]] Type result_type(Type cells, std::optional<Type> wanted);

/// Of floats.
[[nodiscard]] double decode_float(const Encoding& encoding, Layers<const std::uint64_t> sum);

/// Writes the sum as a `result`. Throws LimitError if it does not fit.
void decode(const Encoding& encoding, Layers<const std::uint64_t> sum, Type result, void* out);
void decode(const Encoding& encoding, Layers<const std::uint32_t> sum, Type result, void* out);

}  // namespace accrue::sums
