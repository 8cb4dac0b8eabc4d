// accrue._core mirrors the C++ library, and only the package calls it. The package checks and
// converts what users pass, so the arrays that arrive here have the right types and shapes.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include <sstream>
#include <string>

#include "casters.hpp"

namespace accrue::python {

namespace nb = nanobind;

void translate_errors();
void bind_arrays(nb::module_& module);
void bind_job(nb::module_& module);
void bind_sums(nb::module_& module);
void bind_life(nb::module_& module);
void bind_life_objects(nb::module_& module);
void bind_index(nb::module_& module);
void bind_genome(nb::module_& module);
void bind_recurrence(nb::module_& module);
void bind_track(nb::module_& module);
void bind_tile(nb::module_& module);
void bind_tile_shapes(nb::module_& module);

/// What `write` puts on a stream.
[[nodiscard]] std::string written_by(const auto& write) {
  std::ostringstream out;
  out.exceptions(std::ios::badbit);
  write(out);
  return std::move(out).str();
}

[[nodiscard]] inline nb::bytes to_bytes(std::string_view bytes) {
  return nb::bytes(bytes.data(), bytes.size());
}

}  // namespace accrue::python
