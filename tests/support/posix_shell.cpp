#include <sys/wait.h>

#include <cstdlib>

#include "support/shell.hpp"

namespace accrue::test {

std::filesystem::path shared_temporary_folder() { return std::filesystem::temp_directory_path(); }

void remove_shared_folder(const std::filesystem::path& folder) {
  std::error_code ignored;
  remove_all(folder, ignored);
}

int run_in_shell(const std::string& command) {
  const int status = std::system((command + "; exit $?").c_str());
  return WEXITSTATUS(status);
}

}  // namespace accrue::test
