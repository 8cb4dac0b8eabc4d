#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "accrue/count/text.hpp"
#include "count/storage/string_table.hpp"
#include "io/input_file.hpp"
#include "io/output_file.hpp"

namespace accrue::count {

struct TextData {
  /// From text or from a saved index.
  [[nodiscard]] static TextData read(io::InputFile input, std::optional<Symbols> wanted,
                                     const Execution& execution);
  /// Returns the size of the file.
  std::uint64_t save(io::OutputFile& file, const Execution& execution) const;

  Symbols symbols;
  Index index;
  StringTable words;
};

}  // namespace accrue::count
