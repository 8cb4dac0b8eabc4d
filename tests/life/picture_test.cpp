#include "accrue/life/picture.hpp"

#include <gtest/gtest.h>
#include <png.h>

#include <sstream>

#include "accrue/life/files.hpp"
#include "life/picture/painter.hpp"
#include "life/reading.hpp"
#include "life/worlds.hpp"
#include "support/errors.hpp"

namespace accrue::life {
namespace {

struct Decoded {
  std::int64_t width;
  std::int64_t height;
  std::vector<Colour> pixels;
};

Decoded png_of(const Universe& universe, const PictureStyle& style = {}) {
  std::ostringstream out;
  write_png(out, universe, style);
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

std::int64_t lit_pixels(const Decoded& png) {
  return std::ssize(png.pixels) - std::ranges::count(png.pixels, palette()[0]);
}

TEST(Picture, TakesAScaleAndAView) {
  const Universe glider = parse_universe("bo$2bo$3o!");
  const Decoded part = png_of(glider, {.scale = 3, .view = Box{1, 1, 5, 2}});
  EXPECT_EQ(part.width, 15);
  EXPECT_EQ(part.height, 6);
  EXPECT_EQ(lit_pixels(part), 3 * 9);
  EXPECT_EQ(png_of(glider, {.scale = 0.25, .view = Box{0, 0, 64, 8}}).width, 16);
  EXPECT_REFUSED(png_of(glider, {.scale = 2.5}), InputError, "scale");
  EXPECT_REFUSED(png_of(glider, {.view = Box{0, 0, 0, 5}}), InputError, "view");
  EXPECT_REFUSED(png_of(glider, {.scale = 200, .view = Box{0, 0, 50, 5}}), LimitError, "8,192");
}

TEST(Picture, GivesCellsTheShapesOfTheirLattice) {
  // The widths of the first, middle and last rows of one cell, which is 60 pixels from row to row.
  const auto widths = [](const char* rule, std::int64_t x, bool square_cells = false) {
    Pattern cell;
    cell.set({x, 0});
    const Decoded png = png_of({Rule(rule), cell}, {60, Box{x, 0, 1, 1}, 20, square_cells});
    std::vector<std::int64_t> tens;
    for (const std::int64_t y : {std::int64_t{1}, png.height / 2, png.height - 3}) {
      const auto row = std::span(png.pixels).subspan(y * png.width, png.width);
      tens.push_back((std::ranges::count(row, palette()[255]) + 2) / 10);
    }
    return tens;
  };
  EXPECT_THAT(widths("B2/S34H", 0), testing::ElementsAre(0, 7, 0));
  EXPECT_THAT(widths("B4/S34L", 0), testing::ElementsAre(6, 3, 0));
  EXPECT_THAT(widths("B4/S34L", -1), testing::ElementsAre(0, 3, 6));
  EXPECT_THAT(widths("B4/S34L", 0, true), testing::ElementsAre(6, 6, 6));
}

TEST(Picture, DrawsATreeAsItDoesTiles) {
  const Universe tiles(Rule(), soup({-90, 5, 200, 150}, 0.3, 1));
  const Universe tree = parse_universe(test::written(tiles, Format::kMacrocell));
  EXPECT_EQ(png_of(tree).pixels, png_of(tiles).pixels);

  Universe gun = parse_universe(test::kGliderGun);
  gun.set_algorithm(Algorithm::kHashLife);
  gun.step(1'000'000'000'000);
  const Decoded line = png_of(gun);
  EXPECT_GT(lit_pixels(line), line.width * 3 / 4);
  EXPECT_LT(lit_pixels(line), line.width * 3);
}

TEST(Picture, AnAnimationTakesASpeedAndAView) {
  Animation animation({.scale = 2, .view = Box{50, 0, 7, 9}, .frames_per_second = 4});
  animation.add_frame(parse_universe("bo$2bo$3o!"));
  std::ostringstream out;
  animation.write_gif(out);
  const std::string gif = out.str();
  EXPECT_EQ(gif[6], 14);
  EXPECT_EQ(gif[gif.find("\x21\xf9\x04") + 4], 25);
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
