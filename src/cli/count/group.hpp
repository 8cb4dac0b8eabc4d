// The `count` commands, and what they share.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "accrue/count/tables.hpp"
#include "accrue/count/text.hpp"
#include "cli/command.hpp"

namespace accrue::cli {

Command count_text_command();
Command count_bases_command();
Command count_signal_command();
Command count_kmers_command();
Command count_islands_command();
Command count_nuc_command();
Command count_index_command();

Option symbols_option();
std::optional<count::Symbols> symbols_given(const Invocation& call);
std::string name_of(count::Symbols symbols);

Option genome_option();
count::Genome genome_of(const Invocation& call);

Option sizes_option();
count::Sizes sizes_given(const Invocation& call);

Option value_column_option();
/// From 1, or 0 if none was given.
std::size_t value_column_given(const Invocation& call);

Option full_header_option();
count::Naming naming_given(const Invocation& call);

/// Checks two inputs before the long work on the first: only one can be standard input, the second
/// must be readable, and no output may be it.
void check_inputs(const Invocation& call, const std::string& indexed, const std::string& questions);

/// The execution for work that prints as it goes: no progress line where rows would run into it.
Execution while_printing(const Invocation& call);

}  // namespace accrue::cli
