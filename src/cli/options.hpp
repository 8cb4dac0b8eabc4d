// A command binds each of its options to a typed field. The parser, the help, the man page and
// completion all read that one list.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "practice/text/words.hpp"

namespace accrue::cli {

using practice::Complaint;
using practice::Language;
using practice::Words;

/// A line of help: English, or the key of a message that has both languages.
class Help {
 public:
  Help(const char* english) : text_(english) {}
  [[nodiscard]] static Help keyed(const char* key) {
    Help help(key);
    help.is_key_ = true;
    return help;
  }

  [[nodiscard]] std::string in(Language language) const {
    return is_key_ ? Words(text_).in(language) : text_;
  }

 private:
  const char* text_;
  bool is_key_ = false;
};

struct Option {
  /// "PATTERN" is positional; "--rule", "-o,--output" and bedtools' "-fi" are named.
  std::string names;
  /// What follows a named option, such as "FILE". Empty for a flag or a positional.
  std::string value;
  Help help;
  bool is_required = false;
  /// The only values allowed, in any case, if there is such a list.
  std::vector<std::string> choices{};
  bool repeats = false;
  /// Whether a named option that repeats takes all the words up to the next option.
  bool takes_list = false;
  /// Takes one value as it was typed. Throws Complaint.
  std::function<void(std::string_view)> store{};
  const void* field = nullptr;
  bool is_given = false;
  /// Giving it is an error, of which `help` tells the remedy.
  bool is_refused = false;

  Option& required() {
    is_required = true;
    return *this;
  }

  Option& as_list() {
    takes_list = true;
    return *this;
  }

  [[nodiscard]] bool is_positional() const { return names.front() != '-'; }
  [[nodiscard]] bool is_flag() const { return !is_positional() && value.empty(); }
  /// What messages call it: the last of its names.
  [[nodiscard]] std::string name() const { return names.substr(names.rfind(',') + 1); }
};

template <class Number>
struct Bounds {
  Number least = 0;
  Number most = std::numeric_limits<Number>::max();
};

/// Rows and columns, or the like, in the order typed.
using Sides = std::pair<std::uint64_t, std::uint64_t>;

/// These read the value of an option, or throw a Complaint that names it.
[[nodiscard]] std::uint64_t whole_number(const Option& option, std::string_view typed,
                                         Bounds<std::uint64_t> bounds);
[[nodiscard]] double real_number(const Option& option, std::string_view typed,
                                 Bounds<double> bounds);
[[nodiscard]] Sides two_sides(const Option& option, std::string_view typed,
                              Bounds<std::uint64_t> bounds);
/// Its place among `option.choices`.
[[nodiscard]] std::size_t place_of_choice(const Option& option, std::string_view typed);

/// The options of one command. A field keeps its own value unless its option is given. It may be
/// a std::optional, or a std::vector for an option that repeats. It must outlive this list.
class Options {
 public:
  /// `read(option, typed)` gives the value.
  template <class Field, class Read>
  Option& add(std::string names, std::string value, Help help, Field& field, Read read) {
    Option& option = list_.emplace_back(Option{std::move(names), std::move(value), help});
    option.field = &field;
    option.repeats = requires { field.push_back(read(option, "")); };
    option.store = [&option, &field, read](std::string_view typed) {
      if constexpr (requires { field.push_back(read(option, typed)); }) {
        field.push_back(read(option, typed));
      } else {
        field = read(option, typed);
      }
    };
    return option;
  }

  /// Sets `field` to `value`.
  Option& flag(std::string names, Help help, bool& field, bool value = true) {
    return add(std::move(names), "", help, field,
               [value](const Option&, std::string_view) { return value; });
  }

  template <class Field>
  Option& text(std::string names, std::string value, Help help, Field& field) {
    return add(std::move(names), std::move(value), help, field,
               [](const Option&, std::string_view typed) { return std::string(typed); });
  }

  /// A peer's option that would otherwise be read as a shorter one with a value, as -bl is.
  void refuse(std::string names, std::string value, Help help) {
    list_.emplace_back(Option{std::move(names), std::move(value), help}).is_refused = true;
  }

  /// `bounds` must keep it within the field's type.
  template <class Field>
  Option& number(std::string names, std::string value, Help help, Field& field,
                 Bounds<std::uint64_t> bounds = {}) {
    return add(std::move(names), std::move(value), help, field,
               [bounds](const Option& option, std::string_view typed) {
                 return whole_number(option, typed, bounds);
               });
  }

  template <class Field>
  Option& real(std::string names, std::string value, Help help, Field& field,
               Bounds<double> bounds = {}) {
    return add(std::move(names), std::move(value), help, field,
               [bounds](const Option& option, std::string_view typed) {
                 return real_number(option, typed, bounds);
               });
  }

  template <class Field>
  Option& sides(std::string names, std::string value, Help help, Field& field,
                Bounds<std::uint64_t> bounds) {
    return add(std::move(names), std::move(value), help, field,
               [bounds](const Option& option, std::string_view typed) {
                 return two_sides(option, typed, bounds);
               });
  }

  /// A `Value` that is an enumeration is the place of the choice among `choices`, and a string is
  /// the choice itself.
  template <class Value, class Field>
  Option& choice(std::string names, std::string value, Help help, Field& field,
                 const auto& choices) {
    Option& added = add(std::move(names), std::move(value), help, field,
                        [](const Option& option, std::string_view typed) {
                          if constexpr (std::is_enum_v<Value>) {
                            return static_cast<Value>(place_of_choice(option, typed));
                          } else {
                            return option.choices[place_of_choice(option, typed)];
                          }
                        });
    for (const auto& each : choices) added.choices.emplace_back(each);
    return added;
  }

  /// These take the fields of options that were added before.
  void excludes(const auto& field, const auto&... others) {
    (relate(Relation::kNotBoth, &field, &others), ...);
  }
  void needs(const auto& field, const auto& other) { relate(Relation::kNeeds, &field, &other); }
  void one_of(const auto& field, const auto& other) {
    excludes(field, other);
    relate(Relation::kEither, &field, &other);
  }

  /// Whether the option of `field` was given.
  [[nodiscard]] bool is_given(const auto& field) const { return bound_to(&field).is_given; }

  /// Throws Complaint if the options that were given do not go together.
  void check_relations() const;

  [[nodiscard]] std::deque<Option>& list() { return list_; }
  [[nodiscard]] const std::deque<Option>& list() const { return list_; }

 private:
  struct Relation {
    enum Kind : std::uint8_t { kNotBoth, kEither, kNeeds } kind;
    const Option* first;
    const Option* second;
  };

  [[nodiscard]] const Option& bound_to(const void* field) const;
  void relate(Relation::Kind kind, const void* first, const void* second) {
    relations_.push_back({kind, &bound_to(first), &bound_to(second)});
  }

  std::deque<Option> list_;
  std::vector<Relation> relations_;
};

}  // namespace accrue::cli
