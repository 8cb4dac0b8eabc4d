#include "cli/life/recorder.hpp"

#include <fmt/format.h>

#include "accrue/error.hpp"
#include "cli/life/picture_options.hpp"
#include "life/files/source.hpp"

namespace accrue::cli {
namespace {

constexpr std::uint64_t kMostFramesByDefault = 1000;

std::string stats_row(const life::Universe& universe) {
  const life::Box box = universe.box();
  const std::string corner = box.empty() ? "," : fmt::format("{},{}", box.x, box.y);
  return fmt::format("{},{},{},{},{}\n", universe.generation(), universe.population_digits(),
                     corner, box.width, box.height);
}

}  // namespace

Recorder::Recorder(Invocation& call, const life::Universe& start, std::uint64_t steps)
    : call_(call), style_(style_of(call)) {
  const auto every = call.number("--every", 1);
  if (call.has("--output")) open_output(call.text("--output"), start);
  if (call.has("--stats")) {
    stats_.emplace(call.text("--stats"), io::Formats{"*", ".csv"}, call.execution());
    stats_->stream() << "generation,population,x,y,width,height\n";
  }
  if (call.has("--watch")) screen_.emplace(style_);
  const bool is_drawn = output_ && !format_;
  require_use_for_style(call, is_drawn, animation_.has_value());
  if (fills_standard_output() && (screen_ || call.has("--json"))) {
    throw InputError("--json and --watch need standard output, so no file can be \"-\"");
  }

  if (animation_ && !every && steps > kMostFramesByDefault) {
    steps_per_frame_ = (steps - 1) / kMostFramesByDefault + 1;
    call.note(
        fmt::format("the GIF shows one generation in {}; choose with --every", steps_per_frame_));
  }
  if (animation_) interval_ = every.value_or(steps_per_frame_);
  if (stats_ || screen_) interval_ = every.value_or(1);
}

void Recorder::open_output(const std::string& path, const life::Universe& start) {
  const io::Formats formats{".rle", ".mc", ".cells", ".lif", ".life", ".png", ".gif"};
  const std::string_view name = io::format_named(path, formats);
  if (name == ".rle") format_ = life::Format::kRle;
  if (name == ".mc") format_ = life::Format::kMacrocell;
  if (name == ".cells") format_ = life::Format::kPlainText;
  if (name == ".lif" || name == ".life") format_ = life::Format::kLife106;
  if (name == ".gif") animation_.emplace(style_, call_.execution());
  if (format_) life::require_format_holds(*format_, start.rule());
  output_.emplace(path, formats, call_.execution(),
                  life::guard_source(start, path, format_, call_.execution()));
}

bool Recorder::fills_standard_output() const {
  return io::is_standard_output(call_.text("--output")) ||
         io::is_standard_output(call_.text("--stats"));
}

void Recorder::record(const life::Universe& universe, std::uint64_t steps, bool is_last) {
  if (stats_) stats_->stream() << stats_row(universe);
  if (screen_) screen_->show(universe, call_.out());
  if (animation_ && (steps % steps_per_frame_ == 0 || is_last)) animation_->add_frame(universe);
}

void Recorder::finish(const life::Universe& universe) {
  // A full disk must show before either file replaces an older one.
  if (stats_) stats_->stream().flush();
  if (output_) {
    static_cast<void>(call_.out());  // Clears the progress line.
    if (format_) {
      life::write_universe(output_->stream(), universe, *format_);
    } else if (animation_) {
      animation_->write_gif(output_->stream());
    } else {
      life::write_png(output_->stream(), universe, style_);
    }
    output_->commit();
  }
  if (stats_) stats_->commit();
}

}  // namespace accrue::cli
