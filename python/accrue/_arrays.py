"""Turns arguments into arrays, without rounding a number or dropping a mask."""

import sys
from collections import deque
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from accrue._errors import InputError, InputTypeError

_Kind: TypeAlias = Literal["integer", "float", "unknown"]
_LISTS = (list, tuple, deque)
_SCALARS = (int, float, str, bytes, np.generic)


def array(value: object, name: str) -> NDArray[Any]:
    """An array of anything, such as names."""
    return _converted(value, name)[0]


def is_frame(value: object) -> bool:
    return hasattr(type(value), "columns") and hasattr(type(value), "shape")


def numbers(value: ArrayLike, name: str) -> NDArray[Any]:
    """An array of a type that the library reads. Nothing is rounded, and a gap is NaN.

    It is a copy only if it has to be.
    """
    cells, kinds = _converted(value, name)
    if cells.dtype == object and cells.size and value is not None:
        pandas_gap = getattr(sys.modules.get("pandas"), "NA", np.nan)
        listed = [np.nan if item is pandas_gap or item is None else item for item in cells.flat]
        flat, kinds = _converted(listed, name)
        if flat.ndim == 1:
            cells = _without_rounding(listed, flat, kinds, name).reshape(cells.shape)
    elif cells.dtype.kind == "f":
        cells = _without_rounding(value, cells, kinds, name)
    if cells.dtype.kind not in "biuf" or cells.itemsize > 8:
        raise _not_numbers(name, cells.dtype)
    if cells.dtype.char == "e":
        return cells.astype(np.float32)
    return cells if cells.dtype.isnative else cells.astype(cells.dtype.newbyteorder())


def _not_numbers(name: str, dtype: object) -> InputTypeError:
    return InputTypeError(
        f"{name} must hold bools, integers or floats of up to 64 bits, not {dtype}"
    )


def _converted(value: object, name: str) -> tuple[NDArray[Any], set[_Kind]]:
    """The array that NumPy makes, and the kinds of number that went into it."""
    if type(value) is np.ndarray:
        return value, set()
    try:
        kinds = _kinds_in(value, name)
        return _unmasked(np.asanyarray(value), name), kinds
    except InputError:
        raise
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"{name} is not an array: {error}") from None


def _unmasked(cells: NDArray[Any], name: str) -> NDArray[Any]:
    masked = sys.modules.get("numpy.ma")
    if masked and masked.is_masked(cells):
        raise InputError(f"{name} has masked cells; say what they count as, with .filled()")
    return np.asarray(cells)


def _kinds_in(value: Any, name: str) -> set[_Kind]:
    """Also looks for masks inside lists, which NumPy would drop."""
    if isinstance(value, _LISTS):
        types = set(map(type, value))
        kinds = {_kind_of(kind.__name__, name) for kind in types if issubclass(kind, _SCALARS)}
        if not all(issubclass(kind, _SCALARS) for kind in types):
            for item in value:
                if not isinstance(item, _SCALARS + _LISTS):
                    _unmasked(np.asanyarray(item), name)
                kinds |= _kinds_in(item, name)
        return kinds
    if is_frame(value):
        return {_kind_of(dtype, name) for dtype in getattr(value, "dtypes", [None])}
    return {_kind_of(getattr(value, "dtype", type(value).__name__), name)}


def _kind_of(dtype: object, name: str) -> _Kind:
    """By its name, which NumPy, pandas and polars spell alike."""
    spelled = str(dtype).lower()
    # polars would turn these into plain numbers without a word, or fail on them.
    if spelled.startswith(("date", "time", "duration", "decimal", "int128", "uint128")):
        raise _not_numbers(name, dtype)
    if spelled.startswith(("float", "double")):
        return "float"
    return (
        "integer" if spelled.startswith(("int", "uint", "bool", "longlong", "ulong")) else "unknown"
    )


def _without_rounding(
    value: object, cells: NDArray[Any], kinds: set[_Kind], name: str
) -> NDArray[Any]:
    """Integers come out of NumPy as floats if they stand beside a float or a gap, or if some are
    uint64 and some signed. They come out as objects if they pass 64 bits."""
    if cells.dtype.kind not in "fO" or kinds <= {"float"} or not cells.size:
        return cells
    if kinds == {"integer"} and (cells.dtype == object or not np.isnan(cells).any()):
        whole = [int(item) for item in _items_of(value).flat]
        for dtype in np.int64, np.uint64:
            if np.iinfo(dtype).min <= min(whole) and max(whole) <= np.iinfo(dtype).max:
                return np.array(whole, dtype).reshape(cells.shape)
        raise InputError(f"{name} has integers that fit neither int64 nor uint64")
    if cells.dtype == object:
        return cells
    is_large = np.abs(cells) >= 2.0 ** (np.finfo(cells.dtype).nmant + 1)
    if is_large.any():
        for item, cell in zip(_items_of(value)[is_large].flat, cells[is_large].flat, strict=True):
            if isinstance(item, int | np.integer) and int(item) != int(cell):
                raise InputError(
                    f"{name} has the integer {item} beside floats or gaps, which would round it"
                )
    return cells


def _items_of(value: Any) -> NDArray[np.object_]:
    """Its numbers as objects. Asked for those, NumPy would get them by way of floats."""
    if isinstance(value, _LISTS):
        return np.array(
            [item if isinstance(item, _SCALARS) else _items_of(item).tolist() for item in value],
            object,
        )
    for method in "rows", "to_list", "to_pylist":
        if callable(getattr(value, method, None)):
            return np.array(getattr(value, method)(), object)
    return np.asarray(value.astype(object) if is_frame(value) else value, object)
