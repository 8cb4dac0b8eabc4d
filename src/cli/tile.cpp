#include <fmt/format.h>

#include <chrono>
#include <random>

#include "accrue/tile/count.hpp"
#include "accrue/tile/strip.hpp"
#include "accrue/tile/tilings.hpp"
#include "cli/long_job.hpp"
#include "cli/recurrence.hpp"
#include "cli/summary.hpp"
#include "cli/terminal.hpp"
#include "cli/tile_options.hpp"

namespace accrue::cli {
namespace {

void declare_method(Options& options, tile::Method& method) {
  options.choice<tile::Method>(
      "--method", "METHOD",
      "How to count (default: auto, the quickest); search goes on even if it would take years",
      method, tile::kMethodNames);
}

class CountTilings : public BoardAction {
 public:
  void declare(Options& options) override {
    declare_board(options);
    options.text("--by", "ITEM", "Print lines of k and the tilings that use ITEM k times", item_);
    declare_modulus(options, modulus_);
    declare_method(options, method_);
    long_run_.declare(options);
  }
  [[nodiscard]] bool has_json() const override { return true; }
  [[nodiscard]] bool is_shared() const override { return true; }

  Exit run(Invocation& call) override {
    const tile::TileSet set = tiles(call);
    const tile::Board covered = board(call);
    const tile::CountOptions options{rules(), modulus_, long_run_.begin(call), method_};
    if (item_) {
      print_each(call, tile::count_by(set, covered, *item_, options, call.execution()));
    } else if (const tile::Integer total = tile::count(set, covered, options, call.execution());
               call.wants_json()) {
      print_summary(call.out(), {{"count", total.to_string()}});
    } else {
      call.out() << total << '\n';
    }
    long_run_.end(call, call.output_name());
    return Exit::kDone;
  }

 private:
  static void print_each(Invocation& call, const std::map<std::uint64_t, tile::Integer>& counts) {
    Summary by_copies = Summary::object();
    for (const auto& [copies, count] : counts) {
      if (call.wants_json()) {
        by_copies[std::to_string(copies)] = count.to_string();
      } else {
        call.out() << copies << ' ' << count << '\n';
      }
    }
    if (call.wants_json()) print_summary(call.out(), {{"counts", by_copies}});
  }

  std::optional<std::string> item_;
  std::optional<std::uint64_t> modulus_;
  tile::Method method_ = tile::Method::kAuto;
  LongRunOptions long_run_;
};

class ListTerms : public FamilyAction {
 public:
  void declare(Options& options) override {
    declare_family(options);
    options.number("--from", "N",
                   "The n of the first term, row or antidiagonal (default: the first board's)",
                   first_);
    options.number("--to", "N", "The n of the last term, row or antidiagonal", last_).required();
    options.text("--by", "ITEM",
                 "Print the triangle of the tilings that use ITEM 0, 1, 2, ... times, row by row",
                 item_);
    declare_modulus(options, modulus_);
    declare_method(options, method_);
  }

  Exit run(Invocation& call) override {
    const tile::BoardFamily family = boards();
    const tile::TermOptions wanted{first_.value_or(family.first()), last_, rules(), modulus_,
                                   method_};
    const bool has_file = !call.output_format().empty();
    if (has_file) catch_interrupts();
    std::chrono::steady_clock::time_point next_flush;
    std::optional<std::uint64_t> last_printed;
    const auto print = [&](std::uint64_t n, const tile::Integer& term) {
      call.out() << n << ' ' << term << '\n';
      last_printed = n;
      // Lines show as they come, but a flood of them does not pay for a write each.
      if (n - wanted.first < 1000 || std::chrono::steady_clock::now() >= next_flush) {
        call.out().flush();
        next_flush = std::chrono::steady_clock::now() + std::chrono::milliseconds(20);
      }
    };
    // A b-file numbers the entries of a table in one run, from the number of its first row.
    const auto print_row = [&](std::uint64_t /*n*/, const std::vector<tile::Integer>& row) {
      for (const auto& term : row) print(last_printed ? *last_printed + 1 : wanted.first, term);
      call.out().flush();
    };
    try {
      if (item_) {
        tile::for_each_row_by(tiles(call), family, *item_, wanted, print_row, call.execution());
      } else if (family.is_array()) {
        tile::for_each_antidiagonal(tiles(call), family, wanted, print_row, call.execution());
      } else {
        tile::for_each_term(tiles(call), family, wanted, print, call.execution());
      }
    } catch (const IoError&) {
      throw;
    } catch (const Error&) {
      if (!last_printed || !has_file) throw;
      call.deliver_results();  // They may have taken hours.
      call.note(fmt::format("saved the terms up to {} to {}", *last_printed, call.output_name()));
      throw;
    }
    return Exit::kDone;
  }

 private:
  std::optional<std::uint64_t> first_;
  std::uint64_t last_ = 0;
  std::optional<std::string> item_;
  std::optional<std::uint64_t> modulus_;
  tile::Method method_ = tile::Method::kAuto;
};

class ProveRecurrence : public FamilyAction {
 public:
  void declare(Options& options) override {
    declare_family(options);
    options.flag("--oeis", "Print lines to paste into an OEIS entry", for_oeis_);
  }
  [[nodiscard]] bool has_json() const override { return true; }

  Exit run(Invocation& call) override {
    if (for_oeis_ && call.wants_json()) throw Complaint("command.not-both", "--json", "--oeis");
    const auto strip = tile::prove_recurrence(tiles(call), boards(), rules(), call.execution());
    if (!call.wants_json()) {
      for_oeis_ ? tile::write_oeis(strip, call.out()) : tile::write_text(strip, call.out());
      return Exit::kDone;
    }
    print_summary(call.out(), {{"step", strip.step},
                               {"order", strip.recurrence.order()},
                               {"signature", as_strings(strip.recurrence.signature)},
                               {"valid_from", strip.recurrence.valid_from()},
                               {"initial", as_strings(strip.recurrence.initial)},
                               {"numerator", as_strings(strip.numerator)},
                               {"denominator", as_strings(strip.denominator)},
                               {"proven", true},
                               {"growth_rate", strip.growth_rate}});
    return Exit::kDone;
  }

 private:
  bool for_oeis_ = false;
};

void print_tiling(Invocation& call, const tile::Tiling& tiling) {
  if (call.output_format() == ".svg") return tile::write_svg(tiling, call.out());
  call.shows_colour() ? tile::write_coloured_text(tiling, call.out())
                      : tile::write_text(tiling, call.out());
}

Exit report_no_tiling(Invocation& call) {
  call.note("the board has no tiling");
  return Exit::kNegativeVerdict;
}

class OneTilingAction : public BoardAction {
 public:
  [[nodiscard]] io::Formats formats() const override { return {".svg", ".txt"}; }
  [[nodiscard]] Help output_help() const override {
    return "Write a picture as .svg, or the tile numbers as .txt";
  }
};

class SampleTiling : public OneTilingAction {
 public:
  void declare(Options& options) override {
    declare_board(options);
    options.number("--seed", "S", "The same seed gives the same tiling (default: a random one)",
                   seed_);
  }

  Exit run(Invocation& call) override {
    const tile::Tilings tilings(tiles(call), board(call), rules(), call.execution());
    if (tilings.count() == 0) return report_no_tiling(call);
    const std::uint64_t seed = seed_.value_or(std::random_device()());
    const tile::Tiling tiling = tilings.sample(seed, call.execution());
    if (!seed_) call.note("--seed " + std::to_string(seed) + " gives this tiling again");
    print_tiling(call, tiling);
    return Exit::kDone;
  }

 private:
  std::optional<std::uint64_t> seed_;
};

class FindTiling : public OneTilingAction {
 public:
  void declare(Options& options) override {
    declare_board(options);
    options.number("--seed", "S", "Another seed may find another tiling (default: 0)", seed_);
  }

  Exit run(Invocation& call) override {
    const auto tiling =
        tile::find_tiling(tiles(call), board(call), rules(), seed_, call.execution());
    if (!tiling) return report_no_tiling(call);
    print_tiling(call, *tiling);
    return Exit::kDone;
  }

 private:
  std::uint64_t seed_ = 0;
};

class ListTilings : public BoardAction {
 public:
  void declare(Options& options) override {
    declare_board(options);
    options.number("--limit", "N", "Stop after so many", limit_, {1});
  }

  Exit run(Invocation& call) override {
    std::uint64_t listed = 0;
    const auto print = [&](const tile::Tiling& tiling) {
      if (listed > 0) call.out() << '\n';
      print_tiling(call, tiling);
      return ++listed < limit_;
    };
    tile::for_each_tiling(tiles(call), board(call), rules(), print, call.execution());
    return listed == 0 ? report_no_tiling(call) : Exit::kDone;
  }

 private:
  std::uint64_t limit_ = UINT64_MAX;
};

class ShowTiles : public TileSetAction {
 public:
  void declare(Options& options) override {
    declare_tiles(options);
    options.flag("--in-space", "As the pieces lie on a board with layers", in_space_);
  }

  Exit run(Invocation& call) override {
    tile::write_text(tiles(call), call.out(), in_space_);
    return Exit::kDone;
  }

 private:
  bool in_space_ = false;
};

}  // namespace

Command tile_command() {
  return {
      .name = "tile",
      .summary = "Count and draw tilings, and prove their recurrences",
      .example = "accrue tile count --tiles pentominoes:once --board 6x10",
      .subcommands = {
          command<CountTilings>("count", "Print the number of tilings of a board",
                                "accrue tile count --tiles trominoes --board 12x12"),
          command<ListTerms>("terms", "Print the counts for boards that grow, as an OEIS b-file",
                             "accrue tile terms --tiles trominoes --height 4 --step 3 --to 20"),
          command<ProveRecurrence>(
              "recurrence", "Derive and prove the recurrence and generating function of a strip",
              "accrue tile recurrence --tiles trominoes --height 3"),
          command<SampleTiling>(
              "sample", "Draw one tiling, chosen exactly uniformly from all of them",
              "accrue tile sample --tiles tetrominoes --board 8x12 --seed 1 -o tiling.svg"),
          command<ListTilings>(
              "list", "Print every tiling, with blank lines between",
              "accrue tile list --tiles pentominoes:once --board 3x20 --up-to-symmetry"),
          command<FindTiling>("find",
                              "Draw some tiling, even of a board that is far too large to count",
                              "accrue tile find --tiles L3 --board 60x61 -o tiling.svg"),
          command<ShowTiles>("show", "Draw every orientation that a tile set allows",
                             "accrue tile show --tiles L4:one-sided,T4")}};
}

}  // namespace accrue::cli
