// libarchive reads gzip too, but never checks its CRC, and takes a cut bgzip file for a whole one.
#include <archive.h>

#include <exception>
#include <new>
#include <string>
#include <utility>

#include "io/files/unpack.hpp"

namespace accrue::io {
namespace {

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

}  // namespace

std::unique_ptr<Source> archive_source(Input packed, std::string_view format) {
  return std::make_unique<ArchiveSource>(std::move(packed), format);
}

}  // namespace accrue::io
