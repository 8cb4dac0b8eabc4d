#include "count/signal/text_track.hpp"

#include <fmt/format.h>

#include "count/signal/track_parser.hpp"
#include "count/signal/track_rows.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

/// A file may hold several tracks, each under a `track` line. They are one track only if they
/// share no sequence; two strands or two samples must not be added up.
class TrackSections {
 public:
  explicit TrackSections(runtime::MemoryBudget& budget) : section_of_(budget) {}

  void note_row(std::size_t sequence, const TrackParser& parser) {
    while (section_of_.size() <= sequence) section_of_.push_back(kNone);
    std::uint64_t& section = section_of_.data()[sequence];
    if (section == kNone) section = parser.track_line();
    if (section == parser.track_line()) return;
    throw InputError(parser.text().name(), parser.track_line(),
                     fmt::format("a second track starts here, and both have values on {}; put "
                                 "each track in a file of its own",
                                 runtime::quoted(parser.name())));
  }

 private:
  static constexpr std::uint64_t kNone = UINT64_MAX;

  GrowingArray<std::uint64_t> section_of_;
};

}  // namespace

TrackData read_text_track(io::Input input, std::optional<Reference> known, std::size_t value_column,
                          runtime::Job& job) {
  TrackRows rows(input.name(), std::move(known), job);
  TrackSections sections(job.budget());
  TrackParser parser(std::move(input), value_column, job);
  for (std::uint64_t done = 0; parser.next(); ++done) {
    const std::uint64_t line = parser.text().line_number();
    if (done % 65536 == 0) job.report({"lines", line});
    const std::size_t sequence = rows.sequence_named(parser.name(), line);
    if (parser.kind() == TrackParser::Kind::kDeclaration) continue;
    sections.note_row(sequence, parser);
    auto [begin, end, value] = parser.item();
    // Every step of wiggle has the same span, so the last one may pass the end.
    if (parser.kind() == TrackParser::Kind::kWiggle && begin < rows.limit(sequence)) {
      end = std::min(end, rows.limit(sequence));
    }
    rows.add({{sequence, begin, end}, value}, line);
  }
  return std::move(rows).finish();
}

bool looks_like_text_track(io::Input& input) {
  const std::string_view start = input.peek(4096);
  const runtime::Job job({}, "looking at this file");
  try {
    return TrackParser(io::Input::from_memory(start), 0, job).next();
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace accrue::count
