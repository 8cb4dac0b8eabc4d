#include "count/signal/bigwig_file.hpp"

#include <algorithm>
#include <functional>
#include <new>
#include <numeric>

#include "accrue/error.hpp"
#include "count/signal/bigwig_reader.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

constexpr std::uint32_t kFanout = 256;

/// Root first. `key(first, last)` starts the entry for those leaves, and `value` ends a leaf's.
void append_tree(io::ScratchFile& file, std::size_t leaves,
                 const std::function<std::string(std::size_t, std::size_t)>& key,
                 const std::function<std::string(std::size_t)>& value) {
  std::size_t each = 1;
  while (each * kFanout < leaves) each *= kFanout;
  const std::function<void(std::size_t, std::size_t)> append_node = [&](std::size_t first,
                                                                        std::size_t under_entry) {
    const std::size_t last = std::min(first + under_entry * kFanout, leaves);
    const auto entries = static_cast<std::uint16_t>((last - first + under_entry - 1) / under_entry);
    std::string node = record_of(static_cast<std::uint16_t>(under_entry == 1 ? 1 : 0), entries);
    std::vector<std::uint64_t> links;
    for (std::size_t at = first; at < last; at += under_entry) {
      node += key(at, std::min(at + under_entry, last) - 1);
      links.push_back(file.size() + node.size());
      node += under_entry == 1 ? value(at) : record_of(std::uint64_t{0});
    }
    file.append(node);
    for (std::size_t child = 0; under_entry > 1 && child < links.size(); ++child) {
      file.overwrite(links[child], record_of(std::uint64_t{file.size()}));
      append_node(first + child * under_entry, under_entry / kFanout);
    }
  };
  append_node(0, each);
}

}  // namespace

BigWigFile::BigWigFile(runtime::Job& job)
    : job_(job), leaves_(job.budget()), compressors_(job.workers().count()) {}

std::uint64_t BigWigFile::append_names(const Reference& reference) {
  const StringTable& names = reference.sequences.names();
  std::size_t longest = 1;
  for (std::size_t id = 0; id < names.size(); ++id) {
    if (reference.length(id) > UINT32_MAX)
      throw LimitError("bigWig has no room for " + runtime::quoted(names.at(id)) +
                       ", of 2^32 bases or more");
    longest = std::max(longest, names.at(id).size());
  }
  std::vector<std::uint32_t> order(names.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::uint32_t id) { return names.at(id); });
  const std::uint64_t offset =
      append(record_of(kNameTreeSignature, kFanout, static_cast<std::uint32_t>(longest),
                       std::uint32_t{8}, names.size(), std::uint64_t{0}));
  append_tree(
      *this, names.size(),
      [&](std::size_t first, std::size_t) {
        std::string key(names.at(order[first]));
        key.resize(longest);
        return key;
      },
      [&](std::size_t at) {
        return record_of(order[at], static_cast<std::uint32_t>(reference.length(order[at])));
      });
  names.require_unchanged();
  return offset;
}

void BigWigFile::add_block(std::size_t sequence, Stretch bases, std::string bytes) {
  constexpr std::size_t kMostWaiting = 64;
  leaves_.push_back({static_cast<std::uint32_t>(sequence), static_cast<std::uint32_t>(bases.begin),
                     static_cast<std::uint32_t>(bases.end)});
  waiting_.push_back(std::move(bytes));
  if (waiting_.size() == kMostWaiting) append_waiting();
}

void BigWigFile::append_waiting() {
  job_.workers().for_each(waiting_.size(), [&](std::size_t at, unsigned worker) {
    auto& compressor = compressors_[worker];
    if (!compressor) compressor.reset(libdeflate_alloc_compressor(6));
    if (!compressor) throw std::bad_alloc();
    std::string& bytes = waiting_[at];
    std::string packed(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), '\0');
    packed.resize(libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(),
                                           packed.data(), packed.size()));
    bytes = std::move(packed);
  });
  Leaf* leaf = leaves_.data() + leaves_.size() - waiting_.size();
  for (const std::string& packed : waiting_) {
    leaf->offset = append(packed);
    leaf++->size = packed.size();
  }
  waiting_.clear();
}

std::uint64_t BigWigFile::append_index() {
  append_waiting();
  const std::span<const Leaf> leaves = leaves_.span();
  const auto bounds = [&](std::size_t first, std::size_t last) {
    return record_of(leaves[first].sequence, leaves[first].begin, leaves[last].sequence,
                     leaves[last].end);
  };
  const std::uint64_t offset =
      append(record_of(kBlockTreeSignature, kFanout, std::uint64_t{leaves.size()}));
  append(leaves.empty() ? std::string(16, '\0') : bounds(0, leaves.size() - 1));
  append(record_of(offset, std::uint32_t{kRowsPerBlock}, std::uint32_t{0}));
  append_tree(*this, leaves.size(), bounds, [&](std::size_t at) {
    return record_of(leaves[at].offset, std::uint64_t{leaves[at].size});
  });
  leaves_.shorten_to(0);
  return offset;
}

}  // namespace accrue::count
