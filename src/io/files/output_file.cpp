#include "io/files/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/files/system_error.hpp"
#include "io/text.hpp"

namespace accrue::io {
namespace {

constexpr std::size_t kBufferSize = std::size_t{64} << 10;

/// The descriptor that `path` names. The file behind it is the shell's, and must not be replaced.
std::optional<int> descriptor_named(const std::filesystem::path& path) {
  if (path == "-" || path == "/dev/stdout") return STDOUT_FILENO;
  if (path == "/dev/stderr") return STDERR_FILENO;
  if (path.parent_path() != "/dev/fd" && path.parent_path() != "/proc/self/fd") return std::nullopt;
  return parse_number<int>(path.filename().string());
}

/// An open descriptor, and the renaming that makes its bytes the named file.
class Destination {
 public:
  explicit Destination(const std::filesystem::path& path)
      : name_(path == "-" ? "standard output" : path.string()) {
    struct stat existing{};
    const bool exists = stat(path.c_str(), &existing) == 0;
    if (const auto inherited = descriptor_named(path)) {
      descriptor_ = fcntl(*inherited, F_DUPFD_CLOEXEC, 3);
    } else if (exists && !S_ISREG(existing.st_mode)) {
      descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    } else if (!exists || access(path.c_str(), W_OK) == 0) {
      // Replace the file that a link points to, not the link.
      final_ = exists ? std::filesystem::canonical(path) : std::filesystem::absolute(path);
      temporary_ = final_.parent_path() / fmt::format(".accrue-{:08x}", std::random_device()());
      open_temporary();
      if (exists && descriptor_ >= 0) fchmod(descriptor_, existing.st_mode & 0777);
    }
    if (descriptor_ < 0) fail();
  }
  Destination(const Destination&) = delete;
  Destination& operator=(const Destination&) = delete;
  ~Destination() {
    if (descriptor_ >= 0) close(descriptor_);
    if (!temporary_.empty()) unlink(temporary_.c_str());
  }

  void commit() {
    if (!temporary_.empty() && fdatasync(descriptor_) != 0) fail();
    if (is_nameless_ && linkat(AT_FDCWD, fmt::format("/proc/self/fd/{}", descriptor_).c_str(),
                               AT_FDCWD, temporary_.c_str(), AT_SYMLINK_FOLLOW) != 0) {
      fail();
    }
    if (close(std::exchange(descriptor_, -1)) != 0) fail();
    if (!temporary_.empty() && rename(temporary_.c_str(), final_.c_str()) != 0) fail();
    temporary_.clear();
  }

  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[noreturn]] void fail() const { throw_system_error("write", name_); }

 private:
  /// A file with no name vanishes even if we are killed, but not every file system has them.
  void open_temporary() {
    if (access("/proc/self/fd", X_OK) == 0) {
      descriptor_ = open(final_.parent_path().c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
    }
    is_nameless_ = descriptor_ >= 0;
    if (is_nameless_) return;
    descriptor_ = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  }

  std::string name_;
  std::filesystem::path final_;
  std::filesystem::path temporary_;
  int descriptor_ = -1;
  bool is_nameless_ = false;
};

}  // namespace

class OutputFile::Writer : public std::streambuf {
 public:
  Writer(const std::filesystem::path& path, Packing packing) : destination_(path) {
    setp(buffer_.data(), buffer_.data() + buffer_.size());
    if (packing == Packing::kGzip) {
      gzip_.reset(gzdopen(dup(destination_.descriptor()), "wb"));
      if (!gzip_) destination_.fail();
    }
  }

  void commit() {
    send_buffer();
    if (gzip_ && gzclose(gzip_.release()) != Z_OK) destination_.fail();
    destination_.commit();
  }

 protected:
  int sync() override {
    send_buffer();
    return 0;
  }

  int_type overflow(int_type c) override {
    send_buffer();
    return c == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(c));
  }

  std::streamsize xsputn(const char* bytes, std::streamsize size) override {
    if (size < std::ssize(buffer_)) return std::streambuf::xsputn(bytes, size);
    send_buffer();
    send({bytes, static_cast<std::size_t>(size)});
    return size;
  }

 private:
  struct CloseGzip {
    void operator()(gzFile file) const { gzclose(file); }
  };

  void send_buffer() {
    const std::string_view pending(pbase(), pptr());
    setp(pbase(), epptr());
    send(pending);
  }

  void send(std::string_view bytes) {
    while (!bytes.empty()) {
      const auto sent =
          gzip_ ? static_cast<ssize_t>(gzfwrite(bytes.data(), 1, bytes.size(), gzip_.get()))
                : write(destination_.descriptor(), bytes.data(), bytes.size());
      if (sent > 0) {
        bytes.remove_prefix(static_cast<std::size_t>(sent));
      } else if (errno != EINTR) {
        destination_.fail();
      }
    }
  }

  Destination destination_;
  std::unique_ptr<gzFile_s, CloseGzip> gzip_;
  std::vector<char> buffer_ = std::vector<char>(kBufferSize);
};

OutputFile::OutputFile(const std::filesystem::path& path, Packing packing)
    : writer_(std::make_unique<Writer>(path, packing)), stream_(writer_.get()) {
  stream_.exceptions(std::ios::badbit);  // Lets the writer's IoError through.
}

OutputFile::~OutputFile() = default;

void OutputFile::commit() { writer_->commit(); }

bool is_standard_output(const std::filesystem::path& path) {
  return descriptor_named(path) == STDOUT_FILENO;
}

}  // namespace accrue::io
