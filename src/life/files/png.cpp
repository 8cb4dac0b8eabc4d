#include <png.h>

#include <string>

#include "accrue/error.hpp"
#include "accrue/life/picture.hpp"
#include "life/picture/raster.hpp"
#include "runtime/buffer.hpp"

namespace accrue::life {

void write_png(std::ostream& out, const Universe& universe) {
  const Box view = view_of(universe.rule(), universe.pattern().box());
  const Raster raster = enlarged(rasterize(universe, view, {2048, 2048}));
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(raster.box.width),
                  .height = static_cast<png_uint_32>(raster.box.height),
                  .format = PNG_FORMAT_RGB_COLORMAP,
                  .colormap_entries = static_cast<png_uint_32>(palette().size())};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  runtime::Buffer<char> bytes(size);  // Only the part that is written takes memory.
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, raster.levels.data(), 0,
                                palette().data()) == 0) {
    throw Error(std::string("cannot encode the PNG: ") + image.message);
  }
  out.write(bytes.data(), static_cast<std::streamsize>(size));
}

}  // namespace accrue::life
