#include "io/files/scratch_file.hpp"

#include <algorithm>
#include <memory>
#include <utility>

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

ScratchFile::ScratchFile() { stream_.exceptions(std::ios::badbit); }

std::uint64_t ScratchFile::append(std::string_view bytes) {
  overwrite(size_, bytes);
  return std::exchange(size_, size_ + bytes.size());
}

void ScratchFile::read(std::uint64_t offset, std::span<char> bytes) const {
  if (file_.read_at(offset, bytes) == bytes.size()) return;
  throw platform::FileError("read", file_.name(), std::make_error_code(std::errc::io_error));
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
