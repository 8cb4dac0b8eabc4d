// Runs the ```console blocks of every document, and holds the program to what they show.
// In a block, "$ " starts a command, and "..." in its output stands for any text.

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "support/scratch.hpp"

namespace accrue {
namespace {

namespace fs = std::filesystem;

struct Exchange {
  int line = 0;
  std::string command;
  std::string output;
};

std::vector<Exchange> exchanges_in(const fs::path& document) {
  std::vector<Exchange> exchanges;
  std::ifstream in(document);
  bool in_block = false;
  std::string line;
  for (int number = 1; std::getline(in, line); ++number) {
    if (line.starts_with("```")) {
      in_block = line == "```console";
    } else if (in_block && line.starts_with("$ ")) {
      exchanges.push_back({number, line.substr(2)});
    } else if (in_block && !exchanges.empty()) {
      Exchange& last = exchanges.back();
      if (last.output.empty() && (last.command.ends_with('\\') || last.command.ends_with('|'))) {
        (last.command += '\n') += line;
      } else {
        last.output += line == "..." ? line : line + '\n';
      }
    }
  }
  return exchanges;
}

/// Dots that are meant as dots also match, as any text.
bool matches(std::string_view shown, std::string_view actual) {
  // A longer row of dots is a picture of empty cells.
  const auto next_gap = [&] {
    for (std::size_t at = shown.find('.'); at < shown.size();) {
      const std::size_t end = std::min(shown.find_first_not_of('.', at), shown.size());
      if (end - at == 3) return at;
      at = shown.find('.', end);
    }
    return std::string_view::npos;
  };
  for (bool is_first = true;; is_first = false) {
    const std::size_t gap = next_gap();
    if (gap == std::string_view::npos) return is_first ? actual == shown : actual.ends_with(shown);
    const std::size_t found = actual.find(shown.substr(0, gap));
    if (found == std::string_view::npos || (is_first && found > 0)) return false;
    actual.remove_prefix(found + gap);
    shown.remove_prefix(gap + 3);
  }
}

std::vector<std::string> documents() {
  std::vector<std::string> names;
  const fs::path root = ACCRUE_SOURCE_DIR;
  const auto consider = [&](const fs::path& path) {
    if (path.extension() == ".md" && !exchanges_in(path).empty()) {
      names.push_back(path.lexically_relative(root).generic_string());
    }
  };
  for (const auto& entry : fs::directory_iterator(root)) consider(entry);
  for (const auto& entry : fs::recursive_directory_iterator(root / "docs")) consider(entry);
  std::ranges::sort(names);
  return names;
}

TEST(Matching, TakesThreeDotsForAnyText) {
  EXPECT_TRUE(matches("a\n...z\n", "a\nb\nz\n"));
  EXPECT_FALSE(matches("a\n...z\n", "b\na\nz\n"));
  EXPECT_FALSE(matches("a\n...z\n", "a\nz\nmore\n"));
  EXPECT_FALSE(matches("....\n", ".*..\n"));
}

using Document = testing::TestWithParam<std::string>;

TEST_P(Document, ShowsWhatItsCommandsPrint) {
  const fs::path root = ACCRUE_SOURCE_DIR;
  test::Scratch scratch;
  fs::copy(root / "examples", scratch.path("examples"), fs::copy_options::recursive);
  for (const auto& [line, command, shown] : exchanges_in(root / GetParam())) {
    const std::string actual = scratch.run("export LC_ALL=C.UTF-8; { " + command + "\n} 2>&1").out;
    EXPECT_TRUE(matches(shown, actual))
        << GetParam() << ':' << line << ": " << command << "\nprints\n"
        << actual;
  }
}

INSTANTIATE_TEST_SUITE_P(, Document, testing::ValuesIn(documents()), [](const auto& document) {
  std::string name = document.param;
  std::ranges::replace_if(name, [](char c) { return std::isalnum(c) == 0; }, '_');
  return name;
});

}  // namespace
}  // namespace accrue
