#include "io/input_file.hpp"

#include <fcntl.h>
#include <htslib/bgzf.h>
#include <htslib/hfile.h>
#include <htslib/hts.h>
#include <htslib/hts_log.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <utility>

#include "accrue/error.hpp"
#include "io/system_error.hpp"

namespace accrue::io {

struct InputFile::Stream {
  int descriptor = -1;
  hFILE* file = nullptr;  // Owns the descriptor.
  BGZF* gzip = nullptr;   // Owns the file. Null for plain input.
};

void InputFile::Close::operator()(Stream* stream) const {
  if (stream->gzip != nullptr) {
    // After a read error bgzf_close would return early and leak.
    stream->gzip->errcode = 0;
    hclearerr(stream->file);
    bgzf_close(stream->gzip);
  } else if (stream->file != nullptr) {
    hclose_abruptly(stream->file);
  } else if (stream->descriptor >= 0) {
    close(stream->descriptor);
  }
  delete stream;
}

InputFile::InputFile(const std::filesystem::path& path)
    : name_(path == "-" ? "<stdin>" : path.string()), stream_(new Stream) {
  // Given a name, htslib would fetch anything that looks like a URL, so it gets a descriptor.
  stream_->descriptor = path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                    : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (stream_->descriptor < 0) throw_system_error("open", name_);
  stream_->file = hdopen(stream_->descriptor, "r");
  std::array<unsigned char, 2> magic{};
  if (stream_->file == nullptr || hpeek(stream_->file, magic.data(), magic.size()) < 0) {
    throw_system_error("read", name_);
  }
  // Plain input bypasses bgzf, which waits for 64 KB and would stall someone typing queries.
  if (magic[0] == 0x1f && magic[1] == 0x8b) {
    hts_set_log_level(HTS_LOG_OFF);
    stream_->gzip = bgzf_hopen(stream_->file, "r");
    if (stream_->gzip == nullptr) throw_system_error("read", name_);
  }
}

InputFile InputFile::from_memory(std::string_view text, std::string name) {
  InputFile input;
  input.name_ = std::move(name);
  input.memory_ = text;
  return input;
}

std::size_t InputFile::read(std::span<char> buffer) {
  if (peeked_.empty()) return read_fresh(buffer);
  const std::size_t size = peeked_.copy(buffer.data(), buffer.size());
  peeked_.erase(0, size);
  return size;
}

std::string_view InputFile::peek(std::size_t size) {
  while (peeked_.size() < size) {
    std::string more(size - peeked_.size(), '\0');
    more.resize(read_fresh(more));
    if (more.empty()) break;
    peeked_ += more;
  }
  return std::string_view(peeked_).substr(0, size);
}

std::optional<std::uint64_t> InputFile::plain_size() const {
  struct stat status{};
  const bool plain = stream_ && stream_->gzip == nullptr && fstat(descriptor(), &status) == 0 &&
                     S_ISREG(status.st_mode);
  return plain ? std::optional<std::uint64_t>(status.st_size) : std::nullopt;
}

int InputFile::descriptor() const { return stream_ ? stream_->descriptor : -1; }

std::size_t InputFile::read_fresh(std::span<char> buffer) {
  if (stream_) return stream_->gzip != nullptr ? read_gzip(buffer) : read_plain(buffer);
  const std::size_t size = memory_.copy(buffer.data(), buffer.size());
  memory_.remove_prefix(size);
  return size;
}

std::size_t InputFile::read_gzip(std::span<char> buffer) {
  BGZF* gzip = stream_->gzip;
  const ssize_t size = bgzf_read(gzip, buffer.data(), buffer.size());
  // A file cut inside its header passes for plain; one cut between blocks lacks the last, empty
  // one.
  const bool cut = bgzf_compression(gzip) == no_compression ||
                   (size == 0 && bgzf_compression(gzip) == bgzf && gzip->last_block_eof == 0);
  if (size < 0 || cut) throw InputError(name_ + ": the gzip data is truncated or damaged");
  return static_cast<std::size_t>(size);
}

std::size_t InputFile::read_plain(std::span<char> buffer) {
  hFILE* file = stream_->file;
  const auto peeked = static_cast<std::size_t>(file->end - file->begin);
  const ssize_t size = peeked > 0 ? hread(file, buffer.data(), std::min(peeked, buffer.size()))
                                  : ::read(stream_->descriptor, buffer.data(), buffer.size());
  if (size < 0) throw_system_error("read", name_);
  return static_cast<std::size_t>(size);
}

}  // namespace accrue::io
