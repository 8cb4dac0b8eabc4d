#include "accrue/life/picture.hpp"

#include <gtest/gtest.h>
#include <png.h>

#include <sstream>

#include "accrue/life/files.hpp"
#include "life/picture/raster.hpp"
#include "support/errors.hpp"

namespace accrue::life {
namespace {

struct Decoded {
  std::int64_t width;
  std::int64_t height;
  std::vector<Colour> pixels;
};

Decoded png_of(const Universe& universe) {
  std::ostringstream out;
  write_png(out, universe);
  const std::string bytes = out.str();
  png_image image{.version = PNG_IMAGE_VERSION};
  EXPECT_NE(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()), 0);
  image.format = PNG_FORMAT_RGB;
  std::vector<Colour> pixels(std::size_t{image.width} * image.height);
  EXPECT_NE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr), 0);
  return {image.width, image.height, pixels};
}

TEST(Picture, ShowsEachStateInItsPlace) {
  const Decoded png = png_of(parse_universe("x = 4, y = 2, rule = 1/1/4:P4,2\nABC$3.A!"));
  const std::int64_t zoom = png.width / 4;
  ASSERT_EQ(png.height, 2 * zoom);
  const auto cell = [&](int x, int y) { return png.pixels[y * zoom * png.width + x * zoom]; };
  EXPECT_EQ(cell(0, 0), cell(3, 1));
  EXPECT_EQ(cell(3, 0), cell(0, 1));
  EXPECT_GT(cell(0, 0), cell(1, 0));
  EXPECT_GT(cell(1, 0), cell(2, 0));
  EXPECT_GT(cell(2, 0), cell(3, 0));
}

TEST(Picture, ShrinksAVastPatternWithoutLosingACell) {
  const Decoded png = png_of(parse_universe("-4000000000000000000 0\n4000000000000000000 5\n"));
  EXPECT_LE(png.width, 2048);
  EXPECT_EQ(std::ranges::count(png.pixels, palette()[0]), png.width * png.height - 2);
}

TEST(Picture, AnAnimationFramesTheWholeFlight) {
  Universe glider = parse_universe("bo$2bo$3o!");
  Animation animation;
  std::ostringstream out;
  EXPECT_REFUSED(animation.write_gif(out), InputError, "frame");
  for (int frame = 0; frame <= 16; ++frame, glider.step()) animation.add_frame(glider);
  animation.write_gif(out);

  const std::string gif = out.str();
  ASSERT_TRUE(gif.starts_with("GIF89a") && gif.ends_with(';'));
  EXPECT_EQ(static_cast<std::uint8_t>(gif[6]) + 256 * gif[7], (2 + 7 + 2) * 24);
  int frames = 0;
  for (std::size_t at = 0; (at = gif.find("\x21\xf9\x04", at + 1)) < gif.size();) ++frames;
  EXPECT_EQ(frames, 17);
}

}  // namespace
}  // namespace accrue::life
