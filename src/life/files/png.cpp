#include <png.h>

#include <string>

#include "accrue/error.hpp"
#include "accrue/life/picture.hpp"
#include "life/picture/painter.hpp"
#include "runtime/buffer.hpp"

namespace accrue::life {

void write_png(std::ostream& out, const Universe& universe) { write_png(out, universe, {}); }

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

}  // namespace accrue::life
