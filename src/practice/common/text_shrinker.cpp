#include "practice/common/text_shrinker.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "io/text.hpp"

namespace accrue::practice {
namespace {

using Line = std::vector<std::string>;
using Lines = std::vector<Line>;

class TextShrinker {
 public:
  TextShrinker(std::string_view text, const std::function<bool(const std::string&)>& keep,
               const std::function<bool()>& has_time)
      : keep_(keep), has_time_(has_time) {
    if (text.ends_with('\n')) text.remove_suffix(1);
    for (std::string_view line : io::split(text, '\n')) {
      best_.emplace_back();
      for (std::string_view word; !(word = io::take_word(line)).empty();)
        best_.back().emplace_back(word);
    }
  }

  void finish() {
    do {
      progress_ = false;
      drop_runs([](Lines& lines) -> Lines& { return lines; }, best_.size());
      for (std::size_t line = 0; line < best_.size(); ++line) {
        drop_runs([line](Lines& lines) -> Line& { return lines[line]; }, line);
      }
      for (std::size_t line = 0; line < best_.size(); ++line) {
        for (std::size_t word = 0; word < best_[line].size() && has_time_(); ++word)
          lower(line, word);
      }
    } while (progress_ && has_time_());
  }

 private:
  bool offer(Lines simpler) {
    std::string text;
    for (const Line& line : simpler) text += fmt::format("{}\n", fmt::join(line, " "));
    if (!has_time_() || !keep_(text)) return false;
    best_ = std::move(simpler);
    return progress_ = true;
  }

  /// What is dropped is usually counted on a short line before it, so each such count is tried.
  bool offer_without(const Lines& shorter, std::size_t dropped, std::size_t before_line) {
    constexpr std::size_t kLongestHeader = 4;
    constexpr int kMostHeaders = 3;
    int headers = 0;
    for (std::size_t line = 0;
         line < std::min(before_line, shorter.size()) && headers < kMostHeaders; ++line) {
      if (shorter[line].size() > kLongestHeader) continue;
      ++headers;
      for (std::size_t word = 0; word < shorter[line].size(); ++word) {
        const auto count = io::parse_number<std::size_t>(shorter[line][word]);
        if (!count || *count < dropped) continue;
        Lines recounted = shorter;
        recounted[line][word] = std::to_string(*count - dropped);
        if (offer(std::move(recounted))) return true;
      }
    }
    return offer(shorter);
  }

  /// Drops ever shorter runs from a list, which is all the lines or the words of one.
  void drop_runs(const auto& list_of, std::size_t before_line) {
    for (std::size_t run = list_of(best_).size() / 2; run > 0; run /= 2) {
      for (std::size_t end = list_of(best_).size();
           end >= run && run < list_of(best_).size() && has_time_(); end -= run) {
        Lines shorter = best_;
        auto& list = list_of(shorter);
        list.erase(list.begin() + (end - run), list.begin() + end);
        offer_without(shorter, run, before_line);
      }
    }
  }

  void lower(std::size_t line, std::size_t word) {
    const auto number = io::parse_number<std::int64_t>(best_[line][word]).value_or(0);
    const std::int64_t sign = number < 0 ? -1 : 1;
    for (const std::int64_t lower : {std::int64_t{0}, sign, number / 2}) {
      if (lower == number || number == 0) return;
      Lines simpler = best_;
      simpler[line][word] = std::to_string(lower);
      if (offer(std::move(simpler))) return;
    }
  }

  const std::function<bool(const std::string&)>& keep_;
  const std::function<bool()>& has_time_;
  Lines best_;
  bool progress_ = false;
};

}  // namespace

void shrink_text(const std::string& text, const std::function<bool(const std::string&)>& keep,
                 const std::function<bool()>& has_time) {
  TextShrinker(text, keep, has_time).finish();
}

}  // namespace accrue::practice
