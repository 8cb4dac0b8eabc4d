#include "accrue/version.hpp"
#include "binding.hpp"
#include "job.hpp"
#include "output.hpp"

namespace accrue::python {
namespace {

io::Formats viewed(const std::vector<std::string>& formats) {
  return {formats.begin(), formats.end()};
}

std::string format_named(std::string_view path, const std::vector<std::string>& formats) {
  return std::string(io::format_named(path, viewed(formats)));
}

void write_file(std::string_view path, const std::vector<std::string>& formats,
                std::string_view contents, const Job& job) {
  write_output(path, viewed(formats), job,
               [&](std::ostream& out, const Execution&) { out << contents; });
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
  module.def("format_named", format_named);
  module.def("write_file", write_file);
  bind_sums(module);
  bind_life(module);
  bind_index(module);
  bind_genome(module);
  bind_track(module);
  bind_recurrence(module);
  bind_tile(module);
}
