#include "cli/json.hpp"

#include <nlohmann/json.hpp>

namespace accrue::cli {
namespace {

std::string encode(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

Json::Json(const std::string& text) : text_(encode(text)) {}
Json::Json(double number) : text_(encode(number)) {}
Json::Json(const std::vector<std::string>& texts) : text_(encode(texts)) {}

Json::Json(const Object& object) : text_("{") {
  for (const auto& [key, value] : object) {
    text_ += (text_.size() > 1 ? "," : "") + encode(key) + ':' + value.text();
  }
  text_ += '}';
}

Json Json::array(const std::vector<Json>& values) {
  Json array;
  array.text_ = "[";
  for (const Json& value : values)
    array.text_ += (array.text_.size() > 1 ? "," : "") + value.text();
  array.text_ += ']';
  return array;
}

}  // namespace accrue::cli
