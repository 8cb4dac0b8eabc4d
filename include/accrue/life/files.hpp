#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <ostream>
#include <string_view>

#include "accrue/execution.hpp"
#include "accrue/life/picture.hpp"
#include "accrue/life/universe.hpp"

namespace accrue::life {

/// Reads RLE, macrocell, MCell, plain text, Life 1.05 or 1.06, or an apgcode, compressed or not,
/// told apart by content, and places the cells where Golly would. `rule`, if given, stands for the
/// file's. "-" is standard input. The comments go to the universe's `notes`. O(file size + occupied
/// area). Throws InputError with file and line, also for a file that may be cut short or that holds
/// several patterns; LimitError; IoError.
[[nodiscard]] Universe read_universe(const std::filesystem::path& path,
                                     const std::optional<Rule>& rule = {},
                                     const Execution& execution = {});

/// As `read_universe`, from a file's text.
[[nodiscard]] Universe parse_universe(std::string_view text, const std::optional<Rule>& rule = {},
                                      const Execution& execution = {});

/// Whether a trimmed line is meant as an apgcode, though it may not be a good one. O(length).
[[nodiscard]] bool looks_like_apgcode(std::string_view line);

/// The cells that an apgcode such as "xq4_153" spells, from (0, 0). O(length log length).
/// Throws InputError if it is malformed, or has states that the rule lacks.
[[nodiscard]] Pattern pattern_of_apgcode(std::string_view apgcode, const Rule& rule = Rule());

enum class Format {
  kRle,        ///< Keeps everything, so that a run resumes exactly.
  kPlainText,  ///< Two states; keeps neither position nor generation.
  kLife106,    ///< Two states; does not keep the generation.
  kMacrocell,  ///< Keeps everything, and holds each distinct square once.
};

/// O(output size). Throws InputError if `format` cannot hold the rule's states, and LimitError for
/// plain text past 4 GB, or in any format but macrocell for a tree whose tiles would pass 1 GB.
void write_universe(std::ostream& out, const Universe& universe, Format format = Format::kRle);

/// A file in which a universe is saved, whole or not at all. Its name picks the format: .rle, .mc,
/// .cells, .lif, .png or .gif, which .gz, .xz, .zst or .bz2 may follow. "-" is RLE on standard
/// output. Open it before a long run, so that a bad name is known at once.
class UniverseFile {
 public:
  /// The file that `start` was read from may be replaced only by a pattern, and only if that loses
  /// nothing that the file holds. Throws InputError if so, for an unknown extension, for a format
  /// that cannot hold the rule's states, and for a bad `style`; IoError.
  UniverseFile(const std::filesystem::path& path, const Universe& start,
               const PictureStyle& style = {}, const Execution& execution = {});
  ~UniverseFile();

  /// Whether it is a PNG or a GIF, and whether it is a GIF.
  [[nodiscard]] bool is_picture() const;
  [[nodiscard]] bool is_animation() const;

  /// As `Animation::add_frame` for a GIF. Any other file ignores it.
  void add_frame(const Universe& universe);
  /// Writes `universe`, or a GIF's frames if it has any, and puts the file in place. Call it once.
  /// Throws as `write_universe` and `write_png` do, and IoError.
  void save(const Universe& universe);

 private:
  struct Output;

  std::unique_ptr<Output> output_;
};

}  // namespace accrue::life
