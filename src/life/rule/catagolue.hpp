#pragma once

#include <string>

#include "life/rule/rule_spec.hpp"

namespace accrue::life {

/// See `Rule::catagolue_name`.
[[nodiscard]] std::string catagolue_name_of(const RuleSpec& rule);

}  // namespace accrue::life
