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

/// A list in which equal neighbours are one object.
template <class Row>
nb::list texts_of(const std::vector<Row>& rows, std::string Row::* field) {
  nb::list texts;
  nb::object text;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    if (at == 0 || rows[at].*field != rows[at - 1].*field) text = nb::cast(rows[at].*field);
    texts.append(text);
  }
  return texts;
}

/// The columns chrom, start, end, group and valid.
inline nb::object interval_columns(const std::vector<count::RowInterval>& rows) {
  using count::RowInterval;
  return nb::make_tuple(
      texts_of(rows, &RowInterval::chrom), column_of<std::int64_t>(rows, &RowInterval::start),
      column_of<std::int64_t>(rows, &RowInterval::end), texts_of(rows, &RowInterval::group),
      column_of<std::int64_t>(rows, &RowInterval::is_valid));
}

/// The columns sequence, begin, end, name and strand, which is 2 where there is none.
template <class Source>
nb::object named_regions_on(const Source& source, const count::Intervals& intervals,
                            const Job& job) {
  using Row = count::NamedRegion;
  const auto rows = job.run([&](const Execution& execution) {
    return count::read_named_regions(source, intervals, execution);
  });
  return nb::make_tuple(
      column_of<std::int64_t>(rows, [](const Row& row) { return row.region.sequence; }),
      column_of<std::int64_t>(rows, [](const Row& row) { return row.region.begin; }),
      column_of<std::int64_t>(rows, [](const Row& row) { return row.region.end; }),
      texts_of(rows, &Row::name), column_of<std::int64_t>(rows, [](const Row& row) {
        return row.strand ? static_cast<int>(*row.strand) : 2;
      }));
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
