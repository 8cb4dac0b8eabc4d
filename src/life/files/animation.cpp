#include <cgif.h>

#include <string>
#include <utility>
#include <vector>

#include "accrue/error.hpp"
#include "accrue/life/picture.hpp"
#include "life/cells/planes.hpp"
#include "life/picture/raster.hpp"
#include "runtime/job.hpp"

namespace accrue::life {
namespace {

constexpr Offset kRoom{1024, 1024};
constexpr int kHundredthsPerFrame = 5;

/// cgif, with its output held back so that no exception has to pass through C.
class GifEncoder {
 public:
  explicit GifEncoder(const Box& size) {
    auto colours = palette();
    CGIF_Config config{.pGlobalPalette = colours.data()->data(),
                       .attrFlags = CGIF_ATTR_IS_ANIMATED,
                       .width = static_cast<std::uint16_t>(size.width),
                       .height = static_cast<std::uint16_t>(size.height),
                       .numGlobalPaletteEntries = static_cast<std::uint16_t>(colours.size()),
                       .numLoops = CGIF_INFINITE_LOOP,
                       .pWriteFn = append,
                       .pContext = &bytes_};
    gif_.reset(cgif_newgif(&config));
    check(gif_ != nullptr);
  }

  void add(Raster frame, std::ostream& out) {
    CGIF_FrameConfig config{.pImageData = frame.levels.data(),
                            .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                            .delay = kHundredthsPerFrame};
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

  std::string bytes_;
  std::unique_ptr<CGIF, int (*)(CGIF*)> gif_{nullptr, cgif_close};
};

}  // namespace

struct Animation::Frames {
  explicit Frames(const Execution& execution)
      : job(execution, "this animation", Cause::kAnimationFrames) {}

  runtime::Job job;
  std::vector<Raster> rasters;
  Rule rule;
  /// Around the cells of all frames.
  Box box;
};

Animation::Animation(const Execution& execution) : frames_(std::make_unique<Frames>(execution)) {}
Animation::Animation(Animation&& other) noexcept = default;
Animation& Animation::operator=(Animation&& other) noexcept = default;
Animation::~Animation() = default;

void Animation::add_frame(const Universe& universe) {
  const Box box = universe.pattern().box();
  if (!frames_->rasters.empty() && universe.rule() != frames_->rule) {
    throw InputError("the frames of an animation must share one rule");
  }
  Raster raster = box.empty() ? Raster{} : rasterize(universe, box, kRoom);
  const std::uint64_t bytes = 2 * sizeof(Raster) + raster.levels.size();
  // The frames must leave room for the next step, or it would be refused in their place.
  frames_->job.budget().require(bytes + 2 * bytes_held(planes_of(universe.pattern())));
  frames_->job.budget().acquire(bytes);
  frames_->rasters.push_back(std::move(raster));
  frames_->rule = universe.rule();
  frames_->box = hull(frames_->box, box);
}

void Animation::write_gif(std::ostream& out) const {
  if (frames_->rasters.empty()) throw InputError("an animation needs a frame");
  const Box view = view_of(frames_->rule, frames_->box);
  const auto finished = [&](const Raster& raster) {
    return enlarged(reframe(raster, view, kRoom));
  };
  GifEncoder encoder(finished({}).box);
  for (const Raster& raster : frames_->rasters) encoder.add(finished(raster), out);
  encoder.close(out);
}

}  // namespace accrue::life
