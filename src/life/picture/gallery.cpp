#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "accrue/life/census.hpp"
#include "io/text.hpp"
#include "life/objects/apgcode.hpp"
#include "life/picture/painter.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

constexpr std::size_t kCardsAcross = 8;
constexpr std::size_t kCardWidth = 128;
constexpr std::size_t kCardHeight = 156;
constexpr std::size_t kHeading = 44;
constexpr double kDrawingSide = 96;
constexpr double kLargestCell = 12;

std::string colour_of(int level) {
  const Colour& colour = palette()[level];
  return fmt::format("#{:02x}{:02x}{:02x}", colour[0], colour[1], colour[2]);
}

bool is_still_life(std::string_view code) {
  return code.starts_with("xs") || code.starts_with("ov_s");
}

/// Keeps the commonest quarter. Of the rest, what moves or blinks comes first, and then the rarest.
std::vector<std::string> chosen_from(std::vector<std::string> ranking, std::size_t most) {
  for (const bool only_still_lifes : {true, false}) {
    std::size_t surplus = ranking.size() - std::min(most, ranking.size());
    std::vector<std::string> kept;
    for (std::string& code : ranking) {
      if (surplus > 0 && kept.size() >= most / 4 && (!only_still_lifes || is_still_life(code))) {
        --surplus;
      } else {
        kept.push_back(std::move(code));
      }
    }
    ranking = std::move(kept);
  }
  return ranking;
}

std::string drawing_of(const std::string& code, const Rule& rule) {
  const Runs cells = code.starts_with("ov_") ? Runs() : decode_apgcode(code, rule.states());
  if (cells.empty()) return R"(<text x="64" y="64">too large</text>)";
  const Lattice lattice = rule.lattice();
  Frame frame = frame_of({cells[0].x, cells[0].y, 1, 1}, lattice);
  std::map<int, std::string> paths;
  for (const Run& run : cells) {
    frame = hull(frame, frame_of({run.x, run.y, run.length, 1}, lattice));
    std::string& path = paths[run.state];
    if (lattice == Lattice::kSquare) {
      path += fmt::format("M{} {}h{}v1h-{}z", run.x, run.y, run.length, run.length);
      continue;
    }
    for (std::int64_t x = run.x; x < run.x + run.length; ++x) {
      char command = 'M';
      for (const Point corner : outline_of({x, run.y}, lattice)) {
        path += fmt::format("{}{:.2f} {:.2f}", std::exchange(command, 'L'), corner.x, corner.y);
      }
      path += 'z';
    }
  }
  const double scale =
      std::min(kDrawingSide / std::max(frame.width(), frame.height()), kLargestCell);
  std::string drawing = fmt::format(
      R"svg(<g transform="translate(64 60) scale({:.3f}) translate({:.2f} {:.2f})">)svg", scale,
      -(frame.least.x + frame.most.x) / 2, -(frame.least.y + frame.most.y) / 2);
  for (const auto& [state, path] : paths) {
    drawing +=
        fmt::format(R"(<path fill="{}" d="{}"/>)", colour_of(level_of(state, rule.states())), path);
  }
  return drawing + "</g>";
}

void write_card(std::ostream& out, std::size_t place, const std::string& code,
                const Census::Entry& entry, bool is_rare, const Rule& rule) {
  constexpr std::size_t kLongestLabel = 17;
  const std::string soup =
      entry.samples.empty() ? "" : fmt::format(", first in soup {}", entry.samples[0]);
  const std::string label =
      code.size() > kLongestLabel ? code.substr(0, kLongestLabel - 1) + "…" : code;
  out << fmt::format(
      R"svg(<g transform="translate({} {})"><title>{}{}</title>)svg"
      R"(<rect x="4" y="4" width="120" height="148" rx="6" fill="#1b2140" stroke="{}"/>{})"
      R"(<text x="64" y="127">{}</text><text x="64" y="143" fill="{}">{}{}</text></g>)"
      "\n",
      place % kCardsAcross * kCardWidth, kHeading + place / kCardsAcross * kCardHeight,
      io::escape_xml(code), soup, is_rare ? colour_of(192) : "none", drawing_of(code, rule),
      io::escape_xml(label), colour_of(is_rare ? 192 : 255), runtime::with_commas(entry.count),
      is_rare ? " rare" : "");
}

}  // namespace

void write_gallery(std::ostream& out, const Census& census, const Rule& rule, std::size_t most) {
  const std::vector<std::string> codes = chosen_from(census.ranking(), most);
  const std::size_t rows = (codes.size() + kCardsAcross - 1) / kCardsAcross;
  const std::string name = rule.catagolue_name();
  out << fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(font-family="monospace" font-size="11" text-anchor="middle" fill="#c5cae6">)"
      "\n"
      R"(<rect width="{0}" height="{1}" fill="{2}"/>)"
      "\n"
      R"(<text x="8" y="27" font-size="14" text-anchor="start">)"
      "{3}: {4} soup{5}, {6} object{7}, {8} kind{9}{10}</text>\n",
      kCardsAcross * kCardWidth, kHeading + rows * kCardHeight + 4, colour_of(0),
      io::escape_xml(name.size() > 50 ? name.substr(0, 49) + "…" : name),
      runtime::with_commas(census.soups), census.soups == 1 ? "" : "s",
      runtime::with_commas(census.objects()), census.objects() == 1 ? "" : "s",
      runtime::with_commas(census.entries.size()), census.entries.size() == 1 ? "" : "s",
      codes.size() < census.entries.size() ? fmt::format(", {} shown", codes.size()) : "");
  const std::uint64_t rare = census.rare_count();
  for (std::size_t place = 0; place < codes.size(); ++place) {
    const Census::Entry& entry = census.entries.at(codes[place]);
    write_card(out, place, codes[place], entry, entry.count <= rare, rule);
  }
  out << "</svg>\n";
}

}  // namespace accrue::life
