#include "accrue/version.hpp"

namespace accrue {

std::string_view version() noexcept { return ACCRUE_VERSION; }

}  // namespace accrue
