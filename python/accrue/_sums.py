"""Sums over boxes of any array."""

from collections.abc import Iterable
from types import EllipsisType
from typing import Any, SupportsIndex, TypeAlias, Unpack

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError, InputTypeError, PositionError
from accrue._job import Options, job

_Subscript: TypeAlias = SupportsIndex | slice | EllipsisType


class PrefixSum:
    """A table that gives the sum over any box of an array in constant time.

    Subscript it as you would the array, to get the sum of those cells. A sum of floats is the exact
    sum, rounded once, as `math.fsum` gives it. A NaN or an infinity affects only the boxes that
    hold it.

    Building the table takes O(cells) time. It never changes, so threads may share it.

    Parameters
    ----------
    array : array_like
        The numbers, in 1 to 8 dimensions. The table keeps no reference to them.
    dtype : dtype, optional
        The type of the sums. For floats it is always float64. For integers it is int64, unless you
        name another integer type or float64. A sum that does not fit raises OverflowError.
    **options
        Those of `accrue.Options`, such as `threads` and `progress`.

    Examples
    --------
    >>> import accrue
    >>> table = accrue.PrefixSum([[1, 2, 3], [4, 5, 6]])
    >>> table[:, 1:], table[-1]
    (16, 15)
    """

    __slots__ = ("_cell_type", "_dtype", "_letter", "_shape", "_table")

    def __init__(
        self, array: ArrayLike, dtype: DTypeLike | None = None, **options: Unpack[Options]
    ) -> None:
        cells = _cells(array)
        self._shape: tuple[int, ...] = cells.shape
        self._cell_type = cells.dtype
        self._dtype = _result_type(cells.dtype, dtype)
        self._letter = self._dtype.char
        self._table = _core.Table(cells, job(options))

    @property
    def shape(self) -> tuple[int, ...]:
        """The shape of the array that was summed."""
        return self._shape

    @property
    def ndim(self) -> int:
        """The number of dimensions of the array that was summed."""
        return len(self._shape)

    @property
    def dtype(self) -> np.dtype[Any]:
        """The type of the sums."""
        return self._dtype

    @property
    def nbytes(self) -> int:
        """The bytes of memory that the table takes."""
        return self._table.memory_size()

    def __getitem__(self, key: _Subscript | tuple[_Subscript, ...]) -> int | float:
        """The sum of `array[key]`, for integers, slices without gaps, and `...`."""
        total = self._table.sum(key, self._letter)
        if total is None:
            total = self._table.sum(_plain_key(key, self._shape), self._letter)
            assert total is not None
        return total

    def sums(
        self,
        begins: ArrayLike,
        ends: ArrayLike,
        dtype: DTypeLike | None = None,
        **options: Unpack[Options],
    ) -> NDArray[Any]:
        """Sums many boxes at once, which is far faster than asking for them one by one.

        Parameters
        ----------
        begins, ends : array_like of int
            The corners of the boxes, with the shape (n, ndim), or (n,) for one dimension. The two
            broadcast, and the ends are excluded. Unlike a slice, a box must lie inside the array
            and must not be reversed.
        dtype : dtype, optional
            The type of these sums, in place of the table's own.
        **options
            Those of `accrue.Options`, such as `threads` and `progress`.

        Returns
        -------
        ndarray
            The sum of each box.

        Examples
        --------
        >>> import accrue
        >>> accrue.PrefixSum([3, 1, 4, 1, 5]).sums([0, 2], [2, 5])
        array([ 4, 10])
        """
        begins, ends = _boxes(begins, ends, self.ndim)
        result = self._dtype if dtype is None else _result_type(self._cell_type, dtype)
        return self._table.sums(begins, ends, result.char, job(options)).reshape(begins.shape[:-1])

    def __repr__(self) -> str:
        return f"<PrefixSum of shape {self.shape}, with {self.dtype} sums>"


def add_boxes(
    shape: int | Iterable[int],
    begins: ArrayLike,
    ends: ArrayLike,
    values: ArrayLike = 1,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> NDArray[Any]:
    """Starts from an array of zeros, and adds a value to every cell of each box.

    It takes O(boxes + cells) time. Sums are exact, as for `PrefixSum`.

    Parameters
    ----------
    shape : int or sequence of int
        The shape of the result, with 1 to 8 dimensions.
    begins, ends : array_like of int
        The corners of the boxes, as for `PrefixSum.sums`. The ends are excluded.
    values : array_like
        One number for each box, or one number for all of them.
    dtype : dtype, optional
        The type of the sums, as for `PrefixSum`.
    **options
        Those of `accrue.Options`, such as `threads` and `progress`.

    Returns
    -------
    ndarray
        For each cell, the sum of the values of the boxes that contain it.

    Examples
    --------
    >>> import accrue
    >>> accrue.add_boxes(5, [0, 2], [3, 5])
    array([1, 1, 2, 1, 1])
    """
    lengths = check.lengths(shape, "shape")
    check.require_dimensions(len(lengths), "shape")
    begins, ends = _boxes(begins, ends, len(lengths))
    numbers = check.numbers(values, "values")
    boxes = begins.shape[:-1] or (1,)
    try:
        numbers = np.broadcast_to(numbers, boxes).reshape(-1)
    except ValueError:
        raise InputError(
            f"values must have the shape {boxes}, one for each box, not {numbers.shape}"
        ) from None
    result = _result_type(numbers.dtype, dtype).char
    return _core.add_boxes(lengths, begins, ends, numbers, result, job(options))


def _cells(array: ArrayLike) -> NDArray[Any]:
    cells = check.numbers(array, "array")
    check.require_dimensions(cells.ndim, "array")
    return cells


def _result_type(cells: np.dtype[Any], wanted: DTypeLike | None) -> np.dtype[Any]:
    if wanted is None:
        return np.dtype(np.float64 if cells.kind == "f" else np.int64)
    result = check.dtype(wanted)
    if result.char != "d" and (cells.kind == "f" or result.kind not in "iu"):
        allowed = "float64 for sums of floats" if cells.kind == "f" else "an integer or float64"
        raise InputTypeError(f"dtype must be {allowed}, not {result}")
    return result


def _boxes(begins: ArrayLike, ends: ArrayLike, ndim: int) -> list[NDArray[np.int64]]:
    """Contiguous arrays of one shape, with a last axis of `ndim`."""
    corners = {}
    for name, value in ("begins", begins), ("ends", ends):
        cells = check.integers(value, name)
        if cells.dtype == np.uint64:
            check.require_within(cells, name, check.INT64_MAX)
        if cells.shape == (0,):
            cells = cells.reshape(0, ndim)
        elif ndim == 1 and (cells.ndim < 2 or cells.shape[-1] != 1):
            cells = cells[..., np.newaxis]
        if cells.shape[-1:] != (ndim,):
            raise InputError(f"{name} must have the shape (n, {ndim}), not {cells.shape}")
        corners[name] = cells
    return [np.require(cells, np.int64, ["C", "A"]) for cells in check.broadcast(**corners)]


def _plain_key(key: object, shape: tuple[int, ...]) -> tuple[int | slice, ...]:
    """The same cells, as Python integers that are in range and slices without gaps."""
    items = list(key) if isinstance(key, tuple) else [key]
    dots = [at for at, item in enumerate(items) if item is ...]
    if len(dots) > 1:
        raise PositionError("a subscript can have only one ellipsis")
    if len(items) - len(dots) > len(shape):
        raise PositionError(f"too many subscripts for an array of shape {shape}")
    for at in dots:
        items[at : at + 1] = [slice(None)] * (len(shape) - len(items) + 1)
    return tuple(_plain_subscript(item, axis, shape[axis]) for axis, item in enumerate(items))


def _plain_subscript(item: object, axis: int, length: int) -> int | slice:
    if isinstance(item, slice):
        start, stop, step = (
            None if part is None else check.big_integer(part, "each part of a slice")
            for part in (item.start, item.stop, item.step)
        )
        if step == 0 or (step not in (None, 1, -1) and len(range(length)[start:stop:step]) > 1):
            raise InputError(
                f"a slice must have a step of 1 or -1, not {check.shown(step)}; "
                "slice the array before building the table"
            )
        return slice(start, stop, step)
    if isinstance(item, bool | np.bool_) or not check.is_scalar(item):
        raise check.wrong_type("a subscript", "an integer or a slice (sums() takes arrays)", item)
    at = check.big_integer(item, "a subscript")
    if not -length <= at < length:
        raise PositionError(f"{check.shown(at)} is outside axis {axis}, of length {length}")
    return at
