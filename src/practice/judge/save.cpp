#include "practice/judge/save.hpp"

#include "platform/file.hpp"
#include "practice/judge/user_files.hpp"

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

}  // namespace accrue::practice
