// The first byte picks the kind of symbol. Then come a text, a zero byte, and queries.

#include <sstream>

#include "count/text/text_data.hpp"
#include "fuzz.hpp"

void accrue::fuzz(std::string_view bytes, const Execution& execution) {
  const std::size_t split = bytes.find('\0', 1);
  if (split == std::string_view::npos) return;
  const auto kind = static_cast<unsigned char>(bytes.front());
  const auto text = count::Text::parse(bytes.substr(1, split - 1),
                                       static_cast<count::Symbols>(kind % 3), execution);
  std::ostringstream out;
  count::answer_queries(text, io::Input::from_memory(bytes.substr(split + 1)), out,
                        {.inclusive = kind > 127}, execution);
}
