// Pictures as PNG and GIF files.

#include <cgif.h>
#include <png.h>

#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "accrue/error.hpp"
#include "accrue/life/picture.hpp"
#include "life/picture/painter.hpp"
#include "runtime/buffer.hpp"
#include "runtime/job.hpp"

namespace accrue::life {
namespace {

constexpr std::int64_t kRoom = 1024;

/// cgif, with its output held back so that no exception has to pass through C.
class GifEncoder {
 public:
  GifEncoder(Offset size, double frames_per_second)
      : hundredths_(static_cast<std::uint16_t>(std::lround(100 / frames_per_second))) {
    auto colours = palette();
    CGIF_Config config{.pGlobalPalette = colours.data()->data(),
                       .attrFlags = CGIF_ATTR_IS_ANIMATED,
                       .width = static_cast<std::uint16_t>(size.dx),
                       .height = static_cast<std::uint16_t>(size.dy),
                       .numGlobalPaletteEntries = static_cast<std::uint16_t>(colours.size()),
                       .numLoops = CGIF_INFINITE_LOOP,
                       .pWriteFn = append,
                       .pContext = &bytes_};
    gif_.reset(cgif_newgif(&config));
    check(gif_ != nullptr);
  }

  void add(std::vector<Level> frame, std::ostream& out) {
    CGIF_FrameConfig config{.pImageData = frame.data(),
                            .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                            .delay = hundredths_};
    check(cgif_addframe(gif_.get(), &config) == CGIF_OK);
    out << std::exchange(bytes_, {});
  }

  void close(std::ostream& out) {
    check(cgif_close(gif_.release()) == CGIF_OK);
    out << bytes_;
  }

 private:
  static int append(void* bytes, const std::uint8_t* data, std::size_t size) noexcept {
    try {
      static_cast<std::string*>(bytes)->append(data, data + size);
      return 0;
    } catch (const std::bad_alloc&) {
      return -1;
    }
  }

  static void check(bool succeeded) {
    if (!succeeded) throw Error("cannot encode the GIF");
  }

  std::uint16_t hundredths_;
  std::string bytes_;
  std::unique_ptr<CGIF, int (*)(CGIF*)> gif_{nullptr, cgif_close};
};

}  // namespace

void write_png(std::ostream& out, const Universe& universe, const PictureStyle& style) {
  require_valid(style);
  const Box view = style.view ? *style.view : view_of(universe.rule(), universe.box());
  const Painter painter(universe.rule(), style, view, 2048);
  const std::vector<Level> levels = painter.paint(rasterize(universe, view, painter.shrink()));
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(painter.size().dx),
                  .height = static_cast<png_uint_32>(painter.size().dy),
                  .format = PNG_FORMAT_RGB_COLORMAP,
                  .colormap_entries = static_cast<png_uint_32>(palette().size())};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  runtime::Buffer<char> bytes(size);  // Only the part that is written takes memory.
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, levels.data(), 0,
                                palette().data()) == 0) {
    throw Error(std::string("cannot encode the PNG: ") + image.message);
  }
  out.write(bytes.data(), static_cast<std::streamsize>(size));
}

struct Animation::Frames {
  Frames(const PictureStyle& chosen, const Execution& execution)
      : style(chosen), job(execution, "this animation", Cause::kAnimationFrames) {
    require_valid(style);
  }

  PictureStyle style;
  runtime::Job job;
  std::vector<Raster> rasters;
  Rule rule;
  /// Around the cells of all frames.
  Box box;
};

Animation::Animation(const PictureStyle& style, const Execution& execution)
    : frames_(std::make_unique<Frames>(style, execution)) {}
Animation::Animation(Animation&& other) noexcept = default;
Animation& Animation::operator=(Animation&& other) noexcept = default;
Animation::~Animation() = default;

void Animation::add_frame(const Universe& universe) {
  const PictureStyle& style = frames_->style;
  const Box box = intersection(universe.box(), style.view.value_or(kEverywhere));
  if (!frames_->rasters.empty() && universe.rule() != frames_->rule) {
    throw InputError("the frames of an animation must share one rule");
  }
  Raster raster;
  if (!box.empty()) {
    const Box least_view = style.view.value_or(hull(frames_->box, box));
    const int shrink = Painter(universe.rule(), style, least_view, kRoom).shrink();
    raster = rasterize(universe, box, shrink);
  }
  const std::uint64_t bytes = 2 * sizeof(Raster) + raster.levels.size();
  // The frames must leave room for the next step, or it would be refused in their place.
  frames_->job.budget().require(bytes + 2 * universe.bytes());
  frames_->job.budget().acquire(bytes);
  frames_->rasters.push_back(std::move(raster));
  frames_->rule = universe.rule();
  frames_->box = hull(frames_->box, box);
}

void Animation::write_gif(std::ostream& out) const {
  if (frames_->rasters.empty()) throw InputError("an animation needs a frame");
  const PictureStyle& style = frames_->style;
  const Box view = style.view.value_or(view_of(frames_->rule, frames_->box));
  const Painter painter(frames_->rule, style, view, kRoom);
  GifEncoder encoder(painter.size(), style.frames_per_second);
  for (const Raster& raster : frames_->rasters) {
    encoder.add(painter.paint(reframe(raster, view, painter.shrink())), out);
  }
  encoder.close(out);
}

}  // namespace accrue::life
