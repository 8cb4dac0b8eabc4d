// What the bindings of a genome and of a track share.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <vector>

#include "accrue/count/tables.hpp"
#include "arrays.hpp"
#include "job.hpp"
#include "output.hpp"

namespace accrue::python {

/// From arrays of one axis and one length.
inline std::vector<count::Region> regions_from(nb::handle sequences, nb::handle begins,
                                               nb::handle ends) {
  using count::Region;
  const Buffer first(sequences);
  std::vector<Region> regions(first.size());
  first.copy_to(std::span(regions), &Region::sequence, 0);
  Buffer(begins).copy_to(std::span(regions), &Region::begin, 0);
  Buffer(ends).copy_to(std::span(regions), &Region::end, 0);
  return regions;
}

template <class Cell, class Row>
nb::object column_of(const std::vector<Row>& rows, const auto& field) {
  std::vector<Cell> cells(rows.size());
  std::ranges::transform(rows, cells.begin(), [&](const Row& row) {
    return static_cast<Cell>(std::invoke(field, row));
  });
  return to_numpy(std::move(cells), {std::ssize(rows)});
}

/// The columns chrom, start, end and valid.
inline nb::object interval_columns(const std::vector<count::RowInterval>& rows) {
  using count::RowInterval;
  nb::list names;
  nb::object name;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    if (at == 0 || rows[at].chrom != rows[at - 1].chrom) name = nb::cast(rows[at].chrom);
    names.append(name);
  }
  return nb::make_tuple(names, column_of<std::int64_t>(rows, &RowInterval::start),
                        column_of<std::int64_t>(rows, &RowInterval::end),
                        column_of<std::int64_t>(rows, &RowInterval::is_valid));
}

/// A row of sequence, begin and end for each interval on a genome or a track.
template <class Source>
nb::object regions_on(const Source& source, const count::Intervals& intervals, const Job& job) {
  static_assert(sizeof(count::Region) == 3 * sizeof(std::int64_t));
  const auto owner =
      std::make_shared<std::vector<count::Region>>(job.run([&](const Execution& execution) {
        return count::read_regions(source, intervals, execution);
      }));
  return to_numpy({{owner, owner->data()}, sums::Type::kInt64, {std::ssize(*owner), 3}});
}

}  // namespace accrue::python
