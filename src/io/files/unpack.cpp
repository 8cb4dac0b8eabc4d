#include "io/files/unpack.hpp"

#include <archive.h>
#include <fmt/format.h>
#include <libdeflate.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <exception>
#include <new>
#include <string>
#include <utility>

namespace accrue::io {
namespace {

[[noreturn]] void throw_damaged_data(const Input& packed, std::string_view format) {
  throw DamagedData(fmt::format("{}: the {} data is truncated or damaged", packed.name(), format));
}

// A gzip file is a series of members. Those of bgzip state their size and hold 64 KB at most, so
// libdeflate, which is twice as fast but cannot stream, takes each whole. zlib takes the others.

constexpr std::size_t kLargestBlock = std::size_t{64} << 10;
constexpr std::size_t kBlockHeader = 18;

/// The size of the member that begins with `header`, if it is a block of bgzip; otherwise 0.
std::size_t block_size(std::string_view header) {
  constexpr std::string_view kSizeField("\6\0BC\2\0", 6);
  constexpr char kHasExtraFields = 4;
  if (header.size() < kBlockHeader || (header[3] & kHasExtraFields) == 0) return 0;
  if (header.substr(10, kSizeField.size()) != kSizeField) return 0;
  return static_cast<unsigned char>(header[16]) + 256U * static_cast<unsigned char>(header[17]) + 1;
}

class GzipSource final : public Source {
 public:
  explicit GzipSource(Input packed) : packed_(std::move(packed)) {
    constexpr int kGzipFraming = 16;
    if (!blocks_ || inflateInit2(&stream_, MAX_WBITS + kGzipFraming) != Z_OK)
      throw std::bad_alloc();
  }
  ~GzipSource() override { inflateEnd(&stream_); }

  std::size_t read(std::span<char> buffer) override {
    while (unpacked_.empty()) {
      if (in_stream_) {
        continue_stream();
      } else if (!start_member()) {
        return 0;
      }
    }
    const std::size_t size = unpacked_.copy(buffer.data(), buffer.size());
    unpacked_.remove_prefix(size);
    return size;
  }

  [[nodiscard]] bool would_wait() const override {
    return unpacked_.empty() && unread_.size() <= block_size(unread_) && packed_.would_wait();
  }

 private:
  /// Whether `size` packed bytes are at hand, after reading more if need be.
  bool fetch(std::size_t size) {
    while (unread_.size() < size) {
      const std::size_t kept = unread_.size();
      if (kept > 0) std::memmove(input_.data(), unread_.data(), kept);
      unread_ = {input_.data(), kept};
      const std::size_t more = packed_.read(std::span(input_).subspan(kept));
      if (more == 0) return false;
      unread_ = {input_.data(), kept + more};
    }
    return true;
  }

  /// False at the end of the file.
  bool start_member() {
    if (!fetch(kBlockHeader)) {
      if (!unread_.empty() || needs_last_block_) fail();
      return false;
    }
    const std::size_t size = block_size(unread_);
    in_stream_ = size == 0;
    if (in_stream_) {
      inflateReset(&stream_);
    } else {
      unpack_block(size);
    }
    needs_last_block_ = !unpacked_.empty();
    return true;
  }

  void unpack_block(std::size_t size) {
    std::size_t produced = 0;
    if (!fetch(size) ||
        libdeflate_gzip_decompress(blocks_.get(), unread_.data(), size, output_.data(),
                                   output_.size(), &produced) != LIBDEFLATE_SUCCESS) {
      fail();
    }
    unread_.remove_prefix(size);
    unpacked_ = {output_.data(), produced};
  }

  void continue_stream() {
    // zlib may hold output although it has taken all the input.
    if (stream_.avail_out > 0 && !fetch(1)) fail();
    stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(unread_.data()));
    stream_.avail_in = static_cast<uInt>(unread_.size());
    stream_.next_out = reinterpret_cast<Bytef*>(output_.data());
    stream_.avail_out = static_cast<uInt>(output_.size());
    const int status = inflate(&stream_, Z_NO_FLUSH);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    if (status != Z_OK && status != Z_BUF_ERROR && status != Z_STREAM_END) fail();
    in_stream_ = status != Z_STREAM_END;
    unread_.remove_prefix(unread_.size() - stream_.avail_in);
    unpacked_ = {output_.data(), output_.size() - stream_.avail_out};
  }

  [[noreturn]] void fail() const { throw_damaged_data(packed_, "gzip"); }

  Input packed_;
  std::string input_ = std::string(2 * kLargestBlock, '\0');
  std::string output_ = std::string(2 * kLargestBlock, '\0');
  std::string_view unread_;
  std::string_view unpacked_;
  std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> blocks_{
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
  z_stream stream_{};
  bool in_stream_ = false;
  /// bgzip ends with an empty block, so that a file cut between two blocks can be told.
  bool needs_last_block_ = false;
};

// libarchive reads gzip too, but never checks its CRC, and takes a cut bgzip file for a whole one.

class ArchiveSource final : public Source {
 public:
  ArchiveSource(Input packed, std::string_view format)
      : packed_(std::move(packed)), format_(format) {
    if (!reader_) throw std::bad_alloc();
    archive_read_support_filter_xz(reader_.get());
    archive_read_support_filter_zstd(reader_.get());
    archive_read_support_filter_bzip2(reader_.get());
    archive_read_support_format_raw(reader_.get());
    archive_read_support_format_empty(reader_.get());
    if (archive_read_open(reader_.get(), this, nullptr, feed, nullptr) != ARCHIVE_OK ||
        archive_filter_code(reader_.get(), 0) == ARCHIVE_FILTER_NONE) {
      fail();
    }
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(reader_.get(), &entry);
    is_empty_ = status == ARCHIVE_EOF;
    if (status != ARCHIVE_OK && !is_empty_) fail();
  }

  std::size_t read(std::span<char> buffer) override {
    if (is_empty_) return 0;
    const la_ssize_t size = archive_read_data(reader_.get(), buffer.data(), buffer.size());
    if (size < 0 || failure_) fail();
    return static_cast<std::size_t>(size);
  }

  [[nodiscard]] bool would_wait() const override { return packed_.would_wait(); }

 private:
  /// An exception must not pass through libarchive, which is C.
  static la_ssize_t feed(archive* /*reader*/, void* self, const void** bytes) {
    auto& source = *static_cast<ArchiveSource*>(self);
    try {
      *bytes = source.block_.data();
      return static_cast<la_ssize_t>(source.packed_.read(source.block_));
    } catch (...) {
      source.failure_ = std::current_exception();
      return ARCHIVE_FATAL;
    }
  }

  [[noreturn]] void fail() const {
    if (failure_) std::rethrow_exception(failure_);
    throw_damaged_data(packed_, format_);
  }

  Input packed_;
  std::string format_;
  std::string block_ = std::string(std::size_t{128} << 10, '\0');
  std::exception_ptr failure_;
  bool is_empty_ = false;
  std::unique_ptr<archive, decltype(&archive_read_free)> reader_{archive_read_new(),
                                                                 archive_read_free};
};

struct Signature {
  std::string_view format;
  std::string_view bytes;  ///< '?' stands for any byte.
};

constexpr std::array<Signature, 6> kSignatures{{
    {"gzip", "\x1f\x8b"},
    {"xz", "\xfd\x37zXZ"},
    {"zstd", "\x28\xb5\x2f\xfd"},
    {"zstd", "P*M\x18"},  // pzstd begins with a frame to be skipped.
    {"bzip2", "BZh?1AY&SY"},
    {"bzip2", "BZh?\x17rE8P\x90"},  // It holds nothing.
}};

/// Looks no further than it must, or someone who types a short line would get no answer.
bool starts_with(Input& input, std::string_view signature) {
  for (std::size_t at = 0; at < signature.size(); ++at) {
    const std::string_view start = input.peek(at + 1);
    if (start.size() <= at || (signature[at] != '?' && signature[at] != start[at])) return false;
  }
  return true;
}

}  // namespace

Input unpack(Input input) {
  for (const auto& [format, bytes] : kSignatures) {
    if (!starts_with(input, bytes)) continue;
    const std::string name = input.name();
    const std::string origin = input.origin();
    if (format == "gzip") return {std::make_unique<GzipSource>(std::move(input)), name, origin};
    return {std::make_unique<ArchiveSource>(std::move(input), format), name, origin};
  }
  return input;
}

}  // namespace accrue::io
