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

/// The file at the end of the links that `path` names. It need not exist yet.
std::filesystem::path behind_links(std::filesystem::path path) {
  constexpr int kMostLinks = 40;
  std::error_code not_a_link;
  for (int links = 0; links < kMostLinks; ++links) {
    const std::filesystem::path target = std::filesystem::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / target;
  }
  return path.has_parent_path() ? path : "." / path;
}

/// The regular file that `path` is, where "-" stands for `standard`.
std::optional<std::pair<dev_t, ino_t>> identity_of(const std::filesystem::path& path,
                                                   int standard) {
  struct stat status{};
  const int failed = path == "-" ? fstat(standard, &status) : stat(path.c_str(), &status);
  if (failed != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return std::pair(status.st_dev, status.st_ino);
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
    } else if (exists ? access(path.c_str(), W_OK) == 0 : errno == ENOENT && path.has_filename()) {
      final_ = behind_links(path);
      temporary_ = final_.parent_path() / fmt::format(".accrue-{:08x}", std::random_device()());
      open_temporary();
      if (exists && descriptor_ >= 0) inherit_from(existing);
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
  /// Only root may give a file away, but its owner may give it any of their own groups.
  void inherit_from(const struct stat& old) const {
    for (const uid_t owner : {old.st_uid, static_cast<uid_t>(-1)}) {
      if (fchown(descriptor_, owner, old.st_gid) == 0) break;
    }
    fchmod(descriptor_, old.st_mode & 0777);
  }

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

bool is_same_file(const std::filesystem::path& output, const std::filesystem::path& other) {
  if (const auto identity = identity_of(output, STDOUT_FILENO)) {
    return identity == identity_of(other, STDIN_FILENO);
  }
  std::error_code unknown;
  if (output == "-" || other == "-" || std::filesystem::exists(output, unknown)) return false;
  const std::filesystem::path first = behind_links(output);
  const std::filesystem::path second = behind_links(other);
  return first.filename() == second.filename() &&
         std::filesystem::equivalent(first.parent_path(), second.parent_path(), unknown);
}

bool is_standard_output(const std::filesystem::path& path) {
  return descriptor_named(path) == STDOUT_FILENO;
}

}  // namespace accrue::io
