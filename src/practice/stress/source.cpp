#include "practice/stress/source.hpp"

#include <algorithm>
#include <charconv>

#include "io/text.hpp"
#include "practice/text/output.hpp"

namespace accrue::practice {
namespace {

/// A source without its comments and its white space.
class Code {
 public:
  explicit Code(const Candidate& candidate) : syntax_(candidate.syntax) {
    text_ = syntax_ ? without_comments(candidate.source, *syntax_) : candidate.source;
    std::erase_if(text_, io::is_space);
  }

  [[nodiscard]] bool has(std::initializer_list<std::string_view> signs) const {
    return mentions(text_, signs);
  }
  [[nodiscard]] bool is(Syntax syntax) const { return syntax_ == syntax; }
  [[nodiscard]] bool is_native() const { return is(Syntax::kC) || is(Syntax::kCpp); }
  [[nodiscard]] bool is_on_jvm() const { return is(Syntax::kJava) || is(Syntax::kKotlin); }
  [[nodiscard]] bool has_wide_type() const {
    return has({"long", "Long", "int64_t", "size_t", "BigInteger"});
  }
  [[nodiscard]] bool has_narrow_type() const {
    return has({"short", "Short", "byte[", "ByteArray", "8_t", "16_t", "8Array", "16Array"});
  }

  /// A reader is known by the name that is given to a new one.
  [[nodiscard]] bool closes_more_than_its_reader() const {
    constexpr std::string_view kClose = ".close(";
    for (auto end = text_.find(kClose); end != std::string::npos;
         end = text_.find(kClose, end + 1)) {
      const std::size_t begin = text_.find_last_of(";{})", end) + 1;
      const std::string name = text_.substr(begin, end - begin);
      if (!has({"Scanner" + name + "=new", "Reader" + name + "=new"})) return true;
    }
    return false;
  }

 private:
  std::optional<Syntax> syntax_;
  std::string text_;
};

/// A message, or else nothing.
using Remedy = std::string_view;

Remedy for_overflow(const Code& code) {
  if (code.has_narrow_type()) return "remedy.narrow-type";
  if (code.is(Syntax::kJavaScript))
    return code.has({"32Array", "|0", ">>", "~~"}) ? "remedy.script-32-bits" : "";
  if (!code.is_native() && !code.is_on_jvm()) return "";
  if (!code.has_wide_type()) return code.is_native() ? "remedy.long-long" : "remedy.long";
  return code.has({"(int)", ".toInt()", "static_cast<int>"}) ? "remedy.cast" : "remedy.mixed-types";
}

Remedy remedy_for(std::string_view hint, const Code& code) {
  if (hint == "wrapped" || hint == "signed-overflow" || hint == "overflow" ||
      hint == "narrow-total" || hint == "narrow-counters")
    return for_overflow(code);
  if (hint == "floating-point") {
    if (code.has({"1e9"})) return "remedy.whole-constant";
    return code.is(Syntax::kPython) && code.has({"/"}) && !code.has({"//"}) ? "remedy.divide" : "";
  }
  if (hint == "compared-as-text" && code.has({".sort()"})) return "remedy.sort";
  if (hint == "character-codes" && code.is_on_jvm() && code.has({".write("})) return "remedy.write";
  if (hint == kSharedRows) return code.has({".fill("}) ? "remedy.array-from" : "remedy.new-rows";
  return "";
}

}  // namespace

Hint with_remedy(Hint hint, const Candidate& candidate) {
  const Remedy remedy = remedy_for(hint.name, Code(candidate));
  if (!remedy.empty()) hint.words = Words("report.lines", hint.words, Words(remedy));
  return hint;
}

bool redirects_stream(const Candidate& candidate) {
  const Code code(candidate);
  return code.is_native() && code.has({"freopen(\""}) && !code.has({"#if", "dev/std"});
}

bool never_flushes(const Candidate& candidate) {
  const Code code(candidate);
  return code.has({"newBufferedWriter", "newPrintWriter", "=BufferedWriter", "bufferedWriter"}) &&
         !code.has({"flush(", "try(", ".use", "true)"}) && !code.closes_more_than_its_reader();
}

bool keeps_words_as_text(const Candidate& candidate) {
  const Code code(candidate);
  return code.is(Syntax::kJavaScript) &&
         code.has({"split('');", "split(\"\");", "split(/\\s+/);", "split(''))", "split(\"\"))"});
}

std::optional<Words> slow_habits(const Candidate& candidate) {
  const Code code(candidate);
  std::optional<Words> habits;
  const auto note = [&](std::string_view habit, std::initializer_list<std::string_view> cures,
                        std::string_view remedy) {
    if (!code.has({habit}) || code.has(cures)) return;
    habits = habits ? Words("report.lines", *habits, Words(remedy)) : Words(remedy);
  };
  note("Scanner(System", {}, "remedy.scanner");
  note("System.out.print", {"StringBuilder", "StringBuffer"}, "remedy.println");
  note("endl", {"#defineendl"}, "remedy.endl");
  note("cin>>", {"sync_with_stdio"}, "remedy.cin");
  note("input()", {"stdin"}, "remedy.input");
  note("console.log", {"join"}, "remedy.console-log");
  return habits;
}

std::optional<SourceLine> line_named_in(std::string_view errors, const Candidate& candidate) {
  if (candidate.file_name.empty()) return std::nullopt;
  // Python alone lists its frames from the outside in.
  const bool is_python = candidate.syntax == Syntax::kPython;
  const std::string sign = candidate.file_name + (is_python ? "\", line " : ":");
  const std::size_t at = is_python ? errors.rfind(sign) : errors.find(sign);
  if (at == std::string_view::npos) return std::nullopt;
  std::size_t number = 0;
  std::from_chars(errors.data() + at + sign.size(), errors.data() + errors.size(), number);
  const auto lines = lines_of(candidate.source);
  if (number == 0 || number > lines.size()) return std::nullopt;
  return SourceLine{number, std::string(io::trim(lines[number - 1]))};
}

}  // namespace accrue::practice
