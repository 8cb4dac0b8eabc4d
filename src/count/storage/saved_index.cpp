#include "count/storage/saved_index.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <ostream>
#include <utility>

#include "accrue/error.hpp"
#include "count/storage/binary_file.hpp"
#include "platform/mapped_file.hpp"

namespace accrue::count {
namespace {

// Like PNG's, this signature is not text and shows a transfer that changed the newlines.
constexpr std::string_view kSignature = "\211accrue index\r\n\032";
constexpr std::uint32_t kVersion = 1;
constexpr std::uint64_t kMostSections = 64;

struct Header {
  std::array<char, kSignature.size()> signature;
  std::uint32_t version;
  IndexContent content;
  std::uint64_t body_size;
  std::uint64_t section_count;
};

struct Extent {
  std::uint64_t offset;
  std::uint64_t size;
};

static_assert(sizeof(Header) == 40 && sizeof(Extent) == 16);

template <class T>
std::string_view bytes_of(std::span<const T> values) {
  return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

std::uint64_t padded(std::uint64_t bytes) {
  return (bytes + kLineBytes - 1) / kLineBytes * kLineBytes;
}

std::uint64_t checksum_bytes(const Header& header) {
  return SavedBody::blocks_in(header.body_size) * sizeof(std::uint64_t);
}

/// Writes the body of a file, and then the checksums of its blocks.
class ChecksummingWriter {
 public:
  ChecksummingWriter(std::ostream& out, std::uint64_t body_size, const runtime::Job& job)
      : out_(out), body_size_(body_size), job_(job) {
    checksums_.reserve(SavedBody::blocks_in(body_size));
  }

  void write(const SectionToSave& section) {
    std::uint64_t done = 0;
    section.send([&](std::string_view bytes) {
      done += bytes.size();
      while (!bytes.empty()) {
        const std::string_view piece = bytes.substr(0, kPieceBytes - pending_.size());
        pending_ += piece;
        bytes.remove_prefix(piece.size());
        if (pending_.size() == kPieceBytes) send_pending();
      }
    });
    if (done != section.size) throw InputError("the source changed while its index was saved");
    pending_.resize(padded(pending_.size()));
  }

  void finish() {
    send_pending();
    out_ << bytes_of<std::uint64_t>(checksums_);
  }

 private:
  static constexpr std::size_t kBlockBytes = SavedBody::kBlockBytes;
  static constexpr std::size_t kPieceBytes = 128 * kBlockBytes;

  void send_pending() {
    job_.report({"bytes saved", checksums_.size() * kBlockBytes, body_size_});
    for (std::size_t offset = 0; offset < pending_.size(); offset += kBlockBytes) {
      const auto block = std::string_view(pending_).substr(offset, kBlockBytes);
      checksums_.push_back(block_checksum(block, checksums_.size()));
    }
    out_ << pending_;
    pending_.clear();
  }

  std::ostream& out_;
  std::uint64_t body_size_;
  const runtime::Job& job_;
  std::string pending_;
  std::vector<std::uint64_t> checksums_;
};

[[noreturn]] void throw_damaged(const std::string& name) {
  throw InputError(name + ": this index is damaged; build it again");
}

Header read_header(std::string_view file, const std::string& name) {
  const auto refuse = [&](std::string_view why) {
    throw InputError(name + ": " + std::string(why));
  };
  if (!kSignature.starts_with(file.substr(0, kSignature.size()))) {
    refuse("this is not a saved index, or its start is damaged");
  }
  Header header{};
  if (file.size() < sizeof header) refuse("this index is truncated");
  std::memcpy(&header, file.data(), sizeof header);
  if (header.version > kVersion) {
    refuse(
        fmt::format("this index has format version {}, and needs a newer accrue (this one "
                    "reads up to version {})",
                    header.version, kVersion));
  }
  if (header.body_size > file.size() || checksum_bytes(header) > file.size() - header.body_size) {
    refuse("this index is truncated, or its header is damaged");
  }
  if (header.version == 0 || header.body_size + checksum_bytes(header) != file.size() ||
      header.body_size % kLineBytes != 0 || header.section_count > kMostSections ||
      header.content < IndexContent::kNumbers || header.content > IndexContent::kTrack) {
    throw_damaged(name);
  }
  return header;
}

class ChecksummedBody final : public SavedBody {
 public:
  /// The mapping of a plain file, or else a copy in memory.
  struct File {
    std::unique_ptr<platform::MappedFile> mapped;
    Section copy;
  };

  ChecksummedBody(std::string name, File file, std::string_view body)
      : SavedBody(body),
        name_(std::move(name)),
        file_(std::move(file)),
        checksums_(reinterpret_cast<const std::uint64_t*>(body.data() + body.size())) {}

  void require_unchanged() const override {
    if (!file_.mapped || !file_.mapped->has_changed()) return;
    throw InputError(name_ + ": this index was cut short or overwritten while it was in use");
  }

  [[noreturn]] void fail() const override {
    require_unchanged();
    throw_damaged(name_);
  }

 private:
  [[nodiscard]] bool is_intact(std::string_view block, std::size_t number) const override {
    return block_checksum(block, number) == checksums_[number];
  }

  std::string name_;
  File file_;
  const std::uint64_t* checksums_;
};

}  // namespace

std::uint64_t block_checksum(std::string_view block, std::uint64_t number) {
  // Adding the number tells a block that is whole, but in the wrong place.
  return XXH3_64bits(block.data(), block.size()) + number;
}

SectionToSave::SectionToSave(const Section& whole)
    : size(whole.size()), send([whole](const Sink& sink) {
        constexpr std::uint64_t kStep = 1 << 20;
        for (std::uint64_t done = 0; done < whole.size(); done += kStep) {
          sink(bytes_of(whole.read<char>(done, std::min(whole.size() - done, kStep))));
        }
        whole.require_unchanged();
      }) {}

std::uint64_t save_index(io::OutputFile& file, IndexContent content,
                         const std::vector<SectionToSave>& sections, const runtime::Job& job) {
  Header header{{}, kVersion, content, 0, sections.size()};
  kSignature.copy(header.signature.data(), kSignature.size());
  header.body_size = padded(sizeof header + sections.size() * sizeof(Extent));
  std::vector<Extent> extents;
  for (const SectionToSave& section : sections) {
    extents.push_back({header.body_size, section.size});
    header.body_size += padded(section.size);
  }
  std::string front(bytes_of<Header>({&header, 1}));
  front += bytes_of<Extent>(extents);

  ChecksummingWriter writer(file.stream(), header.body_size, job);
  writer.write(Section::of(front));
  for (const SectionToSave& section : sections) writer.write(section);
  writer.finish();
  file.commit();
  return header.body_size + checksum_bytes(header);
}

bool SavedIndex::is_in(io::Input& input) {
  const std::string_view start = input.peek(kSignature.size());
  constexpr std::size_t kHalf = kSignature.size() / 2;
  return input.name().ends_with(".acx") || start.starts_with(kSignature.substr(0, kHalf)) ||
         (start.size() == kSignature.size() && start.ends_with(kSignature.substr(kHalf)));
}

SavedIndex::SavedIndex(io::Input input, runtime::Job& job)
    : name_(input.name()), origin_(input.origin()) {
  ChecksummedBody::File file;
  if (input.plain_size().value_or(0) > 0 && input.file() != nullptr) {
    file.mapped = std::make_unique<platform::MappedFile>(*input.file());
  } else {
    file.copy = Section::of(read_whole(input, job));
  }
  const std::string_view bytes =
      file.mapped ? file.mapped->bytes()
                  : std::string_view(file.copy.unchecked<char>(), file.copy.size());
  const Header header = read_header(bytes, name_);
  content_ = header.content;
  const std::string_view body = bytes.substr(0, header.body_size);
  body_ = std::make_shared<const ChecksummedBody>(name_, std::move(file), body);

  const Section front(body_, body, body_.get());
  const auto table = front.read<char>(0, sizeof header + header.section_count * sizeof(Extent));
  for (std::size_t place = sizeof header; place < table.size(); place += sizeof(Extent)) {
    Extent extent{};
    std::memcpy(&extent, &table[place], sizeof extent);
    front.require(extent.offset % kLineBytes == 0 && extent.offset <= body.size() &&
                  extent.size <= body.size() - extent.offset);
    sections_.emplace_back(body_, body.substr(extent.offset, extent.size), body_.get());
  }
}

Section SavedIndex::next() {
  if (next_ == sections_.size()) refuse_as_damaged();
  return sections_[next_++];
}

void SavedIndex::refuse_as_damaged() const {
  body_->require_unchanged();
  throw_damaged(name_);
}

void SavedIndex::refuse_content(std::string_view why, Cause cause) const {
  constexpr std::array kNames{"32-bit numbers", "bytes",        "chars",
                              "words",          "a FASTA file", "a track"};
  throw InputError(fmt::format("{}: this is an index of {}{}", name_,
                               kNames.at(static_cast<std::size_t>(content_) - 1), why),
                   cause);
}

}  // namespace accrue::count
