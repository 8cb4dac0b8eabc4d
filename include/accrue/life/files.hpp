#pragma once

#include <filesystem>
#include <istream>
#include <optional>
#include <ostream>
#include <string_view>

#include "accrue/execution.hpp"
#include "accrue/life/rule.hpp"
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

/// As `read_universe`, from the rest of a stream that is not compressed.
[[nodiscard]] Universe parse_universe(std::istream& in, const std::optional<Rule>& rule = {},
                                      const Execution& execution = {});

enum class Format {
  kRle,        ///< Keeps everything, so that a run resumes exactly.
  kPlainText,  ///< Two states; keeps neither position nor generation.
  kLife106,    ///< Two states; does not keep the generation.
  kMacrocell,  ///< Keeps everything, and holds each distinct square once.
};

/// Throws InputError if `format` cannot hold the states of `rule`.
void require_format_holds(Format format, const Rule& rule);

/// Throws InputError if `universe`, written in `format` over the file that it was read from, would
/// lose something that the file holds.
void require_source_kept(const Universe& universe, Format format);

/// O(output size). Throws as `require_format_holds`, and LimitError for plain text past 4 GB, or in
/// any format but macrocell for a tree whose tiles would pass a gigabyte.
void write_universe(std::ostream& out, const Universe& universe, Format format = Format::kRle);

}  // namespace accrue::life
