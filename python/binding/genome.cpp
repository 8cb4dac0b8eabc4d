#include "accrue/count/genome.hpp"

#include <array>
#include <deque>
#include <limits>
#include <utility>

#include "accrue/count/tables.hpp"
#include "arrays.hpp"
#include "count/tables/bigwig_column.hpp"
#include "job.hpp"
#include "output.hpp"
#include "runtime/float_mode.hpp"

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
  const runtime::DefaultFloatMode float_mode;
  // Copying a dict with the same keys is faster than building one.
  nb::object row = nb::steal(PyDict_Copy(column_is_ratio.ptr()));
  if (!row.is_valid()) throw nb::python_error();
  for (std::size_t at = 0; at < column_names.size(); ++at) {
    const count::CompositionColumn& column = kCompositionColumns[at];
    const nb::object value = nb::steal(
        column.count != nullptr ? PyLong_FromUnsignedLong(column.count(counts))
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
    genome.composition(regions, rows, alone, topology);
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

/// A row of sequence, begin and end for each.
nb::object regions_to_numpy(std::vector<Region> regions) {
  static_assert(sizeof(Region) == 3 * sizeof(std::int64_t));
  const auto owner = std::make_shared<std::vector<Region>>(std::move(regions));
  return to_numpy({{owner, owner->data()}, sums::Type::kInt64, {std::ssize(*owner), 3}});
}

void write_bases(const Genome& genome, std::string_view path, std::string_view intervals,
                 std::uint64_t size, std::uint64_t step, const std::string& bedgraph,
                 std::string_view plot, const std::string& plot_column, bool one_based,
                 bool skip_bad, bool split, const Job& job) {
  const count::Intervals chosen{.file = intervals,
                                .windows = {size, step},
                                .one_based = one_based && !intervals.empty(),
                                .skip_bad = skip_bad,
                                .split = split};
  const count::TableFormats formats(path, !bedgraph.empty());
  const count::BasesOptions options{.bedgraph = bedgraph,
                                    .plot = plot,
                                    .plot_column = plot_column,
                                    .as_bigwig = formats.is_bigwig};
  write_output(path, formats.allowed, job, [&](std::ostream& out, const Execution& execution) {
    count::write_bases(out, genome, chosen, options, execution);
  });
}

void write_nuc(const Genome& genome, std::string_view path, std::string_view intervals,
               bool stranded, bool print_sequence, const std::string& pattern, bool ignore_case,
               const Job& job) {
  write_output(path, {"*", ".tsv", ".bed"}, job,
               [&](std::ostream& out, const Execution& execution) {
                 count::write_nuc(genome, intervals, out,
                                  {stranded, print_sequence, pattern, ignore_case}, execution);
               });
}

}  // namespace

void bind_genome(nb::module_& module) {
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
      .def("composition", composition_of)
      .def("compose_each", compose_each)
      .def("write_bases", write_bases)
      .def("write_nuc", write_nuc)
      .def("bases",
           [](const Genome& genome, std::size_t sequence, std::uint64_t begin, std::uint64_t end,
              int strand, const Job& job) {
             return job.run([&](const Execution&) {
               return genome.bases({sequence, begin, end}, static_cast<count::Strand>(strand));
             });
           })
      .def("windows",
           [](const Genome& genome, std::uint64_t size, std::uint64_t step, const Job& job) {
             return regions_to_numpy(job.run([&](const Execution& execution) {
               return count::window_regions(genome, {size, step}, execution);
             }));
           })
      .def("read_regions",
           [](const Genome& genome, std::string_view path, bool one_based, bool skip_bad,
              bool split, const Job& job) {
             return regions_to_numpy(job.run([&](const Execution& execution) {
               return count::read_regions(genome, path, {one_based, skip_bad, split}, execution);
             }));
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
