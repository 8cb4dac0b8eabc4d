// Patterns in named files. The rest of this folder works on text alone, as the page needs.

#include <fmt/format.h>

#include "accrue/error.hpp"
#include "io/files/open_input.hpp"
#include "io/files/output_file.hpp"
#include "life/files/formats.hpp"
#include "platform/file.hpp"

namespace accrue::life {
namespace {

io::Formats universe_extensions() {
  return {".rle", ".mc", ".cells", ".lif", ".life", ".png", ".gif"};
}

/// Nothing for a picture.
std::optional<Format> format_of(std::string_view extension) {
  if (extension == ".rle") return Format::kRle;
  if (extension == ".mc") return Format::kMacrocell;
  if (extension == ".cells") return Format::kPlainText;
  return extension.starts_with(".lif") ? std::optional(Format::kLife106) : std::nullopt;
}

void require_source_kept(const Universe& universe, Format format) {
  const FileNotes& notes = universe.notes();
  std::string_view lost = notes.dropped;
  const bool is_plain = format == Format::kPlainText;
  if (notes.has_generation && (is_plain || format == Format::kLife106)) lost = "its generation";
  if (notes.has_position && is_plain && universe.rule().topology() == Topology::kUnbounded) {
    lost = "its position";
  }
  if (lost.empty()) return;
  throw InputError(
      fmt::format("writing over the pattern's file would lose {}; name another file", lost));
}

}  // namespace

Universe read_universe(const std::filesystem::path& path, const std::optional<Rule>& rule,
                       const Execution& execution) {
  return read_any_format(io::open_input(path, execution), rule, execution);
}

struct UniverseFile::Output {
  Execution execution;
  PictureStyle style;
  std::optional<Format> format;
  std::optional<Animation> animation;
  bool has_frames = false;
  std::optional<io::OutputFile> file;
};

UniverseFile::UniverseFile(const std::filesystem::path& path, const Universe& start,
                           const PictureStyle& style, const Execution& execution)
    : output_(std::make_unique<Output>()) {
  require_valid(style);
  const Execution& job = output_->execution = runtime::as_one_job(execution);
  const std::string_view extension = io::format_named(path, universe_extensions());
  const std::optional<Format> format = output_->format = format_of(extension);
  output_->style = style;
  if (extension == ".gif") output_->animation.emplace(style, job);
  if (format) require_format_holds(*format, start.rule());

  const std::string& source = start.notes().path;
  io::note_input(source, job);
  const bool replaces_source = format && !source.empty() && platform::is_same_file(path, source);
  if (replaces_source) require_source_kept(start, *format);
  output_->file.emplace(path, universe_extensions(), job, replaces_source ? source : "");
}

UniverseFile::~UniverseFile() = default;

bool UniverseFile::is_picture() const { return !output_->format; }
bool UniverseFile::is_animation() const { return output_->animation.has_value(); }

void UniverseFile::add_frame(const Universe& universe) {
  if (auto& animation = output_->animation) animation->add_frame(universe);
  output_->has_frames = true;
}

void UniverseFile::save(const Universe& universe) {
  auto& [execution, style, format, animation, has_frames, file] = *output_;
  std::ostream& out = file.value().stream();
  if (format) {
    write_universe(out, universe, *format);
  } else if (animation) {
    if (!has_frames) animation->add_frame(universe);
    animation->write_gif(out);
  } else {
    write_png(out, universe, style);
  }
  file.value().commit();
}

}  // namespace accrue::life
