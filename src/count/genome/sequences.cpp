#include "count/genome/sequences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

/// As Genome::match, in a StringTable or its builder.
std::optional<std::size_t> match_in(const auto& names, std::string_view name) {
  if (const auto same = names.find(name)) return same;
  if (io::equal_ignoring_case(name.substr(0, 3), "chr")) name.remove_prefix(3);
  const std::string_view other_stem = name == "M" ? "MT" : name == "MT" ? "M" : "";
  std::optional<std::size_t> found;
  for (const std::string_view stem : {name, other_stem}) {
    for (std::string spelling : {"", "chr", "Chr", "CHR"}) {
      const auto sequence = stem.empty() ? std::nullopt : names.find(spelling += stem);
      if (sequence && found) return std::nullopt;
      if (sequence) found = sequence;
    }
  }
  return found;
}

/// As SequenceList::counterpart.
std::optional<std::size_t> counterpart_in(const auto& others, const StringTable& names,
                                          std::size_t sequence) {
  const std::string_view name = names.at(sequence);
  const auto found = match_in(others, name);
  const bool is_mutual =
      found && (others.at(*found) == name || match_in(names, others.at(*found)) == sequence);
  return is_mutual ? found : std::nullopt;
}

/// Warns of the first sequence of `part` that `joint` calls otherwise.
void tell_respelling(const Reference& part, const Reference& joint, const runtime::Job& job) {
  if (part.sequences.is_shared_with(joint.sequences)) return;
  for (std::size_t own = 0; own < part.sequences.size(); ++own) {
    const std::string_view name = part.sequences.names().at(own);
    if (joint.sequences.names().find(name)) continue;
    if (const auto sequence = joint.sequences.match(name))
      return job.warn(part.source + ": " + respelling(name, joint, *sequence));
  }
}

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
    const auto sequence = part.sequences.counterpart(own, stating.sequences);
    if (!sequence) return false;
    require_same_genome(part, own, stating, stating.length(*sequence));
  }
  return stating.has_lengths;
}

std::string_view without_quotes(std::string_view name) {
  const bool is_quoted = name.size() > 2 && name.front() == '"' && name.back() == '"';
  return is_quoted ? name.substr(1, name.size() - 2) : name;
}

}  // namespace

SequenceList::Builder::Builder(Naming naming, runtime::MemoryBudget& budget)
    : naming_(naming), starts_(budget), headers_(budget), first_words_(budget) {}

void SequenceList::Builder::add(std::string_view header, std::uint64_t start) {
  header = io::trim(header);
  if (header.empty()) throw InputError("this sequence has no name");
  std::string_view rest = header;
  const std::string_view first_word = io::take_word(rest);
  const bool has_first_words = first_words_.size() > 0 || first_word != header;
  if (has_first_words && first_words_.size() == 0) {
    for (std::uint32_t at = 0; at < headers_.size(); ++at) first_words_.add(headers_.at(at));
  }
  const bool header_is_new = headers_.add(header) == starts_.size();
  const bool word_is_new =
      has_first_words ? first_words_.add(first_word) == starts_.size() : header_is_new;
  starts_.push_back(start);
  if (naming_ == Naming::kFullHeader ? header_is_new : word_is_new) return;
  throw InputError("two sequences are named " +
                       runtime::quoted(naming_ == Naming::kFullHeader ? header : first_word),
                   header_is_new ? Cause::kSharedFirstWord : Cause::kOther);
}

SequenceList SequenceList::Builder::finish(std::uint64_t end) && {
  starts_.push_back(end);
  const StringTable headers = std::move(headers_).finish();
  return {Section::of(std::move(starts_)), headers,
          first_words_.size() > 0 ? std::move(first_words_).finish() : headers, naming_};
}

SequenceList::SequenceList(Section starts, StringTable headers, StringTable first_words,
                           Naming naming)
    : starts_(std::move(starts)),
      headers_(std::move(headers)),
      first_words_(std::move(first_words)),
      naming_(naming),
      total_length_(starts_.at<std::uint64_t>(size())) {}

// Braces, unlike parentheses, take the sections in order.
SequenceList::SequenceList(SavedIndex& file, Naming naming)
    : SequenceList{file.next(), StringTable(file), StringTable(file), naming} {
  if (names().size() != size()) {
    file.refuse_content(" in which two sequences share a first word", Cause::kSharedFirstWord);
  }
}

std::optional<std::size_t> SequenceList::match(std::string_view name) const {
  return match_in(names(), name);
}

std::optional<std::size_t> SequenceList::counterpart(std::size_t sequence,
                                                     const SequenceList& other) const {
  return is_shared_with(other) ? sequence : counterpart_in(other.names(), names(), sequence);
}

void SequenceList::share_if_equal(const SequenceList& other) {
  if (starts_.is_saved() || other.starts_.is_saved() || naming_ != other.naming_) return;
  std::vector<Section> own;
  std::vector<Section> others;
  add_sections(own);
  other.add_sections(others);
  const auto bytes_of = [](const Section& section) {
    return std::string_view(section.unchecked<char>(), section.size());
  };
  if (std::ranges::equal(own, others, {}, bytes_of, bytes_of)) *this = other;
}

std::uint64_t SequenceList::private_bytes() const {
  if (starts_.is_saved()) return 0;
  // If the two tables are of one size, they are almost surely one table.
  const std::uint64_t words = first_words_.private_bytes();
  return starts_.size() + words +
         (headers_.private_bytes() == words ? 0 : headers_.private_bytes());
}

void SequenceList::add_sections(std::vector<Section>& sections) const {
  sections.push_back(starts_);
  headers_.add_sections(sections);
  first_words_.add_sections(sections);
}

void Reference::require_sequence(std::size_t sequence) const {
  if (sequence < sequences.size()) return;
  throw InputError(fmt::format("{} has no sequence number {}", source, sequence));
}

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

namespace {

Reference join(std::span<const Reference> parts, runtime::MemoryBudget& budget) {
  // Most often the first has them all, and then no name is copied.
  if (std::ranges::all_of(parts.subspan(1),
                          [&](const Reference& part) { return states_all(parts.front(), part); })) {
    return {parts.front().source, parts.front().sequences};
  }
  SizeList joint(budget);
  const auto number_of = [&](const Reference& part, std::size_t own) {
    const auto known = counterpart_in(joint.names(), part.sequences.names(), own);
    return known ? *known : joint.number_of(part.sequences.names().at(own));
  };
  // For each sequence, the first part that states its length.
  std::vector<const Reference*> stated_by;
  for (const Reference& part : parts) {
    SequenceFinder(parts.front(), budget).require_same_spelling(part);
    for (std::size_t own = 0; own < part.sequences.size(); ++own) {
      const std::size_t sequence = number_of(part, own);
      stated_by.resize(joint.size());
      if (stated_by[sequence] != nullptr) continue;
      std::uint64_t& length = joint.length(sequence);
      length = part.has_lengths ? part.length(own) : std::max(length, part.length(own));
      if (part.has_lengths) stated_by[sequence] = &part;
    }
  }
  for (const Reference& part : parts) {
    for (std::size_t own = 0; own < part.sequences.size(); ++own) {
      const std::size_t sequence = number_of(part, own);
      stated_by.resize(joint.size());
      if (stated_by[sequence] == nullptr) continue;
      require_same_genome(part, own, *stated_by[sequence], joint.length(sequence));
    }
  }
  Reference reference = std::move(joint).finish(parts.front().source);
  reference.has_lengths = std::ranges::count(stated_by, nullptr) == 0;
  return reference;
}

}  // namespace

Reference joint_reference(std::span<const Reference> parts, std::string source, runtime::Job& job) {
  Reference joint = join(parts, job.budget());
  for (const Reference& part : parts.subspan(1)) tell_respelling(part, joint, job);
  joint.source = std::move(source);
  joint.is_complete = std::ranges::any_of(parts, &Reference::is_complete);
  return joint;
}

std::string respelling(std::string_view name, const Reference& reference, std::size_t sequence) {
  return fmt::format("{} is taken for {} of {}, and other names likewise", runtime::quoted(name),
                     runtime::quoted(reference.sequences.names().at(sequence)), reference.source);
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

std::optional<std::size_t> SequenceFinder::find_by_field(std::string_view field) {
  if (!by_field_) {
    by_field_.emplace();
    const StringTable& names = reference_.sequences.names();
    for (std::size_t sequence = 0; sequence < names.size(); ++sequence) {
      const std::string_view name = names.at(sequence);
      std::string spelled;
      append_as_field(without_quotes(name), spelled);
      if (spelled == name) continue;
      constexpr std::size_t kNodeBytes = 96;
      memory_.add(kNodeBytes + spelled.size());
      by_field_->emplace(std::move(spelled), sequence);
    }
  }
  const auto found = by_field_->find(field);
  return found != by_field_->end() ? std::optional(found->second) : std::nullopt;
}

std::string SequenceFinder::why_unknown(std::string_view name) const {
  const std::string other = other_spelling(name);
  return fmt::format("no sequence named {} in {}{}", runtime::quoted(name), reference_.source,
                     other.empty() ? "" : " (did you mean " + runtime::quoted(other) + "?)");
}

void SequenceFinder::require_same_spelling(const Reference& other) const {
  const StringTable& names = other.sequences.names();
  for (std::size_t at = 0; at < names.size(); ++at) {
    if (other.sequences.counterpart(at, reference_.sequences)) return;
  }
  for (std::size_t at = 0; at < names.size(); ++at) {
    if (other_spelling(names.at(at)).empty()) continue;
    throw InputError(other.source + ": " + why_unknown(names.at(at)));
  }
}

std::string SequenceFinder::other_spelling(std::string_view name) const {
  name = without_quotes(name);
  if (io::equal_ignoring_case(name.substr(0, 3), "chr")) name.remove_prefix(3);
  const std::string upper = io::to_upper(name);
  std::vector<std::string> stems{std::string(name), upper, io::to_lower(name),
                                 std::string(io::take_word(name))};
  if (upper == "M" || upper == "MT") stems = {"M", "MT", "Mt"};
  for (const std::string& stem : stems) {
    for (const char* prefix : {"", "chr", "Chr", "CHR"}) {
      if (reference_.sequences.names().find(prefix + stem)) return prefix + stem;
    }
  }
  return {};
}

void append_as_field(std::string_view name, std::string& text) {
  text += name;
  const auto ends_field = [](char c) { return c <= '\r' && io::is_space(c); };
  if (std::ranges::none_of(name, ends_field)) return;
  std::replace_if(text.end() - std::ssize(name), text.end(), ends_field, ' ');
}

}  // namespace accrue::count
