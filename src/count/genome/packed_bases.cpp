#include "count/genome/packed_bases.hpp"

#include <utility>

namespace accrue::count {

PackedBases::Builder::Builder(runtime::Job& job)
    : kernels_(&base_kernels(job.execution())),
      totals_(job.budget()),
      lines_(job.budget()),
      others_(job.budget()) {}

void PackedBases::Builder::add(std::string_view letters) {
  while (!letters.empty()) {
    const std::string_view superblock = letters.substr(0, BaseLine::kSuperblockBases);
    totals_.push_back(seen_);
    const auto counts = kernels_->pack(superblock.data(), previous_,
                                       lines_.extend(superblock.size() / BaseLine::kBases),
                                       others_.extend(superblock.size()).data());
    for (unsigned kind = 0; kind < kBaseKinds; ++kind) seen_[kind] += counts[kind];
    others_.shorten_to(seen_[kOther]);
    previous_ = superblock.back();
    letters.remove_prefix(superblock.size());
  }
}

PackedBases PackedBases::Builder::finish(std::string letters) && {
  // At least one letter of padding, so that the position after the last base has a line too.
  letters.append(BaseLine::kBases - letters.size() % BaseLine::kBases, 'A');
  add(letters);
  return {Section::of(std::move(totals_)), Section::of(std::move(lines_)),
          Section::of(std::move(others_)), *kernels_};
}

PackedBases::PackedBases(Section totals, Section lines, Section others, const BaseKernels& kernels)
    : totals_(std::move(totals)),
      lines_(std::move(lines)),
      others_(std::move(others)),
      kernels_(&kernels) {}

// Braces, unlike parentheses, take the sections in order.
PackedBases::PackedBases(SectionSource& file, const Execution& execution)
    : PackedBases{file.next(), file.next(), file.next(), base_kernels(execution)} {}

void PackedBases::add_sections(std::vector<Section>& sections) const {
  sections.insert(sections.end(), {totals_, lines_, others_});
}

void PackedBases::check(std::uint64_t position) const {
  std::ignore = lines_.at<BaseLine>(position / BaseLine::kBases);
  std::ignore = totals_.at<BaseCounts<std::uint64_t>>(position / BaseLine::kSuperblockBases);
}

void PackedBases::compose(std::span<const BaseSpan> spans, Composition* answers) const {
  if (lines_.is_saved()) {
    for (const BaseSpan& span : spans) {
      check(span.begin);
      check(span.end);
    }
  }
  kernels_->compose(lines_.unchecked<BaseLine>(), totals_.unchecked<BaseCounts<std::uint64_t>>(),
                    spans, answers);
}

std::string PackedBases::letters(BaseSpan span) const {
  const std::uint64_t first_line = span.begin / BaseLine::kBases;
  const auto lines =
      lines_.read<BaseLine>(first_line, span.end / BaseLine::kBases - first_line + 1);
  std::string text(lines.size() * BaseLine::kBases, '\0');
  if (const std::size_t others = kernels_->unpack(lines, text.data()); others > 0) {
    const BaseSpan earlier{0, first_line * BaseLine::kBases};
    Composition before;
    compose({&earlier, 1}, &before);
    std::size_t place = 0;
    for (const char letter : others_.read<char>(before.other, others)) {
      place = text.find('\0', place);
      lines_.require(place != std::string::npos);
      text[place++] = letter;
    }
  }
  text.erase(0, span.begin % BaseLine::kBases);
  text.resize(span.end - span.begin);
  return text;
}

}  // namespace accrue::count
