#include "accrue/count/track.hpp"

#include "accrue/count/islands.hpp"
#include "accrue/count/kmers.hpp"
#include "arrays.hpp"
#include "job.hpp"
#include "output.hpp"
#include "runtime/float_mode.hpp"

namespace accrue::python {
namespace {

using count::Genome;
using count::Region;
using count::SequenceSize;
using count::Track;

/// From arrays of one axis and one length.
std::vector<Region> regions_from(nb::handle sequences, nb::handle begins, nb::handle ends) {
  const Buffer first(sequences);
  std::vector<Region> regions(first.size());
  first.copy_to(std::span(regions), &Region::sequence, 0);
  Buffer(begins).copy_to(std::span(regions), &Region::begin, 0);
  Buffer(ends).copy_to(std::span(regions), &Region::end, 0);
  return regions;
}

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

template <class Cell, class Row>
nb::object column_of(const std::vector<Row>& rows, const auto& field) {
  std::vector<Cell> cells(rows.size());
  std::ranges::transform(rows, cells.begin(), [&](const Row& row) {
    return static_cast<Cell>(std::invoke(field, row));
  });
  return to_numpy(std::move(cells), {std::ssize(rows)});
}

nb::object signal_of_each(const Track& track, nb::handle sequences, nb::handle begins,
                          nb::handle ends, const Job& job) {
  using count::Signal;
  const std::vector<Region> regions = regions_from(sequences, begins, ends);
  std::vector<Signal> found(regions.size());
  job.run([&](const Execution& execution) { track.signal(regions, found, execution); });
  return nb::make_tuple(
      column_of<std::int64_t>(found, &Signal::length),
      column_of<std::int64_t>(found, &Signal::covered), column_of<double>(found, &Signal::sum),
      column_of<double>(found, [](const Signal& each) { return each.mean0().value_or(NAN); }),
      column_of<double>(found, [](const Signal& each) { return each.mean().value_or(NAN); }));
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

nb::object islands_of(const Genome& genome, const Job& job) {
  using count::Island;
  const auto found =
      job.run([&](const Execution& execution) { return count::find_islands(genome, execution); });
  const runtime::DefaultFloatMode float_mode;
  return nb::make_tuple(
      column_of<std::int64_t>(found, [](const Island& each) { return each.region.sequence; }),
      column_of<std::int64_t>(found, [](const Island& each) { return each.region.begin; }),
      column_of<std::int64_t>(found, [](const Island& each) { return each.region.end; }),
      column_of<std::int64_t>(found, [](const Island& each) { return each.bases.length(); }),
      column_of<std::int64_t>(found, [](const Island& each) { return each.bases.cpg; }),
      column_of<double>(found, &Island::gc), column_of<double>(found, &Island::cpg_oe));
}

void bind_words(nb::module_& module) {
  module.def("kmer_words",
             [](unsigned k, bool canonical) { return count::Kmers{k, canonical}.words(); });
  module.def("count_kmers",
             [](const Genome& genome, unsigned k, bool canonical, nb::handle sequences,
                nb::handle begins, nb::handle ends, const Job& job) {
               const std::vector<Region> regions = regions_from(sequences, begins, ends);
               auto counts = job.run([&](const Execution& execution) {
                 return count::count_kmers(genome, {k, canonical}, regions, execution);
               });
               const std::int64_t size = std::ssize(counts);
               return to_numpy(std::move(counts), {size});
             });
  module.def("find_islands", islands_of);
}

}  // namespace

void bind_track(nb::module_& module) {
  bind_words(module);
  nb::class_<Track>(module, "Track")
      .def("source", &Track::source)
      .def("sizes", [](const Track& track) { return sizes_to_list(track.sizes()); })
      .def("has_lengths", &Track::has_lengths)
      .def("find", &Track::find)
      .def("signal_of_each", signal_of_each)
      .def("memory_size", &Track::memory_size)
      .def("save",
           [](const Track& track, std::string_view path, const Job& job) {
             job.run([&](const Execution& execution) { track.save(path, execution); });
           })
      .def("write_bigwig", [](const Track& track, std::string_view path, const Job& job) {
        write_output(path, {"*", ".bw", ".bigwig"}, job,
                     [&](std::ostream& out, const Execution& execution) {
                       count::write_bigwig(out, track, execution);
                     });
      });
  module.def("track_from_arrays", track_from_arrays);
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
