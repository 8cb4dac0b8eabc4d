#include "io/files/output_file.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <exception>
#include <new>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "platform/new_file.hpp"
#include "runtime/wording.hpp"

namespace accrue::io {
namespace {

constexpr std::size_t kBufferSize = std::size_t{64} << 10;

/// Whoever meets a file with one of these extensions expects a certain format.
constexpr std::string_view kPromisingExtensions =
    " .7z .acx .bam .bb .bdg .bed .bedgraph .bg .bgz .bigbed .bigwig .bmp .br .bw .bz2 .cells .cram"
    " .csv .2bit .docx .eps .fa .fai .fasta .fastq .feather .fna .gff .gff3 .gif .gtf .gz .h5 .htm"
    " .html .jpeg .jpg .json .lif .life .lz .lz4 .lzma .mc .mp4 .npy .npz .parquet .pdf .png .rar"
    " .rle .sam .svg .svgz .tar .tgz .tif .tiff .tsv .vcf .webp .wig .xls .xlsx .xml .xz .zip .zst"
    " .zstd ";

struct Compression {
  std::string_view extension;
  int (*add_filter)(archive*);
  const char* options;
};

// Without a time stamp, the same results are the same bytes.
constexpr std::array<Compression, 4> kCompressions{{
    {".gz", archive_write_add_filter_gzip, "!timestamp"},
    {".xz", archive_write_add_filter_xz, ""},
    {".zst", archive_write_add_filter_zstd, ""},
    {".bz2", archive_write_add_filter_bzip2, ""},
}};

const Compression* compression_named(const std::filesystem::path& path) {
  const std::string extension = to_lower(path.extension().string());
  const auto* found = std::ranges::find(kCompressions, extension, &Compression::extension);
  return found != kCompressions.end() ? found : nullptr;
}

/// Compresses bytes on their way to a platform::NewFile, which must outlive it.
class Compressor {
 public:
  Compressor(const Compression& compression, platform::NewFile& destination)
      : destination_(destination) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    if (!writer_ || !entry) throw std::bad_alloc();
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    require(compression.add_filter(writer_.get()) == ARCHIVE_OK &&
            archive_write_set_options(writer_.get(), compression.options) == ARCHIVE_OK &&
            archive_write_set_format_raw(writer_.get()) == ARCHIVE_OK &&
            archive_write_set_bytes_per_block(writer_.get(), 0) == ARCHIVE_OK &&
            archive_write_open(writer_.get(), this, nullptr, deliver, nullptr) == ARCHIVE_OK &&
            archive_write_header(writer_.get(), entry.get()) == ARCHIVE_OK);
  }
  Compressor(const Compressor&) = delete;
  Compressor& operator=(const Compressor&) = delete;
  /// Output that is abandoned must not get the ending that makes it look whole.
  ~Compressor() { is_abandoned_ = true; }

  void write(std::string_view bytes) {
    require(archive_write_data(writer_.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
  }
  void finish() { require(archive_write_close(writer_.get()) == ARCHIVE_OK); }

 private:
  /// An exception must not pass through libarchive, which is C.
  static la_ssize_t deliver(archive* /*writer*/, void* self, const void* bytes, std::size_t size) {
    auto& compressor = *static_cast<Compressor*>(self);
    try {
      if (!compressor.is_abandoned_ && !compressor.failure_) {
        compressor.destination_.write({static_cast<const char*>(bytes), size});
      }
    } catch (...) {
      compressor.failure_ = std::current_exception();
    }
    return static_cast<la_ssize_t>(size);
  }

  void require(bool has_worked) const {
    if (failure_) std::rethrow_exception(failure_);
    if (has_worked) return;
    const char* reason = archive_error_string(writer_.get());
    throw Error(fmt::format("cannot compress: {}", reason != nullptr ? reason : "out of memory"));
  }

  platform::NewFile& destination_;
  std::exception_ptr failure_;
  bool is_abandoned_ = false;
  std::unique_ptr<archive, decltype(&archive_write_free)> writer_{archive_write_new(),
                                                                  archive_write_free};
};

}  // namespace

std::string_view format_named(const std::filesystem::path& path, const Formats& formats) {
  const std::filesystem::path plain = compression_named(path) != nullptr ? path.stem() : path;
  const std::string extension = to_lower(plain.extension().string());
  if (extension.empty()) return formats.front();
  const bool is_promising = kPromisingExtensions.find(' ' + extension + ' ') != std::string::npos;
  Formats offered;
  for (const std::string_view format : formats) {
    if (format == extension || (format == "*" && !is_promising)) return format;
    if (format != "*") offered.push_back(format);
  }
  if (offered.empty()) offered.emplace_back(".txt");
  const std::string others = fmt::to_string(fmt::join(offered.begin(), offered.end() - 1, ", "));
  throw BadOutputName(fmt::format("this output cannot be written as {}; end {} in {}{}{}",
                                  runtime::printable(extension), runtime::quoted(path.string()),
                                  others, others.empty() ? "" : " or ", offered.back()));
}

class OutputFile::Writer : public std::streambuf {
 public:
  Writer(const std::filesystem::path& path, const Compression* compression) : destination_(path) {
    setp(buffer_.data(), buffer_.data() + buffer_.size());
    if (compression != nullptr) compressor_.emplace(*compression, destination_);
  }

  void commit() {
    send_buffer();
    if (compressor_) compressor_->finish();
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
  void send_buffer() {
    const std::string_view pending(pbase(), pptr());
    setp(pbase(), epptr());
    send(pending);
  }

  void send(std::string_view bytes) {
    compressor_ ? compressor_->write(bytes) : destination_.write(bytes);
  }

  platform::NewFile destination_;
  std::optional<Compressor> compressor_;
  std::vector<char> buffer_ = std::vector<char>(kBufferSize);
};

OutputFile::OutputFile(const std::filesystem::path& path, const Formats& formats,
                       const Execution& execution, const std::filesystem::path& may_replace)
    : claim_(std::in_place, path, execution, may_replace),
      format_(format_named(path, formats)),
      writer_(std::make_unique<Writer>(path, compression_named(path))),
      stream_(writer_.get()) {
  stream_.exceptions(std::ios::badbit);  // Lets the writer's IoError through.
}

OutputFile::OutputFile(const std::filesystem::path& path)
    : writer_(std::make_unique<Writer>(path, nullptr)), stream_(writer_.get()) {
  stream_.exceptions(std::ios::badbit);
}

OutputFile::~OutputFile() = default;

void OutputFile::commit() { writer_->commit(); }

}  // namespace accrue::io
