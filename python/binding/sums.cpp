#include <array>

#include "accrue/sums/boxes.hpp"
#include "accrue/sums/rolling.hpp"
#include "accrue/sums/table.hpp"
#include "accrue/sums/windows.hpp"
#include "arrays.hpp"
#include "job.hpp"

namespace accrue::python {
namespace {

/// What a slice or an integer picks from an axis; nothing if it has gaps or is anything else.
std::optional<Range> range_picked(nb::handle item, std::int64_t length) {
  if (PySlice_Check(item.ptr())) {
    Py_ssize_t start = 0;
    Py_ssize_t stop = 0;
    Py_ssize_t step = 0;
    if (PySlice_Unpack(item.ptr(), &start, &stop, &step) != 0) {
      PyErr_Clear();
      return std::nullopt;
    }
    const Py_ssize_t count = PySlice_AdjustIndices(length, &start, &stop, step);
    if (count == 0) return Range{};
    if (step == 1 || count == 1) return Range{start, start + count};
    if (step == -1) return Range{stop + 1, start + 1};
    return std::nullopt;
  }
  std::int64_t at = 0;
  if (!PyLong_CheckExact(item.ptr()) || !nb::try_cast(item, at)) return std::nullopt;
  if (at < -length || at >= length) return std::nullopt;
  if (at < 0) at += length;
  return Range{at, at + 1};
}

/// The sum for a plain key. Any other gives None, and the package spells it out or says why not.
nb::object sum_at(const sums::Table& table, nb::handle key, char result) {
  const sums::Shape& shape = table.shape();
  const bool is_tuple = PyTuple_Check(key.ptr());
  const std::size_t given = is_tuple ? PyTuple_GET_SIZE(key.ptr()) : 1;
  if (given > shape.size()) return nb::none();
  std::array<Range, sums::kMaxDimensions> ranges;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    const std::optional<Range> range =
        axis >= given
            ? Range{0, shape[axis]}
            : range_picked(is_tuple ? PyTuple_GET_ITEM(key.ptr(), axis) : key.ptr(), shape[axis]);
    if (!range) return nb::none();
    ranges[axis] = *range;
  }
  const std::span<const Range> box(ranges.data(), shape.size());
  const sums::Type type = type_lettered(result);
  if (type == sums::Type::kDouble) return nb::cast(table.sum<double>(box));
  return with_integer(type, [&]<class T>(T) { return nb::cast(table.sum<T>(box)); });
}

class HeldBoxes {
 public:
  HeldBoxes(nb::handle begins, nb::handle ends) : begins_(begins), ends_(ends) {}

  [[nodiscard]] sums::Boxes boxes() const {
    return {begins_.cells<const std::int64_t>(), ends_.cells<const std::int64_t>()};
  }

 private:
  Buffer begins_;
  Buffer ends_;
};

/// An argument that is an array or None.
class HeldIfGiven {
 public:
  explicit HeldIfGiven(nb::handle array) {
    if (!array.is_none()) buffer_.emplace(array);
  }

  [[nodiscard]] std::optional<sums::View> view() const {
    return buffer_ ? std::optional(buffer_->view()) : std::nullopt;
  }
  [[nodiscard]] std::span<const std::int64_t> numbers() const {
    return buffer_ ? buffer_->cells<const std::int64_t>() : std::span<const std::int64_t>();
  }
  /// Of an array that is contiguous and writable, and which this does not own.
  [[nodiscard]] std::optional<sums::Array> array() const {
    if (!buffer_) return std::nullopt;
    return sums::Array({std::shared_ptr<void>(), buffer_->cells<std::byte>().data()},
                       buffer_->type(), buffer_->view().shape);
  }

 private:
  std::optional<Buffer> buffer_;
};

/// Runs `work`, which fills `out` if that is given. Watching for signals would take longer than a
/// small array does.
nb::object results_of(const Buffer& cells, nb::handle out, const Job& job, const auto& work) {
  constexpr std::int64_t kFewCells = 1024;
  const bool is_brief = cells.size() <= kFewCells && job.on_progress.is_none();
  const sums::Array results = is_brief ? work(job.execution) : job.run(work);
  return out.is_none() ? to_numpy(results) : nb::borrow(out);
}

template <sums::Array (*kStatistic)(const sums::View&, const sums::Shape&,
                                    const sums::WindowOptions&, const Execution&)>
void bind_windows(nb::module_& module, const char* name) {
  module.def(
      name,
      [](nb::handle array, const sums::Shape& sizes, int edge, char result, bool skip_nan,
         std::int64_t ddof, nb::handle out, const Job& job) {
        const Buffer cells(array);
        const HeldIfGiven held(out);
        const sums::WindowOptions options{static_cast<sums::Edge>(edge), type_lettered(result),
                                          skip_nan, ddof, held.array()};
        return results_of(cells, out, job, [&](const Execution& execution) {
          return kStatistic(cells.view(), sizes, options, execution);
        });
      },
      nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg().none(),
      nb::arg());
}

nb::object rolling(nb::handle values, std::int64_t window, int statistic, std::int64_t min_periods,
                   bool center, int closed, std::int64_t ddof, nb::handle other, nb::handle times,
                   nb::handle groups, nb::handle out, const Job& job) {
  const Buffer cells(values);
  const HeldIfGiven held_other(other);
  const HeldIfGiven held_times(times);
  const HeldIfGiven held_groups(groups);
  const HeldIfGiven held_out(out);
  const sums::RollingOptions options{.other = held_other.view(),
                                     .min_periods = min_periods,
                                     .center = center,
                                     .closed = static_cast<sums::Closed>(closed),
                                     .times = held_times.numbers(),
                                     .groups = held_groups.numbers(),
                                     .ddof = ddof,
                                     .out = held_out.array()};
  return results_of(cells, out, job, [&](const Execution& execution) {
    return sums::rolling(cells.view(), window, static_cast<sums::Statistic>(statistic), options,
                         execution);
  });
}

}  // namespace

void bind_sums(nb::module_& module) {
  module.attr("MAX_DIMENSIONS") = sums::kMaxDimensions;
  nb::class_<sums::Table>(module, "Table")
      .def("__init__",
           [](sums::Table* table, nb::handle array, const Job& job) {
             const Buffer cells(array);
             new (table) sums::Table(job.run(
                 [&](const Execution& execution) { return sums::Table(cells.view(), execution); }));
           })
      .def("memory_size", &sums::Table::memory_size)
      .def("sum", sum_at, nb::arg().none(), nb::arg())
      .def("sums", [](const sums::Table& table, nb::handle begins, nb::handle ends, char result,
                      const Job& job) {
        const HeldBoxes held(begins, ends);
        return to_numpy(job.run([&](const Execution& execution) {
          return table.sums(held.boxes(), type_lettered(result), execution);
        }));
      });

  bind_windows<sums::window_sums>(module, "window_sums");
  bind_windows<sums::window_means>(module, "window_means");
  bind_windows<sums::window_variances>(module, "window_variances");
  module.def("rolling", rolling, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(),
             nb::arg(), nb::arg().none(), nb::arg().none(), nb::arg().none(), nb::arg().none(),
             nb::arg());
  module.def("cumsum", [](nb::handle array, std::size_t axis, const Job& job) {
    const Buffer cells(array);
    return results_of(cells, nb::none(), job, [&](const Execution& execution) {
      return sums::cumsum(cells.view(), axis, execution);
    });
  });
  module.def("add_boxes", [](const sums::Shape& shape, nb::handle begins, nb::handle ends,
                             nb::handle values, char result, const Job& job) {
    const HeldBoxes held(begins, ends);
    const Buffer cells(values);
    return to_numpy(job.run([&](const Execution& execution) {
      return sums::add_boxes(shape, held.boxes(), cells.view(), type_lettered(result), execution);
    }));
  });
}

}  // namespace accrue::python
