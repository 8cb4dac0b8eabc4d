"""Converts what users pass into what `_core` takes, or raises an error that names the argument."""

import operator
import os
from collections.abc import Iterable, Sequence
from numbers import Real
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from accrue import _core
from accrue._arrays import array as array
from accrue._arrays import is_frame as is_frame
from accrue._arrays import numbers as numbers
from accrue._errors import InputError, InputTypeError

Path: TypeAlias = str | bytes | os.PathLike[str] | os.PathLike[bytes]

INT64_MAX = 2**63 - 1
UINT64_MAX = 2**64 - 1


def shown(value: object) -> str:
    """A short `repr`, even of an integer that is too long for Python to print."""
    if isinstance(value, int) and value.bit_length() > 256:
        return f"<an integer of {value.bit_length():,} bits>"
    if isinstance(value, list):
        return f"[{', '.join(map(shown, value[:12]))}{', ...' if len(value) > 12 else ''}]"
    spelled = repr(value)
    return spelled if len(spelled) <= 80 else spelled[:77] + "..."


def wrong_type(name: str, wanted: str, value: object) -> InputTypeError:
    return InputTypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def big_integer(value: Any, name: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise wrong_type(name, "an integer", value) from None


def integer(value: object, name: str, least: int = 0, most: int = UINT64_MAX) -> int:
    number = big_integer(value, name)
    if number < least:
        raise InputError(f"{name} must be at least {least:,}, not {shown(number)}")
    if number > most:
        raise InputError(f"{name} must be at most {most:,}, not {shown(number)}")
    return number


def real(value: Any, name: str) -> Any:
    if not isinstance(value, Real):
        raise wrong_type(name, "a number", value)
    return value


def big_integers(values: object, name: str) -> list[int]:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable) or is_scalar(values):
        raise wrong_type(name, "a list of integers", values)
    return [big_integer(value, f"each of {name}") for value in values]


def is_scalar(value: object) -> bool:
    return not isinstance(value, Iterable) or getattr(value, "ndim", 1) == 0


def lengths(values: object, name: str, least: int = 0) -> list[int]:
    """A shape, or one length alone."""
    numbers = [values] if is_scalar(values) else big_integers(values, name)
    return [integer(number, name, least, INT64_MAX) for number in numbers]


def require_dimensions(count: int, name: str) -> None:
    if not 1 <= count <= _core.MAX_DIMENSIONS:
        raise InputError(f"{name} must have 1 to {_core.MAX_DIMENSIONS} dimensions, not {count}")


def dtype(value: Any) -> np.dtype[Any]:
    try:
        found: np.dtype[Any] = np.dtype(value)
    except (TypeError, ValueError):
        raise InputTypeError(f"dtype is not one of NumPy's: {shown(value)}") from None
    return found.newbyteorder("=")


def pair(values: object, name: str, least: int = 0, most: int = UINT64_MAX) -> tuple[int, int]:
    numbers = big_integers(values, name)
    if len(numbers) != 2:
        raise InputError(f"{name} must be two integers, not {len(numbers)}")
    return integer(numbers[0], name, least, most), integer(numbers[1], name, least, most)


def modulus(mod: object) -> int:
    """0 stands for none."""
    return 0 if mod is None else integer(mod, "mod", 1, _core.MAX_MODULUS)


def choice(value: object, name: str, choices: Sequence[str]) -> int:
    if not isinstance(value, str) or value not in choices:
        listed = ", ".join(map(repr, choices))
        raise InputError(f"{name} must be one of {listed}, not {shown(value)}")
    return choices.index(value)


def text(value: object, name: str) -> bytes:
    if isinstance(value, bytes | bytearray | memoryview):
        return bytes(value)
    if not isinstance(value, str):
        raise wrong_type(name, "a string", value)
    try:
        return value.encode(errors="surrogateescape")
    except UnicodeEncodeError as error:
        raise InputError(f"{name} has a lone surrogate at {error.start}") from None


def path(value: Path, name: str = "path") -> bytes:
    try:
        encoded = os.fsencode(value)
    except TypeError:
        raise wrong_type(name, "a path", value) from None
    except UnicodeEncodeError as error:
        raise InputError(f"{name} has a lone surrogate at {error.start}") from None
    if not encoded or b"\0" in encoded:
        raise InputError(f"{name} cannot name a file: {shown(value)}")
    # The library would take this name for a standard stream.
    return b"./-" if encoded == b"-" else encoded


def integers(value: ArrayLike, name: str) -> NDArray[Any]:
    cells = numbers(value, name)
    if cells.size == 0:
        return cells.astype(np.int64)
    if cells.dtype.kind not in "iu":
        raise InputTypeError(f"{name} must hold integers, not {cells.dtype}")
    return cells


def require_within(cells: NDArray[Any], name: str, most: int) -> None:
    """Reads the integers only if their type could hold one outside 0 to `most`."""
    if cells.size == 0 or cells.dtype == bool:
        return
    if cells.dtype.kind == "i":
        integer(cells.min(), f"each of {name}", 0, most)
    if np.iinfo(cells.dtype).max > most:
        integer(cells.max(), f"each of {name}", 0, most)


def grid(value: ArrayLike, name: str, most: int) -> NDArray[np.uint8]:
    """Rows of whole numbers from 0 to `most`, as contiguous bytes."""
    cells = numbers(value, name)
    if cells.ndim != 2:
        raise InputError(f"{name} must have 2 dimensions, not {cells.ndim}")
    if cells.dtype.kind != "f":
        require_within(cells, name, most)
    elif not np.all((cells >= 0) & (cells <= most) & (cells == np.floor(cells))):
        raise InputError(f"{name} must hold whole numbers from 0 to {most}")
    return np.ascontiguousarray(cells, np.uint8)


def broadcast(**arrays: NDArray[Any]) -> Sequence[NDArray[Any]]:
    try:
        shape = np.broadcast(*arrays.values()).shape
    except ValueError:
        shapes = " and ".join(f"{name} {cells.shape}" for name, cells in arrays.items())
        raise InputError(f"these shapes do not match: {shapes}") from None
    return [np.broadcast_to(cells, shape) for cells in arrays.values()]
