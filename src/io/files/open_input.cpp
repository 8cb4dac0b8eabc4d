#include "io/files/open_input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <string>
#include <utility>

#include "io/files/job_files.hpp"
#include "io/files/system_error.hpp"
#include "io/files/unpack.hpp"

namespace accrue::io {
namespace {

class FileSource final : public Source {
 public:
  FileSource(const std::filesystem::path& path, std::string name)
      : name_(std::move(name)),
        descriptor_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ < 0) throw_system_error("open", name_);
  }
  ~FileSource() override { close(descriptor_); }

  std::size_t read(std::span<char> buffer) override {
    // A terminal reports its end only once, and would wait to be told again.
    if (at_end_) return 0;
    const ssize_t size = ::read(descriptor_, buffer.data(), buffer.size());
    if (size < 0) throw_system_error("read", name_);
    at_end_ = size == 0 && !buffer.empty();
    return static_cast<std::size_t>(size);
  }

  [[nodiscard]] bool would_wait() const override {
    pollfd request{descriptor_, POLLIN, 0};
    return !at_end_ && poll(&request, 1, 0) == 0;
  }

  [[nodiscard]] std::optional<std::uint64_t> plain_size() const override {
    struct stat status{};
    if (fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    return status.st_size;
  }

  [[nodiscard]] int descriptor() const override { return descriptor_; }

 private:
  std::string name_;
  int descriptor_;
  bool at_end_ = false;
};

}  // namespace

Input open_input(const std::filesystem::path& path, const Execution& execution) {
  const std::string name = path == "-" ? "<stdin>" : path.string();
  auto file = std::make_unique<FileSource>(path, name);
  note_input(path, execution);
  std::error_code unknown;
  return unpack({std::move(file), name, path == "-" ? path : absolute(path, unknown)});
}

}  // namespace accrue::io
