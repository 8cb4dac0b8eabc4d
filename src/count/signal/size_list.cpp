#include "count/signal/size_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "accrue/error.hpp"
#include "count/intervals/sequence_finder.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

/// Throws InputError unless a sequence of `part` fits the length that `stating` gives it.
void require_same_genome(const Reference& part, std::size_t sequence, const Reference& stating,
                         std::uint64_t stated) {
  const std::uint64_t length = part.length(sequence);
  if (part.has_lengths ? length == stated : length <= stated) return;
  throw InputError(
      fmt::format("{} has {} bases in {}, but {}{} in {}; are they of different genomes?",
                  runtime::quoted(part.sequences.names().at(sequence)), stated, stating.source,
                  part.has_lengths ? "" : "values up to ", length, part.source));
}

/// Whether `stating` gives the length of every sequence of `part`. Throws if one disagrees.
bool states_all(const Reference& stating, const Reference& part) {
  for (std::size_t own = 0; stating.has_lengths && own < part.sequences.size(); ++own) {
    const auto sequence = stating.sequences.names().find(part.sequences.names().at(own));
    if (!sequence) return false;
    require_same_genome(part, own, stating, stating.length(*sequence));
  }
  return stating.has_lengths;
}

}  // namespace

std::size_t SizeList::number_of(std::string_view name) {
  const std::size_t number = names_.add(name);
  if (number == lengths_.size()) lengths_.push_back(0);
  return number;
}

Reference SizeList::finish(std::string source) && {
  Reference reference = reference_of(
      size(), [&](std::size_t at) { return SizeView{name(at), length(at)}; }, std::move(source),
      budget_);
  std::move(names_).discard();
  lengths_.release();
  return reference;
}

Reference reference_of(std::size_t count, const std::function<SizeView(std::size_t)>& size_at,
                       std::string source, runtime::MemoryBudget& budget) {
  SequenceList::Builder list(Naming::kFullHeader, budget);
  std::uint64_t total = 0;
  for (std::size_t at = 0; at < count; ++at) {
    const auto [name, length] = size_at(at);
    try {
      list.add(name, total);
    } catch (const InputError& error) {
      throw InputError(source + ": " + error.what());
    }
    if (length > INT64_MAX - total)
      throw LimitError(source + ": the sequences have 2^63 bases or more");
    total += length;
  }
  return {std::move(source), std::move(list).finish(total)};
}

Reference reference_of(std::span<const SequenceSize> sizes, runtime::MemoryBudget& budget) {
  return reference_of(
      sizes.size(), [&](std::size_t at) { return SizeView{sizes[at].name, sizes[at].length}; },
      "the sizes", budget);
}

Reference joint_reference(std::span<const Reference> parts, std::string source,
                          runtime::MemoryBudget& budget) {
  // Most often the first has them all, and then no name is copied.
  if (std::ranges::all_of(parts.subspan(1),
                          [&](const Reference& part) { return states_all(parts.front(), part); })) {
    return {std::move(source), parts.front().sequences};
  }
  SizeList joint(budget);
  // For each sequence, the first part that states its length.
  std::vector<const Reference*> stated_by;
  for (const Reference& part : parts) {
    SequenceFinder(parts.front(), budget).require_same_spelling(part);
    for (std::size_t own = 0; own < part.sequences.size(); ++own) {
      const std::size_t sequence = joint.number_of(part.sequences.names().at(own));
      stated_by.resize(joint.size());
      if (stated_by[sequence] != nullptr) continue;
      std::uint64_t& length = joint.length(sequence);
      length = part.has_lengths ? part.length(own) : std::max(length, part.length(own));
      if (part.has_lengths) stated_by[sequence] = &part;
    }
  }
  for (const Reference& part : parts) {
    for (std::size_t own = 0; own < part.sequences.size(); ++own) {
      const std::size_t sequence = joint.number_of(part.sequences.names().at(own));
      if (stated_by[sequence] == nullptr) continue;
      require_same_genome(part, own, *stated_by[sequence], joint.length(sequence));
    }
  }
  Reference reference = std::move(joint).finish(std::move(source));
  reference.has_lengths = std::ranges::count(stated_by, nullptr) == 0;
  return reference;
}

std::vector<SequenceSize> sizes_of(const Reference& reference) {
  std::vector<SequenceSize> sizes;
  sizes.reserve(reference.sequences.size());
  for (std::size_t at = 0; at < reference.sequences.size(); ++at) {
    sizes.push_back({std::string(reference.sequences.names().at(at)), reference.length(at)});
  }
  reference.sequences.names().require_unchanged();
  return sizes;
}

}  // namespace accrue::count
