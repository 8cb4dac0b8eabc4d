#include "practice/judge/export.hpp"

#include <fstream>
#include <sstream>

#include "platform/file.hpp"
#include "practice/judge/user_files.hpp"
#include "practice/stress/kit.hpp"

namespace accrue::practice {
namespace {

bool holds_other_bytes(const std::filesystem::path& path, const std::string& bytes) {
  std::error_code missing;
  if (!exists(path, missing)) return false;
  std::ostringstream held;
  if (file_size(path, missing) == bytes.size())
    held << std::ifstream(path, std::ios::binary).rdbuf();
  return held.view() != bytes;
}

}  // namespace

std::size_t export_kit(const Problem& problem, const StressPlan& plan, Language language,
                       const std::filesystem::path& folder, const Execution& execution) {
  const auto [files, cases] = make_kit(problem, plan, language, execution);
  for (const auto& [name, bytes] : files) {
    if (holds_other_bytes(folder / name, bytes))
      throw Complaint("judge.in-the-way", (folder / name).string());
  }
  for (const auto& [name, bytes] : files) {
    std::error_code error;
    create_directories((folder / name).parent_path(), error);
    if (error) throw platform::FileError("make", folder.string(), error);
    write_file(folder / name, bytes);
  }
  return cases;
}

}  // namespace accrue::practice
