#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "accrue/count/text.hpp"
#include "count/storage/string_table.hpp"
#include "io/files/output_file.hpp"
#include "io/input.hpp"

namespace accrue::count {

struct TextData {
  /// From text or from a saved index.
  [[nodiscard]] static TextData read(io::Input input, std::optional<Symbols> wanted,
                                     const Execution& execution);
  /// Returns the size of the file.
  std::uint64_t save(io::OutputFile& file, const Execution& execution) const;

  Symbols symbols;
  Index index;
  StringTable words;
};

}  // namespace accrue::count
