// `life search`, and `life census`, which counts the objects of one pattern.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <sstream>

#include "cli/life/group.hpp"
#include "cli/long_job.hpp"
#include "cli/summary.hpp"
#include "cli/terminal.hpp"
#include "platform/file.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

Summary census_summary(const life::Census& census, const life::Rule& rule) {
  // An ordered object would look through all its keys for each one that is added by name.
  std::vector<std::pair<std::string, Summary>> counts;
  std::vector<std::pair<std::string, Summary>> samples;
  for (const std::string& code : census.ranking()) {
    counts.emplace_back(code, census.entries.at(code).count);
    samples.emplace_back(code, census.entries.at(code).samples);
  }
  return {{"rule", rule.text()},
          {"soups", census.soups},
          {"objects", census.objects()},
          {"census", Summary::object_t(counts.begin(), counts.end())},
          {"samples", Summary::object_t(samples.begin(), samples.end())},
          {"unfinished", census.unfinished}};
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", runtime::with_commas(count), noun, count == 1 ? "" : "s");
}

void print_census_totals(std::ostream& out, const life::Census& census, bool is_search) {
  constexpr std::size_t kMostListed = 10;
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
}

void print_census_rows(std::ostream& out, const life::Census& census, bool is_search) {
  if (census.entries.empty()) return;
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

/// What the two commands share: the limits, the gallery, and the JSON or the table.
class CensusAction : public Action {
 public:
  [[nodiscard]] bool has_json() const override { return true; }

 protected:
  void declare_census(Options& options, life::SettleLimits& limits) {
    options.number("--max-generations", "N",
                   "A soup is unfinished after this many steps (default: 100000)",
                   limits.max_generations);
    options.number("--max-population", "N",
                   "Or with more cells than this (default: 50000 and up, by range)",
                   limits.max_population, {.least = 1});
    options.text("--gallery", "FILE", "Draw the objects as one SVG", gallery_name_);
  }

  /// So that a bad name is known before the work.
  void open_gallery(const Invocation& call, const std::string& haul_name = "") {
    is_output_taken_ = platform::is_standard_output(call.output_name()) &&
                       (platform::is_standard_output(haul_name) ||
                        platform::is_standard_output(gallery_name_.value_or("")));
    if (is_output_taken_ && call.wants_json()) {
      throw InputError("--json needs standard output, so no file can be \"-\"");
    }
    if (!gallery_name_) return;
    catch_interrupts();
    gallery_.emplace(*gallery_name_, io::Formats{".svg"}, call.execution());
  }

  enum class Table { kOfPattern, kOfSearch, kTotalsOfSearch };

  void report(Invocation& call, const life::Census& census, const life::Rule& rule, Table table) {
    std::ostream& out = call.out();
    if (gallery_) {
      life::write_gallery(gallery_->stream(), census, rule);
      gallery_->commit();
    }
    if (call.wants_json()) return print_summary(out, census_summary(census, rule));
    if (is_output_taken_) return;
    print_census_totals(out, census, table != Table::kOfPattern);
    if (table != Table::kTotalsOfSearch) print_census_rows(out, census, table == Table::kOfSearch);
  }

 private:
  std::optional<std::string> gallery_name_;
  std::optional<io::OutputFile> gallery_;
  bool is_output_taken_ = false;
};

class LifeCensus final : public CensusAction {
 public:
  void declare(Options& options) override {
    pattern_.declare(options);
    declare_census(options, limits_);
  }

  Exit run(Invocation& call) override {
    const life::Universe universe = pattern_.read(call.execution());
    open_gallery(call);
    report(call, life::census(universe, limits_, call.execution()), universe.rule(),
           Table::kOfPattern);
    return Exit::kDone;
  }

 private:
  PatternOptions pattern_;
  life::SettleLimits limits_;
};

class LifeSearch final : public CensusAction {
 public:
  void declare(Options& options) override {
    life::Search& plan = soup_.plan;
    options.add("--rule", "RULE", "Such as Bosco or r2b263060se00068 (default: B3/S23)", plan.rule,
                typed_rule);
    options.number("--soups", "N", "Run this many", plan.soups).required();
    options.number("--first", "I", "Start at the soup with this number (default: 0)", plan.first);
    soup_.declare(options, "The size of a soup's random part (default: 16x16)");
    options.flag("--keep-going", "Search even a rule whose first soups mostly explode",
                 plan.keeps_going);
    options.text("-o,--output", "FILE", "Write a haul as apgsearch does; nothing is uploaded",
                 haul_name_);
    declare_census(options, plan.limits);
    long_run_.declare(options);
  }

  [[nodiscard]] bool is_shared() const override { return true; }

  Exit run(Invocation& call) override {
    life::Search plan = soup_.search();
    const LongRun run = long_run_.begin(call);
    life::Census census;
    catch_interrupts();
    if (call.team().rank() > 0) {
      life::search(plan, census, run, call.execution());
      return Exit::kDone;
    }
    open_gallery(call, haul_name_.value_or(""));
    if (haul_name_) {
      std::ostringstream trial;  // What a haul cannot hold must show before the search.
      life::write_haul(trial, {}, plan);
      haul_.emplace(*haul_name_, io::Formats{"*"}, call.execution());
    }

    const auto keep_what_was_counted = [&] {
      if (census.soups == 0 || !run.checkpoint.empty()) return;
      write_results(call, census, plan);
      call.out().flush();
      const std::string remedy = fmt::format("; go on with --first {}", plan.first + census.soups);
      call.note(
          fmt::format("stopped after {} soups{}", census.soups, run.is_plain() ? remedy : ""));
    };
    try {
      plan = life::search(plan, census, run, call.execution());
    } catch (const life::ExplosiveRule& error) {
      throw InputError(fmt::format("{}; --keep-going searches it anyway", error.what()));
    } catch (const Cancelled&) {
      keep_what_was_counted();
      throw;
    } catch (const LimitError&) {
      keep_what_was_counted();
      throw;
    }
    write_results(call, census, plan);
    long_run_.end(call, haul_name_.value_or("-"));
    if (2 * census.unfinished.size() > census.soups) {
      call.note("most soups kept growing or did not settle; the rule may be explosive");
    }
    return Exit::kDone;
  }

 private:
  void write_results(Invocation& call, const life::Census& census, const life::Search& plan) {
    call.clear_progress();
    if (haul_) {
      life::write_haul(haul_->stream(), census, plan);
      haul_->commit();
    }
    report(call, census, plan.rule, haul_ ? Table::kTotalsOfSearch : Table::kOfSearch);
  }

  SoupOptions soup_;
  std::optional<std::string> haul_name_;
  LongRunOptions long_run_;
  std::optional<io::OutputFile> haul_;
};

}  // namespace

Command life_census_command() {
  return command<LifeCensus>("census", "Run a pattern until it settles, and name its objects",
                             "accrue life census examples/bosco.rle");
}

Command life_search_command() {
  return command<LifeSearch>("search",
                             "Run many random soups, and count the objects that they leave",
                             "accrue life search --rule Bosco --soups 10000 --gallery finds.svg");
}

}  // namespace accrue::cli
