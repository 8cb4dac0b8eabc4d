#include "cli/life/census_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "accrue/error.hpp"
#include "cli/json.hpp"
#include "cli/life/group.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

Json to_json(const std::vector<std::uint64_t>& soups) {
  return Json::array({soups.begin(), soups.end()});
}

Json::Object to_json(const life::Census& census, const life::Rule& rule) {
  Json::Object counts;
  Json::Object samples;
  for (const std::string& code : census.ranking()) {
    counts.emplace_back(code, census.entries.at(code).count);
    samples.emplace_back(code, to_json(census.entries.at(code).samples));
  }
  return {{"rule", rule.text()},         {"soups", census.soups},
          {"objects", census.objects()}, {"census", counts},
          {"samples", samples},          {"unfinished", to_json(census.unfinished)}};
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", runtime::with_commas(count), noun, count == 1 ? "" : "s");
}

}  // namespace

std::vector<Option> with_census_options(std::vector<Option> options) {
  options.insert(
      options.end(),
      {{"--max-generations", "N", "A soup is unfinished after this many steps (default: 100000)"},
       {"--max-population", "N", "Or with more cells than this (default: 50000 and up, by range)"},
       {"--gallery", "FILE", "Draw the objects as one SVG"},
       {"--json", "", "Print JSON"}});
  return options;
}

life::SettleLimits settle_limits_of(const Invocation& call) {
  life::SettleLimits limits;
  limits.max_generations = call.number("--max-generations").value_or(limits.max_generations);
  limits.max_population = call.number("--max-population", 1).value_or(0);
  return limits;
}

CensusReport::CensusReport(Invocation& call)
    : call_(call),
      is_output_taken_(io::is_standard_output(call.text("--output")) ||
                       io::is_standard_output(call.text("--gallery"))) {
  if (is_output_taken_ && call.has("--json")) {
    throw InputError("--json needs standard output, so no file can be \"-\"");
  }
  if (call.has("--gallery")) {
    gallery_.emplace(call.text("--gallery"), io::Formats{".svg"}, call.execution());
  }
}

void CensusReport::write(const life::Census& census, const life::Rule& rule) {
  std::ostream& out = call_.out();
  if (gallery_) {
    life::write_gallery(gallery_->stream(), census, rule);
    gallery_->commit();
  }
  if (call_.has("--json")) {
    print_json(out, to_json(census, rule));
  } else if (!is_output_taken_) {
    print_table(census);
  }
}

void CensusReport::print_table(const life::Census& census) {
  constexpr std::size_t kMostListed = 10;
  std::ostream& out = call_.out();
  const bool is_search = !call_.has("PATTERN");
  if (!is_search && !census.unfinished.empty()) {
    out << "unfinished: it grows or does not settle; try --max-generations or --max-population\n";
    return;
  }
  out << fmt::format("{}{} of {}\n", is_search ? counted(census.soups, "soup") + " left " : "",
                     counted(census.objects(), "object"), counted(census.entries.size(), "kind"));
  if (!census.unfinished.empty()) {
    const auto listed =
        std::span(census.unfinished).first(std::min(census.unfinished.size(), kMostListed));
    out << fmt::format("{} grew or did not settle: {}{}\n",
                       counted(census.unfinished.size(), "soup"), fmt::join(listed, ", "),
                       listed.size() < census.unfinished.size() ? ", ..." : "");
  }
  if (call_.has("--output") || census.entries.empty()) return;

  const std::vector<std::string> codes = census.ranking();
  const std::uint64_t rare = census.rare_count();
  const std::size_t width =
      std::max<std::size_t>(runtime::with_commas(census.entries.at(codes[0]).count).size(), 5);
  std::size_t soup_width = 10;
  for (const auto& [code, entry] : census.entries) {
    soup_width = std::max(soup_width, std::to_string(entry.samples[0]).size());
  }
  const auto print_row = [&](std::string_view count, std::string_view soup, bool is_rare,
                             std::string_view code) {
    out << fmt::format("{:>{}}", count, width);
    if (is_search) out << fmt::format("  {:>{}}  {:4}", soup, soup_width, is_rare ? "rare" : "");
    out << "  " << code << '\n';
  };
  print_row("count", "first soup", false, "apgcode");
  for (const std::string& code : codes) {
    const auto& [count, samples] = census.entries.at(code);
    print_row(runtime::with_commas(count), std::to_string(samples[0]), count <= rare, code);
  }
}

}  // namespace accrue::cli
