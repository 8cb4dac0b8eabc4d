// How text and big integers cross. nanobind dictates the names of the members.
#pragma once

#include <nanobind/nanobind.h>

#include <span>
#include <string>
#include <string_view>

#include "accrue/recurrence/integer.hpp"

namespace nanobind::detail {

/// Text enters as bytes. It leaves as a str, with stray bytes escaped as in Python's file names.
template <class Text>
struct TextCaster {
  NB_TYPE_CASTER(Text, const_name("bytes"))

  bool from_python(handle source, uint8_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    if (!isinstance<bytes>(source)) return false;
    const auto text = borrow<bytes>(source);
    value = Text(text.c_str(), text.size());
    return true;
  }

  static handle from_cpp(const Text& text, rv_policy /*policy*/,
                         cleanup_list* /*cleanup*/) noexcept {
    return PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "surrogateescape");
  }
};

template <>
struct type_caster<std::string> : TextCaster<std::string> {};
template <>
struct type_caster<std::string_view> : TextCaster<std::string_view> {};

/// As bytes, which takes linear time and has no limit on digits.
template <>
struct type_caster<accrue::recurrence::Integer> {
  NB_TYPE_CASTER(accrue::recurrence::Integer, const_name("int"))

  bool from_python(handle source, uint8_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    try {
      const auto size = cast<size_t>(source.attr("bit_length")()) / 8 + 1;
      const bytes raw(source.attr("to_bytes")(size, "little", arg("signed") = true));
      value = Value::from_bytes(std::as_bytes(std::span(raw.c_str(), raw.size())));
      return true;
    } catch (const std::exception&) {
      return false;
    }
  }

  static handle from_cpp(const Value& integer, rv_policy /*policy*/,
                         cleanup_list* /*cleanup*/) noexcept {
    try {
      const bytes raw(integer.bytes().data(), integer.bytes().size());
      return int_(0).attr("from_bytes")(raw, "little", arg("signed") = true).release();
    } catch (const std::exception&) {
      return PyErr_NoMemory();
    }
  }
};

}  // namespace nanobind::detail
