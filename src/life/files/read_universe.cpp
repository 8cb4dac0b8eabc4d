#include "accrue/life/files.hpp"
#include "io/files/open_input.hpp"
#include "life/files/readers.hpp"

namespace accrue::life {

Universe read_universe(const std::filesystem::path& path, const std::optional<Rule>& rule,
                       const Execution& execution) {
  return read_any_format(io::open_input(path, execution), rule, execution);
}

}  // namespace accrue::life
