#include <libdeflate.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <new>
#include <numeric>
#include <ostream>
#include <ranges>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "accrue/error.hpp"
#include "count/track/bigwig.hpp"
#include "count/track/track_data.hpp"
#include "io/files/scratch_file.hpp"
#include "runtime/float_mode.hpp"
#include "runtime/growing_array.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

/// Appends the numbers, each as wide as its type, lowest byte first.
template <class... Number>
void append_record(std::string& bytes, Number... numbers) {
  (bytes.append(reinterpret_cast<const char*>(&numbers), sizeof numbers), ...);
}

template <class... Number>
[[nodiscard]] std::string record_of(Number... numbers) {
  std::string bytes;
  append_record(bytes, numbers...);
  return bytes;
}

/// A temporary file, since the header points to parts that are made later, and a stream cannot go
/// back. Each `append` returns the offset of what it adds. Every call may throw IoError.
class BigWigFile : public io::ScratchFile {
 public:
  static constexpr std::size_t kRowsPerBlock = 1024;

  explicit BigWigFile(runtime::Job& job);

  /// Throws LimitError for a sequence that is too long.
  std::uint64_t append_names(const Reference& reference);

  /// Nothing else may be appended from the first block until their index.
  void add_block(std::size_t sequence, BaseRange bases, std::string bytes);
  std::uint64_t append_index();

 private:
  struct Leaf {
    std::uint32_t sequence;
    std::uint32_t begin;
    std::uint32_t end;
    std::uint32_t size = 0;
  };
  struct FreeCompressor {
    void operator()(libdeflate_compressor* one) const { libdeflate_free_compressor(one); }
  };

  void append_waiting();

  runtime::Job& job_;
  runtime::GrowingArray<Leaf> leaves_;
  /// Of their blocks, which lie one after another and end the file.
  std::uint64_t block_bytes_ = 0;
  /// The blocks of the last leaves, which the threads compress together.
  std::vector<std::string> waiting_;
  /// Two for each thread, made when they are first needed. The first of them only wraps a block.
  std::vector<std::unique_ptr<libdeflate_compressor, FreeCompressor>> compressors_;
};

constexpr std::uint32_t kFanout = 256;

/// Root first. `key(first, last)` starts the entry for those leaves, and `value` ends each leaf's,
/// in order.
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

BigWigFile::BigWigFile(runtime::Job& job)
    : job_(job), leaves_(job.budget()), compressors_(2 * std::size_t{job.workers().count()}) {}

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

void BigWigFile::add_block(std::size_t sequence, BaseRange bases, std::string bytes) {
  constexpr std::size_t kMostWaiting = 64;
  leaves_.push_back({static_cast<std::uint32_t>(sequence), static_cast<std::uint32_t>(bases.begin),
                     static_cast<std::uint32_t>(bases.end)});
  waiting_.push_back(std::move(bytes));
  if (waiting_.size() == kMostWaiting) append_waiting();
}

void BigWigFile::append_waiting() {
  job_.workers().for_each(waiting_.size(), [&](std::size_t at, unsigned worker) {
    std::string& bytes = waiting_[at];
    // A contig's few rows would hardly shrink, and take as long as many.
    const bool is_short = bytes.size() <= 128;
    auto& compressor = compressors_[2 * std::size_t{worker} + (is_short ? 0 : 1)];
    if (!compressor) compressor.reset(libdeflate_alloc_compressor(is_short ? 0 : 6));
    if (!compressor) throw std::bad_alloc();
    std::string packed(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), '\0');
    packed.resize(libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(),
                                           packed.data(), packed.size()));
    bytes = std::move(packed);
  });
  Leaf* leaf = leaves_.data() + leaves_.size() - waiting_.size();
  std::string joined;
  for (const std::string& packed : waiting_) {
    joined += packed;
    leaf++->size = packed.size();
  }
  append(joined);
  block_bytes_ += joined.size();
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
  std::uint64_t next_block = offset - std::exchange(block_bytes_, 0);
  append_tree(*this, leaves.size(), bounds, [&](std::size_t at) {
    const std::uint64_t bytes = leaves[at].size;
    return record_of(std::exchange(next_block, next_block + bytes), bytes);
  });
  leaves_.shorten_to(0);
  return offset;
}

using U32 = std::uint32_t;
using U64 = std::uint64_t;

constexpr std::size_t kZoomBlockBytes = 32 * BigWigFile::kRowsPerBlock;
constexpr std::size_t kMostZooms = 10;

/// Of some bases, as the header and the zoom levels have it. It leaves out what is not finite, or
/// one such base would blank a browser's whole view.
struct Summary {
  void add(double value, U64 count) {
    if (!std::isfinite(value)) return;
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

constexpr auto is_finite = [](const TrackItem& item) { return std::isfinite(item.value); };

float clamped_to_float(double value) {
  constexpr double kMost = std::numeric_limits<float>::max();
  return static_cast<float>(std::clamp(value, -kMost, kMost));
}

/// Rows of one length and evenly spaced, as windows are, are stored without their places.
std::string section_of(std::size_t sequence, std::span<const TrackItem> items) {
  const TrackItem& first = items.front();
  const U64 span = first.end - first.begin;
  const U64 step = items.size() > 1 ? items[1].begin - first.begin : span;
  const auto breaks_step = [&](const TrackItem& one, const TrackItem& next) {
    return next.begin - one.begin != step || next.end - next.begin != span;
  };
  const bool is_fixed = std::ranges::adjacent_find(items, breaks_step) == items.end();
  std::string section = record_of(
      static_cast<U32>(sequence), static_cast<U32>(first.begin), static_cast<U32>(items.back().end),
      static_cast<U32>(is_fixed ? step : 0), static_cast<U32>(is_fixed ? span : 0),
      std::uint16_t{is_fixed ? kFixedStep : kBedGraph}, static_cast<std::uint16_t>(items.size()));
  for (const auto& [begin, end, value] : items) {
    if (std::isfinite(value) && std::abs(value) > std::numeric_limits<float>::max()) {
      throw LimitError("a value is too large for bigWig, which holds floats");
    }
    if (!is_fixed) append_record(section, static_cast<U32>(begin), static_cast<U32>(end));
    append_record(section, static_cast<float>(value));
  }
  return section;
}

class BigWigWriter {
 public:
  BigWigWriter(const TrackData& track, runtime::Job& job) : track_(track), job_(job), file_(job) {}

  const io::ScratchFile& make() {
    constexpr std::size_t kHeaderBytes = 64;
    constexpr std::size_t kSummaryOffset = kHeaderBytes + 24 * kMostZooms;
    file_.append(std::string(kSummaryOffset + 40, '\0'));
    const U64 names_offset = file_.append_names(track_);
    const U64 data_offset = file_.append(record_of(U64{0}));
    for (std::size_t sequence = 0; sequence < track_.sequences.size(); ++sequence)
      append_rows(sequence);
    file_.overwrite(data_offset, record_of(sections_));
    const U64 index_offset = file_.append_index();

    // A browser shows nothing of a long stretch without a zoom level, so any values get one. More
    // follow until each sequence that has values is a single record.
    std::uint16_t zooms = 0;
    const U64 usual_length = std::max<U64>(total_.bases / std::max<U64>(rows_, 1), 1);
    U64 records = total_.bases > 0 ? UINT64_MAX : 0;
    for (U64 width = std::min<U64>(16 * usual_length, INT32_MAX);
         zooms < kMostZooms && records > sequences_with_rows_ && width <= INT32_MAX; width *= 4) {
      const U64 offset = file_.append(record_of(U32{0}));
      records = append_zoom(width);
      file_.overwrite(offset, record_of(static_cast<U32>(records)));
      file_.overwrite(kHeaderBytes + 24 * std::size_t{zooms++},
                      record_of(static_cast<U32>(width), U32{0}, offset, file_.append_index()));
    }
    file_.append(record_of(kBigWigSignature));
    file_.overwrite(0, record_of(kBigWigSignature, std::uint16_t{4}, zooms, names_offset,
                                 data_offset, index_offset, U32{0}, U64{0}, U64{kSummaryOffset},
                                 U32{kZoomBlockBytes}, U64{0}));
    if (total_.bases > 0)
      file_.overwrite(kSummaryOffset, record_of(total_.bases, total_.least, total_.most, total_.sum,
                                                total_.squares));
    return file_;
  }

 private:
  void append_rows(std::size_t sequence) {
    const U64 rows_before = rows_;
    track_.for_each_block(sequence, job_, [&](std::span<const TrackItem> left) {
      while (!left.empty()) {
        const auto items = left.first(std::min(left.size(), BigWigFile::kRowsPerBlock));
        left = left.subspan(items.size());
        file_.add_block(sequence, {items.front().begin, items.back().end},
                        section_of(sequence, items));
        for (const auto& [begin, end, value] : items)
          total_.add(static_cast<float>(value), end - begin);
        rows_ += items.size();
        ++sections_;
      }
    });
    if (rows_ > rows_before) ++sequences_with_rows_;
  }

  /// A record starts at a covered base, and is at most `width` long. Returns how many there are.
  U64 append_zoom(U64 width) {
    U64 records = 0;
    for (std::size_t sequence = 0; sequence < track_.sequences.size(); ++sequence) {
      std::string block;
      BaseRange in_block{};
      BaseRange record{};
      Summary summary;
      const auto end_record = [&](bool ends_block) {
        if (summary.bases > 0) {
          in_block = {block.empty() ? record.begin : in_block.begin, record.end};
          append_record(block, static_cast<U32>(sequence), static_cast<U32>(record.begin),
                        static_cast<U32>(record.end), static_cast<U32>(summary.bases),
                        clamped_to_float(summary.least), clamped_to_float(summary.most),
                        clamped_to_float(summary.sum), clamped_to_float(summary.squares));
          ++records;
          summary = {};
        }
        if (block.size() == kZoomBlockBytes || (ends_block && !block.empty())) {
          file_.add_block(sequence, in_block, std::exchange(block, {}));
        }
      };
      track_.for_each_block(sequence, job_, [&](std::span<const TrackItem> items) {
        for (const TrackItem& item : items | std::views::filter(is_finite)) {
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
  BigWigFile file_;
  Summary total_;
  U64 rows_ = 0;
  U64 sections_ = 0;
  U64 sequences_with_rows_ = 0;
};

}  // namespace

void send_bigwig(std::ostream& out, const TrackData& track, runtime::Job& job) {
  const runtime::DefaultFloatMode float_mode;
  track.require_lengths("a bigWig needs");
  BigWigWriter writer(track, job);
  io::Input made = writer.make().as_input("the bigWig");
  std::string piece(std::size_t{1} << 16, '\0');
  while (const std::size_t size = made.read(piece)) {
    job.stop_if_cancelled();
    out << std::string_view(piece).substr(0, size);
  }
}

void write_bigwig(const Track& track, std::ostream& out, const Execution& execution) {
  runtime::Job job(execution, "making this bigWig");
  data_of(track).note_origins(job);
  send_bigwig(out, data_of(track), job);
}

}  // namespace accrue::count
