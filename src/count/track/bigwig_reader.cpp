#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>
#include <utility>

#include "count/track/bigwig.hpp"

namespace accrue::count {
namespace {

constexpr std::uint64_t kSectionHeaderBytes = 24;
constexpr std::uint64_t kLongestSection = kSectionHeaderBytes + 12 * std::uint64_t{UINT16_MAX};

/// Goes through one of the two trees. A node is a flag for leaves, a count, and so many entries.
class TreeWalk {
 public:
  TreeWalk(const BinaryFile& file, std::string_view what, std::uint64_t branch_bytes,
           std::uint64_t leaf_bytes)
      : file_(file), what_(what), entry_bytes_{branch_bytes, leaf_bytes} {}

  /// The walk then passes over the entries of an index that are wholly on other sequences.
  void keep_to(std::uint32_t sequence_id) { sequence_id_ = sequence_id; }

  /// `on_entry(fields, is_leaf)` returns the offset of a child that is to be visited, if any.
  void visit(std::uint64_t offset, const auto& on_entry, std::size_t depth = 0) {
    if (depth == 0) bytes_visited_ = 0;
    if (depth == path_.size()) fail(offset);
    Node& node = path_[depth];
    if (node.offset != offset) read(offset, node);
    bytes_visited_ += 4 + node.entries.size();
    if (bytes_visited_ > file_.size()) fail(offset);
    const bool is_leaf = node.is_leaf;
    const std::uint64_t entry_bytes = entry_bytes_[is_leaf ? 1 : 0];
    const std::string_view entries = node.entries;
    const bool is_swapped = file_.is_swapped();
    for (std::size_t at = 0; (at = next_kept(entries, at, entry_bytes)) < entries.size();
         at += entry_bytes) {
      Fields entry(entries.substr(at, entry_bytes), is_swapped);
      if (const auto child = on_entry(entry, is_leaf)) visit(*child, on_entry, depth + 1);
    }
  }

 private:
  struct Node {
    std::optional<std::uint64_t> offset;
    bool is_leaf = false;
    std::string entries;
  };

  [[nodiscard]] std::size_t next_kept(std::string_view entries, std::size_t at,
                                      std::size_t entry_bytes) const {
    for (const bool is_swapped = file_.is_swapped(); sequence_id_ && at < entries.size();
         at += entry_bytes) {
      Fields entry({&entries[at], entry_bytes}, is_swapped);
      const std::uint64_t first_id = entry.u32();
      entry.text(4);
      if (entry.u32() >= *sequence_id_ && first_id <= *sequence_id_) break;
    }
    return at;
  }

  void read(std::uint64_t offset, Node& node) const {
    node.offset.reset();
    Fields head = fields_at(file_, offset, 4, what_, node.entries);
    const std::uint8_t kind = head.take<std::uint8_t>();
    if (kind > 1) fail(offset);
    head.text(1);
    file_.read(offset + 4, head.u16() * entry_bytes_[kind], what_, node.entries);
    node.offset = offset;
    node.is_leaf = kind == 1;
  }

  [[noreturn]] void fail(std::uint64_t offset) const {
    file_.fail(offset, std::string(what_) + " is damaged");
  }

  const BinaryFile& file_;
  std::string_view what_;
  std::array<std::uint64_t, 2> entry_bytes_;
  std::optional<std::uint32_t> sequence_id_;
  std::uint64_t bytes_visited_ = 0;
  /// The last node at each depth, since the next sequence is mostly found under the same ones.
  std::array<Node, 65> path_;
};

class BigWig final : public TrackBlocks {
 public:
  BigWig(io::Input input, runtime::Job& job) : file_(std::move(input), kBigWigSignature, job) {
    std::string bytes;
    Fields header = fields_at(file_, 0, 64, "the header", bytes);
    header.u32();
    const std::uint64_t version = header.u16();
    const std::uint64_t zooms = header.u16();
    names_offset_ = header.u64();
    header.u64();
    tree_offset_ = header.u64();
    header.text(20);
    is_deflated_ = header.u32() > 0;
    // A file with no rows may have no index.
    if (tree_offset_ != 0 &&
        fields_at(file_, tree_offset_, 48, "the index", bytes).u32() != kBlockTreeSignature) {
      file_.fail(tree_offset_, "the index is damaged");
    }
    // Since version 4 the signature is repeated at the end, which shows that nothing is missing.
    // Some writers leave it out.
    if (version >= 4 &&
        fields_at(file_, file_.size() - 4, 4, "", bytes).u32() != kBigWigSignature) {
      require_whole_index(tree_offset_);
      for (Fields levels = fields_at(file_, 64, 24 * zooms, "the header", bytes);
           levels.left() > 0;) {
        levels.text(16);
        require_whole_index(levels.u64());
      }
    }
  }

  /// Reads the names, which must be done once before any block is asked for.
  [[nodiscard]] Reference read_sequences(runtime::MemoryBudget& budget);

  [[nodiscard]] std::unique_ptr<Reader> reader() const override {
    return std::make_unique<Inflater>(*this);
  }

  [[nodiscard]] std::uint64_t memory_size() const override {
    return file_.memory_size() + ids_.size() * sizeof(ids_[0]);
  }

 private:
  class Inflater final : public Reader {
   public:
    explicit Inflater(const BigWig& owner) : owner_(owner), file_(owner.file_) {
      if (!decompressor_) throw std::bad_alloc();
    }

    std::vector<Block> touching(std::size_t sequence, std::span<const BaseRange> wanted) override {
      std::vector<Block> found;
      const std::uint32_t id = owner_.ids_[sequence];
      const auto on_entry = [&](Fields& entry, bool is_leaf) -> std::optional<std::uint64_t> {
        const auto [first_id, begin, last_id, end] =
            std::array{entry.u32(), entry.u32(), entry.u32(), entry.u32()};
        if (!overlaps(wanted, {first_id == id ? begin : 0, last_id == id ? end : UINT64_MAX}))
          return std::nullopt;
        if (!is_leaf) return entry.u64();
        found.push_back({{begin, end}, entry.u64(), entry.u64()});
        return std::nullopt;
      };
      index_.keep_to(id);
      if (owner_.tree_offset_ != 0) index_.visit(owner_.tree_offset_ + 48, on_entry);
      std::ranges::stable_sort(found, {}, [](const Block& block) { return block.bases.begin; });
      // libBigWig may repeat a block's place for another that is empty, and put an end too late.
      const auto is_empty_repeat = [&](const Block& first, const Block& next) {
        return first.bases.begin == next.bases.begin && items(sequence, next).empty();
      };
      found.erase(std::unique(found.begin(), found.end(), is_empty_repeat), found.end());
      // Rows that truly overlap show when they are read.
      for (std::size_t at = 1; at < found.size(); ++at) {
        found[at - 1].bases.end = std::min(found[at - 1].bases.end, found[at].bases.begin);
      }
      return found;
    }

    std::span<const TrackItem> items(std::size_t sequence, const Block& block) override {
      Fields fields(section_of(block), file_.is_swapped());
      if (fields.left() < kSectionHeaderBytes) file_.fail(block.offset, "this block is damaged");
      const auto [id, start, last, step, span] =
          std::array{fields.u32(), fields.u32(), fields.u32(), fields.u32(), fields.u32()};
      const std::uint8_t kind = fields.take<std::uint8_t>();
      fields.text(1);
      items_.resize(fields.u16());
      if (id != owner_.ids_[sequence] || kind < kBedGraph || kind > kFixedStep ||
          fields.left() < items_.size() * 4 * (4 - kind)) {
        file_.fail(block.offset, "this block is damaged");
      }
      std::uint64_t free_from = block.bases.begin;
      for (std::size_t at = 0; at < items_.size(); ++at) {
        TrackItem& item = items_[at];
        item.begin = kind == kFixedStep ? start + at * step : fields.u32();
        item.end = kind == kBedGraph ? fields.u32() : item.begin + span;
        item.value = fields.take<float>();
        if (item.begin < std::exchange(free_from, item.end) || item.end < item.begin ||
            item.end > block.bases.end) {
          file_.fail(block.offset, "the rows of this block overlap, or lie outside it");
        }
      }
      return items_;
    }

   private:
    std::string_view section_of(const Block& block) {
      if (block.size > 2 * kLongestSection)
        file_.fail(block.offset, "this block is too long to be one");
      file_.read(block.offset, block.size, "a block", packed_);
      if (!owner_.is_deflated_) return packed_;
      std::size_t size = 0;
      if (libdeflate_zlib_decompress(decompressor_.get(), packed_.data(), packed_.size(),
                                     section_.get(), kLongestSection,
                                     &size) != LIBDEFLATE_SUCCESS) {
        file_.fail(block.offset, "this block is damaged");
      }
      return {section_.get(), size};
    }

    const BigWig& owner_;
    const BinaryFile& file_;
    std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor_{
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
    TreeWalk index_{file_, "the index", 24, 32};
    std::string packed_;
    /// Few blocks fill it, so it is not cleared.
    std::unique_ptr<char[]> section_ = std::make_unique_for_overwrite<char[]>(kLongestSection);
    std::vector<TrackItem> items_;
  };

  /// Throws InputError unless the file holds the last node of an index, and that node's blocks.
  void require_whole_index(std::uint64_t offset) const {
    if (offset == 0) return;
    TreeWalk walk(file_, "an index", 24, 32);
    std::size_t depth = 0;
    for (std::optional<std::uint64_t> node = offset + 48; node; ++depth) {
      const auto on_entry = [&](Fields& entry, bool is_leaf) -> std::optional<std::uint64_t> {
        entry.text(16);
        const std::uint64_t target = entry.u64();
        if (is_leaf) file_.require(target, entry.u64(), "a block");
        if (!is_leaf) node = std::max(node.value_or(0), target);
        return std::nullopt;
      };
      walk.visit(*std::exchange(node, std::nullopt), on_entry, depth);
    }
  }

  BinaryFile file_;
  std::uint64_t names_offset_ = 0;
  std::uint64_t tree_offset_ = 0;
  bool is_deflated_ = false;
  /// The file's own numbers of the sequences, rising.
  std::vector<std::uint32_t> ids_;
};

Reference BigWig::read_sequences(runtime::MemoryBudget& budget) {
  constexpr std::string_view kWhat = "the list of sequences";
  std::string bytes;
  Fields header = fields_at(file_, names_offset_, 32, kWhat, bytes);
  const auto [signature, fanout, key_bytes, value_bytes] =
      std::array{header.u32(), header.u32(), header.u32(), header.u32()};
  if (signature != kNameTreeSignature || value_bytes != 8)
    file_.fail(names_offset_, "the list of sequences is damaged");
  struct Listed {
    std::uint32_t id;
    std::uint32_t length;
    /// Each name ends in a NUL.
    std::uint64_t name_begin;
  };
  runtime::GrowingArray<Listed> listed(budget);
  runtime::GrowingArray<char> names(budget);
  const auto on_entry = [&, size = key_bytes](Fields& entry,
                                              bool is_leaf) -> std::optional<std::uint64_t> {
    const std::string_view key = entry.text(size);
    if (!is_leaf) return entry.u64();
    const std::uint64_t name_begin = names.size();
    names.append(key.substr(0, key.find('\0')));
    names.push_back('\0');
    listed.push_back({entry.take<std::uint32_t>(), entry.take<std::uint32_t>(), name_begin});
    return std::nullopt;
  };
  TreeWalk(file_, kWhat, key_bytes + 8, key_bytes + 8).visit(names_offset_ + 32, on_entry);
  std::ranges::sort(std::span(listed.data(), listed.size()), {}, &Listed::id);
  budget.acquire(listed.size() * sizeof(ids_[0]));
  ids_.reserve(listed.size());
  for (const Listed& each : listed.span()) {
    if (!ids_.empty() && ids_.back() == each.id)
      file_.fail(names_offset_, "two sequences have one number");
    ids_.push_back(each.id);
  }
  const auto size_at = [&](std::size_t at) {
    const Listed& each = listed.data()[at];
    return SizeView{names.data() + each.name_begin, each.length};
  };
  return reference_of(listed.size(), size_at, file_.name(), budget);
}

}  // namespace

TrackData open_bigwig(io::Input input, runtime::Job& job) {
  const auto file = std::make_shared<BigWig>(std::move(input), job);
  return {file->read_sequences(job.budget()), file};
}

}  // namespace accrue::count
