#include "count/signal/bigwig_writer.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <ostream>
#include <ranges>
#include <utility>

#include "accrue/error.hpp"
#include "count/signal/bigwig_file.hpp"
#include "count/signal/bigwig_reader.hpp"
#include "io/files/job_files.hpp"
#include "runtime/float_mode.hpp"

namespace accrue::count {
namespace {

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
      Stretch in_block{};
      Stretch record{};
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
