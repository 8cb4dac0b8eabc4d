#include "support/scratch.hpp"

#include <algorithm>
#include <fstream>
#include <random>
#include <sstream>

#include "support/shell.hpp"

namespace accrue::test {

// The user's files are in work/; the command and what it prints are beside it, out of its sight.
Scratch::Scratch() {
  do {
    root_ = shared_temporary_folder() / ("accrue-test-" + std::to_string(std::random_device()()));
  } while (!create_directory(root_));
  std::filesystem::create_directory(path());
}

Scratch::~Scratch() { remove_shared_folder(root_); }

std::filesystem::path Scratch::path(std::string_view name) const {
  return (root_ / "work" / name).generic_string();
}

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
    names.push_back(entry.path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

Outcome Scratch::run(std::string_view command) {
  // A version manager's Python can start so slowly that a report has time for too few runs.
  write("../command", "PATH='" ACCRUE_PROGRAM_DIR "':/usr/bin:$PATH\n" + std::string(command));
  const int status = run_in_shell("cd '" + path().generic_string() +
                                  "' && bash -o pipefail ../command </dev/null >../out 2>../err");
  return {status, read("../out"), read("../err")};
}

bool is_installed(std::string_view program) {
  return Scratch().run("command -v " + std::string(program)).status == 0;
}

}  // namespace accrue::test
