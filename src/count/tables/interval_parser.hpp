#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "accrue/count/genome.hpp"
#include "io/text_reader.hpp"

namespace accrue::count {

/// One line of an interval file. The views last until the next is read.
struct Record {
  /// The fields, joined by tabs, with the name and the coordinates in their plain form.
  std::string_view text;
  std::size_t field_count = 0;
  std::string_view name;
  /// In BED's coordinates, whatever the format.
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
  /// The start as typed is after the end. In GFF, `begin` can then equal `end`.
  bool is_reversed = false;
  Strand strand = Strand::kForward;
};

/// Reads BED, GFF, GTF or VCF. The first record decides which.
class IntervalParser {
 public:
  IntervalParser(io::Input input, const Execution& execution);

  /// Nothing at the end. Throws InputError for a malformed line.
  std::optional<Record> next();

  /// For the file's name and the line's number.
  [[nodiscard]] const io::TextReader& reader() const { return reader_; }

 private:
  enum class Format { kUnknown, kBed, kGff, kVcf };

  bool is_remark(std::string_view line);
  void split(std::string_view line);
  void split_at_tabs(std::string_view line);
  bool take_heading();
  void require_heading_fits() const;
  [[nodiscard]] Format guess_format() const;
  Record parse();
  void require_fields(std::size_t count, std::string_view format) const;
  std::uint64_t coordinate(std::size_t field, std::string_view role, std::uint64_t least);
  [[nodiscard]] Strand strand_in(std::size_t field) const;
  std::string_view tidied_text();

  io::TextReader reader_;
  Format format_ = Format::kUnknown;
  bool at_end_ = false;
  std::size_t first_field_count_ = 0;
  std::size_t headed_start_column_ = 0;  ///< Counted from 1; 0 without a heading.

  std::string_view line_;
  std::array<std::string_view, 8> fields_;  ///< The first few. Parsing narrows them to plain form.
  std::size_t field_count_ = 0;
  bool needs_tidying_ = false;
  std::string retabbed_;
  std::string tidied_;
};

}  // namespace accrue::count
