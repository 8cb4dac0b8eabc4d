// Tells the formats apart by their first lines, and reads the two that are mere lists.

#include <utility>

#include "accrue/error.hpp"
#include "accrue/life/files.hpp"
#include "io/text.hpp"
#include "life/files/comments.hpp"
#include "life/files/formats.hpp"
#include "life/objects/apgcode.hpp"

namespace accrue::life {
namespace {

/// An apgcode alone on a line. As in Catagolue's addresses, "/" and a rule may follow it.
void read_apgcode(UniverseBuilder& builder) {
  io::TextReader& reader = builder.reader();
  bool has_code = false;
  while (const auto line = builder.next_filled_line()) {
    if (line->starts_with('#')) {
      has_code ? builder.read_late_comment(*line) : builder.read_comment(*line);
      continue;
    }
    if (std::exchange(has_code, true)) {
      reader.fail("only comments, which start with #, may follow an apgcode");
    }
    const std::size_t slash = line->find('/');
    if (slash < line->size()) builder.set_rule(line->substr(slash + 1));
    Runs cells;
    try {
      cells = decode_apgcode(io::trim(line->substr(0, slash)), builder.rule().states());
    } catch (const InputError& error) {
      reader.fail(error.what());
    }
    for (const Run& run : cells) builder.add_unplaced(run);
    if (const Rule& rule = builder.rule(); rule.topology() != Topology::kUnbounded) {
      Box middle = centred(box_of(cells).right(), box_of(cells).bottom());
      const Box grid = rule.grid();
      if (rule.lattice() == Lattice::kTriangular)
        middle.x += (middle.x ^ middle.y ^ grid.x ^ grid.y) & 1;
      builder.move({middle.x, middle.y});
    }
  }
}

/// Life 1.06, which lists the coordinates of each live cell.
void read_life_106(UniverseBuilder& builder) {
  bool has_cells = false;
  builder.notes().has_position = true;
  while (const auto line = builder.next_filled_line()) {
    if (!line->starts_with('#')) {
      const Offset at = builder.position(*line);
      builder.add({at.dx, at.dy});
      has_cells = true;
    } else if (!names_a_format(*line)) {
      builder.read_comment(*line);
    } else if (has_cells) {
      builder.refuse_second_pattern();
    }
  }
}

using Reader = void (*)(UniverseBuilder&);

/// The format that a line announces, if any.
Reader reader_named_by(std::string_view line) {
  if (line.starts_with("[M2]")) return read_macrocell;
  if (!line.starts_with('#')) return nullptr;
  const std::string comment = io::to_lower(line);
  if (comment.starts_with("#mcell")) return read_mcell;
  if (comment.starts_with("#life 1.05")) return read_life_105;
  return comment.starts_with("#life 1.06") ? read_life_106 : nullptr;
}

/// The format that a line which is no comment gives away, if any.
Reader reader_shown_by(std::string_view line, bool follows_rows) {
  if (line.starts_with('!') && (!follows_rows || line != "!")) return read_plain_text;
  if (!follows_rows && looks_like_apgcode(line)) return read_apgcode;
  if (!follows_rows && is_coordinate_pair(line)) return read_life_106;
  // Rows of dots can also be RLE with no header, which then shows its own symbols somewhere.
  if (line.find_first_of("$!") < line.size() || is_rle_header(line)) return read_rle;
  return follows_rows || line.find_first_of(".O*") == 0 || is_drawn(line) ? nullptr : read_rle;
}

Reader reader_for(UniverseBuilder& builder) {
  const std::vector<std::string_view> lines = builder.first_lines();
  if (leads_to_rle_header(lines)) return read_rle;
  bool has_rows = false;
  bool has_hash_rows = false;
  bool has_comments = false;
  bool has_blocks = false;
  for (std::string_view line : lines) {
    line = io::trim(line);
    if (const Reader named = reader_named_by(line)) return named;
    if (line.starts_with("#CXRLE") && !has_rows) return read_rle;
    if (line.starts_with('#')) {
      (is_drawn_with_hashes(line) ? has_hash_rows : has_comments) = true;
      has_blocks |= line.starts_with("#P");
    } else {
      if (const Reader shown = reader_shown_by(line, has_rows)) return shown;
      has_rows |= !line.empty();
    }
  }
  const bool may_be_a_long_preamble = has_comments && builder.is_long();
  if (!has_rows && (!has_hash_rows || may_be_a_long_preamble)) return read_rle;
  return has_blocks ? read_life_105 : read_plain_text;
}

}  // namespace

bool names_a_format(std::string_view line) { return reader_named_by(line) != nullptr; }

Universe read_any_format(io::Input input, const std::optional<Rule>& rule,
                         const Execution& execution) {
  const runtime::Job job(execution, "this pattern");
  std::string path = input.origin();
  io::TextReader reader(std::move(input), job.execution());
  UniverseBuilder builder(reader, rule, job);
  builder.notes().path = std::move(path);
  reader_for(builder)(builder);
  return std::move(builder).finish(execution);
}

Universe parse_universe(std::string_view text, const std::optional<Rule>& rule,
                        const Execution& execution) {
  return read_any_format(io::Input::from_memory(text), rule, execution);
}

}  // namespace accrue::life
