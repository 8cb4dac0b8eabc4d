#include "accrue/count/index.hpp"

#include "accrue/count/saving.hpp"
#include "accrue/count/text.hpp"
#include "arrays.hpp"
#include "job.hpp"
#include "output.hpp"

namespace accrue::python {
namespace {

using count::Index;
using count::Query;
using count::Text;

Index index_of(nb::handle array, const Job& job) {
  const Buffer symbols(array);
  return job.run([&](const Execution& execution) {
    if (symbols.type() == sums::Type::kUint32) {
      return Index(symbols.cells<const count::Symbol>(), execution);
    }
    const auto bytes = symbols.cells<const char>();
    return Index(std::string_view(bytes.data(), bytes.size()), execution);
  });
}

void count_each(const Index& index, nb::handle symbol_array, nb::handle begin_array,
                nb::handle end_array, nb::handle answer_array, const Job& job) {
  const Buffer symbols(symbol_array);
  const Buffer begins(begin_array);
  const Buffer ends(end_array);
  const Buffer answers(answer_array);
  const auto answer = [&](Range piece, std::span<Query> queries, const Execution& alone) {
    symbols.copy_to(queries, &Query::symbol, piece.begin);
    begins.copy_to(queries, &Query::begin, piece.begin);
    ends.copy_to(queries, &Query::end, piece.begin);
    index.count(queries, answers.cells<std::uint64_t>().subspan(piece.begin, piece.size()), alone);
  };
  job.run([&](const Execution& execution) {
    for_each_piece<Query>(answers.size(), execution, answer);
  });
}

nb::dict counts_in(const Index& index, std::uint64_t begin, std::uint64_t end) {
  nb::dict counts;
  for (const auto& [symbol, times] : index.counts(begin, end)) counts[nb::int_(symbol)] = times;
  return counts;
}

std::optional<count::Symbols> symbols_numbered(std::optional<int> kind) {
  return kind ? std::optional(static_cast<count::Symbols>(*kind)) : std::nullopt;
}

Text read_text(std::string_view source, bool is_path, std::optional<int> kind, const Job& job) {
  const auto symbols = symbols_numbered(kind);
  return job.run([&](const Execution& execution) {
    return is_path ? Text::read(source, symbols, execution)
                   : Text::parse(source, symbols, execution);
  });
}

void write_answers(const Text& text, std::string_view path, std::string_view queries,
                   bool inclusive, const Job& job) {
  write_output(path, {"*", ".tsv"}, job, [&](std::ostream& out, const Execution& execution) {
    count::answer_queries(text, queries, out, {inclusive}, execution);
  });
}

void save_index_of(std::string_view source, std::string_view destination, std::optional<int> kind,
                   bool full_header, bool as_track, const count::Sizes& sizes,
                   std::size_t value_column, const Job& job) {
  const auto naming = full_header ? count::Naming::kFullHeader : count::Naming::kFirstWord;
  job.run([&](const Execution& execution) {
    count::index_file(source, destination,
                      {symbols_numbered(kind), naming, as_track, {sizes, value_column}}, execution);
  });
}

}  // namespace

void bind_index(nb::module_& module) {
  nb::class_<Index>(module, "Index")
      .def("size", &Index::size)
      .def("alphabet_size", &Index::alphabet_size)
      .def("memory_size", &Index::memory_size)
      .def("at", &Index::at)
      .def("count", [](const Index& index, count::Symbol symbol, std::uint64_t begin,
                       std::uint64_t end) { return index.count(symbol, begin, end); })
      .def("count_each", count_each)
      .def("counts", counts_in)
      .def("save", [](const Index& index, std::string_view path, const Job& job) {
        job.run([&](const Execution& execution) { index.save(path, execution); });
      });
  module.def("index_of", index_of);
  module.def("open_index", [](std::string_view path, const Job& job) {
    return job.run([&](const Execution& execution) { return Index::open(path, execution); });
  });

  nb::class_<Text>(module, "Text")
      .def("index", [](const Text& text) { return text.index(); })
      .def("symbols", [](const Text& text) { return static_cast<int>(text.symbols()); })
      .def("symbol", &Text::symbol)
      .def("spelling", &Text::spelling)
      .def("write_answers", write_answers)
      .def("save", [](const Text& text, std::string_view path, const Job& job) {
        job.run([&](const Execution& execution) { text.save(path, execution); });
      });
  module.def("read_text", read_text, nb::arg(), nb::arg(), nb::arg().none(), nb::arg());
  module.def("index_file", save_index_of, nb::arg(), nb::arg(), nb::arg().none(), nb::arg(),
             nb::arg(), nb::arg(), nb::arg(), nb::arg());
}

}  // namespace accrue::python
