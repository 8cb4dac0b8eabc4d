#include "count/matrix/heat_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "count/tables/charts.hpp"
#include "io/text.hpp"

namespace accrue::count {
namespace {

constexpr std::size_t kMargin = 70;
constexpr std::size_t kPanelWidth = 240;
constexpr int kProfileTop = 34;
constexpr int kProfileHeight = 120;
constexpr int kMapTop = kProfileTop + kProfileHeight + 34;
/// Of all the groups together, but for the gaps between them.
constexpr double kMapHeight = 400;
constexpr double kLeastGroupHeight = 14;
constexpr std::size_t kMostCellsAcross = 120;
constexpr std::uint64_t kBandsHeld = 1024;
constexpr int kShades = 32;

constexpr std::array kGroupColours{"#1f5fa8", "#d1611f", "#2a8a4a", "#9a3d9e", "#8a7a1a", "#555"};
const char* colour_of(std::size_t group) { return kGroupColours[group % kGroupColours.size()]; }

/// From pale yellow through green to dark blue, so that it gets darker all the way.
std::string shade_colour(int shade) {
  constexpr std::array<std::array<double, 3>, 4> kStops{
      {{255, 253, 215}, {130, 205, 170}, {35, 125, 180}, {10, 25, 85}}};
  const double place = shade * double{kStops.size() - 1} / (kShades - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(place), kStops.size() - 2);
  std::string colour = "#";
  for (std::size_t channel = 0; channel < 3; ++channel) {
    colour += fmt::format("{:02x}",
                          std::lround(std::lerp(kStops[stop][channel], kStops[stop + 1][channel],
                                                place - static_cast<double>(stop))));
  }
  return colour;
}

std::string draw_scale(std::size_t left, double least, double most) {
  constexpr int kShadeHeight = 4;
  std::string svg = fmt::format(
      R"svg(<g transform="translate({} {})" shape-rendering="crispEdges">)svg", left, kMapTop);
  for (int shade = 0; shade < kShades; ++shade) {
    svg += fmt::format(R"(<rect y="{}" width="12" height="{}" fill="{}"/>)",
                       (kShades - 1 - shade) * kShadeHeight, kShadeHeight, shade_colour(shade));
  }
  return svg +
         fmt::format(R"(<text x="16" y="8">{:.3g}</text><text x="16" y="{}">{:.3g}</text></g>)"
                     "\n",
                     most, kShades * kShadeHeight, least);
}

}  // namespace

HeatMap::HeatMap(const Bins& bins, std::size_t tracks, runtime::MemoryBudget& budget)
    : bins_(bins),
      per_track_(bins.count()),
      cells_across_(std::min(per_track_, kMostCellsAcross)),
      tracks_(tracks),
      reserved_(budget) {
  reserved_.add(kBandsHeld * tracks_ * cells_across_ * sizeof(Mean));
}

void HeatMap::add(std::size_t group, std::span<const double> row) {
  if (group == groups_.size()) {
    if (group > 0) {
      join_bands(groups_.back(), kBandsHeld / 4);
      reserved_.add(groups_.back().bands.size() * tracks_ * cells_across_ * sizeof(Mean));
    }
    reserved_.add(row.size() * sizeof(Mean));
    groups_.push_back({std::vector<Mean>(row.size())});
  }
  Group& own = groups_.back();
  Band& band = own.bands.emplace_back(Band{1, {}, std::vector<Mean>(tracks_ * cells_across_)});
  for (std::size_t track = 0, column = 0; track < tracks_; ++track) {
    for (std::size_t cell = 0; cell < cells_across_; ++cell) {
      Mean& mean = band.cells[track * cells_across_ + cell];
      for (; column < track * per_track_ + (cell + 1) * per_track_ / cells_across_; ++column) {
        if (std::isnan(row[column])) continue;
        constexpr double kLargestDrawn = 1e100;
        const Mean one{std::clamp(row[column], -kLargestDrawn, kLargestDrawn), 1};
        own.profile[column].add(one);
        mean.add(one);
      }
      band.overall.add(mean);
    }
  }
  ++own.rows;
  if (own.bands.size() == kBandsHeld) join_bands(own, kBandsHeld / 4);
}

void HeatMap::join_bands(Group& group, std::uint64_t wanted) {
  std::ranges::stable_sort(group.bands, std::greater(), [](const Band& band) {
    return band.overall.count > 0 ? band.overall.value() : std::numeric_limits<double>::lowest();
  });
  const std::uint64_t most_rows = (group.rows + wanted - 1) / wanted;
  std::vector<Band> joined;
  for (Band& band : group.bands) {
    if (joined.empty() || joined.back().rows + band.rows > most_rows) {
      joined.push_back(std::move(band));
      continue;
    }
    Band& last = joined.back();
    last.rows += band.rows;
    last.overall.add(band.overall);
    for (std::size_t cell = 0; cell < band.cells.size(); ++cell)
      last.cells[cell].add(band.cells[cell]);
  }
  group.bands = std::move(joined);
}

/// It leaves out a fiftieth of the cells at each end, so that a few do not wash out the rest.
HeatMap::Scale HeatMap::scale() const {
  std::vector<double> values;
  for (const Group& group : groups_) {
    for (const Band& band : group.bands) {
      for (const Mean& cell : band.cells)
        if (cell.count > 0) values.push_back(cell.value());
    }
  }
  if (values.empty()) return {0, 1};
  std::ranges::sort(values);
  for (const std::size_t cut : {values.size() / 50, std::size_t{0}}) {
    if (values[cut] < values[values.size() - 1 - cut])
      return {values[cut], values[values.size() - 1 - cut]};
  }
  return {values[0], values[0] + std::max(1.0, std::abs(values[0]))};
}

/// All the tracks have one axis.
std::string HeatMap::draw_profiles(std::size_t track) const {
  double least = std::numeric_limits<double>::infinity();
  double most = -least;
  for (const Group& group : groups_) {
    for (const Mean& mean : group.profile) {
      if (mean.count == 0) continue;
      least = std::min(least, mean.value());
      most = std::max(most, mean.value());
    }
  }
  const ValueAxis axis(least, most, kProfileHeight);
  std::string svg = axis.draw(kPanelWidth);
  const std::size_t points = std::min(per_track_, 2 * kPanelWidth);
  for (std::size_t group = 0; group < groups_.size(); ++group) {
    std::string path;
    bool goes_on = false;
    for (std::size_t point = 0, bin = 0; point < points; ++point) {
      Mean mean;
      for (; bin < (point + 1) * per_track_ / points; ++bin)
        mean.add(groups_[group].profile[track * per_track_ + bin]);
      const bool follows = std::exchange(goes_on, mean.count > 0);
      if (!goes_on) continue;
      // The step of no length shows a point that stands alone.
      path += fmt::format(
          "{}{:.1f} {:.1f}{}", follows ? 'L' : 'M',
          (static_cast<double>(point) + 0.5) * kPanelWidth / static_cast<double>(points),
          axis.y(mean.value()), follows ? "" : "h0");
    }
    svg += fmt::format(
        R"(<path d="{}" fill="none" stroke="{}" stroke-width="1.5" stroke-linecap="round"/>)"
        "\n",
        path, colour_of(group));
  }
  return svg + draw_positions(kProfileHeight);
}

/// A cell is one unit wide, and a row one unit high.
std::string HeatMap::draw_bands(const Group& group, std::size_t track, Scale scale) const {
  const auto shade_of = [&](const Mean& cell) {
    if (cell.count == 0) return -1;
    const double share = (cell.value() - scale.least) / (scale.most - scale.least);
    return static_cast<int>(std::clamp(share * kShades, 0.0, kShades - 1.0));
  };
  std::array<std::string, kShades> paths;
  std::uint64_t top = 0;
  for (const Band& band : group.bands) {
    const auto cells = std::span(band.cells).subspan(track * cells_across_, cells_across_);
    for (std::size_t first = 0, last = 0; first < cells.size(); first = last) {
      const int shade = shade_of(cells[first]);
      while (last < cells.size() && shade_of(cells[last]) == shade) ++last;
      if (shade >= 0)
        paths[shade] += fmt::format("M{0} {1}H{2}v{3}H{0}", first, top, last, band.rows);
    }
    top += band.rows;
  }
  std::string svg =
      fmt::format(R"(<rect width="{}" height="{}" fill="#ccc"/>)", cells_across_, top);
  for (int shade = 0; shade < kShades; ++shade) {
    if (paths[shade].empty()) continue;
    svg += fmt::format("<path d=\"{}\" fill=\"{}\"/>\n", paths[shade], shade_colour(shade));
  }
  return svg;
}

std::string HeatMap::draw_positions(double top) const {
  const std::uint64_t whole = bins_.before + bins_.body + bins_.after;
  std::string svg;
  const auto tick = [&](std::uint64_t bases, std::string_view label) {
    svg += fmt::format(R"(<path d="M{0:.1f} {1:.1f}v4" stroke="#888"/>)"
                       R"(<text x="{0:.1f}" y="{1:.1f}" dy="16" text-anchor="middle">{2}</text>)"
                       "\n",
                       static_cast<double>(bases) / static_cast<double>(whole) * kPanelWidth, top,
                       label);
  };
  // A flank that is too short for a label would write it over the next.
  const auto flank = [&](std::uint64_t bases, char sign, std::uint64_t place) {
    if (7 * bases >= whole)
      tick(place, fmt::format("{}{:g} kb", sign, static_cast<double>(bases) / 1000));
  };
  flank(bins_.before, '-', 0);
  tick(bins_.before,
       kReferencePointNames.at(bins_.body > 0 ? 0 : static_cast<std::size_t>(bins_.point)));
  if (bins_.body > 0) tick(bins_.before + bins_.body, kReferencePointNames[1]);
  flank(bins_.after, '+', whole);
  return svg;
}

std::string HeatMap::svg(std::span<const std::string> tracks, std::span<const RowGroup> groups) {
  constexpr double kGap = 6;
  double rows = 0;
  for (const RowGroup& group : groups) rows += static_cast<double>(group.rows);
  std::vector<double> tops{kMapTop};
  for (Group& group : groups_) {
    const double height =
        std::max(kMapHeight * static_cast<double>(group.rows) / rows, kLeastGroupHeight);
    tops.push_back(tops.back() + height + kGap);
    join_bands(group, static_cast<std::uint64_t>(height / 2));
  }
  const Scale colours = scale();
  const std::size_t right = tracks_ * (kMargin + kPanelWidth);
  constexpr std::size_t kLegendWidth = 200;
  constexpr std::size_t kLineHeight = 14;
  const std::size_t legend_top = kMapTop + 160;
  std::string svg = open_svg(
      right + kLegendWidth,
      std::max(static_cast<std::size_t>(tops.back()), legend_top + kLineHeight * groups.size()) +
          24);
  for (std::size_t track = 0; track < tracks_; ++track) {
    svg += fmt::format(
        R"svg(<g transform="translate({} 0)">)svg"
        R"(<text x="{}" y="20" font-size="14" fill="black" text-anchor="middle">{}</text>)"
        R"svg(<g transform="translate(0 {})">{}</g>)svg",
        kMargin + track * (kMargin + kPanelWidth), kPanelWidth / 2, io::escape_xml(tracks[track]),
        kProfileTop, draw_profiles(track));
    for (std::size_t group = 0; group < groups_.size(); ++group) {
      const double height = tops[group + 1] - tops[group] - kGap;
      svg += fmt::format(R"(<path d="M-5 {0:.1f}v{1:.1f}" stroke="{2}" stroke-width="4"/>)"
                         R"svg(<g transform="translate(0 {0:.1f}) scale({3:g} {4:g})" )svg"
                         "shape-rendering=\"crispEdges\">{5}</g>\n",
                         tops[group], height, colour_of(group),
                         kPanelWidth / static_cast<double>(cells_across_),
                         height / static_cast<double>(groups_[group].rows),
                         draw_bands(groups_[group], track, colours));
    }
    svg += draw_positions(tops.back() - kGap) + "</g>\n";
  }
  for (std::size_t group = 0; group < groups.size(); ++group) {
    svg += fmt::format("<text x=\"{}\" y=\"{}\" fill=\"{}\">{} ({})</text>\n", right + 24,
                       legend_top + kLineHeight * group, colour_of(group),
                       io::escape_xml(groups[group].label), groups[group].rows);
  }
  return svg + draw_scale(right + 24, colours.least, colours.most) + "</svg>\n";
}

}  // namespace accrue::count
