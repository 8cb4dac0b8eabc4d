#include <fmt/format.h>

#include <optional>
#include <ostream>
#include <utility>
#include <vector>

#include "accrue/error.hpp"
#include "count/row_buffer.hpp"
#include "count/text/text_data.hpp"
#include "io/files/job_files.hpp"
#include "io/files/open_input.hpp"
#include "io/text.hpp"
#include "io/text_reader.hpp"
#include "runtime/job.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

constexpr std::size_t kQueriesPerBatch = 4096;

std::uint64_t parse_position(std::string_view word, std::string_view role) {
  if (const auto position = io::parse_number<std::uint64_t>(word)) return *position;
  throw InputError(fmt::format("{} is a whole number from 0 to the text's length, not {}", role,
                               runtime::quoted(word)));
}

/// Throws InputError, without the file and line.
Query parse_query(std::string_view line, const TextData& text, const QueryOptions& options) {
  std::string_view rest = line;
  const std::string_view spelling = io::take_word(rest);
  const std::string_view first = io::take_word(rest);
  const std::string_view second = io::take_word(rest);
  if (second.empty() || !io::take_word(rest).empty()) {
    const bool maybe_space = second.empty() && !first.empty() && io::is_space(line.front());
    throw InputError(fmt::format(
        "expected SYMBOL START END, separated by spaces, not {}{}", runtime::quoted(line),
        maybe_space ? "; a space is spelled U+0020, or 0x20 in bytes" : ""));
  }
  const std::uint64_t start = parse_position(first, "START");
  const std::uint64_t end = parse_position(second, "END");
  const std::uint64_t length = text.index.size();
  if (start > end) throw InputError(fmt::format("START {} is after END {}", start, end));
  if (options.inclusive ? end >= length : end > length) {
    throw InputError(
        fmt::format("END {} is past the end of the text, whose length is {}", end, length));
  }
  return {text.symbol(spelling), start, options.inclusive ? end + 1 : end};
}

/// Nothing for a blank line.
std::optional<Query> query_in(std::string_view line, const TextData& text,
                              const QueryOptions& options) {
  if (io::trim(line).empty()) return std::nullopt;
  try {
    return parse_query(line, text, options);
  } catch (const InputError&) {
    if (line.find(io::kNoBreakSpace) == std::string_view::npos) throw;
  }
  // A no-break space that was pasted separates fields. One that is the symbol has parsed above.
  return query_in(io::with_plain_spaces(line), text, options);
}

}  // namespace

void answer_queries(const Text& text, io::Input queries, std::ostream& out,
                    const QueryOptions& options, const Execution& execution) {
  const runtime::Job job(execution, "answering queries");
  // A no-break space can be a character to count, but never part of a word.
  using enum io::TextReader::Spaces;
  io::TextReader reader(std::move(queries), job.execution(),
                        text.symbols() == Symbols::kWords ? kPlain : kAsWritten);
  std::vector<Query> pending;
  std::vector<std::uint64_t> answers;
  std::uint64_t answered = 0;
  RowBuffer rows;
  const auto answer_pending = [&] {
    answers.resize(pending.size());
    text.index().count(pending, answers, job.execution());
    for (const std::uint64_t count : answers) {
      rows.put_number(count);
      rows.put('\n');
    }
    rows.send_to(out);
    pending.clear();
    job.report({"queries", answered += answers.size()});
  };
  while (const auto line = reader.next_line()) {
    try {
      if (const auto query = query_in(*line, data_of(text), options)) pending.push_back(*query);
    } catch (const InputError& problem) {
      answer_pending();
      reader.fail(problem.what(), problem.cause());
    }
    const bool would_wait = !reader.line_is_ready();
    if (would_wait || pending.size() == kQueriesPerBatch) answer_pending();
    if (would_wait) out.flush();
  }
  answer_pending();
}

void answer_queries(const Text& text, const std::filesystem::path& queries, std::ostream& out,
                    const QueryOptions& options, const Execution& execution) {
  io::note_input(data_of(text.index()).origin, execution);
  answer_queries(text, io::open_input(queries, execution), out, options, execution);
}

}  // namespace accrue::count
