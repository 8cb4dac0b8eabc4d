// The signal in bins along each of many regions, as deepTools' computeMatrix gives it.
//
// A row runs along its region's strand, so that on "-" its bins come in reverse. The region is its
// whole span, whatever blocks it has, and may pass the end of its sequence. Of GTF and GFF, only
// the records of the type "transcript" count, unless `Intervals::feature` names another. A base
// that is NaN or infinite counts as having no value.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/count/tables.hpp"

namespace accrue::count {

enum class ReferencePoint { kStart, kEnd, kCenter };
/// As deepTools names them, in that order.
inline constexpr std::array<std::string_view, 3> kReferencePointNames{"TSS", "TES", "center"};

/// The deviation divides by n, as in deepTools. Only the median costs more for a longer bin.
enum class BinStatistic { kMean, kMedian, kMin, kMax, kStd, kSum };
inline constexpr std::array<std::string_view, 6> kBinStatisticNames{"mean", "median", "min",
                                                                    "max",  "std",    "sum"};

/// How a region is cut into bins. All the lengths are in bases.
struct Bins {
  /// Throws InputError if there are none, or `size` does not divide the three lengths; and
  /// LimitError for over 2^24 bins or 2^40 bases.
  [[nodiscard]] std::size_t count() const;

  /// The flanks upstream and downstream.
  std::uint64_t before = 0;
  std::uint64_t after = 0;
  /// The length to which each region is scaled, between its flanks. One that is shorter than `size`
  /// then has no values. With 0, the flanks meet at `point` instead.
  std::uint64_t body = 0;
  ReferencePoint point = ReferencePoint::kStart;
  std::uint64_t size = 10;
  BinStatistic statistic = BinStatistic::kMean;
  /// A base with no value counts as 0. Otherwise it is left out, and a bin of such bases is NaN.
  bool missing_as_zero = false;
};

/// Each interval has the bins of each track in turn, which are NaN where `skip_bad` has passed over
/// it. It costs what `Track::signal` does for as many regions as there are bins. Throws as
/// `tabulate_signal` and `Bins::count` do.
[[nodiscard]] Tabulated<double> tabulate_matrix(std::span<const Track> tracks,
                                                const Intervals& intervals, const Bins& bins,
                                                const Execution& execution = {});

struct MatrixOptions {
  Bins bins{};
  /// A row that has nothing but 0 and NaN is left out.
  bool skip_zeros = false;
  /// One for each track. By default it is the name of its file, without the extension.
  std::vector<std::string> labels{};
  /// If not empty, a file for the bare table of numbers, as that of computeMatrix's
  /// outFileNameMatrix.
  std::filesystem::path table{};
  /// If not empty, an SVG file for the mean profile and the heat map of each track.
  std::filesystem::path plot{};
};

/// Writes the file that plotHeatmap and plotProfile read, which is gzip whatever it is called. Each
/// of `groups` is a group of rows, or several if its file has deepTools' marks for them. An
/// interval that is empty, starts past the end or is passed over by `skip_bad` gets a warning and
/// no row. The rows wait in TMPDIR, so memory does not grow with their number, and no file appears
/// unless it is whole. Throws as `tabulate_matrix` does, IoError, and InputError if no row is left.
void write_matrix(std::span<const Track> tracks, std::span<const Intervals> groups,
                  const std::filesystem::path& path, const MatrixOptions& options,
                  const Execution& execution = {});

}  // namespace accrue::count
