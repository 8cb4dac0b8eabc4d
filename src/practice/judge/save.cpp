#include "practice/judge/save.hpp"

#include <fstream>
#include <sstream>

#include "platform/file.hpp"
#include "practice/judge/user_files.hpp"
#include "practice/stress/kit.hpp"

namespace accrue::practice {
namespace {

/// A name held by an empty file, unless it was taken already. It is given up if not kept.
class Claim {
 public:
  explicit Claim(std::string name) : name_(std::move(name)), held_(platform::make_if_free(name_)) {}
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  ~Claim() {
    if (std::error_code ignored; held_) std::filesystem::remove(name_, ignored);
  }

  [[nodiscard]] bool held() const { return held_; }
  void keep() { held_ = false; }

  void write(std::string_view text) const { write_file(name_, text); }

 private:
  std::string name_;
  bool held_;
};

}  // namespace

std::string save_case(std::string_view name, const Trial& trial) {
  for (std::uint64_t number = 1;; ++number) {
    std::string stem = fmt::format("{}-{}", name, number);
    Claim input(stem + ".in");
    Claim answer(stem + ".out");
    if (!input.held() || !answer.held()) continue;
    input.write(trial.input);
    answer.write(trial.expected);
    input.keep();
    answer.keep();
    return stem;
  }
}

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
