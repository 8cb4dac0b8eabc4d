"""Takes the labels off what pandas, polars and xarray hold, and puts them back on results.

None of those libraries is imported here. Whoever passes one of their objects has done that.
"""

import sys
from collections.abc import Hashable, Mapping
from typing import Any

from numpy.typing import NDArray

from accrue import _arguments as check
from accrue._errors import InputError, InputTypeError


def is_a(value: object, library: str, *kinds: str) -> bool:
    module = sys.modules.get(library)
    return module is not None and any(
        isinstance(value, getattr(module, kind, ())) for kind in kinds
    )


def is_frame(value: object) -> bool:
    return is_a(value, "pandas", "DataFrame") or is_a(value, "polars", "DataFrame")


def is_lazy(value: object) -> bool:
    return is_a(value, "dask.array", "Array")


def cells_of(value: Any, name: str) -> Any:
    """A NumPy array of numbers, or a Dask array."""
    if is_a(value, "xarray", "Dataset"):
        raise InputTypeError(f"{name} is a Dataset; give one of its variables, or use its map()")
    if is_a(value, "polars", "LazyFrame"):
        raise InputTypeError(f"{name} is a LazyFrame; collect() it first")
    if is_a(value, "xarray", "DataArray"):
        value = value.data
    if is_lazy(value):
        check.numbers(value._meta, name)
        if any(length != length for length in value.shape):
            raise InputError(f"{name} has chunks of unknown size; call compute_chunk_sizes()")
        return value
    return check.numbers(value, name)


def cells_and_places(value: Any, name: str) -> tuple[Any, int]:
    """As `cells_of`, but a polars column of decimals gives whole numbers, and the places by which
    their point was moved. As floats they would be rounded."""
    if not is_a(value, "polars", "Series") or not value.dtype.is_decimal():
        return cells_of(value, name), 0
    digits, places = value.to_physical(), value.dtype.scale
    ten = type(digits)([10], dtype=digits.dtype)  # Its 128 bits take no plain integer.
    # Beside a null they become floats, which hold no larger integer for certain.
    most = 2**53 if digits.null_count() else check.INT64_MAX
    while max(digits.max() or 0, -(digits.min() or 0)) > most:
        if places == 0 or (digits % ten).drop_nulls().cast(bool).any():
            raise InputError(
                f"{name} has decimals of too many digits; round them, or cast to Float64"
            )
        digits, places = digits // ten, places - 1
    return cells_of(digits.cast(int), name), places


def columns_of(frame: Any) -> list[tuple[Hashable, Any]]:
    if is_a(frame, "pandas", "DataFrame"):
        return list(frame.items())
    return [(column.name, column) for column in frame.get_columns()]


def axis_of(value: Any, axis: object, ndim: int) -> int:
    """Its number from 0. xarray and pandas have names for their axes too."""
    names: tuple[object, ...] = ()
    if is_a(value, "xarray", "DataArray"):
        names = value.dims
    elif is_a(value, "pandas", "DataFrame", "Series"):
        names = ("index", "columns")[:ndim]
    if names and isinstance(axis, str):
        return check.choice(axis, "axis", [str(name) for name in names])
    return check.integer(axis, "axis", -ndim, ndim - 1) % ndim


def labelled(like: Any, results: NDArray[Any], kept: Mapping[int, slice] | None = None) -> Any:
    """`results` with the labels of `like`, or with those that are `kept` along some axes."""
    picks = tuple((kept or {}).get(axis, slice(None)) for axis in range(results.ndim))
    if is_a(like, "xarray", "DataArray"):
        part = like[picks]
        return type(like)(results, part.coords, part.dims, part.name, part.attrs)
    if is_a(like, "pandas", "Series"):
        return sys.modules["pandas"].Series(
            results, like.index[picks[0]], name=like.name, copy=False
        )
    if is_a(like, "pandas", "DataFrame"):
        return sys.modules["pandas"].DataFrame(
            results, like.index[picks[0]], like.columns[picks[1]], copy=False
        )
    if is_a(like, "polars", "Series"):
        return sys.modules["polars"].Series(like.name, results, nan_to_null=True)
    if is_a(like, "polars", "DataFrame"):
        columns = dict(zip(like.columns[picks[1]], results.T, strict=True))
        return sys.modules["polars"].DataFrame(columns, nan_to_null=True)
    return results


def with_columns(frame: Any, results: NDArray[Any], kept: list[int]) -> Any:
    """A frame that has the columns at the places `kept` as they are, and `results` between them."""
    columns = columns_of(frame)
    others = [at for at in range(len(columns)) if at not in kept]
    if is_a(frame, "polars", "DataFrame"):
        return frame.with_columns(
            labelled(columns[at][1], column) for at, column in zip(others, results.T, strict=True)
        )
    made = sys.modules["pandas"].DataFrame(results, frame.index, frame.columns[others], copy=False)
    for at in sorted(kept):
        made.insert(at, columns[at][0], columns[at][1].array, allow_duplicates=True)
    return made
