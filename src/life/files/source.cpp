#include "life/files/source.hpp"

#include "io/files/job_files.hpp"

namespace accrue::life {

std::string guard_source(const Universe& universe, const std::filesystem::path& output,
                         std::optional<Format> format, const Execution& execution) {
  const std::string& source = universe.notes().path;
  io::note_input(source, execution);
  if (!format || source.empty() || !io::is_same_file(output, source)) return "";
  require_source_kept(universe, *format);
  return source;
}

}  // namespace accrue::life
