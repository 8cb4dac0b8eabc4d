"""Rolling statistics, as pandas means them."""

import datetime
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, NamedTuple, NoReturn, Unpack

import numpy as np
from numpy.typing import NDArray

from accrue import _arguments as check
from accrue import _core, _keys, _labels, _lazy
from accrue._errors import InputError, InputTypeError
from accrue._job import Options, job

# The power by which each statistic grows with the scale of a series, in the library's order.
_DEGREES = {"count": 0, "sum": 1, "mean": 1, "var": 2, "std": 1, "cov": 1, "corr": 0}
_STATISTICS = tuple(_DEGREES)
_EXPANDING = check.INT64_MAX


class _Series(NamedTuple):
    """Its values are the cells divided by 10**places."""

    cells: Any
    places: int = 0


@dataclass(frozen=True)
class _Windows:
    """Which rows each window holds, in the library's terms."""

    length: int
    min_periods: int
    center: bool
    closed: int
    times: NDArray[np.int64] | None
    groups: NDArray[np.int64] | None
    options: Options

    def roll(
        self,
        statistic: str,
        ddof: int,
        axis: int,
        places: int,
        *series: Any,
        out: NDArray[Any] | None = None,
    ) -> NDArray[np.float64]:
        rows = [check.numbers(cells, "data").swapaxes(axis, -1) for cells in series]
        results: NDArray[np.float64] = _core.rolling(
            rows[0],
            self.length,
            _STATISTICS.index(statistic),
            self.min_periods if rows[0].size else 0,
            self.center,
            self.closed,
            ddof,
            rows[1] if len(rows) > 1 else None,
            self.times,
            self.groups,
            out,
            job(self.options),
        )
        if power := places * _DEGREES[statistic]:
            results /= float(10**power)
        return results.swapaxes(axis, -1)


class Rolling:
    """The windows that `rolling` describes. Each method gives one statistic of them all, in
    float64, as an object of the kind that was given and with its labels."""

    def __init__(self, data: Any, windows: _Windows, axis: int, kept: list[int] | None) -> None:
        self._data = data
        self._windows = windows
        self._axis = axis
        # The places of a frame's columns of times and groups, or None if it is taken as one array.
        self._kept = kept
        self._series: list[tuple[object, _Series]]
        if kept is None:
            self._series = [(None, _series_of(data, "data"))]
            check.require_dimensions(self._series[0][1].cells.ndim, "data")
        else:
            self._series = [
                (name, _numbers_in(column, name))
                for at, (name, column) in enumerate(_labels.columns_of(data))
                if at not in kept
            ]
        for name, keys in ("on", windows.times), ("by", windows.groups):
            if keys is not None and len(keys) != (rows := np.shape(data)[axis]):
                raise InputError(f"data has {rows} rows, but {name} has {len(keys)}")

    def __getitem__(self, _: object) -> NoReturn:
        raise InputTypeError("choose the columns before rolling, as in rolling(data[[...]], ...)")

    def count(self) -> Any:
        """The number of values that are not NaN. It is NaN where there are too few rows."""
        return self._apply("count")

    def sum(self) -> Any:
        """The exact sum, rounded once."""
        return self._apply("sum")

    def mean(self) -> Any:
        """The exact mean, rounded once."""
        return self._apply("mean")

    def var(self, ddof: int = 1) -> Any:
        """The exact variance, rounded once. Its divisor is the count less `ddof`."""
        return self._apply("var", ddof)

    def std(self, ddof: int = 1) -> Any:
        """The square root of `var(ddof)`."""
        return self._apply("std", ddof)

    def cov(self, other: Any, ddof: int = 1) -> Any:
        """The exact covariance with `other`, rounded once, over the rows where both have a value.

        `other` has the shape and the labels of the data, or is one series for all its columns.
        """
        return self._apply("cov", ddof, self._partners(other))

    def corr(self, other: Any) -> Any:
        """Pearson's correlation with `other`, rounded once. It is NaN where either is flat."""
        return self._apply("corr", 1, self._partners(other))

    def _apply(self, statistic: str, ddof: int = 1, partners: list[_Series] | None = None) -> Any:
        windows = self._windows
        ddof = check.integer(ddof, "ddof", most=check.INT64_MAX)
        inputs = [
            [own] if partners is None else [own, partners[at]]
            for at, (_, own) in enumerate(self._series)
        ]
        rolls = [
            partial(windows.roll, statistic, ddof, self._axis, sum(one.places for one in series))
            for series in inputs
        ]
        arrays = [[one.cells for one in series] for series in inputs]
        if self._kept is not None:
            shape = len(inputs), len(self._data)
            job(windows.options).require_memory(8 * shape[0] * shape[1], b"rolling these windows")
            results = np.empty(shape)
            for roll, cells, out in zip(rolls, arrays, results, strict=True):
                roll(*cells, out=out)
            return _labels.with_columns(self._data, results.T, self._kept)
        if any(map(_labels.is_lazy, arrays[0])):
            is_plain = windows.times is None and windows.groups is None
            reach = {self._axis: windows.length if is_plain else None}
            results = _lazy.by_chunks(rolls[0], arrays[0], reach, np.dtype(np.float64))
            return _labels.labelled(self._data, results)
        return _labels.labelled(self._data, rolls[0](*arrays[0]))

    def _partners(self, other: Any) -> list[_Series]:
        """For each series, the part of `other` that goes with it."""
        data = self._data
        if isinstance(other, str):
            raise InputTypeError(f"other must be a series, such as data[{other!r}], not a name")
        if all(_labels.is_a(one, "xarray", "DataArray") for one in (data, other)):
            if set(other.dims) == set(data.dims):
                other = other.transpose(*data.dims)
            elif other.dims != (data.dims[self._axis],):
                raise InputError(f"data has the axes {data.dims}, but other has {other.dims}")
            indexes = [(data.indexes.get(dim), other.indexes.get(dim)) for dim in other.dims]
        elif all(_labels.is_a(one, "pandas", "Series", "DataFrame") for one in (data, other)):
            indexes = [(data.axes[self._axis if other.ndim == 1 else 0], other.index)]
        else:
            indexes = []
        partners = self._fitted(other)
        if any(a is not None and b is not None and not a.equals(b) for a, b in indexes):
            raise InputError("data and other have different labels; align them first")
        return partners

    def _fitted(self, other: Any) -> list[_Series]:
        if self._kept is not None and _labels.is_frame(other):
            columns = dict(_labels.columns_of(other))
            if missing := [name for name, _ in self._series if name not in columns]:
                raise InputError(f"other has no column {missing[0]!r}")
            partners = [_series_of(other[name], "other") for name, _ in self._series]
        else:
            cells, places = _series_of(other, "other")
            is_table = self._kept is not None and cells.shape[1:] == (len(self._series),)
            parts = list(cells.T) if is_table else [cells] * len(self._series)
            partners = [_Series(part, places) for part in parts]
        for at, (_, (own, _)) in enumerate(self._series):
            cells, places = partners[at]
            if cells.shape == own.shape:
                continue
            if cells.shape != (own.shape[self._axis],):
                raise InputError(f"data has the shape {own.shape}, but other {cells.shape}")
            upright = [-1 if axis == self._axis else 1 for axis in range(own.ndim)]
            partners[at] = _Series(np.broadcast_to(cells.reshape(upright), own.shape), places)
        return partners


def rolling(
    data: Any,
    window: int | str | datetime.timedelta | np.timedelta64 | None,
    *,
    min_periods: int | None = None,
    center: bool = False,
    closed: Literal["right", "left", "both", "neither"] | None = "right",
    on: Any = None,
    by: Any = None,
    axis: int | str | None = None,
    **options: Unpack[Options],
) -> Rolling:
    """Describes a window for each row, whose statistics are exact and rounded once.

    A result depends only on the values in its window. NaN and nulls are skipped, and an infinity
    is a value. The time does not grow with the window.

    Parameters
    ----------
    data : array_like
        An array of NumPy, xarray or Dask, or a series or a frame of pandas or polars.
    window : int, duration or None
        A number of rows, a duration such as "5min", or None for all the rows so far.
    min_periods : int, optional
        A window with fewer values gives NaN. The default is `window` if that is a number, or 1.
    center : bool
        Whether a window lies around its row. Otherwise it ends there.
    closed : {"right", "left", "both", "neither"}
        Which ends of its interval a window includes.
    on : name or array_like, optional
        The time of each row, in ascending order. The default is the index of pandas or xarray.
    by : name, list of names or array_like, optional
        The group of each row. A window holds only its own group, and the rows keep their order.
    axis : int or str, optional
        The axis along which the windows move. The default is that of xarray's `on` or `by`, or 0.
    **options
        Those of `accrue.Options`, such as `threads` and `progress`.

    Returns
    -------
    Rolling
        It has the methods `count`, `sum`, `mean`, `var`, `std`, `cov` and `corr`.

    Examples
    --------
    >>> import accrue
    >>> accrue.rolling([1e17, 1, 2, 6], 2).mean()[2:]
    array([1.5, 4. ])
    """
    job(options)
    if _labels.is_a(data, "pandas.api.typing", "SeriesGroupBy", "DataFrameGroupBy"):
        raise InputTypeError("data is grouped; give the whole of it, and the groups as `by`")
    if not hasattr(data, "ndim") and not _labels.is_a(data, "polars", "Series", "DataFrame"):
        data = _labels.cells_of(data, "data")
    check.require_dimensions(len(data.shape), "data")
    grouping = [] if by is None else [by]
    if isinstance(by, list) and by and all(_names(data, one) for one in by):
        grouping = by
    along = _axis_along(data, axis, [on, *grouping])
    kept: list[int] | None = [] if _labels.is_frame(data) and along == 0 else None
    times = None if on is None else _key(data, on, "on", kept)
    keys = [_key(data, key, "by", kept) for key in grouping]
    groups = _keys.group_numbers(keys) if keys else None

    if (duration := _keys.nanoseconds(window)) is not None:
        if duration <= 0:
            raise InputError(f"window must be longer than 0, not {check.shown(window)}")
        times, length = _keys.ticks(_own_times(data, along) if on is None else times, duration)
    elif window is None:
        if center:
            raise InputError("a window of all the rows so far has no center")
        times, length = None, _EXPANDING
    else:
        times, length = None, check.integer(window, "window", 1, _EXPANDING - 1)
    is_count = times is None and window is not None
    if min_periods is None:
        min_periods = length if is_count else 1
    windows = _Windows(
        length,
        check.integer(min_periods, "min_periods", most=length if is_count else check.INT64_MAX),
        bool(center),
        check.choice(closed or "right", "closed", ("right", "left", "both", "neither")),
        times,
        groups,
        options,
    )
    return Rolling(data, windows, along, kept)


def _series_of(value: Any, name: str) -> _Series:
    return _Series(*_labels.cells_and_places(value, name))


def _numbers_in(column: Any, name: object) -> _Series:
    try:
        return _series_of(column, f"column {name!r}")
    except InputTypeError as error:
        raise InputTypeError(f"{error}; leave it out, or name it in `by` or `on`") from None


def _axis_along(data: Any, axis: int | str | None, keys: list[Any]) -> int:
    """A key of xarray lies along an axis of its own, and the windows must move along that."""
    along = _labels.axis_of(data, 0 if axis is None else axis, len(data.shape))
    if not _labels.is_a(data, "xarray", "DataArray"):
        return along
    keys = [data[key] if _names(data, key) else key for key in keys]
    dims = [dim for key in keys if _labels.is_a(key, "xarray", "DataArray") for dim in key.dims]
    dims = [dim for dim in dims if dim in data.dims]
    if dims and axis is None:
        along = data.dims.index(dims[0])
    if others := [dim for dim in dims if dim != data.dims[along]]:
        raise InputError(
            f"the windows move along {data.dims[along]!r}, but on or by lies along {others[0]!r}"
        )
    return along


def _names(data: Any, key: Any) -> bool:
    """Whether `key` is the name of a column, a level of the index, or a coordinate."""
    names = [*data.columns] if _labels.is_frame(data) else []
    if _labels.is_a(data, "pandas", "Series", "DataFrame"):
        names += [name for name in data.index.names if name is not None]
    elif _labels.is_a(data, "xarray", "DataArray"):
        names += data.coords
    return (isinstance(key, str | tuple) or check.is_scalar(key)) and key in names


def _key(data: Any, key: Any, name: str, kept: list[int] | None) -> Any:
    """The column that `key` names, whose place is added to `kept`; or else `key` itself."""
    if _labels.is_a(key, "polars", "Expr"):
        raise InputTypeError(f"{name} must be the name of a column or a series, not an expression")
    if not _names(data, key):
        if isinstance(key, str) or check.is_scalar(key):
            raise InputError(f"{name} is {check.shown(key)}, but data has no column of that name")
        is_pandas = all(_labels.is_a(one, "pandas", "Series", "DataFrame") for one in (data, key))
        if is_pandas and len(key) == len(data) and not key.index.equals(data.index):
            raise InputError(f"data and {name} have different labels; align them first")
        return key
    if _labels.is_frame(data) and key in list(data.columns):
        if kept is None:
            raise InputError(f"{name} names a column, so the windows must move along axis 0")
        if (at := list(data.columns).index(key)) not in kept:
            kept.append(at)
        return data[key]
    return data[key] if hasattr(type(data), "coords") else data.index.get_level_values(key)


def _own_times(data: Any, axis: int) -> Any:
    if _labels.is_a(data, "pandas", "Series", "DataFrame"):
        return data.axes[axis]
    if _labels.is_a(data, "xarray", "DataArray"):
        return data[data.dims[axis]]
    raise InputError("a window of time needs the time of each row; give them as `on`")
