// python_twin table|index|genome single|batch|columns
// Answers the queries of tables.py from C++, on one thread and with the answers' allocation
// included. Prints the best of its times in seconds, and the last answer.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <functional>
#include <string>
#include <vector>

#include "accrue/count/genome.hpp"
#include "accrue/count/index.hpp"
#include "accrue/sums/table.hpp"
#include "runtime/buffer.hpp"

namespace accrue {
namespace {

using runtime::Buffer;

template <class T>
Buffer<T> load(const std::string& path) {
  Buffer<T> items(std::filesystem::file_size(path) / sizeof(T));
  std::ifstream in(path, std::ios::binary);
  in.exceptions(std::ios::failbit);
  in.read(reinterpret_cast<char*>(items.data()), items.size() * sizeof(T));
  return items;
}

void print_best_time(const std::function<std::uint64_t()>& job) {
  using Clock = std::chrono::steady_clock;
  std::chrono::duration<double> best = std::chrono::hours(1);
  std::uint64_t answer = 0;
  const auto stop = Clock::now() + std::chrono::milliseconds(400);
  for (auto start = Clock::now(); start < stop; start = Clock::now()) {
    answer = job();
    best = std::min<decltype(best)>(best, Clock::now() - start);
  }
  fmt::print("{} {}\n", best.count(), answer);
}

void time_table(bool singly, const Execution& alone) {
  const sums::Table table(sums::view_of(load<std::uint8_t>("cells").data(), {4096, 4096}));
  const auto begins = load<std::int64_t>("begins");
  const auto ends = load<std::int64_t>("ends");
  print_best_time([&] {
    if (!singly)
      return table.sums({begins.span(), ends.span()}, {}, alone).cells<std::int64_t>().back();
    std::int64_t last = 0;
    for (std::size_t at = 0; at < begins.size(); at += 2) {
      last = table.sum<std::int64_t>({{begins[at], ends[at]}, {begins[at + 1], ends[at + 1]}});
    }
    return last;
  });
}

void time_index(bool singly, const Execution& alone) {
  const auto letters = load<char>("letters");
  const count::Index index(std::string_view(letters.data(), letters.size()));
  const auto queries = load<count::Query>("queries");
  print_best_time([&] {
    std::uint64_t last = 0;
    if (singly) {
      for (const auto& [symbol, begin, end] : queries.span())
        last = index.count(symbol, begin, end);
      return last;
    }
    Buffer<std::uint64_t> answers(queries.size());
    index.count(queries.span(), answers.span(), alone);
    return answers[queries.size() - 1];
  });
}

/// The bits of a count or a ratio. A template, so that the column's function is inlined.
template <std::size_t kColumn>
[[gnu::flatten]] void fill_column(std::span<const count::Composition> rows, std::uint64_t* cells) {
  constexpr count::CompositionColumn kOne = count::kCompositionColumns[kColumn];
  for (const count::Composition& row : rows) {
    if constexpr (kOne.count != nullptr) {
      *cells++ = kOne.count(row);
    } else {
      *cells++ = std::bit_cast<std::uint64_t>(kOne.ratio(row).value_or(0));
    }
  }
}

/// Makes the twelve columns that the package returns.
template <std::size_t... kColumn>
void time_columns(std::index_sequence<kColumn...> /*columns*/, const Execution& alone) {
  const auto genome = count::Genome::read("genome.fa");
  const auto regions = load<count::Region>("regions");
  print_best_time([&] {
    Buffer<std::uint64_t> cells(sizeof...(kColumn) * regions.size());
    std::vector<count::Composition> rows;
    for (std::size_t done = 0; done < regions.size(); done += rows.size()) {
      rows.resize(std::min<std::size_t>(2048, regions.size() - done));
      genome.composition(regions.span().subspan(done, rows.size()), rows, count::Topology::kLinear,
                         alone);
      (fill_column<kColumn>(rows, &cells[kColumn * regions.size() + done]), ...);
    }
    benchmark::DoNotOptimize(cells.data());
    return rows.back().cpg;
  });
}

void time_genome(bool singly, const Execution& alone) {
  const auto genome = count::Genome::read("genome.fa");
  const auto regions = load<count::Region>("regions");
  print_best_time([&] {
    std::uint64_t last = 0;
    if (singly) {
      for (const count::Region& region : regions.span()) last = genome.composition(region).cpg;
      return last;
    }
    Buffer<count::Composition> answers(regions.size());
    genome.composition(regions.span(), answers.span(), count::Topology::kLinear, alone);
    return answers[regions.size() - 1].cpg;
  });
}

}  // namespace
}  // namespace accrue

int main(int argc, char** argv) {
  using namespace accrue;
  const std::vector<std::string> words(argv + 1, argv + argc);
  const auto time = words.at(0) == "table" ? time_table
                    : words[0] == "index"  ? time_index
                                           : time_genome;
  const Execution alone{.threads = 1};
  words.at(1) == "columns"
      ? time_columns(std::make_index_sequence<count::kCompositionColumns.size()>(), alone)
      : time(words[1] == "single", alone);
}
