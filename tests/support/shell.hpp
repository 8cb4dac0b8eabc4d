// The shell in which tests run commands. Under Wine it is still that of the Linux around it.
#pragma once

#include <filesystem>
#include <string>

namespace accrue::test {

/// A folder whose `generic_string` the shell understands.
[[nodiscard]] std::filesystem::path shared_temporary_folder();

void remove_shared_folder(const std::filesystem::path& folder);

/// Gives the exit status.
int run_in_shell(const std::string& command);

}  // namespace accrue::test
