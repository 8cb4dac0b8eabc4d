#include "arrays.hpp"

#include <algorithm>

namespace accrue::python {
namespace {

/// As NumPy's array interface spells it, such as "=i8".
std::string spelling_of(sums::Type type) {
  if (type == sums::Type::kDouble) return "=f8";
  if (type == sums::Type::kFloat) return "=f4";
  return with_integer(type, []<class T>(T) {
    return std::string{'=', std::is_signed_v<T> ? 'i' : 'u', char{'0' + sizeof(T)}};
  });
}

nb::dict interface_of(const sums::Array& array) {
  nb::dict interface;
  interface["version"] = 3;
  interface["typestr"] = spelling_of(array.type());
  interface["shape"] = nb::tuple(nb::cast(array.shape()));
  // NumPy 1 takes a null pointer for a scalar, even where there is no cell.
  const void* cells = array.data() != nullptr ? array.data() : &array;
  interface["data"] = nb::make_tuple(reinterpret_cast<std::uintptr_t>(cells), false);
  return interface;
}

/// `numbers[key]` for each of a contiguous array of objects.
nb::object look_up_each(const nb::dict& numbers, nb::handle key_array) {
  static_assert(sizeof(nb::handle) == sizeof(void*));
  const Buffer keys(key_array);
  std::vector<std::uint32_t> found(keys.size());
  std::ranges::transform(keys.cells<nb::handle>(), found.begin(), [&](nb::handle cell) {
    const nb::object key = cell.is_valid() ? nb::borrow(cell) : nb::none();
    PyObject* known = PyDict_GetItemWithError(numbers.ptr(), key.ptr());
    if (known != nullptr) return static_cast<std::uint32_t>(PyLong_AsUnsignedLong(known));
    if (PyErr_Occurred() != nullptr) throw nb::python_error();
    return nb::cast<std::uint32_t>(numbers.attr("__missing__")(key));
  });
  return to_numpy(std::move(found), {keys.size()});
}

}  // namespace

sums::Type type_lettered(char letter) {
  using sums::Type;
  switch (letter) {
    case '?': return Type::kBool;
    case 'b': return Type::kInt8;
    case 'B': return Type::kUint8;
    case 'h': return Type::kInt16;
    case 'H': return Type::kUint16;
    case 'i': return Type::kInt32;
    case 'I': return Type::kUint32;
    case 'l':
    case 'q': return Type::kInt64;
    case 'L':
    case 'Q': return Type::kUint64;
    case 'f': return Type::kFloat;
    case 'd': return Type::kDouble;
    default: throw nb::type_error("numbers were expected");
  }
}

Buffer::Buffer(nb::handle array) {
  if (PyObject_GetBuffer(array.ptr(), &buffer_, PyBUF_RECORDS_RO) != 0) throw nb::python_error();
}

sums::Type Buffer::type() const { return type_lettered(std::string_view(buffer_.format).back()); }

sums::View Buffer::view() const {
  return {buffer_.buf, type(), sums::Shape(buffer_.shape, buffer_.shape + buffer_.ndim),
          sums::Shape(buffer_.strides, buffer_.strides + buffer_.ndim)};
}

nb::object to_numpy(const sums::Array& array) {
  static const nb::handle numpy = nb::module_::import_("numpy").release();
  return numpy.attr("asarray")(nb::cast(array, nb::rv_policy::copy));
}

void bind_arrays(nb::module_& module) {
  module.def("look_up_each", look_up_each);
  nb::class_<sums::Array>(module, "Array").def_prop_ro("__array_interface__", interface_of);
}

}  // namespace accrue::python
