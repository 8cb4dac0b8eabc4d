#include "bridge.hpp"

#include <emscripten.h>

#include <new>

#include "accrue/error.hpp"

namespace accrue::web {

Execution in_browser(const val& on_progress) {
  constexpr double kMillisecondsBetweenReports = 80;
  Execution execution{.threads = 1, .max_memory = std::uint64_t{512} << 20};
  if (on_progress.isUndefined()) return execution;
  execution.on_progress = [on_progress, last = 0.0](const Progress& progress) mutable {
    if (emscripten_get_now() - last < kMillisecondsBetweenReports) return;
    last = emscripten_get_now();
    on_progress(object({{"task", progress.task},
                        {"done", progress.done},
                        {"total", progress.total},
                        {"states", progress.states}}));
  };
  return execution;
}

Value::Value(const practice::Words& words)
    : js(object({{"en", words.in(practice::Language::kEnglish)},
                 {"ko", words.in(practice::Language::kKorean)}})) {}

val object(std::initializer_list<Field> fields) {
  val made = val::object();
  for (const auto& [name, value] : fields) made.set(name, value.js);
  return made;
}

val current_refusal() {
  const auto refusal = [](const char* kind, const std::exception& error) {
    const auto* translated = dynamic_cast<const practice::Translated*>(&error);
    const Value words = translated != nullptr
                            ? Value(translated->words)
                            : object({{"en", error.what()}, {"ko", error.what()}});
    return object({{"refusal", object({{"kind", kind}, {"words", words}})}});
  };
  try {
    throw;
  } catch (const InputError& error) {
    return refusal("input", error);
  } catch (const LimitError& error) {
    return refusal("limit", error);
  } catch (const std::bad_alloc&) {
    return refusal("limit", LimitError("the browser has no more memory to give"));
  } catch (const std::exception& error) {
    return refusal("fault", error);
  }
}

}  // namespace accrue::web
