#include "accrue/count/text.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <utility>

#include "accrue/error.hpp"
#include "count/genome/fasta_reader.hpp"
#include "count/text/text_data.hpp"
#include "count/text/utf8.hpp"
#include "io/files/open_input.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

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
