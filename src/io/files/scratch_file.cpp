#include "io/files/scratch_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <utility>

#include "io/files/system_error.hpp"

namespace accrue::io {
namespace {

class ScratchSource final : public Source {
 public:
  explicit ScratchSource(const ScratchFile& file) : file_(file) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t size = std::min<std::uint64_t>(buffer.size(), file_.size() - done_);
    file_.read(std::exchange(done_, done_ + size), buffer.first(size));
    return size;
  }

 private:
  const ScratchFile& file_;
  std::uint64_t done_ = 0;
};

}  // namespace

ScratchFile::ScratchFile() {
  const char* chosen = std::getenv("TMPDIR");
  const std::string folder = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  name_ = "a temporary file in " + folder + " (TMPDIR names the folder)";
  std::string path = folder + "/accrue-XXXXXX";
  descriptor_ = mkostemp(path.data(), O_CLOEXEC);
  if (descriptor_ < 0) throw_system_error("make", name_);
  unlink(path.c_str());
  stream_.exceptions(std::ios::badbit);
}

ScratchFile::~ScratchFile() { close(descriptor_); }

std::uint64_t ScratchFile::append(std::string_view bytes) {
  overwrite(size_, bytes);
  return std::exchange(size_, size_ + bytes.size());
}

void ScratchFile::overwrite(std::uint64_t offset, std::string_view bytes) {
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t put =
        pwrite(descriptor_, &bytes[done], bytes.size() - done, static_cast<off_t>(offset + done));
    if (put < 0) throw_system_error("write", name_);
    done += put;
  }
}

void ScratchFile::read(std::uint64_t offset, std::span<char> bytes) const {
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t got =
        pread(descriptor_, &bytes[done], bytes.size() - done, static_cast<off_t>(offset + done));
    if (got <= 0) throw_system_error("read", name_);
    done += got;
  }
}

Input ScratchFile::as_input(std::string name) const {
  return {std::make_unique<ScratchSource>(*this), std::move(name)};
}

std::streamsize ScratchFile::xsputn(const char* bytes, std::streamsize count) {
  append({bytes, static_cast<std::size_t>(count)});
  return count;
}

ScratchFile::int_type ScratchFile::overflow(int_type byte) {
  if (byte != traits_type::eof()) append(std::string(1, static_cast<char>(byte)));
  return traits_type::not_eof(byte);
}

}  // namespace accrue::io
