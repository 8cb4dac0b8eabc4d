#include <fstream>
#include <random>
#include <stdexcept>

#include "platform/windows/system.hpp"
#include "support/shell.hpp"

namespace accrue::test {

// The tests run on Wine's drive Z, which is the root of Linux.
std::filesystem::path shared_temporary_folder() { return "/tmp"; }

// Wine cannot remove a link that dangles.
void remove_shared_folder(const std::filesystem::path& folder) {
  run_in_shell("rm -rf " + folder.generic_string());
}

// Wine starts a program of Linux, but cannot wait for it. So the status comes back in a file.
int run_in_shell(const std::string& command) {
  const std::string script = "/tmp/accrue-shell-" + std::to_string(std::random_device()());
  const std::string done = script + ".status";
  std::ofstream(script, std::ios::binary)
      << "unset WINELOADERNOEXEC\n(" << command << ")\necho $? >$0.new; mv $0.new $0.status\n";
  std::string line = "sh " + script;
  STARTUPINFOA startup{.cb = sizeof startup};
  PROCESS_INFORMATION started{};
  if (CreateProcessA("Z:/bin/sh", line.data(), nullptr, nullptr, FALSE, 0, nullptr, "Z:/", &startup,
                     &started) == 0)
    throw std::runtime_error("these tests need Wine, to start /bin/sh");
  int status = 0;
  while (!(std::ifstream(done) >> status)) Sleep(5);
  for (const std::string& file : {script, done}) std::filesystem::remove(file);
  return status;
}

}  // namespace accrue::test
