#include "accrue/count/track.hpp"

#include "accrue/count/coverage.hpp"
#include "accrue/count/matrix.hpp"
#include "regions.hpp"

namespace accrue::python {
namespace {

using count::Region;
using count::SequenceSize;
using count::Signal;
using count::Statistic;
using count::Track;

count::Sizes sizes_from(const nb::list& pairs) {
  count::Sizes sizes;
  for (const nb::handle pair : pairs)
    sizes.sequences.push_back({nb::cast<std::string>(pair[0]), nb::cast<std::uint64_t>(pair[1])});
  return sizes;
}

nb::list sizes_to_list(const std::vector<SequenceSize>& sizes) {
  nb::list pairs;
  for (const auto& [name, length] : sizes) pairs.append(nb::make_tuple(name, length));
  return pairs;
}

std::vector<Statistic> statistics_numbered(const std::vector<std::size_t>& numbers) {
  std::vector<Statistic> statistics(numbers.size());
  std::ranges::transform(numbers, statistics.begin(),
                         [](std::size_t number) { return static_cast<Statistic>(number); });
  return statistics;
}

template <class Item>
std::vector<Item> items_of(const nb::list& list) {
  std::vector<Item> items;
  for (const nb::handle item : list) items.push_back(nb::cast<Item>(item));
  return items;
}

nb::object signal_column(const std::vector<Signal>& found, Statistic statistic) {
  const auto or_nan = [&](const auto& field) {
    return column_of<double>(
        found, [&](const Signal& each) { return std::invoke(field, each).value_or(NAN); });
  };
  switch (statistic) {
    case Statistic::kLength: return column_of<std::int64_t>(found, &Signal::length);
    case Statistic::kCovered: return column_of<std::int64_t>(found, &Signal::covered);
    case Statistic::kSum: return column_of<double>(found, &Signal::sum);
    case Statistic::kMean0: return or_nan(&Signal::mean0);
    case Statistic::kMean: return or_nan(&Signal::mean);
    case Statistic::kMin: return or_nan(&Signal::min);
    case Statistic::kMax: return or_nan(&Signal::max);
    case Statistic::kStd: break;
  }
  return or_nan(&Signal::deviation);
}

nb::list signal_columns(const std::vector<Signal>& found, std::span<const Statistic> wanted) {
  nb::list columns;
  for (const Statistic statistic : wanted) columns.append(signal_column(found, statistic));
  return columns;
}

nb::list signal_of_each(const Track& track, nb::handle sequences, nb::handle begins,
                        nb::handle ends, const std::vector<std::size_t>& statistics,
                        const Job& job) {
  const std::vector<Region> regions = regions_from(sequences, begins, ends);
  const std::vector<Statistic> wanted = statistics_numbered(statistics);
  std::vector<Signal> found(regions.size());
  job.run([&](const Execution& execution) { track.signal(regions, wanted, found, execution); });
  return signal_columns(found, wanted);
}

/// In each column, the tracks take turns.
nb::object signal_table(const nb::list& listed, const count::Intervals& intervals,
                        const std::vector<std::size_t>& statistics, const Job& job) {
  const auto tracks = items_of<Track>(listed);
  const std::vector<Statistic> wanted = statistics_numbered(statistics);
  const auto table = job.run([&](const Execution& execution) {
    return count::tabulate_signal(tracks, intervals, wanted, execution);
  });
  return nb::make_tuple(interval_columns(table.intervals), signal_columns(table.values, wanted));
}

nb::list read_tracks(const nb::list& listed, const count::Sizes& sizes, std::size_t value_column,
                     const Job& job) {
  const auto names = items_of<std::string>(listed);
  const std::vector<std::filesystem::path> paths(names.begin(), names.end());
  const std::vector<Track> found = job.run([&](const Execution& execution) {
    return Track::read_all(paths, {sizes, value_column}, execution);
  });
  nb::list tracks;
  for (const Track& track : found) tracks.append(nb::cast(track, nb::rv_policy::copy));
  return tracks;
}

Track track_from_arrays(const count::Sizes& sizes, nb::handle sequences, nb::handle begins,
                        nb::handle ends, nb::handle value_array, const Job& job) {
  const Buffer values(value_array);
  std::vector<count::TrackRow> rows;
  for (const Region& region : regions_from(sequences, begins, ends)) {
    rows.push_back({region, values.cells<const double>()[rows.size()]});
  }
  return job.run(
      [&](const Execution& execution) { return Track::from_rows(sizes, rows, execution); });
}

void write_signal(const nb::list& listed, std::string_view path, const count::Intervals& intervals,
                  const std::string& bedgraph, bool as_ucsc,
                  const std::vector<std::size_t>& statistics, const nb::list& labels,
                  const Job& job) {
  const auto tracks = items_of<Track>(listed);
  const count::SignalOptions options{bedgraph, count::names_bigwig(path), as_ucsc,
                                     statistics_numbered(statistics),
                                     items_of<std::string>(labels)};
  write_output(path, count::table_extensions(options.as_bigwig || !bedgraph.empty()), job,
               [&](std::ostream& out, const Execution& execution) {
                 count::write_signal(tracks, intervals, out, options, execution);
               });
}

count::Bins bins_from(std::uint64_t before, std::uint64_t after, std::uint64_t body, int point,
                      std::uint64_t size, int statistic, bool missing_as_zero) {
  return {before,         after,
          body,           static_cast<count::ReferencePoint>(point),
          size,           static_cast<count::BinStatistic>(statistic),
          missing_as_zero};
}

nb::object matrix_of(const Track& track, const count::Intervals& intervals, const count::Bins& bins,
                     const Job& job) {
  auto table = job.run([&](const Execution& execution) {
    return count::tabulate_matrix({&track, 1}, intervals, bins, execution);
  });
  return to_numpy(std::move(table.values),
                  {std::ssize(table.intervals), static_cast<std::int64_t>(bins.count())});
}

void write_matrix(const nb::list& listed, std::string_view path, const nb::list& regions,
                  const count::Bins& bins, bool skip_zeros, const nb::list& labels,
                  std::string_view table, std::string_view plot, const Job& job) {
  const auto tracks = items_of<Track>(listed);
  const auto groups = items_of<count::Intervals>(regions);
  const count::MatrixOptions options{bins, skip_zeros, items_of<std::string>(labels), table, plot};
  job.run([&](const Execution& execution) {
    count::write_matrix(tracks, groups, path, options, execution);
  });
}

count::CoverageOptions counting_from(int part, int strand, double scale, bool with_zeros) {
  count::CoverageOptions options{static_cast<count::ReadPart>(part), {}, scale, with_zeros};
  if (strand > 0) options.strand = static_cast<count::Strand>(strand - 1);
  return options;
}

void write_coverage(std::string_view path, const count::Intervals& reads,
                    const count::CoverageOptions& options, const count::Sizes& sizes,
                    const Job& job) {
  write_output(
      path, count::table_extensions(true), job, [&](std::ostream& out, const Execution& execution) {
        count::names_bigwig(path)
            ? count::write_bigwig(count::coverage(reads, sizes, options, execution), out, execution)
            : count::write_coverage(reads, sizes, out, options, execution);
      });
}

}  // namespace

void bind_track(nb::module_& module) {
  nb::class_<Track>(module, "Track")
      .def("source", &Track::source)
      .def("sizes", [](const Track& track) { return sizes_to_list(track.sizes()); })
      .def("has_lengths", &Track::has_lengths)
      .def("find", &Track::find)
      .def("signal_of_each", signal_of_each)
      .def("regions", regions_on<Track>)
      .def("named_regions", named_regions_on<Track>)
      .def("match", &Track::match)
      .def("matrix", matrix_of)
      .def("memory_size", &Track::memory_size)
      .def("save",
           [](const Track& track, std::string_view path, const Job& job) {
             job.run([&](const Execution& execution) { track.save(path, execution); });
           })
      .def("write_bigwig", [](const Track& track, std::string_view path, const Job& job) {
        write_output(path, {"*", ".bw", ".bigwig"}, job,
                     [&](std::ostream& out, const Execution& execution) {
                       count::write_bigwig(track, out, execution);
                     });
      });
  module.def("tabulate_signal", signal_table);
  module.def("write_signal", write_signal);
  nb::class_<count::Bins>(module, "Bins").doc() = "As accrue::count::Bins.";
  module.def("bins_from", bins_from);
  module.def("write_matrix", write_matrix);
  module.def("track_from_arrays", track_from_arrays);
  nb::class_<count::CoverageOptions>(module, "Counting").doc() =
      "As accrue::count::CoverageOptions.";
  module.def("counting_from", counting_from);
  module.def("coverage", [](const count::Intervals& reads, const count::CoverageOptions& options,
                            const count::Sizes& sizes, const Job& job) {
    return job.run([&](const Execution& execution) {
      return count::coverage(reads, sizes, options, execution);
    });
  });
  module.def("write_coverage", write_coverage);
  nb::class_<count::Sizes>(module, "Sizes").def("pairs", [](const count::Sizes& sizes) {
    return sizes_to_list(sizes.sequences);
  });
  module.def("sizes_from", sizes_from);
  module.def("read_sizes", [](std::string_view path, const Job& job) {
    return job.run([&](const Execution& execution) { return count::read_sizes(path, execution); });
  });
  module.def("read_tracks", read_tracks);
  module.def("parse_track", [](std::string_view contents, const count::Sizes& sizes,
                               std::size_t value_column, const Job& job) {
    return job.run([&](const Execution& execution) {
      return Track::parse(contents, {sizes, value_column}, execution);
    });
  });
}

}  // namespace accrue::python
