#pragma once

#include <memory>

#include "life/objects/field.hpp"

namespace accrue::life {

/// Whether the rule is unbounded and has two states, a radius of 7 at most, and sums that fit a
/// byte; and is the same for every cell and generation.
[[nodiscard]] bool fits_patches(const RuleSpec& rule);

/// The fastest field for a rule that `fits_patches`. The arguments must outlive it.
[[nodiscard]] std::unique_ptr<Field> make_patch_field(const RuleSpec& rule, runtime::Job& job);

}  // namespace accrue::life
