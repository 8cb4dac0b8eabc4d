// What GFF3 and VCF records say in their lists of KEY=VALUE.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/table_row.hpp"

namespace accrue::count {

/// GFF3 spells a space as %20, and so on.
[[nodiscard]] std::string without_percent_escapes(std::string_view name);

/// Whether a GFF3 record says that its sequence is circular.
[[nodiscard]] bool marks_circular(const io::Row& feature);

/// The last position of a VCF record at `position`, if it states one by END or by the SVLEN of a
/// symbolic allele. Throws BadRow if that is no number.
[[nodiscard]] std::optional<std::uint64_t> stated_end(const io::Row& variant,
                                                      std::uint64_t position);

}  // namespace accrue::count
