#include "sums/tiles.hpp"

#include <algorithm>

#include "sums/shapes.hpp"

namespace accrue::sums {
namespace {

/// Some of the windows, and the cells that they hold.
struct Tile {
  View view;
  std::vector<Slide> slides;
  /// The number of its first result.
  std::int64_t first = 0;

  [[nodiscard]] std::int64_t results() const {
    std::int64_t count = 1;
    for (const Slide& along : slides) count *= along.sums;
    return count;
  }
};

class Tiler {
 public:
  Tiler(const WindowStatistic& wanted, const Array& results, runtime::Job& job)
      : wanted_(wanted), results_(results), job_(job) {}

  void slide_whole(const Cells& cells, const std::vector<Slide>& slides) const {
    slide_with(cells, slides, 0, surveyed(cells));
  }

  /// Each band fills a window of its own, so it has to be several windows long.
  void slide_bands(const Tile& whole) const {
    constexpr std::int64_t kResultsPerBand = 1 << 19;
    constexpr std::int64_t kWindowsPerBand = 8;
    std::size_t axis = 0;
    while (axis + 1 < whole.slides.size() && whole.slides[axis].sums == 1) ++axis;
    const Slide& along = whole.slides[axis];
    const std::int64_t threads = job_.workers().count();
    const std::int64_t most =
        std::min(whole.results() / kResultsPerBand, along.sums / along.size / kWindowsPerBand);
    if (most < std::max<std::int64_t>(threads, 2)) return slide_band(whole);
    const std::int64_t bands = most - most % threads;
    job_.workers().for_each(bands, [&](std::size_t index, unsigned) {
      const auto start_of = [&](std::size_t band) {
        return static_cast<std::int64_t>(__int128_t{along.sums} * band / bands);
      };
      job_.report({"band", index, static_cast<std::uint64_t>(bands)});
      slide_band(cut(whole, axis, {start_of(index), start_of(index + 1)}));
    });
  }

 private:
  [[nodiscard]] Encoding surveyed(const Cells& cells) const {
    return {cells, wanted_.cells, wanted_.aim(cells.type()), job_, wanted_.skips_nan};
  }

  void slide_with(const Cells& cells, const std::vector<Slide>& slides, std::int64_t first,
                  const Encoding& encoding) const {
    void* out = static_cast<std::byte*>(results_.data()) + first * size_of(wanted_.result);
    encoding.with_word([&]<class Word>(Word) {
      slide<Word>(&cells, slides, encoding, statistic_sink<Word>(wanted_, encoding, out, job_),
                  job_);
    });
  }

  void slide_band(const Tile& band) const {
    const Cells cells(band.view);
    // A survey of all the cells would take a third as long as summing them.
    try {
      if (const auto guessed =
              Encoding::guess(cells, wanted_.cells, wanted_.aim(cells.type()), job_))
        return slide_with(cells, band.slides, band.first, *guessed);
      // Tiles overlap, which costs about as much as one more layer.
      const Encoding encoding = surveyed(cells);
      if (encoding.digits <= (encoding.squares > 0 ? 5 : 3))
        return slide_with(cells, band.slides, band.first, encoding);
    } catch (const WrongGuess&) {  // NOLINT(bugprone-empty-catch): each tile is surveyed instead.
    }
    std::vector<Tile> tiles;
    halve(band, tiles);
    job_.workers().for_each(tiles.size(), [&](std::size_t index, unsigned) {
      job_.stop_if_cancelled();
      const Cells part(tiles[index].view);
      slide_with(part, tiles[index].slides, tiles[index].first, surveyed(part));
    });
  }

  /// Cuts `tile` down to pieces that stay in the cache, as far as its windows allow.
  void halve(const Tile& tile, std::vector<Tile>& tiles) const {
    constexpr std::int64_t kResultsPerTile = 1 << 15;
    // A tile is then never mistaken for the channels of an image.
    constexpr std::int64_t kShortestSide = 40;
    std::size_t best = 0;
    std::int64_t most_halves = 1;
    for (std::size_t axis = 0; axis < tile.slides.size(); ++axis) {
      const Slide& along = tile.slides[axis];
      // The tiles at the ends of a wrapped axis read all of it.
      if (along.edge == Edge::kWrap && axis > 0) continue;
      const std::int64_t shortest =
          axis + 1 == tile.slides.size() ? 3 * kShortestSide : kShortestSide;
      const std::int64_t halves = along.sums / std::max(2 * along.size, shortest);
      if (halves > most_halves) {
        best = axis;
        most_halves = halves;
      }
    }
    if (most_halves == 1 || tile.results() <= kResultsPerTile) return tiles.push_back(tile);
    const std::int64_t sums = tile.slides[best].sums;
    halve(cut(tile, best, {0, sums / 2}), tiles);
    halve(cut(tile, best, {sums / 2, sums}), tiles);
  }

  /// Keeps only `sums` along `axis`. They are more than a window, so whatever is reflected at an
  /// edge lies among their own cells.
  [[nodiscard]] Tile cut(Tile tile, std::size_t axis, Range sums) const {
    Slide& along = tile.slides[axis];
    const Range reach{sums.begin + along.start, sums.end - 1 + along.start + along.size};
    Range kept = reach.clamped(along.length);
    if (kept == reach) along.edge = Edge::kZero;
    if (along.edge == Edge::kWrap) kept = {0, along.length};
    along = {kept.size(), sums.size(), reach.begin - kept.begin,
             along.size,  along.edge,  results_.shape()[axis]};
    tile.view.data =
        static_cast<const std::byte*>(tile.view.data) + kept.begin * tile.view.strides[axis];
    tile.view.shape[axis] = kept.size();
    tile.first += sums.begin * steps_of(results_.shape())[axis];
    return tile;
  }

  const WindowStatistic& wanted_;
  const Array& results_;
  runtime::Job& job_;
};

}  // namespace

void slide_in_tiles(const View& array, const Cells& cells, const std::vector<Slide>& slides,
                    const WindowStatistic& wanted, const Array& results, runtime::Job& job) {
  constexpr std::int64_t kFewestCells = 1 << 16;
  if (results.size() == 0) return;
  const Tiler tiler(wanted, results, job);
  if (!is_float(array.type) || cells.size() < kFewestCells) return tiler.slide_whole(cells, slides);
  tiler.slide_bands({{array.data, array.type, array.shape, strides_of(array)}, slides});
}

}  // namespace accrue::sums
