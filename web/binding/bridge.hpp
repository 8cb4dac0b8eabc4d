// How values and errors cross between C++ and JavaScript.
#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <ranges>
#include <string>
#include <string_view>

#include "accrue/execution.hpp"
#include "practice/text/words.hpp"

namespace accrue::web {

using emscripten::val;

/// One thread, and no more memory than a phone's tab can spare. `on_progress`, if it is a function,
/// is called with {done, total, states} several times a second.
[[nodiscard]] Execution in_browser(const val& on_progress = val::undefined());

/// Anything that the page can be given. A number that may pass 2^53 goes as a string.
struct Value {
  Value(val given) : js(std::move(given)) {}
  Value(bool truth) : js(truth) {}
  template <class Number>
    requires std::is_arithmetic_v<Number>
  Value(Number number) : js(static_cast<double>(number)) {}
  Value(const std::string& text) : js(text) {}
  Value(std::string_view text) : js(std::string(text)) {}
  Value(const char* text) : js(std::string(text)) {}
  /// As {en, ko}, so that a change of language asks for nothing again.
  Value(const practice::Words& words);

  val js;
};

struct Field {
  const char* name;
  Value value;
};

[[nodiscard]] val object(std::initializer_list<Field> fields);

template <class Items, class Convert = std::identity>
[[nodiscard]] val array(Items&& items, Convert convert = {}) {
  val list = val::array();
  for (auto&& item : items) list.call<void>("push", Value(convert(item)).js);
  return list;
}

/// `entry(0)` to `entry(size - 1)`.
template <class Entry>
[[nodiscard]] val tabulate(std::int64_t size, Entry entry) {
  return array(std::views::iota(std::int64_t{0}, size), entry);
}

template <class Entry>
[[nodiscard]] val tabulate(std::int64_t rows, std::int64_t columns, Entry entry) {
  return tabulate(rows, [&](std::int64_t row) {
    return tabulate(columns, [&](std::int64_t column) { return entry(row, column); });
  });
}

/// A copy, which outlives any growth of the module's memory.
template <class Numbers>
[[nodiscard]] val typed_array(const Numbers& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
}

/// The exception being handled, as {refusal: {kind, words}}.
[[nodiscard]] val current_refusal();

/// `guarded<f>` is `f`, but returns a refusal where that throws.
template <auto kFunction>
struct Guard;

template <class... Arguments, val (*kFunction)(Arguments...)>
struct Guard<kFunction> {
  static val call(Arguments... arguments) try {
    return kFunction(std::forward<Arguments>(arguments)...);
  } catch (const std::exception&) {
    return current_refusal();
  }
};

template <auto kFunction>
inline constexpr auto guarded = &Guard<kFunction>::call;  // NOLINT(bugprone-dynamic-static-*)

}  // namespace accrue::web
