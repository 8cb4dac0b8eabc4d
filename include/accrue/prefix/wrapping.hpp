#pragma once

#include <type_traits>

namespace accrue::detail {

/// The type in which running totals of `Sum` are kept. Integers are kept unsigned, where overflow
/// wraps, and a wrap in two totals cancels in their difference.
template <class Sum>
using Wrapping = typename std::conditional_t<std::is_integral_v<Sum>, std::make_unsigned<Sum>,
                                             std::type_identity<Sum>>::type;

}  // namespace accrue::detail
