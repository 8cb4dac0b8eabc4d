#include "count/storage/saved_index.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <ostream>

#include "accrue/error.hpp"
#include "count/storage/whole_input.hpp"
#include "runtime/checkpoint.hpp"

namespace accrue::count {
namespace {

// Like PNG's, this signature is not text and shows a transfer that changed the newlines.
constexpr std::string_view kSignature = "\211accrue index\r\n\032";
constexpr std::uint32_t kVersion = 1;
constexpr std::uint64_t kMostSections = 64;

struct Header {
  std::array<char, kSignature.size()> signature;
  std::uint32_t version;
  Content content;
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
  return BlockChecker::blocks_in(header.body_size) * sizeof(std::uint64_t);
}

/// Writes the body of a file, and then the checksums of its blocks.
class SealingWriter {
 public:
  SealingWriter(std::ostream& out, std::uint64_t body_size, const Execution& execution)
      : out_(out), body_size_(body_size), execution_(execution) {}

  void write(const Section& section) {
    for (std::uint64_t done = 0; done < section.size();) {
      const std::uint64_t size = std::min(section.size() - done, kPieceBytes - pending_.size());
      pending_ += bytes_of(section.read<char>(done, size));
      done += size;
      if (pending_.size() == kPieceBytes) send_pending();
    }
    pending_.resize(padded(pending_.size()));
  }

  void finish() {
    send_pending();
    out_ << bytes_of<std::uint64_t>(checksums_);
  }

 private:
  static constexpr std::size_t kBlockBytes = BlockChecker::kBlockBytes;
  static constexpr std::size_t kPieceBytes = 128 * kBlockBytes;

  void send_pending() {
    runtime::checkpoint(execution_, {"bytes saved", checksums_.size() * kBlockBytes, body_size_});
    for (std::size_t offset = 0; offset < pending_.size(); offset += kBlockBytes) {
      const auto block = std::string_view(pending_).substr(offset, kBlockBytes);
      checksums_.push_back(BlockChecker::checksum(block, checksums_.size()));
    }
    out_ << pending_;
    pending_.clear();
  }

  std::ostream& out_;
  std::uint64_t body_size_;
  const Execution& execution_;
  std::string pending_;
  std::vector<std::uint64_t> checksums_;
};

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
      header.content < Content::kNumbers || header.content > Content::kGenome) {
    throw_damaged(name);
  }
  return header;
}

}  // namespace

std::uint64_t save_index(io::OutputFile& file, Content content,
                         const std::vector<Section>& sections, const Execution& execution) {
  Header header{{}, kVersion, content, 0, sections.size()};
  kSignature.copy(header.signature.data(), kSignature.size());
  header.body_size = padded(sizeof header + sections.size() * sizeof(Extent));
  std::vector<Extent> extents;
  for (const Section& section : sections) {
    extents.push_back({header.body_size, section.size()});
    header.body_size += padded(section.size());
  }
  std::string front(bytes_of<Header>({&header, 1}));
  front += bytes_of<Extent>(extents);

  SealingWriter writer(file.stream(), header.body_size, execution);
  writer.write(Section::of(front));
  for (const Section& section : sections) writer.write(section);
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

bool SavedIndex::is_of_genome(io::Input& input) {
  Header header{};
  input.peek(sizeof header).copy(reinterpret_cast<char*>(&header), sizeof header);
  return header.content == Content::kGenome;
}

SavedIndex::SavedIndex(io::Input input, const Execution& execution) : name_(input.name()) {
  struct Open {
    Section bytes;
    BlockChecker checker;
  };
  runtime::MemoryBudget budget(execution, "reading " + name_);
  const Section whole = map_or_read(input, budget, execution);
  const std::string_view file(whole.unchecked<char>(), whole.size());
  const Header header = read_header(file, name_);
  content_ = header.content;

  const std::string_view body = file.substr(0, header.body_size);
  const auto* checksums = whole.unchecked<std::uint64_t>() + body.size() / sizeof(std::uint64_t);
  const auto open = std::make_shared<const Open>(Open{whole, {name_, body, checksums}});
  const Section front(open, body, &open->checker);
  const auto table = front.read<char>(0, sizeof header + header.section_count * sizeof(Extent));
  for (std::size_t place = sizeof header; place < table.size(); place += sizeof(Extent)) {
    Extent extent{};
    std::memcpy(&extent, &table[place], sizeof extent);
    front.require(extent.offset % kLineBytes == 0 && extent.offset <= body.size() &&
                  extent.size <= body.size() - extent.offset);
    sections_.emplace_back(open, body.substr(extent.offset, extent.size), &open->checker);
  }
}

Section SavedIndex::next() {
  if (next_ == sections_.size()) throw_damaged(name_);
  return sections_[next_++];
}

void SavedIndex::refuse_content(std::string_view advice) const {
  constexpr std::array kNames{"32-bit numbers", "bytes", "chars", "words", "a FASTA file"};
  throw InputError(fmt::format("{}: this is an index of {}; {}", name_,
                               kNames.at(static_cast<std::size_t>(content_) - 1), advice));
}

}  // namespace accrue::count
