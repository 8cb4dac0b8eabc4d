#pragma once

#include <string_view>

#include "io/files/output_file.hpp"
#include "job.hpp"

namespace accrue::python {

/// Runs `write(out, execution)` on an io::OutputFile, as one job.
void write_output(std::string_view path, const io::Formats& formats, const Job& job,
                  const auto& write) {
  job.run([&](const Execution& given) {
    const Execution execution = runtime::as_one_job(given);
    io::OutputFile file(path, formats, execution);
    write(file.stream(), execution);
    file.commit();
  });
}

}  // namespace accrue::python
