#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "accrue/count/genome.hpp"
#include "count/genome/genome_data.hpp"
#include "runtime/buffer.hpp"

namespace accrue::count {

/// Counts words by their codes, which have two bits for each letter, and so sort as they do.
class KmerCounter {
 public:
  /// `genome` and `job` must outlive it. Throws as `Kmers::words` does.
  KmerCounter(const GenomeData& genome, Kmers kmers, runtime::Job& job);

  [[nodiscard]] std::size_t codes() const { return reversed_.size(); }
  [[nodiscard]] std::size_t columns() const { return shown_.size(); }

  /// Tells of a region that will be asked about, so that totals can be made in time if they pay.
  void expect(const Region& region);

  /// Adds to the count of each code. The region may pass the end of a circular sequence.
  /// Thread-safe.
  void add(const Region& region, std::span<std::uint64_t> by_code) const;

  /// Adds those counts, as `strand` reads them, to the columns.
  void add_to_columns(std::span<const std::uint64_t> by_code, Strand strand,
                      std::span<std::uint64_t> row) const;

 private:
  struct Totals {
    std::uint64_t bases_asked = 0;
    /// Row i counts the words that start before base i * `stride_`.
    runtime::Buffer<std::uint64_t> rows;
  };

  /// Those that start from `begin` to just before `end`, all of which fit in the sequence.
  void scan(std::size_t sequence, std::uint64_t begin, std::uint64_t end,
            std::span<std::uint64_t> by_code) const;
  void count_in(std::string_view letters, std::span<std::uint64_t> by_code) const;
  void make_totals(std::size_t sequence, Totals& totals) const;

  const GenomeData& genome_;
  Kmers kmers_;
  runtime::Job& job_;
  /// For each code that of its reverse complement, and for each column its code.
  std::vector<std::uint32_t> reversed_;
  std::vector<std::uint32_t> shown_;
  std::uint64_t stride_;
  std::map<std::size_t, Totals> totals_;
};

}  // namespace accrue::count
