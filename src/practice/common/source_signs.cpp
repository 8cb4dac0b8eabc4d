#include "practice/common/source_signs.hpp"

#include <string>

#include "io/text.hpp"

namespace accrue::practice {

bool repeats_one_row(std::string_view source) {
  std::string code(source);
  std::erase_if(code, io::is_space);
  for (const char* sign : {".fill(newArray(", ".fill(Array(", ".fill(["}) {
    if (code.find(sign) != std::string::npos) return true;
  }
  for (auto open = code.find("[["); open != std::string::npos; open = code.find("[[", open + 1)) {
    std::size_t end = open + 1;
    for (int depth = 1; depth > 0 && end < code.size() && end < open + 200; ++end) {
      depth += static_cast<int>(code[end] == '[') - static_cast<int>(code[end] == ']');
    }
    if (code.compare(end - 1, 2, "]*") == 0) return true;
  }
  return false;
}

}  // namespace accrue::practice
