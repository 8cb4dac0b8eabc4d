// What the columns of an interval file hold: where its heading puts them, the blocks of BED12, and
// the lists of KEY=VALUE in GFF3 and VCF.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/count/genome.hpp"
#include "io/table_reader.hpp"

namespace accrue::count {

/// Where a record keeps what, counting from 0.
struct IntervalColumns {
  std::size_t name = 0;
  std::size_t start = 1;
  std::size_t end = 2;
  std::size_t strand = 5;
  /// The count, the sizes and the starts of the blocks, if a heading names them.
  std::optional<std::array<std::size_t, 3>> blocks{};

  [[nodiscard]] bool start_as_in_bed() const { return name == 0 && start == 1 && end == 2; }
};

/// What the heading of a table of intervals tells.
struct IntervalHeading {
  /// Nothing if `row` is no heading. Unless `by_names`, it is only checked against the records.
  [[nodiscard]] static std::optional<IntervalHeading> of(const io::Row& row, bool by_names);

  /// Whether one of `lengths` holds that number in `record`.
  [[nodiscard]] bool states_length(const io::Row& record, std::uint64_t length) const;
  /// What shows that the table counts from 1, or "". The record's end less its start is `length`.
  [[nodiscard]] std::string why_from_one(const io::Row& record, std::uint64_t length) const;
  /// Throws BadRow unless it has `columns`, or puts the start in `usual_start`.
  void require_columns(std::size_t usual_start) const;

  /// The number of its columns.
  std::size_t size = 0;
  /// As io::Row::is_numbered_heading. The records then show the format.
  bool is_numbered = false;
  bool is_comment = false;
  /// Present if the columns are to be read by their names.
  std::optional<IntervalColumns> columns;
  /// Otherwise, the column that seems to be the start, and why the names will not do.
  std::optional<std::size_t> start;
  std::string problem;
  /// The columns that may hold the interval's length.
  std::vector<std::size_t> lengths;
  /// If these are the columns of a format that counts from 1, its name.
  std::string_view one_based_format;
};

/// The last three fields of BED12, as they were typed.
struct BlockLists {
  /// Nothing if the record has no blocks, as in a wide table whose columns hold other things.
  [[nodiscard]] static std::optional<BlockLists> of(const io::Row& row,
                                                    const IntervalColumns& columns);

  /// The number that stands where BED12 counts its blocks, or 0.
  [[nodiscard]] static std::uint64_t count_in(const io::Row& row, const IntervalColumns& columns);

  /// Appends the blocks. Returns false, perhaps after some, unless they are as many as is said, in
  /// order, and inside `whole`.
  [[nodiscard]] bool append_to(std::vector<Region>& blocks, const Region& whole) const;

  std::uint64_t count;
  std::string_view sizes;
  std::string_view starts;
};

/// A number without the spaces, sign and zeros that may come with it.
[[nodiscard]] std::string_view plain_digits(std::string_view field);

/// Throws BadRow for a start or an end, as `role` calls it, that is no number or out of range.
[[noreturn]] void refuse_position(std::string_view typed, std::string_view role,
                                  std::uint64_t least);

/// GFF3 spells a space as %20, and so on.
[[nodiscard]] std::string without_percent_escapes(std::string_view name);

/// The values of an attribute in column 9 of GTF or GFF. GFF3 may list several, as the parents of
/// an exon. GTF has no more than one.
[[nodiscard]] std::vector<std::string> attribute_values(std::string_view attributes,
                                                        std::string_view key);

/// Whether a GFF3 record says that its sequence is circular.
[[nodiscard]] bool marks_circular(const io::Row& feature);

/// The last position of a VCF record at `position`, if it states one by END or by the SVLEN of a
/// symbolic allele. Throws BadRow if that is no number.
[[nodiscard]] std::optional<std::uint64_t> stated_end(const io::Row& variant,
                                                      std::uint64_t position);

}  // namespace accrue::count
