#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "accrue/life/files.hpp"
#include "cli/life/group.hpp"
#include "cli/life/screen.hpp"
#include "cli/summary.hpp"
#include "cli/terminal.hpp"
#include "io/text.hpp"
#include "platform/file.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

/// Reads "8", "0.25" or "1/4".
double typed_fraction(const Option& option, std::string_view given) {
  const std::string typed = io::with_plain_spaces(given);
  const std::vector<std::string_view> parts = io::split(typed, '/');
  const auto above = io::parse_number<double>(io::trim(parts.front()));
  const auto below = parts.size() == 1 ? 1 : io::parse_number<double>(io::trim(parts.back()));
  if (parts.size() <= 2 && above && below && *above > 0 && *below > 0) return *above / *below;
  throw InputError(fmt::format("{} takes a number such as 8 or 1/4, not {}", option.name(),
                               runtime::quoted(typed)));
}

life::Box typed_view(const Option& /*option*/, std::string_view given) {
  const std::string typed = io::with_plain_spaces(given);
  const std::vector<std::string_view> parts = io::split(typed, ',');
  std::vector<std::int64_t> numbers;
  for (const std::string_view part : parts) {
    if (const auto number = io::parse_number<std::int64_t>(io::trim(part)))
      numbers.push_back(*number);
  }
  if (parts.size() == 4 && numbers.size() == 4)
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
  throw InputError("--view takes x,y,width,height, such as -20,-20,40,40, not " +
                   runtime::quoted(typed));
}

std::string stats_row(const life::Universe& universe) {
  const life::Box box = universe.box();
  const std::string corner = box.empty() ? "," : fmt::format("{},{}", box.x, box.y);
  return fmt::format("{},{},{},{},{}\n", universe.generation(), universe.population_digits(),
                     corner, box.width, box.height);
}

void print_universe(Invocation& call, const life::Universe& universe) {
  const life::Box box = universe.box();
  const std::string population = universe.population_digits();
  if (call.wants_json()) {
    const auto count = io::parse_number<std::uint64_t>(population);
    const Summary sides{{"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}};
    print_summary(call.out(), {{"rule", universe.rule().text()},
                               {"generation", universe.generation()},
                               {"population", count ? Summary(*count) : Summary(population)},
                               {"box", box.empty() ? Summary() : sides}});
    return;
  }
  call.out() << fmt::format(
      "rule        {}\ngeneration  {}\npopulation  {}\nbox         {}\n", universe.rule().text(),
      universe.generation(), population,
      box.empty() ? "empty"
                  : fmt::format("{} x {} at ({}, {})", box.width, box.height, box.x, box.y));
}

class LifeRun final : public Action {
 public:
  void declare(Options& options) override {
    pattern_.declare(options, false);
    options.number("-g,--generations", "N", "Take this many more steps", steps_).required();
    soup_.declare(options, "Start from random cells in a box of this size around the origin");
    options.number("--seed", "S", "The same seed gives the same soup on every machine (default: 1)",
                   seed_);
    options.number("--index", "I",
                   "Start from this soup of a search, whose --soup and --density apply", index_);
    options.choice<life::Algorithm>("--algorithm", "NAME",
                                    "How to step (default: auto, HashLife if it pays)", algorithm_,
                                    std::array{"auto", "plain", "hashlife"});
    options.text("-o,--output", "FILE",
                 "Write .rle, .rle.gz, .mc, .cells, .lif, .png or .gif; - is RLE", output_name_);
    options.text("--stats", "FILE", "Write the population and box of each generation as CSV",
                 stats_name_);
    options.flag("--watch", "Play the run in the terminal", watches_);
    options.number("--every", "K", "Record, draw or show only every K-th generation, and the last",
                   every_, {.least = 1});
    options.add("--scale", "S", "Pixels along a cell, such as 8 or 1/4 (default: to fit)",
                style_.scale, typed_fraction);
    options.add("--view", "X,Y,W,H", "Show just this box, from its top-left cell", style_.view,
                typed_view);
    options.add("--fps", "F", "Frames a second of a GIF or --watch, up to 50 (default: 20)", fps_,
                typed_fraction);
    options.flag("--square-cells", "Draw hexagons and triangles as squares", style_.square_cells);
    options.needs(soup_.plan.root, index_);
    options.needs(soup_.plan.recipe.symmetry, index_);
    options.excludes(pattern_.name, index_, soup_.sides, soup_.plan.recipe.density, seed_);
    options.excludes(index_, seed_);
  }

  [[nodiscard]] bool has_json() const override { return true; }

  Exit run(Invocation& call) override {
    std::uint64_t taken = 0;
    // Recording may cut the run into many short calls, but the progress is that of the whole.
    Execution execution = call.execution();
    if (const auto& show = call.execution().on_progress) {
      execution.on_progress = [&](const Progress& part) {
        show({part.task, taken + part.done, steps_});
      };
    }
    life::Universe universe = starting_universe(execution);
    universe.set_algorithm(algorithm_);
    if (output_name_ || stats_name_) catch_interrupts();
    open_outputs(call, universe);
    const std::uint64_t interval = choose_intervals(call);

    const std::uint64_t first = universe.generation();
    try {
      record(call, universe, 0);
      while (taken < steps_) {
        universe.step(std::min(interval, steps_ - taken));
        taken = universe.generation() - first;
        record(call, universe, taken);
      }
    } catch (const Cancelled&) {
      if (universe.generation() - first > taken) record(call, universe, steps_);
      save(call, universe);
      call.note(fmt::format("interrupted; saved generation {} to {}", universe.generation(),
                            output_name_.value_or(stats_name_.value_or(""))));
      throw;
    }
    save(call, universe);
    if (!fills_standard_output()) print_universe(call, universe);
    return Exit::kDone;
  }

 private:
  [[nodiscard]] life::Universe starting_universe(const Execution& execution) const {
    if (pattern_.name) return pattern_.read(execution);
    life::Search plan = soup_.search();
    plan.rule = pattern_.rule.value_or(plan.rule);
    if (index_) return {plan.rule, life::search_soup(plan, *index_), execution};
    if (!soup_.sides) throw InputError("give PATTERN or --soup");
    const life::Box area = life::centred(plan.recipe.width, plan.recipe.height);
    plan.rule.require_on_grid(area);
    return {plan.rule, life::soup(area, plan.recipe.density, seed_, execution), execution};
  }

  [[nodiscard]] bool fills_standard_output() const {
    return platform::is_standard_output(output_name_.value_or("")) ||
           platform::is_standard_output(stats_name_.value_or(""));
  }

  [[nodiscard]] bool is_animated() const { return output_ && output_->is_animation(); }

  /// A bad name, or an option that would do nothing, must be known before the run.
  void open_outputs(const Invocation& call, const life::Universe& start) {
    style_.frames_per_second = fps_.value_or(style_.frames_per_second);
    life::require_valid(style_);
    if (output_name_) output_.emplace(*output_name_, start, style_, call.execution());
    if (stats_name_) {
      stats_.emplace(*stats_name_, io::Formats{"*", ".csv"}, call.execution());
      stats_->stream() << "generation,population,x,y,width,height\n";
    }
    if (watches_) screen_.emplace(style_);

    const bool is_drawn = output_ && output_->is_picture();
    const auto refuse_if = [](bool is_wrong, const char* problem) {
      if (is_wrong) throw InputError(problem);
    };
    refuse_if(style_.scale != 0 && !is_drawn, "--scale is for -o with a .png or a .gif");
    refuse_if(style_.square_cells && !is_drawn, "--square-cells is for -o with a .png or a .gif");
    refuse_if(style_.view && !is_drawn && !watches_,
              "--view is for --watch, or -o with a .png or a .gif");
    refuse_if(fps_ && !is_animated() && !watches_, "--fps is for --watch, or -o with a .gif");
    refuse_if(fills_standard_output() && (watches_ || call.wants_json()),
              "--json and --watch need standard output, so no file can be \"-\"");
  }

  /// Sets the steps between a GIF's frames, and returns those between calls of `record`.
  std::uint64_t choose_intervals(Invocation& call) {
    constexpr std::uint64_t kMostFramesByDefault = 1000;
    if (is_animated() && !every_ && steps_ > kMostFramesByDefault) {
      steps_per_frame_ = (steps_ - 1) / kMostFramesByDefault + 1;
      call.note(
          fmt::format("the GIF shows one generation in {}; choose with --every", steps_per_frame_));
    }
    if (stats_ || screen_) return every_.value_or(1);
    return is_animated() ? every_.value_or(steps_per_frame_) : UINT64_MAX;
  }

  void record(Invocation& call, const life::Universe& universe, std::uint64_t taken) {
    if (stats_) stats_->stream() << stats_row(universe);
    if (screen_) screen_->show(universe, call.out());
    if (output_ && (taken % steps_per_frame_ == 0 || taken == steps_)) output_->add_frame(universe);
  }

  void save(Invocation& call, const life::Universe& universe) {
    // A full disk must show before either file replaces an older one.
    if (stats_) stats_->stream().flush();
    call.clear_progress();
    if (output_) output_->save(universe);
    if (stats_) stats_->commit();
  }

  PatternOptions pattern_;
  SoupOptions soup_;
  std::uint64_t steps_ = 0;
  std::uint64_t seed_ = 1;
  std::optional<std::uint64_t> index_;
  life::Algorithm algorithm_ = life::Algorithm::kAuto;
  std::optional<std::string> output_name_;
  std::optional<std::string> stats_name_;
  bool watches_ = false;
  std::optional<std::uint64_t> every_;
  life::PictureStyle style_;
  std::optional<double> fps_;

  std::uint64_t steps_per_frame_ = 1;
  std::optional<life::UniverseFile> output_;
  std::optional<io::OutputFile> stats_;
  std::optional<Screen> screen_;
};

}  // namespace

Command life_run_command() {
  return command<LifeRun>("run", "Step a pattern or a random soup, and save, draw or summarize it",
                          "accrue life run examples/bosco.rle -g 166 -o bosco.gif");
}

}  // namespace accrue::cli
