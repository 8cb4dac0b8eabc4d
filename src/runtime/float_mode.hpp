#pragma once

#include <cfenv>
#include <optional>

namespace accrue::runtime {

/// While one lives, this thread rounds to nearest and keeps subnormals. Another library in the
/// process may have changed that, as any that was linked with -ffast-math does.
class DefaultFloatMode {
 public:
  DefaultFloatMode();
  DefaultFloatMode(const DefaultFloatMode&) = delete;
  DefaultFloatMode& operator=(const DefaultFloatMode&) = delete;
  ~DefaultFloatMode() {
    if (before_) std::fesetenv(&*before_);
  }

 private:
  std::optional<std::fenv_t> before_;
};

}  // namespace accrue::runtime
