#include "io/text.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "accrue/count/text.hpp"
#include "accrue/error.hpp"
#include "count/genome/readers.hpp"
#include "count/storage/binary_file.hpp"
#include "count/storage/saved_index.hpp"
#include "count/symbols/index_data.hpp"
#include "count/text/text_data.hpp"
#include "io/files/open_input.hpp"
#include "platform/line_ends.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

/// Takes the first code point off `text`, which is not empty. Takes nothing unless it is UTF-8.
std::optional<char32_t> take_code_point(std::string_view& text) {
  utf8proc_int32_t code_point = static_cast<unsigned char>(text.front());
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  const auto length =
      code_point < 0x80 ? 1 : utf8proc_iterate(bytes, std::ssize(text), &code_point);
  if (length < 0) return std::nullopt;
  text.remove_prefix(length);
  return code_point;
}

/// Unicode's White_Space property.
bool is_white_space(char32_t code_point) {
  if (code_point < 0x80) return io::is_space(static_cast<char>(code_point));
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
  return code_point == 0x85 || category == UTF8PROC_CATEGORY_ZS ||
         category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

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

StringTable add_words(Decoder text, runtime::GrowingArray<Symbol>& symbols,
                      runtime::MemoryBudget& budget) {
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

/// The number in a spelling such as "U+AC00" or "0x20".
std::optional<Symbol> hexadecimal(std::string_view spelling, std::string_view prefix, Symbol most) {
  if (!io::equal_ignoring_case(spelling.substr(0, prefix.size()), prefix)) return std::nullopt;
  Symbol number = 0;
  const char* end = spelling.data() + spelling.size();
  const auto parsed = std::from_chars(spelling.data() + prefix.size(), end, number, 16);
  if (parsed.ec != std::errc() || parsed.ptr != end || number > most) return std::nullopt;
  return number;
}

Symbol byte_spelled(std::string_view spelling) {
  if (spelling.size() == 1) return static_cast<unsigned char>(spelling.front());
  if (const auto byte = hexadecimal(spelling, "0x", 0xff)) return *byte;
  throw InputError(runtime::quoted(spelling) + " is neither one byte nor a number such as 0x20");
}

Symbol char_spelled(std::string_view spelling) {
  if (std::string_view rest = spelling; !rest.empty()) {
    const auto code_point = take_code_point(rest);
    if (!code_point) throw InputError(runtime::quoted(spelling) + " is not UTF-8");
    if (rest.empty()) return *code_point;
  }
  if (const auto code_point = hexadecimal(spelling, "U+", 0x10ffff)) return *code_point;
  throw InputError(
      runtime::quoted(spelling) + " is neither one code point nor a number such as U+0020",
      Cause::kWordAsSymbol);
}

TextData read_text(io::Input input, std::optional<Symbols> symbols, const Execution& execution) {
  runtime::Job job(execution, "indexing " + input.name());
  if (!symbols && looks_like_fasta(input.peek(4096))) {
    throw InputError(
        input.name() +
            ": this looks like FASTA, whose headers and newlines would count as positions",
        Cause::kFastaAsText);
  }
  return TextData::read(std::move(input), symbols, job);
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
  runtime::GrowingArray<char> bytes = read_whole(input, job);
  if (symbols == Symbols::kChars) {
    bytes.shorten_to(platform::drop_returns_before_newlines({bytes.data(), bytes.size()}));
  }
  const std::string_view text(bytes.data(), bytes.size());
  if (symbols == Symbols::kBytes || (symbols == Symbols::kChars && is_ascii(text))) {
    return {symbols, index_of(IndexData::build(bytes.span(), job, input.origin())), {}};
  }

  Decoder decoder(text, input.name(), job);
  runtime::GrowingArray<Symbol> sequence(job.budget());
  StringTable words;
  if (symbols == Symbols::kWords) {
    words = add_words(decoder, sequence, job.budget());
  } else {
    while (!decoder.rest().empty()) sequence.push_back(decoder.next());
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

Symbol TextData::symbol(std::string_view spelling) const {
  if (symbols == Symbols::kWords) return words.find(spelling).value_or(UINT32_MAX);
  return symbols == Symbols::kBytes ? byte_spelled(spelling) : char_spelled(spelling);
}

Text::Text(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

Text Text::read(const std::filesystem::path& path, std::optional<Symbols> symbols,
                const Execution& execution) {
  return Text(Data{read_text(io::open_input(path, execution), symbols, execution)});
}

Text Text::parse(std::string_view contents, std::optional<Symbols> symbols,
                 const Execution& execution) {
  return Text(Data{read_text(io::Input::from_memory(contents), symbols, execution)});
}

void Text::save(const std::filesystem::path& path, const Execution& execution) const {
  const runtime::Job job(execution, "saving this index");
  io::note_input(data_of(index()).origin, job.execution());
  io::OutputFile file = open_index_file(path, job);
  data_->save(file, job);
}

Symbols Text::symbols() const { return data_->symbols; }

const Index& Text::index() const { return data_->index; }

Symbol Text::symbol(std::string_view spelling) const {
  const Symbol found = data_->symbol(spelling);
  data_->words.require_unchanged();
  return found;
}

std::string Text::spelling(Symbol symbol) const {
  const auto code_point = static_cast<utf8proc_int32_t>(symbol);
  if (symbols() == Symbols::kWords && symbol < data_->words.size()) {
    std::string word(data_->words.at(symbol));
    data_->words.require_unchanged();
    return word;
  }
  if (symbols() == Symbols::kBytes && symbol <= 0xff) return {static_cast<char>(symbol)};
  if (symbols() == Symbols::kChars && utf8proc_codepoint_valid(code_point)) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    return {bytes.begin(), bytes.begin() + utf8proc_encode_char(code_point, bytes.data())};
  }
  throw InputError(fmt::format("the symbol {} stands for nothing in this text", symbol));
}

}  // namespace accrue::count
