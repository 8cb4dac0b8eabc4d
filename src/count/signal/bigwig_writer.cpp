#include "count/signal/bigwig_writer.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <functional>
#include <limits>
#include <new>
#include <numeric>
#include <ostream>

#include "accrue/error.hpp"
#include "count/signal/bigwig_reader.hpp"
#include "io/files/scratch_file.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

using U32 = std::uint32_t;
using U64 = std::uint64_t;

constexpr std::size_t kRowsPerSection = 1024;
constexpr std::size_t kFanout = 256;
constexpr std::size_t kMostZooms = 10;

/// The numbers, each as wide as its type, lowest byte first.
template <class... Number>
std::string bytes_of(Number... numbers) {
  std::string bytes;
  (bytes.append(reinterpret_cast<const char*>(&numbers), sizeof numbers), ...);
  return bytes;
}

/// Of some bases, as the header and the zoom levels have it.
struct Summary {
  void add(double value, U64 count) {
    bases += count;
    least = std::min(least, value);
    most = std::max(most, value);
    sum += value * static_cast<double>(count);
    squares += value * value * static_cast<double>(count);
  }

  U64 bases = 0;
  double least = HUGE_VAL;
  double most = -HUGE_VAL;
  double sum = 0;
  double squares = 0;
};

float clamped_to_float(double value) {
  constexpr double kMost = std::numeric_limits<float>::max();
  return static_cast<float>(std::clamp(value, -kMost, kMost));
}

class BigWigWriter {
 public:
  BigWigWriter(const TrackData& track, runtime::Job& job)
      : track_(track), job_(job), leaves_(job.budget()) {
    if (!compressor_) throw std::bad_alloc();
  }

  const io::ScratchFile& make() {
    constexpr std::size_t kHeaderBytes = 64;
    constexpr std::size_t kSummaryOffset = kHeaderBytes + 24 * kMostZooms;
    file_.append(std::string(kSummaryOffset + 40, '\0'));
    const U64 names_offset = append_names();
    const U64 data_offset = file_.append(bytes_of(U64{0}));
    for (std::size_t sequence = 0; sequence < track_.sequences.size(); ++sequence)
      append_rows(sequence);
    file_.overwrite(data_offset, bytes_of(U64{leaves_.size()}));
    const U64 index_offset = append_index();

    // A zoom level is worth having if it has far fewer records than the last.
    std::uint16_t zooms = 0;
    U64 records = rows_;
    for (U64 width = 16 * (total_.bases / std::max<U64>(rows_, 1));
         zooms < kMostZooms && records > track_.sequences.size() && width <= UINT32_MAX;
         width *= 4) {
      const U64 offset = file_.append(bytes_of(U32{0}));
      records = append_zoom(width);
      file_.overwrite(offset, bytes_of(static_cast<U32>(records)));
      file_.overwrite(kHeaderBytes + 24 * std::size_t{zooms++},
                      bytes_of(static_cast<U32>(width), U32{0}, offset, append_index()));
    }
    file_.append(bytes_of(kBigWigSignature));
    file_.overwrite(0, bytes_of(kBigWigSignature, std::uint16_t{4}, zooms, names_offset,
                                data_offset, index_offset, U32{0}, U64{0}, U64{kSummaryOffset},
                                static_cast<U32>(32 * kRowsPerSection), U64{0}));
    if (rows_ > 0)
      file_.overwrite(kSummaryOffset, bytes_of(total_.bases, total_.least, total_.most, total_.sum,
                                               total_.squares));
    return file_;
  }

 private:
  struct Leaf {
    U32 sequence;
    U32 begin;
    U32 end;
    U64 offset;
    U64 size;
  };

  /// Root first. `key(first, last)` starts the entry for those leaves, and `value` ends a leaf's.
  void append_tree(std::size_t leaves,
                   const std::function<std::string(std::size_t, std::size_t)>& key,
                   const std::function<std::string(std::size_t)>& value) {
    std::size_t each = 1;
    while (each * kFanout < leaves) each *= kFanout;
    const std::function<void(std::size_t, std::size_t)> append_node = [&](std::size_t first,
                                                                          std::size_t under_entry) {
      const std::size_t last = std::min(first + under_entry * kFanout, leaves);
      const auto entries =
          static_cast<std::uint16_t>((last - first + under_entry - 1) / under_entry);
      std::string node = bytes_of(static_cast<std::uint16_t>(under_entry == 1 ? 1 : 0), entries);
      std::vector<U64> links;
      for (std::size_t at = first; at < last; at += under_entry) {
        node += key(at, std::min(at + under_entry, last) - 1);
        links.push_back(file_.size() + node.size());
        node += under_entry == 1 ? value(at) : bytes_of(U64{0});
      }
      file_.append(node);
      for (std::size_t child = 0; under_entry > 1 && child < links.size(); ++child) {
        file_.overwrite(links[child], bytes_of(U64{file_.size()}));
        append_node(first + child * under_entry, under_entry / kFanout);
      }
    };
    append_node(0, each);
  }

  U64 append_names() {
    const std::vector<SequenceSize> sizes = sizes_of(track_);
    std::size_t longest = 1;
    for (const auto& [name, length] : sizes) {
      if (length > UINT32_MAX)
        throw LimitError("bigWig has no room for " + runtime::quoted(name) +
                         ", of 2^32 bases or more");
      longest = std::max(longest, name.size());
    }
    std::vector<U32> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](U32 id) -> const std::string& { return sizes[id].name; });
    const U64 offset =
        file_.append(bytes_of(kNameTreeSignature, U32{kFanout}, static_cast<U32>(longest), U32{8},
                              U64{sizes.size()}, U64{0}));
    append_tree(
        sizes.size(),
        [&](std::size_t first, std::size_t) {
          return (sizes[order[first]].name + std::string(longest, '\0')).substr(0, longest);
        },
        [&](std::size_t at) {
          return bytes_of(order[at], static_cast<U32>(sizes[order[at]].length));
        });
    return offset;
  }

  /// Of the blocks since the last index.
  U64 append_index() {
    const std::span<const Leaf> leaves = leaves_.span();
    const auto bounds = [&](std::size_t first, std::size_t last) {
      return bytes_of(leaves[first].sequence, leaves[first].begin, leaves[last].sequence,
                      leaves[last].end);
    };
    const U64 offset =
        file_.append(bytes_of(kBlockTreeSignature, U32{kFanout}, U64{leaves.size()}));
    file_.append(leaves.empty() ? bytes_of(U64{0}, U64{0}) : bounds(0, leaves.size() - 1));
    file_.append(bytes_of(offset, U32{kRowsPerSection}, U32{0}));
    append_tree(leaves.size(), bounds,
                [&](std::size_t at) { return bytes_of(leaves[at].offset, leaves[at].size); });
    leaves_.shorten_to(0);
    return offset;
  }

  void append_block(std::size_t sequence, Stretch bases, std::string_view bytes) {
    std::string packed(libdeflate_zlib_compress_bound(compressor_.get(), bytes.size()), '\0');
    packed.resize(libdeflate_zlib_compress(compressor_.get(), bytes.data(), bytes.size(),
                                           packed.data(), packed.size()));
    leaves_.push_back({static_cast<U32>(sequence), static_cast<U32>(bases.begin),
                       static_cast<U32>(bases.end), file_.append(packed), packed.size()});
  }

  void append_rows(std::size_t sequence) {
    track_.for_each_block(sequence, job_, [&](std::span<const TrackItem> left) {
      while (!left.empty()) {
        const auto items = left.first(std::min(left.size(), kRowsPerSection));
        left = left.subspan(items.size());
        const Stretch bases{items.front().begin, items.back().end};
        std::string section = bytes_of(static_cast<U32>(sequence), static_cast<U32>(bases.begin),
                                       static_cast<U32>(bases.end), U64{0}, std::uint16_t{1},
                                       static_cast<std::uint16_t>(items.size()));
        for (const auto& [begin, end, value] : items) {
          if (std::isfinite(value) && std::abs(value) > std::numeric_limits<float>::max()) {
            throw LimitError("a value is too large for bigWig, which holds floats");
          }
          section +=
              bytes_of(static_cast<U32>(begin), static_cast<U32>(end), static_cast<float>(value));
          total_.add(static_cast<float>(value), end - begin);
        }
        rows_ += items.size();
        append_block(sequence, bases, section);
      }
    });
  }

  /// A record starts at a covered base, and is at most `width` long. Returns how many there are.
  U64 append_zoom(U64 width) {
    U64 records = 0;
    for (std::size_t sequence = 0; sequence < track_.sequences.size(); ++sequence) {
      std::string block;
      Stretch in_block{};
      Stretch record{};
      Summary summary;
      const auto end_record = [&](bool ends_block) {
        if (summary.bases > 0) {
          in_block = {block.empty() ? record.begin : in_block.begin, record.end};
          block += bytes_of(static_cast<U32>(sequence), static_cast<U32>(record.begin),
                            static_cast<U32>(record.end), static_cast<U32>(summary.bases),
                            clamped_to_float(summary.least), clamped_to_float(summary.most),
                            clamped_to_float(summary.sum), clamped_to_float(summary.squares));
          ++records;
          summary = {};
        }
        if (block.size() == 32 * kRowsPerSection || (ends_block && !block.empty())) {
          append_block(sequence, in_block, std::exchange(block, {}));
        }
      };
      track_.for_each_block(sequence, job_, [&](std::span<const TrackItem> items) {
        for (const TrackItem& item : items) {
          for (U64 begin = item.begin; begin < item.end; begin = record.end) {
            if (begin >= record.begin + width) end_record(false);
            if (summary.bases == 0) record.begin = begin;
            record.end = std::min(item.end, record.begin + width);
            summary.add(item.value, record.end - begin);
          }
        }
      });
      end_record(true);
    }
    return records;
  }

  const TrackData& track_;
  runtime::Job& job_;
  std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor_{
      libdeflate_alloc_compressor(6), libdeflate_free_compressor};
  /// The header points to parts that are made later, and a stream cannot go back.
  io::ScratchFile file_;
  GrowingArray<Leaf> leaves_;
  Summary total_;
  U64 rows_ = 0;
};

void send_bigwig(std::ostream& out, const TrackData& track, runtime::Job& job) {
  BigWigWriter writer(track, job);
  io::Input made = writer.make().as_input("the bigWig");
  std::string piece(std::size_t{1} << 16, '\0');
  while (const std::size_t size = made.read(piece)) {
    job.stop_if_cancelled();
    out << std::string_view(piece).substr(0, size);
  }
}

constexpr std::string_view kMakingBigWig = "making this bigWig";

}  // namespace

void write_bigwig(std::ostream& out, const Track& track, const Execution& execution) {
  runtime::Job job(execution, kMakingBigWig);
  send_bigwig(out, TrackData::of(track), job);
}

void write_bigwig(std::ostream& out, io::Input bedgraph, std::span<const SequenceSize> sizes,
                  const Execution& execution) {
  runtime::Job job(execution, kMakingBigWig);
  send_bigwig(out, TrackData::read(std::move(bedgraph), sizes, job), job);
}

}  // namespace accrue::count
