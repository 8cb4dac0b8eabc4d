#include "count/text/text_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "accrue/error.hpp"
#include "count/storage/saved_index.hpp"
#include "count/storage/whole_input.hpp"
#include "count/symbols/index_parts.hpp"
#include "count/text/utf8.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

constexpr std::array kContentBySymbols{IndexContent::kChars, IndexContent::kBytes,
                                       IndexContent::kWords};

/// Walks through a text that must be UTF-8.
class Decoder {
 public:
  Decoder(std::string_view text, std::string_view name, const runtime::Job& job)
      : text_(text), rest_(text), name_(name), job_(job) {
    if (rest_.starts_with(kByteOrderMark)) rest_.remove_prefix(kByteOrderMark.size());
  }

  [[nodiscard]] std::string_view rest() const { return rest_; }

  char32_t next() {
    if (++taken_ % (1 << 22) == 0) {
      job_.report({"bytes decoded", text_.size() - rest_.size(), text_.size()});
    }
    const auto code_point = take_code_point(rest_);
    if (!code_point) fail();
    return *code_point;
  }

 private:
  [[noreturn]] void fail() const {
    const bool utf16 = text_.starts_with("\xff\xfe") || text_.starts_with("\xfe\xff");
    throw InputError(
        name_, 1 + std::count(text_.data(), rest_.data(), '\n'),
        fmt::format("this text is not UTF-8 ({})",
                    utf16 ? "it is UTF-16" : "at " + runtime::quoted(rest_.substr(0, 1))),
        Cause::kNotUtf8);
  }

  std::string_view text_;
  std::string_view rest_;
  std::string_view name_;
  const runtime::Job& job_;
  std::uint64_t taken_ = 0;
};

bool is_ascii(std::string_view text) {
  unsigned char all_bits = 0;
  for (const unsigned char byte : text) all_bits |= byte;
  return all_bits < 0x80;
}

void drop_returns_before_newlines(GrowingArray<char>& bytes) {
  const std::string_view text(bytes.data(), bytes.size());
  std::size_t kept = std::min(text.find("\r\n"), text.size());
  for (std::size_t from = kept + 1; from < text.size();) {
    const std::size_t end = std::min(text.find("\r\n", from), text.size());
    std::copy(text.data() + from, text.data() + end, bytes.data() + kept);
    kept += end - from;
    from = end + 1;
  }
  bytes.shorten_to(kept);
}

void add_chars(Decoder text, GrowingArray<Symbol>& symbols) {
  while (!text.rest().empty()) symbols.push_back(text.next());
}

StringTable add_words(Decoder text, GrowingArray<Symbol>& symbols, runtime::MemoryBudget& budget) {
  StringTable::Builder words(budget);
  while (!text.rest().empty()) {
    const char* begin = text.rest().data();
    const char* end = begin;
    while (!text.rest().empty() && !is_white_space(text.next())) end = text.rest().data();
    if (begin != end) symbols.push_back(words.add({begin, end}));
  }
  return std::move(words).finish();
}

Symbols symbols_in(const SavedIndex& file, std::optional<Symbols> wanted) {
  if (file.content() == IndexContent::kGenome) {
    file.refuse_content(", not of a text", Cause::kGenomeAsText);
  }
  if (file.content() == IndexContent::kNumbers || file.content() == IndexContent::kTrack)
    file.refuse_content(", not of a text");
  const auto saved = static_cast<Symbols>(std::ranges::find(kContentBySymbols, file.content()) -
                                          kContentBySymbols.begin());
  if (wanted.value_or(saved) != saved) {
    file.refuse_content("", Cause::kOtherSymbols);
  }
  return saved;
}

}  // namespace

TextData TextData::open(SavedIndex& file, std::optional<Symbols> wanted, runtime::Job& job) {
  const Symbols symbols = symbols_in(file, wanted);
  return {symbols, index_of(IndexData::open(file, job.execution(), file.origin())),
          symbols == Symbols::kWords ? StringTable(file) : StringTable()};
}

TextData TextData::read(io::Input input, std::optional<Symbols> wanted, runtime::Job& job) {
  if (SavedIndex::is_in(input)) {
    SavedIndex file(std::move(input), job);
    return open(file, wanted, job);
  }

  const Symbols symbols = wanted.value_or(Symbols::kChars);
  GrowingArray<char> bytes = read_whole(input, job);
  if (symbols == Symbols::kChars) drop_returns_before_newlines(bytes);
  const std::string_view text(bytes.data(), bytes.size());
  if (symbols == Symbols::kBytes || (symbols == Symbols::kChars && is_ascii(text))) {
    return {symbols, index_of(IndexData::build(bytes.span(), job, input.origin())), {}};
  }

  const Decoder decoder(text, input.name(), job);
  GrowingArray<Symbol> sequence(job.budget());
  StringTable words;
  if (symbols == Symbols::kWords) {
    words = add_words(decoder, sequence, job.budget());
  } else {
    add_chars(decoder, sequence);
  }
  bytes.release();
  return {symbols, index_of(IndexData::build(sequence.span(), job, input.origin())),
          std::move(words)};
}

std::uint64_t TextData::save(io::OutputFile& file, const runtime::Job& job) const {
  std::vector<Section> sections = data_of(index).sections();
  if (symbols == Symbols::kWords) words.add_sections(sections);
  return save_index(file, kContentBySymbols.at(static_cast<std::size_t>(symbols)),
                    {sections.begin(), sections.end()}, job);
}

}  // namespace accrue::count
