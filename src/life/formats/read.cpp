// Tells the formats apart by their first lines.

#include <utility>

#include "accrue/error.hpp"
#include "accrue/life/files.hpp"
#include "io/files/open_input.hpp"
#include "io/text.hpp"
#include "life/formats/draft.hpp"

namespace accrue::life {
namespace {

using Reader = void (*)(Draft&);

bool is_coordinate_pair(std::string_view line) {
  const auto is_number = [&] { return io::parse_number<std::int64_t>(io::take_word(line)); };
  return is_number() && is_number() && line.empty();
}

Reader reader_for(io::TextReader& reader) {
  bool has_rows = false;
  bool has_blocks = false;
  for (std::string_view line : io::split(reader.peek(1 << 16), '\n')) {
    line = io::trim(line);
    if (line.starts_with('#')) {
      const std::string comment = io::to_lower(line);
      if (comment.starts_with("#mcell")) return read_mcell;
      if (comment.starts_with("#life 1.05")) return read_life_105;
      if (comment.starts_with("#life 1.06")) return read_life_106;
      has_blocks |= line.starts_with("#P");
      continue;
    }
    if (line.starts_with("[M2]")) {
      throw InputError(reader.name() + ": macrocell files are not supported; save it as RLE");
    }
    if (line.starts_with('!') && (!has_rows || line != "!")) return read_plain_text;
    if (!has_rows && is_coordinate_pair(line)) return read_life_106;
    // Rows of dots can also be RLE with no header, which then shows its own symbols somewhere.
    const bool looks_plain = has_rows || line.find_first_of(".O*") == 0;
    if (line.find_first_of("$!") < line.size() || is_rle_header(line)) return read_rle;
    if (!looks_plain && line.find_first_not_of(".Oo*") < line.size()) return read_rle;
    has_rows |= !line.empty();
  }
  if (!has_rows) return read_rle;
  return has_blocks ? read_life_105 : read_plain_text;
}

Universe read(io::Input input, const std::optional<Rule>& rule, const Execution& execution) {
  io::TextReader reader(std::move(input), execution);
  Draft draft(reader, rule, execution);
  reader_for(reader)(draft);
  return std::move(draft).finish();
}

}  // namespace

Universe read_universe(const std::filesystem::path& path, const std::optional<Rule>& rule,
                       const Execution& execution) {
  return read(io::open_input(path), rule, execution);
}

Universe parse_universe(std::string_view text, const std::optional<Rule>& rule,
                        const Execution& execution) {
  return read(io::Input::from_memory(text), rule, execution);
}

}  // namespace accrue::life
