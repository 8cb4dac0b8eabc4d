#pragma once

#include "accrue/error.hpp"
#include "io/input.hpp"

namespace accrue::io {

/// Compressed data that is cut short or damaged.
class DamagedData : public InputError {
  using InputError::InputError;
};

/// What `input` holds if its first bytes show it to be compressed, and otherwise `input` itself.
[[nodiscard]] Input unpack(Input input);

}  // namespace accrue::io
