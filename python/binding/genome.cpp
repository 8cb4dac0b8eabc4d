#include "accrue/count/genome.hpp"

#include <array>
#include <deque>
#include <limits>
#include <utility>

#include "regions.hpp"

namespace accrue::python {
namespace {

using count::Composition;
using count::Genome;
using count::kCompositionColumns;
using count::Region;

constexpr double kAbsent = std::numeric_limits<double>::quiet_NaN();

/// A dict from the name of each column to whether it is a ratio. These live as long as the process.
nb::handle column_is_ratio;
std::array<nb::handle, kCompositionColumns.size()> column_names;

nb::object composition_of(const Genome& genome, std::size_t sequence, std::uint64_t begin,
                          std::uint64_t end) {
  const Composition counts = genome.composition({sequence, begin, end});
  // Copying a dict with the same keys is faster than building one.
  nb::object row = nb::steal(PyDict_Copy(column_is_ratio.ptr()));
  if (!row.is_valid()) throw nb::python_error();
  for (std::size_t at = 0; at < column_names.size(); ++at) {
    const count::CompositionColumn& column = kCompositionColumns[at];
    const nb::object value = nb::steal(
        column.count != nullptr ? PyLong_FromUnsignedLongLong(column.count(counts))
                                : PyFloat_FromDouble(column.ratio(counts).value_or(kAbsent)));
    if (!value.is_valid() || PyDict_SetItem(row.ptr(), column_names[at].ptr(), value.ptr()) != 0) {
      throw nb::python_error();
    }
  }
  return row;
}

/// A template, so that the column's function is inlined in the loop.
template <std::size_t kColumn>
[[gnu::flatten]] void fill_column(std::span<const Composition> rows, const Buffer& array,
                                  std::int64_t first) {
  constexpr count::CompositionColumn kOne = kCompositionColumns[kColumn];
  if constexpr (kOne.count != nullptr) {
    std::uint64_t* out = &array.cells<std::uint64_t>()[first];
    for (const Composition& row : rows) *out++ = kOne.count(row);
  } else {
    double* out = &array.cells<double>()[first];
    for (const Composition& row : rows) *out++ = kOne.ratio(row).value_or(kAbsent);
  }
}

constexpr auto kColumnFillers = []<std::size_t... kColumn>(std::index_sequence<kColumn...>) {
  return std::array{fill_column<kColumn>...};
}(std::make_index_sequence<kCompositionColumns.size()>());

/// Fills `arrays[i]` with column number `columns[i]`.
void compose_each(const Genome& genome, nb::handle sequence_array, nb::handle begin_array,
                  nb::handle end_array, bool is_circular, const std::vector<std::size_t>& columns,
                  const nb::list& arrays, const Job& job) {
  const Buffer sequences(sequence_array);
  const Buffer begins(begin_array);
  const Buffer ends(end_array);
  std::deque<Buffer> answers;
  for (const nb::handle array : arrays) answers.emplace_back(array);
  const auto topology = is_circular ? count::Topology::kCircular : count::Topology::kLinear;
  const auto answer = [&](Range piece, std::span<Region> regions, const Execution& alone) {
    sequences.copy_to(regions, &Region::sequence, piece.begin);
    begins.copy_to(regions, &Region::begin, piece.begin);
    ends.copy_to(regions, &Region::end, piece.begin);
    thread_local std::vector<Composition> rows;
    rows.resize(regions.size());
    genome.composition(regions, rows, topology, alone);
    // Each column is a pass over the rows, so take as many as stay in the first cache.
    constexpr std::size_t kRowsAtOnce = 256;
    for (std::size_t done = 0; done < rows.size(); done += kRowsAtOnce) {
      const auto some = std::span(rows).subspan(done, std::min(kRowsAtOnce, rows.size() - done));
      for (std::size_t at = 0; at < columns.size(); ++at) {
        kColumnFillers.at(columns[at])(some, answers[at], piece.begin + done);
      }
    }
  };
  job.run([&](const Execution& execution) {
    for_each_piece<Region>(begins.size(), execution, answer);
  });
}

count::Intervals intervals_from(std::string_view file, std::uint64_t window, std::uint64_t step,
                                const nb::list& regions, bool one_based, bool skip_bad, bool keep,
                                bool split, bool stranded, const std::string& feature,
                                const std::string& group_by, const std::string& contents) {
  count::Intervals intervals{file, std::nullopt, {},       one_based, skip_bad,
                             keep, split,        stranded, feature,   group_by};
  if (!contents.empty()) intervals.contents = contents;
  if (window > 0) intervals.windows = {window, step};
  for (const nb::handle region : regions)
    intervals.regions.push_back(nb::cast<std::string>(region));
  return intervals;
}

nb::object bases_table(const Genome& genome, const count::Intervals& intervals, const Job& job) {
  const auto table = job.run([&](const Execution& execution) {
    return count::tabulate_bases(genome, intervals, execution);
  });
  nb::list columns;
  for (const count::CompositionColumn& column : kCompositionColumns) {
    const auto ratio = [&](const Composition& row) { return column.ratio(row).value_or(kAbsent); };
    columns.append(column.count != nullptr ? column_of<std::int64_t>(table.values, column.count)
                                           : column_of<double>(table.values, ratio));
  }
  return nb::make_tuple(interval_columns(table.intervals), columns);
}

nb::object kmers_table(const Genome& genome, const count::Intervals& intervals, unsigned k,
                       bool canonical, const Job& job) {
  auto table = job.run([&](const Execution& execution) {
    return count::tabulate_kmers(genome, intervals, {k, canonical}, execution);
  });
  const std::int64_t size = std::ssize(table.values);
  return nb::make_tuple(interval_columns(table.intervals),
                        to_numpy(std::move(table.values), {size}));
}

void write_bases(const Genome& genome, std::string_view path, const count::Intervals& intervals,
                 const std::string& bedgraph, std::string_view plot, const std::string& plot_column,
                 const Job& job) {
  const bool as_bigwig = count::names_bigwig(path);
  write_output(path, count::table_extensions(as_bigwig || !bedgraph.empty()), job,
               [&](std::ostream& out, const Execution& execution) {
                 count::write_bases(genome, intervals, out,
                                    {bedgraph, as_bigwig, plot, plot_column}, execution);
               });
}

void write_kmers(const Genome& genome, std::string_view path, const count::Intervals& intervals,
                 unsigned k, bool canonical, bool total, const Job& job) {
  write_output(path, count::table_extensions(), job,
               [&](std::ostream& out, const Execution& execution) {
                 count::write_kmers(genome, intervals, out, {{k, canonical}, total}, execution);
               });
}

void write_islands(const Genome& genome, std::string_view path, const Job& job) {
  write_output(path, count::table_extensions(), job,
               [&](std::ostream& out, const Execution& execution) {
                 count::write_islands(genome, out, execution);
               });
}

void write_gc_counter(const Genome& genome, std::string_view path, std::uint64_t window,
                      const Job& job) {
  write_output(path, {"*", ".wig"}, job, [&](std::ostream& out, const Execution& execution) {
    count::write_gc_counter(genome, window, out, execution);
  });
}

void write_nuc(const Genome& genome, std::string_view path, std::string_view intervals,
               bool stranded, bool print_sequence, const std::string& pattern, bool ignore_case,
               const Job& job) {
  write_output(path, count::table_extensions(), job,
               [&](std::ostream& out, const Execution& execution) {
                 count::write_nuc(genome, intervals, out,
                                  {stranded, print_sequence, pattern, ignore_case}, execution);
               });
}

nb::object islands_of(const Genome& genome, const Job& job) {
  using count::Island;
  const auto found =
      job.run([&](const Execution& execution) { return count::find_islands(genome, execution); });
  return nb::make_tuple(
      column_of<std::int64_t>(found, [](const Island& each) { return each.region.sequence; }),
      column_of<std::int64_t>(found, [](const Island& each) { return each.region.begin; }),
      column_of<std::int64_t>(found, [](const Island& each) { return each.region.end; }),
      column_of<std::int64_t>(found, [](const Island& each) { return each.bases.length(); }),
      column_of<std::int64_t>(found, [](const Island& each) { return each.bases.cpg; }),
      column_of<double>(found, &Island::gc), column_of<double>(found, &Island::cpg_oe));
}

void bind_kmers_and_islands(nb::module_& module) {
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

void bind_genome(nb::module_& module) {
  bind_kmers_and_islands(module);
  nb::class_<count::Intervals>(module, "Intervals").doc() = "As accrue::count::Intervals.";
  module.def("intervals_from", intervals_from);

  nb::dict is_ratio;
  for (std::size_t at = 0; at < column_names.size(); ++at) {
    column_names[at] = nb::cast(kCompositionColumns[at].name).release();
    is_ratio[column_names[at]] = kCompositionColumns[at].ratio != nullptr;
  }
  column_is_ratio = is_ratio.inc_ref();
  module.attr("COLUMN_IS_RATIO") = is_ratio;

  nb::class_<Genome>(module, "Genome")
      .def("source", &Genome::source)
      .def("sequence_count", &Genome::sequence_count)
      .def("name", &Genome::name)
      .def("length", &Genome::length)
      .def("find", &Genome::find)
      .def("match", &Genome::match)
      .def("composition", composition_of)
      .def("compose_each", compose_each)
      .def("tabulate_bases", bases_table)
      .def("tabulate_kmers", kmers_table)
      .def("write_bases", write_bases)
      .def("write_nuc", write_nuc)
      .def("write_kmers", write_kmers)
      .def("write_islands", write_islands)
      .def("write_gc_counter", write_gc_counter)
      .def("regions", regions_on<Genome>)
      .def("named_regions", named_regions_on<Genome>)
      .def("bases",
           [](const Genome& genome, std::size_t sequence, std::uint64_t begin, std::uint64_t end,
              int strand, const Job& job) {
             return job.run([&](const Execution&) {
               return genome.bases({sequence, begin, end}, static_cast<count::Strand>(strand));
             });
           })
      .def("save", [](const Genome& genome, std::string_view path, const Job& job) {
        job.run([&](const Execution& execution) { genome.save(path, execution); });
      });
  module.def(
      "read_genome", [](std::string_view source, bool is_path, bool full_header, const Job& job) {
        const auto naming = full_header ? count::Naming::kFullHeader : count::Naming::kFirstWord;
        return job.run([&](const Execution& execution) {
          return is_path ? Genome::read(source, naming, execution)
                         : Genome::parse(source, naming, execution);
        });
      });
}

}  // namespace accrue::python
