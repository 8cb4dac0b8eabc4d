#pragma once

#include <initializer_list>
#include <string_view>

#include "accrue/error.hpp"
#include "io/files/output_file.hpp"
#include "job.hpp"
#include "runtime/wording.hpp"

namespace accrue::python {

/// Runs `write(out, execution)` on a file that appears whole or not at all, is gzip if its name
/// says so, and may be none of `inputs`. An input with no name is none.
void write_output(std::string_view path, std::initializer_list<std::string_view> inputs,
                  const Job& job, const auto& write) {
  job.run([&](const Execution& execution) {
    for (const std::string_view input : inputs) {
      if (input.empty() || !io::is_same_file(path, input)) continue;
      throw InputError("path would overwrite an input, " + runtime::quoted(path));
    }
    using Packing = io::OutputFile::Packing;
    io::OutputFile file(path, path.ends_with(".gz") ? Packing::kGzip : Packing::kPlain);
    write(file.stream(), execution);
    file.commit();
  });
}

}  // namespace accrue::python
