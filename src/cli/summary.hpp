#pragma once

#include <nlohmann/json.hpp>
#include <ostream>

namespace accrue::cli {

/// Keys keep their order. Looking one up takes linear time.
using Summary = nlohmann::ordered_json;

/// Writes one line of JSON. Bytes that are not UTF-8 become U+FFFD.
inline void print_summary(std::ostream& out, const Summary& summary) {
  out << summary.dump(-1, ' ', false, Summary::error_handler_t::replace) << '\n';
}

}  // namespace accrue::cli
