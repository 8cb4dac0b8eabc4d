#include "accrue/count/track.hpp"

#include "accrue/count/coverage.hpp"
#include "regions.hpp"

namespace accrue::python {
namespace {

using count::Region;
using count::SequenceSize;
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

nb::object signal_columns(const std::vector<count::Signal>& found) {
  using count::Signal;
  return nb::make_tuple(
      column_of<std::int64_t>(found, &Signal::length),
      column_of<std::int64_t>(found, &Signal::covered), column_of<double>(found, &Signal::sum),
      column_of<double>(found, [](const Signal& each) { return each.mean0().value_or(NAN); }),
      column_of<double>(found, [](const Signal& each) { return each.mean().value_or(NAN); }));
}

nb::object signal_of_each(const Track& track, nb::handle sequences, nb::handle begins,
                          nb::handle ends, const Job& job) {
  const std::vector<Region> regions = regions_from(sequences, begins, ends);
  std::vector<count::Signal> found(regions.size());
  job.run([&](const Execution& execution) { track.signal(regions, found, execution); });
  return signal_columns(found);
}

nb::object signal_table(const Track& track, const count::Intervals& intervals, const Job& job) {
  const auto table = job.run([&](const Execution& execution) {
    return count::tabulate_signal(track, intervals, execution);
  });
  return nb::make_tuple(interval_columns(table.intervals), signal_columns(table.values));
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

void write_signal(const Track& track, const nb::list& beside, std::string_view path,
                  const count::Intervals& intervals, const std::string& bedgraph, bool as_ucsc,
                  const Job& job) {
  std::vector<Track> tracks{track};
  for (const nb::handle other : beside) tracks.push_back(nb::cast<Track>(other));
  const bool as_bigwig = count::names_bigwig(path);
  write_output(path, count::table_extensions(as_bigwig || !bedgraph.empty()), job,
               [&](std::ostream& out, const Execution& execution) {
                 count::write_signal(tracks, intervals, out, {bedgraph, as_bigwig, as_ucsc},
                                     execution);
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
      .def("tabulate_signal", signal_table)
      .def("write_signal", write_signal)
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
  module.def("track_from_arrays", track_from_arrays);
  module.def("coverage", [](std::string_view reads, const count::Sizes& sizes, int part, int strand,
                            double scale, bool with_zeros, const Job& job) {
    count::CoverageOptions options{static_cast<count::ReadPart>(part), {}, scale, with_zeros};
    if (strand > 0) options.strand = static_cast<count::Strand>(strand - 1);
    return job.run([&](const Execution& execution) {
      return count::coverage(reads, sizes, options, execution);
    });
  });
  nb::class_<count::Sizes>(module, "Sizes").def("pairs", [](const count::Sizes& sizes) {
    return sizes_to_list(sizes.sequences);
  });
  module.def("sizes_from", sizes_from);
  module.def("read_sizes", [](std::string_view path, const Job& job) {
    return job.run([&](const Execution& execution) { return count::read_sizes(path, execution); });
  });
  module.def("read_track", [](std::string_view source, bool is_path, const count::Sizes& sizes,
                              std::size_t value_column, const Job& job) {
    return job.run([&](const Execution& execution) {
      return is_path ? Track::read(source, {sizes, value_column}, execution)
                     : Track::parse(source, {sizes, value_column}, execution);
    });
  });
}

}  // namespace accrue::python
