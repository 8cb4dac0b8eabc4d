#include "accrue/version.hpp"
#include "binding.hpp"
#include "io/files/output_file.hpp"
#include "job.hpp"

namespace accrue::python {
namespace {

void write_file(std::string_view path, std::string_view contents, bool is_packed, const Job& job) {
  job.run([&](const Execution&) {
    using Packing = io::OutputFile::Packing;
    io::OutputFile file(path, is_packed ? Packing::kGzip : Packing::kPlain);
    file.stream() << contents;
    file.commit();
  });
}

}  // namespace
}  // namespace accrue::python

NB_MODULE(_core, module) {
  using namespace accrue::python;
  // A daemon thread or a notebook may well hold objects until the process ends.
  nb::set_leak_warnings(false);
  translate_errors();
  module.def("version", accrue::version);
  module.def("simd_targets", accrue::simd_targets);
  bind_arrays(module);
  bind_job(module);
  module.def("write_file", write_file);
  bind_sums(module);
  bind_life(module);
  bind_index(module);
  bind_genome(module);
  bind_track(module);
  bind_recurrence(module);
  bind_tile(module);
}
