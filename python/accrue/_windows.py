"""Statistics of the window around each cell of an array, and running totals."""

import os
from collections.abc import Iterable
from functools import partial
from typing import Any, Literal, TypeAlias, Unpack

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from accrue import _arguments as check
from accrue import _core, _labels, _lazy
from accrue._errors import InputError, InputTypeError
from accrue._job import DEFAULT_JOB, Options, job

_Edge: TypeAlias = Literal["zero", "wrap", "valid", "reflect", "mirror", "nearest"]
_Axes: TypeAlias = int | str | Iterable[int | str] | None
_EDGES = ("zero", "wrap", "valid", "reflect", "mirror", "nearest")
_DOUBLE = np.dtype(np.float64)


def window_sums(
    array: ArrayLike,
    size: int | Iterable[int],
    edge: _Edge = "zero",
    dtype: DTypeLike | None = None,
    *,
    axes: _Axes = None,
    skip_nan: bool = False,
    out: NDArray[Any] | None = None,
    **options: Unpack[Options],
) -> Any:
    """Sums the window around each cell, in a time that does not grow with the window.

    The window of cell i starts at i - size // 2, as in scipy.ndimage. Sums are exact, as for
    `PrefixSum`.

    Parameters
    ----------
    array : array_like
        The numbers, in 1 to 8 dimensions.
    size : int or sequence of int
        The window's length along each axis, or one length for all axes. In a data frame, a single
        length means a window that runs down each column.
    edge : {"zero", "wrap", "valid", "reflect", "mirror", "nearest"}
        What lies beyond the edge. It is 0 for "zero", and "valid" takes only the windows that lie
        wholly inside the array. The others are as in scipy.ndimage.
    dtype : dtype, optional
        An integer type, float32 or float64, to which each exact result is rounded once. The default
        is int64 for integers, and float64 for floats. A result that does not fit an integer type
        raises OverflowError.
    axes : int, str or a sequence of them, optional
        The axes that `size` is for. The default is all of them.
    skip_nan : bool
        Whether a NaN is left out of its windows. Otherwise it makes them NaN.
    out : ndarray, optional
        Where to put the results, such as a memory map. It must not overlap `array`.
    **options
        Those of `accrue.Options`, such as `threads` and `progress`.

    Returns
    -------
    ndarray
        The sums, in the shape of `array`. With "valid", each axis is shorter by its size - 1.
        A Dask array gives a lazy one.

    Examples
    --------
    >>> import accrue
    >>> accrue.window_sums([1, 2, 3, 4], 3)
    array([3, 6, 9, 7])
    >>> accrue.window_sums([1, 2, 3, 4], 3, edge="valid")
    array([6, 9])
    """
    # Checking the arguments in general would take longer than summing a short series does.
    if (
        type(array) is np.ndarray
        and array.dtype is _DOUBLE
        and array.ndim == 1
        and type(size) is int
        and 0 < size <= len(array) <= 4096
        and type(edge) is str
        and edge == "zero"
        and dtype is axes is out is None
        and not (skip_nan or options)
    ):
        return _core.window_sums(array, [size], 0, "d", False, 0, np.empty(len(array)), DEFAULT_JOB)
    return _windows("sums", array, size, edge, axes, dtype, skip_nan, 0, out, options)


def window_means(
    array: ArrayLike,
    size: int | Iterable[int],
    *,
    edge: _Edge = "reflect",
    axes: _Axes = None,
    dtype: DTypeLike | None = None,
    skip_nan: bool = False,
    out: NDArray[Any] | None = None,
    **options: Unpack[Options],
) -> Any:
    """The exact mean of the window around each cell, rounded once.

    The parameters are those of `window_sums`, but the default edge is "reflect" and the default
    `dtype` is float64. The zeros beyond the edge "zero" count as cells.

    Returns
    -------
    array_like
        The means, as an object of the kind that was given and with its labels.

    Examples
    --------
    >>> import accrue
    >>> accrue.window_means([3, 6, 9, 30], 3)
    array([ 4.,  6., 15., 23.])
    """
    return _windows("means", array, size, edge, axes, dtype, skip_nan, 0, out, options)


def window_variances(
    array: ArrayLike,
    size: int | Iterable[int],
    *,
    edge: _Edge = "reflect",
    axes: _Axes = None,
    dtype: DTypeLike | None = None,
    skip_nan: bool = False,
    ddof: int = 0,
    out: NDArray[Any] | None = None,
    **options: Unpack[Options],
) -> Any:
    """The exact variance of the window around each cell, rounded once.

    The parameters and the result are as for `window_means`. The divisor is the count less `ddof`.

    Examples
    --------
    >>> import accrue
    >>> accrue.window_variances([1e9, 1e9 + 1, 1e9 + 1], 2, edge="valid")
    array([0.25, 0.  ])
    """
    ddof = check.integer(ddof, "ddof", most=check.INT64_MAX)
    return _windows("variances", array, size, edge, axes, dtype, skip_nan, ddof, out, options)


def cumsum(array: ArrayLike, axis: int | str | None = None, **options: Unpack[Options]) -> Any:
    """The exact sum of each cell and all before it, rounded once.

    Parameters
    ----------
    array : array_like
        The numbers, in 1 to 8 dimensions. As in NumPy, a NaN makes all later sums NaN.
    axis : int or str, optional
        The axis to sum along. The default is down the columns of a frame, and through any other
        array as if it were flat.
    **options
        Those of `accrue.Options`, such as `threads` and `progress`.

    Returns
    -------
    array_like
        The sums in int64 or float64, as an object of the kind that was given and with its labels.

    Examples
    --------
    >>> import accrue
    >>> accrue.cumsum([1e17, 1, -1e17])
    array([1.e+17, 1.e+17, 1.e+00])
    """
    cells = _labels.cells_of(array, "array")
    if axis is None and cells.ndim != 1 and not _labels.is_frame(array):
        array = cells = cells.reshape(-1)
    check.require_dimensions(cells.ndim, "array")
    along = _labels.axis_of(array, axis or 0, cells.ndim)
    total = partial(_running_totals, along, options)
    if _labels.is_lazy(cells):
        result = _dtype_for("sums", cells.dtype, None)
        return _labels.labelled(array, _lazy.by_chunks(total, [cells], {along: None}, result))
    return _labels.labelled(array, total(cells))


def _running_totals(axis: int, options: Options, block: Any) -> NDArray[Any]:
    cells = check.numbers(block, "array")
    if _is_by_columns(cells):
        return _core.cumsum(cells.T, cells.ndim - 1 - axis, job(options)).T
    return _core.cumsum(cells, axis, job(options))


def _is_by_columns(cells: NDArray[Any]) -> bool:
    """The library is fastest where the last axis is the contiguous one, and pandas has it first."""
    return abs(cells.strides[0]) < abs(cells.strides[-1])


def _windows(
    statistic: str,
    array: Any,
    size: object,
    edge: str,
    axes: Any,
    dtype: DTypeLike | None,
    skip_nan: bool,
    ddof: int,
    out: NDArray[Any] | None,
    options: Options,
) -> Any:
    cells = _labels.cells_of(array, "array")
    check.require_dimensions(cells.ndim, "array")
    sizes = _sizes(array, cells.ndim, size, axes)
    check.choice(edge, "edge", _EDGES)
    kept = {
        axis: slice(length // 2, length // 2 + max(cells.shape[axis] - length + 1, 0))
        for axis, length in enumerate(sizes if edge == "valid" else [])
    }
    if out is not None:
        shape = tuple(part.stop - part.start for part in kept.values()) or cells.shape
        _require_room(out, shape, cells)
    result = _dtype_for(
        statistic, cells.dtype, out.dtype if dtype is None and out is not None else dtype
    )
    if out is not None and out.dtype.newbyteorder("=") != result:
        raise InputTypeError(f"dtype is {result}, but out is of {out.dtype}")
    slide = partial(_slide, statistic, sizes, result.char, bool(skip_nan), ddof, options)
    if _labels.is_lazy(cells):
        results = _lazy.by_chunks(
            partial(slide, "zero" if edge == "valid" else edge, None),
            [cells],
            {axis: length // 2 for axis, length in enumerate(sizes)},
            result,
            range(cells.ndim) if edge == "wrap" else (),
        )[tuple(kept.values())]
        if out is not None:
            results.store(out)
    else:
        results = slide(edge, out, cells)
    if out is not None:
        return out
    return results if statistic == "sums" else _labels.labelled(array, results, kept)


def _slide(
    statistic: str,
    sizes: list[int],
    result: str,
    skip_nan: bool,
    ddof: int,
    options: Options,
    edge: str,
    out: NDArray[Any] | None,
    block: Any,
) -> Any:
    cells = check.numbers(block, "array")
    turns = (
        _is_by_columns(cells)
        if out is None
        else not out.flags.c_contiguous and out.flags.f_contiguous
    )
    if turns:
        cells, sizes, out = cells.T, sizes[::-1], None if out is None else out.T
    is_direct = out is not None and out.flags.carray and out.dtype.isnative
    results = getattr(_core, f"window_{statistic}")(
        cells,
        sizes,
        _EDGES.index(edge),
        result,
        skip_nan,
        ddof,
        out if is_direct else None,
        job(options),
    )
    if out is not None and not is_direct:
        out[...] = results
    return results.T if turns else results


def _sizes(array: Any, ndim: int, size: object, axes: Any) -> list[int]:
    """The window's length along every axis."""
    given = check.lengths(size, "size", least=1)
    if axes is None:
        chosen = [0] if len(given) == 1 and check.is_frame(array) else list(range(ndim))
    else:
        listed = [axes] if isinstance(axes, str) or check.is_scalar(axes) else axes
        chosen = [_labels.axis_of(array, axis, ndim) for axis in listed]
        if len(set(chosen)) < len(chosen):
            raise InputError(f"axes has an axis twice: {check.shown(axes)}")
    if len(given) not in (1, len(chosen)):
        advice = "; to leave some axes alone, name the others in axes" if axes is None else ""
        raise InputError(f"size must be one length, or {len(chosen)}, not {len(given)}{advice}")
    sizes = [1] * ndim
    for at, axis in enumerate(chosen):
        sizes[axis] = given[at % len(given)]
    return sizes


def _dtype_for(statistic: str, cells: np.dtype[Any], wanted: DTypeLike | None) -> np.dtype[Any]:
    if wanted is None:
        return np.dtype(np.int64) if statistic == "sums" and cells.kind != "f" else _DOUBLE
    result = check.dtype(wanted)
    if result.kind not in "iu" and result.char not in "fd":
        raise InputTypeError(f"dtype must be an integer, float32 or float64, not {result}")
    return result


def _require_room(out: object, shape: tuple[int, ...], cells: Any) -> None:
    if not isinstance(out, np.ndarray):
        raise check.wrong_type("out", "a NumPy array", out)
    if out.shape != shape:
        raise InputError(f"out must have the shape {shape}, not {out.shape}")
    if not out.flags.writeable:
        raise InputError("out is read-only")
    if isinstance(cells, np.ndarray) and (np.shares_memory(out, cells) or _share_file(out, cells)):
        raise InputError("out overlaps the input, whose values are still needed as it is written")


def _share_file(first: NDArray[Any], second: NDArray[Any]) -> bool:
    """Two maps of one part of a file are the same memory at different addresses."""
    parts = []
    for cells in first, second:
        while isinstance(cells.base, np.ndarray):
            cells = cells.base
        if not isinstance(cells, np.memmap) or cells.filename is None:
            return False
        parts.append((str(cells.filename), cells.offset, cells.offset + cells.nbytes))
    (name, begin, end), (other_name, other_begin, other_end) = parts
    try:
        is_one = os.path.samefile(name, other_name)
    except OSError:  # A map outlives the name of its file.
        is_one = name == other_name
    return is_one and begin < other_end and other_begin < end
