#include "count/tables/plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "count/genome/genome_data.hpp"
#include "count/tables/charts.hpp"
#include "io/text.hpp"

namespace accrue::count {
namespace {

constexpr int kLeft = 70;
constexpr int kRight = 40;
constexpr int kTop = 46;
constexpr int kChartHeight = 90;
constexpr int kPanelHeight = 140;

std::string draw_position_axis(std::uint64_t length) {
  const auto end = static_cast<double>(length);
  const double step = std::max(1.0, round_step(end, 10));
  const auto [unit, unit_name] = step >= 1e5   ? std::pair(1e6, " Mb")
                                 : step >= 500 ? std::pair(1e3, " kb")
                                               : std::pair(1.0, "");
  std::string svg;
  for (int tick = 0; tick * step <= end; ++tick) {
    svg += fmt::format(R"(<path d="M{0:.1f} {1}v4" stroke="#888"/>)"
                       R"(<text x="{0:.1f}" y="{1}" dy="16" text-anchor="middle">{2:g}{3}</text>)"
                       "\n",
                       tick * step / end * Plot::kColumns, kChartHeight, tick * step / unit,
                       tick == 0 ? "" : unit_name);
  }
  return svg;
}

/// Steps from column to column, with a gap where there is no value.
std::string draw_curve(const std::vector<std::optional<double>>& means, const ValueAxis& axis) {
  std::string path;
  for (std::size_t x = 0; x < means.size();) {
    const std::size_t first = x;
    while (x < means.size() && means[x] == means[first]) ++x;
    if (!means[first]) continue;
    path += first > 0 && means[first - 1] ? "V" : fmt::format("M{} ", first);
    path += fmt::format("{:.1f}H{}", axis.y(*means[first]), x);
  }
  return fmt::format(R"(<path d="{}" fill="none" stroke="#1f5fa8" stroke-width="1.2"/>)"
                     "\n",
                     path);
}

}  // namespace

void Plot::add(const Region& region, std::optional<double> value) {
  if (region.begin == region.end) return;
  Panel* panel = panel_for(region.sequence);
  if (panel == nullptr || !value) return;
  const std::uint64_t length = panel->length;
  for (const auto [sequence, begin, end] : cut_at_origin(region, length)) {
    if (begin >= end) continue;
    Change& first = panel->changes[begin * kColumns / length];
    Change& past = panel->changes[(end * kColumns - 1) / length + 1];
    first = {first.sum + *value, first.intervals + 1};
    past = {past.sum - *value, past.intervals - 1};
  }
}

Plot::Panel* Plot::panel_for(std::size_t sequence) {
  if (const auto found = panels_.find(sequence); found != panels_.end()) return &found->second;
  if (sequence == last_left_out_) return nullptr;
  const std::uint64_t length = genome_.length(sequence);
  const std::pair importance(length, ~sequence);
  if (panels_.size() == kMostPanels) {
    left_some_out_ = true;
    if (importance < *by_importance_.begin()) {
      last_left_out_ = sequence;
      return nullptr;
    }
    panels_.erase(~by_importance_.begin()->second);
    by_importance_.erase(by_importance_.begin());
  }
  by_importance_.insert(importance);
  return &panels_.emplace(sequence, Panel{length}).first->second;
}

Plot::Means Plot::means_of(const Panel& panel) {
  Means means(kColumns);
  Change total;
  for (std::size_t x = 0; x < kColumns; ++x) {
    total = {total.sum + panel.changes[x].sum, total.intervals + panel.changes[x].intervals};
    if (total.intervals > 0) means[x] = total.sum / static_cast<double>(total.intervals);
  }
  return means;
}

std::string Plot::svg() const {
  double least = std::numeric_limits<double>::infinity();
  double most = -least;
  for (const auto& [sequence, panel] : panels_) {
    for (const auto mean : means_of(panel)) {
      least = std::min(least, mean.value_or(least));
      most = std::max(most, mean.value_or(most));
    }
  }
  const ValueAxis axis(least, most, kChartHeight);
  const std::string note = panels_.empty()  ? ": no intervals"
                           : left_some_out_ ? fmt::format(": the {} longest sequences", kMostPanels)
                                            : "";
  std::string svg = open_svg(kLeft + kColumns + kRight, kTop + kPanelHeight * panels_.size() - 14);
  svg += fmt::format(R"(<text x="{}" y="20" font-size="15" fill="black">{} along {}{}</text>)"
                     "\n",
                     kLeft, quantity_,
                     io::escape_xml(std::filesystem::path(genome_.source()).filename().string()),
                     note);
  int top = kTop;
  for (const auto& [sequence, panel] : panels_) {
    svg += fmt::format(R"svg(<g transform="translate({} {})">)svg"
                       R"(<text y="-6" font-weight="bold">{}</text>)"
                       "\n{}{}{}</g>\n",
                       kLeft, top, io::escape_xml(genome_.name(sequence)), axis.draw(kColumns),
                       draw_position_axis(panel.length), draw_curve(means_of(panel), axis));
    top += kPanelHeight;
  }
  data_of(genome_).require_unchanged();
  return svg + "</svg>\n";
}

}  // namespace accrue::count
