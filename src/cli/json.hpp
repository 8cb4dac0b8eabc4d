#pragma once

#include <concepts>
#include <cstdint>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

namespace accrue::cli {

/// A value for `--json` output. It keeps nlohmann-json, which is slow to compile, in one file.
class Json {
 public:
  /// Keys keep their order.
  using Object = std::vector<std::pair<std::string, Json>>;

  Json() = default;  ///< null
  Json(std::integral auto number) : text_(std::to_string(number)) {}
  Json(bool truth) : text_(truth ? "true" : "false") {}
  Json(const char* text) : Json(std::string(text)) {}
  /// Bytes that are not UTF-8 become U+FFFD.
  Json(const std::string& text);
  Json(double number);
  Json(const std::vector<std::string>& texts);
  Json(const Object& object);
  [[nodiscard]] static Json array(const std::vector<Json>& values);

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_ = "null";
};

/// Writes `object` as one line.
inline void print_json(std::ostream& out, const Json::Object& object) {
  out << Json(object).text() << '\n';
}

}  // namespace accrue::cli
