#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/count/genome.hpp"
#include "accrue/execution.hpp"

namespace accrue::count {

/// What can be asked of a track in a region. `Signal` defines them.
enum class Statistic { kLength, kCovered, kSum, kMean0, kMean, kMin, kMax, kStd };

/// As the headings of tables name them, in that order.
inline constexpr std::array<std::string_view, 8> kStatisticNames{
    "length", "covered", "sum", "mean0", "mean", "min", "max", "std"};

/// What a track has in a region.
struct Signal {
  std::uint64_t length = 0;
  /// The bases that have a value.
  std::uint64_t covered = 0;
  /// Of the value at each base: exact, and rounded once. A NaN or an infinity in a track affects
  /// only the regions that hold it.
  double sum = 0;
  /// Where `sum` is too large for a double, though the values are finite: the sum divided by
  /// 2^64, from which the means come. Otherwise 0.
  double scaled_sum = 0;
  /// These three are absent unless they were asked for. They are of the covered bases, if there are
  /// any, and are NaN if one of those is.
  std::optional<double> min{};
  std::optional<double> max{};
  /// The square root of the variance, which divides by `covered` - 1, and is exact and rounded
  /// once. Absent for fewer than two bases, and NaN if one is infinite.
  std::optional<double> deviation{};

  /// With 0 for a base that has no value. Absent for an empty region.
  [[nodiscard]] std::optional<double> mean0() const;
  /// Of the covered bases, if there are any.
  [[nodiscard]] std::optional<double> mean() const;

  friend bool operator==(const Signal&, const Signal&) = default;
};

struct SequenceSize {
  std::string name;
  std::uint64_t length = 0;
};

/// The sequences of a track and their lengths.
struct Sizes {
  std::vector<SequenceSize> sequences{};
  /// The file that they were read from, if any. No output of a track that has them may replace it.
  std::string origin{};
};

/// Reads a name and a length from each line, as in chrom.sizes or a `.fai`. Throws IoError, and
/// InputError "FILE:LINE: what is wrong".
[[nodiscard]] Sizes read_sizes(const std::filesystem::path& path, const Execution& execution = {});
/// O(sequences).
[[nodiscard]] Sizes sizes_of(const Genome& genome);

struct TrackOptions {
  /// The lengths that bedGraph and wiggle lack. They also add the sequences that have no values,
  /// and come first, in their order. On a track without lengths, a region may end anywhere.
  Sizes sizes{};
  /// The column of bedGraph that holds the values, counted from 1. With 0, the file decides.
  std::size_t value_column = 0;
};

/// Every base of a region has this value.
struct TrackRow {
  Region region;
  double value = 0;
};

/// A value for some of the bases of some sequences, such as coverage or conservation. It never
/// changes, so any number of threads may query it at once, and copies share its memory.
class Track {
 public:
  /// Opens a bigWig or a saved index, whose blocks are read when they are needed; or reads bedGraph
  /// or wiggle. That takes 64 bytes a row and keeps 24 or, if this is over half of the memory
  /// allowed, about 11 bytes a row of a temporary file in TMPDIR.
  ///
  /// Throws IoError, LimitError, and InputError naming the place of an overlap, an empty row, a
  /// second track on one sequence, a length that disagrees with the sizes, or damage.
  [[nodiscard]] static Track read(const std::filesystem::path& path,
                                  const TrackOptions& options = {},
                                  const Execution& execution = {});
  /// The same for several files. Those with the same sequences as the first share one list of them,
  /// which saves memory and time if there are very many.
  [[nodiscard]] static std::vector<Track> read_all(std::span<const std::filesystem::path> paths,
                                                   const TrackOptions& options = {},
                                                   const Execution& execution = {});
  /// As `read`, for the contents of a file.
  [[nodiscard]] static Track parse(std::string_view contents, const TrackOptions& options = {},
                                   const Execution& execution = {});
  /// The rows may be in any order, and number their sequences by `sizes`. Throws as `read` does.
  [[nodiscard]] static Track from_rows(const Sizes& sizes, std::span<const TrackRow> rows,
                                       const Execution& execution = {});

  /// Writes a file that appears whole or not at all, and that every later release will open. It
  /// takes 24 bytes a row, and each row is read twice.
  void save(const std::filesystem::path& path, const Execution& execution = {}) const;

  /// The file that this came from, as messages call it.
  [[nodiscard]] const std::string& source() const;
  /// In the order of their numbers. O(sequences).
  [[nodiscard]] std::vector<SequenceSize> sizes() const;
  /// False if the lengths are not known. The sizes then tell only where the values end.
  [[nodiscard]] bool has_lengths() const;
  /// The bytes of memory that its names and rows take, or the list of their blocks if they are in a
  /// file.
  [[nodiscard]] std::uint64_t memory_size() const;
  /// The sequence of that name, if there is one. O(1).
  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
  /// The same, or else the only one whose name differs as "chr1" does from "1", or "chrM" from
  /// "MT".
  [[nodiscard]] std::optional<std::size_t> match(std::string_view name) const;

  /// Sets answers[i] to the signal in regions[i]. Each block of about 1,024 rows that some region
  /// touches costs one step, and is read once if a region ends in it, or it is in a bigWig or a
  /// temporary file. So ask in batches. Throws InputError if the sizes differ, a region is not
  /// inside a sequence, or a block is damaged.
  void signal(std::span<const Region> regions, std::span<Signal> answers,
              const Execution& execution = {}) const;
  /// The same, with those of the minimum, the maximum and the deviation that are `wanted`. For any
  /// of the three, each block that some region touches is read, once for the whole batch.
  void signal(std::span<const Region> regions, std::span<const Statistic> wanted,
              std::span<Signal> answers, const Execution& execution = {}) const;
  /// The same for one region.
  [[nodiscard]] Signal signal(const Region& region) const;

 private:
  struct Data;
  explicit Track(Data data);

  std::shared_ptr<const Data> data_;
};

/// Writes bigWig, with its zoom levels and with each value rounded to a float. The file is
/// first made in TMPDIR. Throws IoError, InputError if the track has no lengths, and LimitError if
/// a sequence has 2^32 bases or more, or a value is too large for a float.
void write_bigwig(const Track& track, std::ostream& out, const Execution& execution = {});

}  // namespace accrue::count
