#include "practice/judge/save.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "io/files/system_error.hpp"
#include "practice/judge/runner.hpp"
#include "practice/judge/user_files.hpp"

namespace accrue::practice {
namespace {

/// A name held by an empty file, unless it was taken already. It is given up if not kept.
class Claim {
 public:
  explicit Claim(std::string name) : name_(std::move(name)) {
    Descriptor file;
    file.reset(open(name_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    held_ = file >= 0;
    if (!held_ && errno != EEXIST) io::throw_system_error("write", name_);
  }
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  ~Claim() {
    if (held_) unlink(name_.c_str());
  }

  [[nodiscard]] bool held() const { return held_; }
  void keep() { held_ = false; }

  void write(std::string_view text) const { write_file(name_, text); }

 private:
  std::string name_;
  bool held_ = false;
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

}  // namespace accrue::practice
