#include "count/intervals/groups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "runtime/growing_array.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

class GroupedIntervals final : public IntervalSource {
 public:
  GroupedIntervals(io::Input input, const Reference& reference, const Intervals& chosen,
                   runtime::Job& job, Kept kept)
      : reference_(reference),
        chosen_(chosen),
        job_(job),
        kept_(kept),
        records_(std::move(input), reference, chosen, job,
                 chosen.stranded || kept < Kept::kName ? Kept::kNothing : Kept::kName),
        names_(job.budget()),
        labels_(job.budget()),
        groups_(job.budget()),
        members_(job.budget()) {
    if (chosen.keep) throw InputError("a group has many records, so their columns cannot be kept");
  }

  void fill(IntervalBatch& batch, bool /*may_wait*/) override {
    if (kept_ == Kept::kColumns) append_as_field(chosen_.group_by, batch.kept_heading = "\t");
    if (!records_.at_end()) read_records(batch);
    while (records_.at_end() && !at_end() && !batch.is_full()) add_next_group(batch);
  }

  [[nodiscard]] bool at_end() const override {
    return records_.at_end() && next_group_ == groups_.size();
  }

 private:
  struct Group {
    /// Its region is the span of the records.
    Interval whole;
    std::uint32_t label;
    std::uint64_t first_line;
  };
  struct Member {
    std::uint64_t group;
    std::uint64_t begin;
    std::uint64_t end;
  };

  /// Until the end, unless the warnings fill `batch`.
  void read_records(IntervalBatch& batch) {
    constexpr std::uint64_t kRecordsBetweenReports = 1 << 14;
    IntervalBatch one{.capacity = 1};
    for (std::uint64_t done = 0; !records_.at_end(); ++done, one.clear()) {
      if (batch.is_full()) return;
      if (done % kRecordsBetweenReports == 0) job_.report({"intervals", members_.size()});
      records_.fill(one, true);
      batch.warnings.insert(batch.warnings.end(), one.warnings.begin(), one.warnings.end());
      if (one.intervals.empty()) continue;
      const IntervalParser& parser = records_.parser();
      const std::vector<std::string> names = parser.values_of(chosen_.group_by);
      if (names.empty()) fail(parser.why_no_value(chosen_.group_by));
      for (const std::string& name : names) join(name, one);
    }
    std::ranges::sort(std::span(members_.data(), members_.size()), {},
                      [](const Member& member) { return std::pair(member.group, member.begin); });
  }

  void join(std::string_view name, const IntervalBatch& one) {
    const Interval& record = one.intervals.front();
    const std::uint32_t number = names_.add(name);
    if (number == groups_.size()) {
      groups_.push_back(
          {record, labels_.add(one.label(record)), records_.parser().table().text().line_number()});
    }
    Group& group = groups_[number];
    Interval& whole = group.whole;
    const auto differs = [&](std::string_view own, std::string_view first) {
      fail(fmt::format("the group {} lies on {} here, but on {} at line {}", runtime::quoted(name),
                       own, first, group.first_line));
    };
    const std::string_view label = labels_.at(group.label);
    if (whole.is_valid && record.is_valid ? whole.region.sequence != record.region.sequence
                                          : label != one.label(record)) {
      differs(runtime::quoted(one.label(record)), runtime::quoted(label));
    }
    if (whole.strand != record.strand) {
      if (chosen_.stranded) differs("one strand", "the other");
      whole.strand = Strand::kForward;
      whole.is_unstranded = true;
    }
    whole.is_valid &= record.is_valid;
    whole.region.begin = std::min(whole.region.begin, record.region.begin);
    whole.region.end = std::max(whole.region.end, record.region.end);
    if (whole.is_valid &&
        whole.region.end - whole.region.begin > reference_.limit(whole.region.sequence)) {
      fail(fmt::format("the group {} goes more than once around its sequence",
                       runtime::quoted(name)));
    }
    for (const Region& block : one.blocks_of(record))
      members_.push_back({number, block.begin, block.end});
  }

  void add_next_group(IntervalBatch& batch) {
    Interval whole = groups_[next_group_].whole;
    whole.label_begin = batch.text.size();
    batch.text += labels_.at(groups_[next_group_].label);
    whole.label_size = batch.text.size() - whole.label_begin;
    if (kept_ != Kept::kNothing) append_as_field(names_.at(next_group_), batch.text += '\t');
    whole.kept_size = batch.text.size() - whole.label_begin - whole.label_size;
    whole.first_block = batch.blocks.size();
    for (; next_member_ < members_.size() && members_[next_member_].group == next_group_;
         ++next_member_) {
      const auto [group, begin, end] = members_[next_member_];
      if (batch.blocks.size() == whole.first_block || batch.blocks.back().end < begin)
        batch.blocks.push_back({whole.region.sequence, begin, end});
      batch.blocks.back().end = std::max(batch.blocks.back().end, end);
    }
    whole.block_count = batch.blocks.size() - whole.first_block;
    batch.intervals.push_back(whole);
    ++next_group_;
  }

  [[noreturn]] void fail(std::string_view problem) const {
    records_.parser().table().text().fail(problem);
  }

  const Reference& reference_;
  const Intervals& chosen_;
  runtime::Job& job_;
  Kept kept_;
  FileIntervals records_;
  /// Of the groups, and of their sequences as the file spells them.
  StringTable::Builder names_;
  StringTable::Builder labels_;
  runtime::GrowingArray<Group> groups_;
  runtime::GrowingArray<Member> members_;
  std::size_t next_group_ = 0;
  std::size_t next_member_ = 0;
};

}  // namespace

std::unique_ptr<IntervalSource> open_groups(io::Input input, const Reference& reference,
                                            const Intervals& chosen, runtime::Job& job, Kept kept) {
  return std::make_unique<GroupedIntervals>(std::move(input), reference, chosen, job, kept);
}

}  // namespace accrue::count
