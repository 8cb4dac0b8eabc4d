"""The columns of a batch of queries."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError, InputTypeError
from accrue._job import _warn
from accrue.count._intervals import Regions

# The types of position that go straight to a single query.
INTEGERS = frozenset({int, np.int32, np.int64, np.uint32, np.uint64})


class Numbering(dict[Any, int]):
    """The number of each name or symbol, asked of `find` only the first time."""

    def __init__(self, find: Callable[[Any], int]) -> None:
        self._find = find

    def __missing__(self, key: object) -> int:
        number = self[key] = self._find(key)
        return number

    def of_each(self, keys: Any, name: str) -> NDArray[np.uint32]:
        """Keeps the shape. Of a categorical column of pandas, only the categories are looked up."""
        if isinstance(keys, str | bytes):
            return np.array(self[keys], np.uint32)
        if isinstance(keys, Regions):
            raise InputTypeError("Regions are three arguments here; pass them as *regions")
        # A column of polars has `cat` whatever it holds, but no codes in it.
        if hasattr(getattr(keys, "cat", None), "codes") and not keys.hasnans:
            return self._of_categories(keys.cat.categories, np.asarray(keys.cat.codes))
        # As objects, since NumPy would spell out the numbers of a mixed list, and drop a final NUL.
        cells = (
            np.array(keys, object) if isinstance(keys, list | tuple) else check.array(keys, name)
        )
        try:
            found = _core.look_up_each(self, np.require(cells.ravel(), object, ("C", "A")))
        except InputTypeError:
            raise
        except TypeError as error:
            raise InputTypeError(f"{name} holds something that names nothing: {error}") from None
        return found.reshape(cells.shape)

    def _of_categories(self, categories: Any, codes: NDArray[Any]) -> NDArray[np.uint32]:
        try:
            numbers = [self[category] for category in categories]
        except InputError:
            # A filtered column keeps categories that it no longer uses.
            used = np.bincount(codes, minlength=len(categories))
            numbers = [
                self[name] if rows else 0 for name, rows in zip(categories, used, strict=True)
            ]
        return np.array(numbers, np.uint32).take(codes)


def as_rows(**columns: NDArray[Any]) -> tuple[tuple[int, ...], list[NDArray[Any]]]:
    """The shape to which they broadcast, and each with a single axis."""
    arrays = check.broadcast(**columns)
    return arrays[0].shape, [cells.reshape(-1) for cells in arrays]


def require_not_negative(**columns: NDArray[Any]) -> None:
    """For after a batch has failed: the library saw a negative position as a huge one."""
    for name, cells in columns.items():
        try:
            check.require_within(cells, name, check.UINT64_MAX)
        except InputError as error:
            raise error from None


def region_rows(
    sequences: NDArray[Any], begins: Any, ends: Any, **more: NDArray[Any]
) -> tuple[tuple[int, ...], list[NDArray[Any]]]:
    """As `as_rows`, with the positions checked."""
    places = {"begins": check.integers(begins, "begins"), "ends": check.integers(ends, "ends")}
    require_not_negative(**places)
    return as_rows(names=sequences, **places, **more)


def sequence_number(
    name: object, find: Callable[[bytes], int | None], first_names: Callable[[], list[str]]
) -> int:
    """An integer, as pandas reads the name "1", stands for its digits."""
    number = find(_spelling(name))
    if number is None:
        spelled, known = _spelling(name).decode(errors="replace"), check.shown(first_names())
        raise InputError(f"no sequence is named {check.shown(spelled)}; the names are {known}")
    return number


def _spelling(name: object) -> bytes:
    spelled = str(name) if isinstance(name, int | np.integer) else name
    return check.text(spelled, "the name of a sequence")


def sequence_finder(
    source: _core.Genome | _core.Track, first_names: Callable[[], list[str]]
) -> Callable[[object], int]:
    """As `sequence_number`, but takes "1" for "chr1" and the like, with one warning."""
    has_warned = False

    def find(name: object) -> int:
        nonlocal has_warned
        number = sequence_number(name, source.match, first_names)
        if not has_warned and source.find(_spelling(name)) is None:
            has_warned = True
            _warn([f"{check.shown(name)} is matched with another spelling, as 1 is with chr1"], 1)
        return number

    return find
