// What Highway's own library would supply, which is built only for the host.

#include <hwy/base.h>
#include <hwy/targets.h>

#include <cstdlib>

namespace hwy {

std::int64_t SupportedTargets() { return HWY_STATIC_TARGET; }

void Abort(const char*, int, const char*, ...) { std::abort(); }

}  // namespace hwy
