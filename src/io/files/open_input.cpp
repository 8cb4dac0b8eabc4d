#include "io/files/open_input.hpp"

#include <string>
#include <utility>

#include "io/files/job_files.hpp"
#include "io/files/unpack.hpp"

namespace accrue::io {
namespace {

class FileSource final : public Source {
 public:
  explicit FileSource(platform::File file) : file_(std::move(file)) {}

  std::size_t read(std::span<char> buffer) override {
    // A terminal reports its end only once, and would wait to be told again.
    if (at_end_) return 0;
    const std::size_t size = file_.read(buffer);
    at_end_ = size == 0 && !buffer.empty();
    return size;
  }

  [[nodiscard]] bool would_wait() const override { return !at_end_ && file_.would_wait(); }
  [[nodiscard]] std::optional<std::uint64_t> plain_size() const override { return file_.size(); }
  [[nodiscard]] const platform::File* file() const override { return &file_; }

 private:
  platform::File file_;
  bool at_end_ = false;
};

}  // namespace

Input open_input(const std::filesystem::path& path, const Execution& execution) {
  const std::string name = path == "-" ? "<stdin>" : path.string();
  auto file = std::make_unique<FileSource>(platform::File::open_to_read(path, name));
  note_input(path, execution);
  std::error_code unknown;
  return unpack({std::move(file), name, (path == "-" ? path : absolute(path, unknown)).string()});
}

}  // namespace accrue::io
