#include "accrue/life/census.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "accrue/error.hpp"
#include "life/search/soup_runner.hpp"

namespace accrue::life {
namespace {

void merge_ascending(std::vector<std::uint64_t>& numbers, const std::vector<std::uint64_t>& more) {
  if (more.empty()) return;
  const auto middle = numbers.insert(numbers.end(), more.begin(), more.end());
  std::sort(std::lower_bound(numbers.begin(), middle, more[0]), numbers.end());
}

using SoupRanges = decltype(Census::searched);

void require_apart(const SoupRanges& ranges, const SoupRanges& more) {
  for (const auto& [first, end] : more) {
    const auto after = ranges.lower_bound(end);
    if (after == ranges.begin() || std::prev(after)->second <= first) continue;
    throw InputError(fmt::format("both censuses count soup {}; only different soups add up",
                                 std::max(first, std::prev(after)->first)));
  }
}

void join_range(SoupRanges& ranges, std::uint64_t first, std::uint64_t end) {
  if (const auto next = ranges.extract(end)) end = next.mapped();
  const auto after = ranges.lower_bound(first);
  const bool goes_on = after != ranges.begin() && std::prev(after)->second == first;
  ranges[goes_on ? std::prev(after)->first : first] = end;
}

}  // namespace

std::uint64_t Census::objects() const {
  std::uint64_t total = 0;
  for (const auto& [code, entry] : entries) total += entry.count;
  return total;
}

std::vector<std::string> Census::ranking() const {
  std::vector<std::pair<std::uint64_t, std::string_view>> ranked;
  ranked.reserve(entries.size());
  for (const auto& [code, entry] : entries) ranked.emplace_back(entry.count, code);
  std::ranges::sort(ranked, std::greater());
  std::vector<std::string> codes;
  codes.reserve(ranked.size());
  for (const auto& [count, code] : ranked) codes.emplace_back(code);
  return codes;
}

std::uint64_t Census::rare_count() const {
  const std::uint64_t total = objects();
  return std::max<std::uint64_t>(total / 1000, total > 20 ? 1 : 0);
}

void Census::merge(const Census& other) {
  if (this == &other) return merge(Census(other));
  require_apart(searched, other.searched);
  for (const auto& [first, end] : other.searched) join_range(searched, first, end);
  soups += other.soups;
  merge_ascending(unfinished, other.unfinished);
  for (const auto& [code, more] : other.entries) {
    Entry& entry = entries[code];
    entry.count += more.count;
    merge_ascending(entry.samples, more.samples);
    entry.samples.resize(std::min(entry.samples.size(), kMostSamples));
  }
}

Census census(const Universe& start, const SettleLimits& limits, const Execution& execution) {
  const runtime::Job job(execution, "this census");
  SoupRunner runner(SoupRunner::Plans(start.rule()), limits, job.execution(),
                    [&](std::uint64_t generation) { job.report({"generation", generation}); });
  Universe even = start;
  even.step(start.generation() % spec_of(start.rule()).background_period(), job.execution());
  Runs cells;
  runner.memory().list(even.pattern(), cells);

  Census counted{.soups = 1};
  if (!runner.settle(cells, SoupRunner::Patience::kToTheLimits)) {
    counted.unfinished = {0};
    return counted;
  }
  for (const std::size_t object : runner.objects()) {
    Census::Entry& entry = counted.entries[runner.code(object)];
    entry = {entry.count + 1, {0}};
  }
  return counted;
}

}  // namespace accrue::life
