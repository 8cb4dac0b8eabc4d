#pragma once

#include <string_view>

namespace accrue {

/// The library's version, as "MAJOR.MINOR.PATCH".
[[nodiscard]] std::string_view version() noexcept;

}  // namespace accrue
