#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "count/genome/sequences.hpp"
#include "count/intervals/columns.hpp"
#include "count/intervals/interval_layout.hpp"
#include "io/table_reader.hpp"

namespace accrue::count {

/// One line of an interval file. The views last until the next is read.
struct Record {
  std::string_view name;
  /// Absent if the genome has none of that name.
  std::optional<std::size_t> sequence;
  std::uint64_t sequence_length = 0;
  Topology topology = Topology::kLinear;
  /// In BED's coordinates, whatever the format.
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
  /// The start as typed is after the end. Counted from 1, `begin` can then equal `end`.
  bool is_reversed = false;
};

/// Reads the records of BED, GFF, GTF, VCF, an interval_list, or a table with named columns.
class IntervalParser : private io::TableFormat {
 public:
  enum class Reading {
    kAsBedtools,  ///< Only what `bedtools nuc` reads, and as it does.
    kFromZero,
    kFromOne,  ///< The starts of BED and of tables count from 1.
  };

  IntervalParser(io::Input input, const Reference& reference, Reading reading, runtime::Job& job);

  /// Null at the end and, unless `may_wait`, where a pipe has no more yet. Throws InputError for a
  /// malformed line.
  const Record* next(bool may_wait) { return table_.next(may_wait) ? &record_ : nullptr; }

  [[nodiscard]] const io::TableReader& table() const { return table_; }
  [[nodiscard]] const IntervalLayout& layout() const { return layout_; }
  [[nodiscard]] const Reference& reference() const { return reference_; }
  [[nodiscard]] const SequenceFinder& finder() const { return finder_; }

  /// Adds the last record's fields, joined by tabs, with name and coordinates in their plain form.
  void append_fields(std::string& text) const;

  /// The columns of the last record, or of the heading if that has more.
  [[nodiscard]] std::size_t column_count() const;
  /// Adds a tab and each of the last record's first `columns` fields, but for those of its place.
  void append_kept(std::size_t columns, std::string& text) const;

  /// That of the last record, unless it is unstranded. Throws InputError if it does not say, unless
  /// it is read as bedtools does.
  [[nodiscard]] std::optional<Strand> strand() const;
  /// The same, but nothing unless it has a strand.
  [[nodiscard]] std::optional<Strand> stated_strand() const;

  [[nodiscard]] bool is_gff() const { return layout_.format() == IntervalFormat::kGff; }
  /// The last record's type. Throws InputError if the format has none.
  [[nodiscard]] std::string_view type() const;
  /// What it has for an attribute of GTF or GFF, or else for a column, if anything.
  [[nodiscard]] std::vector<std::string> values_of(std::string_view key) const;
  /// Says that it has none, and what it does have.
  [[nodiscard]] std::string why_no_value(std::string_view key) const;
  /// Adds its NamedRegion::name, as one field.
  void append_title(std::string& text) const;
  [[nodiscard]] std::string_view score() const;
  /// As IntervalLayout::take_comment.
  [[nodiscard]] std::optional<std::string> take_comment() { return layout_.take_comment(); }

  /// Those of the last record, if it is BED12.
  [[nodiscard]] std::optional<BlockLists> blocks() const;
  /// Whether the last record has a number above 1 where BED12 counts its blocks.
  [[nodiscard]] bool claims_blocks() const;

  /// What was doubtful in the last record, if anything.
  [[nodiscard]] std::string_view warning() const { return warning_; }

 private:
  bool is_comment(std::string_view line) override { return layout_.is_comment(line); }
  bool take_heading(const io::Row& row) override { return layout_.take_heading(row); }
  bool take_record(const io::Row& row) override;
  [[nodiscard]] bool may_start_empty() const override { return layout_.may_start_empty(); }

  [[nodiscard]] std::string_view typed_strand() const;
  [[nodiscard]] bool is_strict() const { return reading_ == Reading::kAsBedtools; }
  void check_origin(const io::Row& row, const IntervalHeading& heading);

  /// Returns whether it was matched with another spelling.
  bool read_name(const io::Row& row, bool may_be_escaped);
  void read_range(const io::Row& row, bool from_one);
  void read_variant(const io::Row& row);
  void read_topology(const io::Row& row);
  std::uint64_t coordinate(const io::Row& row, std::size_t column, std::string_view role,
                           std::uint64_t least);

  const Reference& reference_;
  Reading reading_;
  SequenceFinder finder_;
  IntervalLayout layout_;
  io::TableReader table_;
  /// For each sequence, whether a record has had its own name, and another spelling of that.
  std::vector<bool> met_as_named_;
  std::vector<bool> met_respelled_;

  bool origin_is_checked_ = false;
  /// For each circular sequence, the end of the feature that marks it so.
  std::map<std::size_t, std::uint64_t> circular_;

  Record record_;
  /// The last sequence that was found under its own name.
  std::string last_name_;
  std::optional<std::size_t> last_sequence_;
  std::uint64_t last_length_ = 0;
  bool needs_normalizing_ = false;
  std::string unescaped_;
  std::string warning_;
  /// The first name that was matched with another spelling has had its warning.
  bool has_respelled_ = false;
};

}  // namespace accrue::count
