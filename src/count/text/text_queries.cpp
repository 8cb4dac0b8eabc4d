#include "count/text/text_queries.hpp"

#include <fmt/format.h>

#include <ostream>
#include <utility>
#include <vector>

#include "accrue/error.hpp"
#include "count/row_buffer.hpp"
#include "io/files/open_input.hpp"
#include "io/text.hpp"
#include "io/text_reader.hpp"
#include "runtime/checkpoint.hpp"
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
Query parse_query(std::string_view line, const Text& text, const QueryOptions& options) {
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
  const std::uint64_t length = text.index().size();
  if (start > end) throw InputError(fmt::format("START {} is after END {}", start, end));
  if (options.inclusive ? end >= length : end > length) {
    throw InputError(
        fmt::format("END {} is past the end of the text, whose length is {}", end, length));
  }
  return {text.symbol(spelling), start, options.inclusive ? end + 1 : end};
}

/// Queries that wait to be answered together.
class PendingQueries {
 public:
  PendingQueries(const Index& index, std::ostream& out, const Execution& execution)
      : index_(index), out_(out), execution_(execution) {}

  void add(const Query& query) {
    queries_.push_back(query);
    if (queries_.size() == kQueriesPerBatch) answer();
  }

  void answer() {
    answers_.resize(queries_.size());
    index_.count(queries_, answers_, execution_);
    for (const std::uint64_t count : answers_) {
      rows_.put_number(count);
      rows_.put('\n');
    }
    rows_.send_to(out_);
    queries_.clear();
    runtime::checkpoint(execution_, {"queries", answered_ += answers_.size()});
  }

 private:
  RowBuffer rows_;
  const Index& index_;
  std::ostream& out_;
  const Execution& execution_;
  std::vector<Query> queries_;
  std::vector<std::uint64_t> answers_;
  std::uint64_t answered_ = 0;
};

}  // namespace

void answer_queries(const Text& text, io::Input queries, std::ostream& out,
                    const QueryOptions& options, const Execution& execution) {
  io::TextReader reader(std::move(queries), execution);
  PendingQueries pending(text.index(), out, execution);
  while (const auto line = reader.next_line()) {
    if (!io::trim(*line).empty()) {
      Query query;
      try {
        query = parse_query(*line, text, options);
      } catch (const InputError& problem) {
        pending.answer();
        reader.fail(problem.what());
      }
      pending.add(query);
    }
    if (!reader.line_is_ready()) {
      pending.answer();
      out.flush();
    }
  }
  pending.answer();
}

void answer_queries(const Text& text, const std::filesystem::path& queries, std::ostream& out,
                    const QueryOptions& options, const Execution& execution) {
  answer_queries(text, io::open_input(queries), out, options, execution);
}

}  // namespace accrue::count
