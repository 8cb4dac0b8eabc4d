#include "support/scratch.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace accrue::test {

// The user's files are in work/; the command and what it prints are beside it, out of its sight.
Scratch::Scratch() {
  std::string name = std::filesystem::temp_directory_path() / "accrue-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  root_ = name;
  std::filesystem::create_directory(path());
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

std::filesystem::path Scratch::path(std::string_view name) const { return root_ / "work" / name; }

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the folder.
std::filesystem::path Scratch::write(std::string_view name, std::string_view bytes) {
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

std::string Scratch::read(std::string_view name) const {
  std::ostringstream bytes;
  bytes << std::ifstream(path(name), std::ios::binary).rdbuf();
  return bytes.str();
}

std::vector<std::string> Scratch::list() const {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(path())) {
    names.push_back(entry.path().filename());
  }
  std::ranges::sort(names);
  return names;
}

Outcome Scratch::run(std::string_view command) {
  write("../command", "PATH='" ACCRUE_PROGRAM_DIR "':$PATH\n" + std::string(command));
  const std::string shell = "cd '" + path().string() +
                            "' && bash -o pipefail ../command </dev/null >../out 2>../err; exit $?";
  const int status = std::system(shell.c_str());
  return {WEXITSTATUS(status), read("../out"), read("../err")};
}

bool is_installed(std::string_view program) {
  return Scratch().run("command -v " + std::string(program)).status == 0;
}

}  // namespace accrue::test
