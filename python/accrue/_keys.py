"""The times and the groups of rolling windows, as the integers that the library takes."""

import datetime
import math
import re
import sys
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from accrue import _arguments as check
from accrue._errors import InputError, InputTypeError
from accrue._labels import is_a

_SECOND = 10**9
# In nanoseconds, by NumPy's names.
_UNITS = {"ns": 1, "us": 10**3, "ms": 10**6, "s": _SECOND, "m": 60 * _SECOND}
_UNITS |= {"h": 3600 * _SECOND, "D": 86400 * _SECOND, "W": 7 * 86400 * _SECOND}
# A word may be in any case, and in the plural. A symbol may not: in pandas, M and MS are months.
_WORDS = {"nanosecond": "ns", "microsecond": "us", "millisecond": "ms", "second": "s", "sec": "s"}
_WORDS |= {"minute": "m", "min": "m", "hour": "h", "hr": "h", "day": "D", "week": "W"}
_SYMBOLS = {"S": "s", "T": "m", "H": "h", "d": "D", "w": "W"}
_PART = r"\s*(\d+\.?\d*|\.\d+)?\s*([A-Za-z]+)\s*"


def nanoseconds(window: Any) -> int | None:
    """The length of a duration, or None for anything else."""
    if is_a(window, "pandas", "Timedelta"):
        window = window.to_timedelta64()
    if isinstance(window, np.timedelta64):
        unit, step = np.datetime_data(window.dtype)
        if unit not in _UNITS or np.isnat(window):
            raise InputError(f"window must be a duration of a fixed length, not {window!r}")
        return int(window.astype(np.int64)) * step * _UNITS[unit]
    if isinstance(window, datetime.timedelta):
        return window // datetime.timedelta(microseconds=1) * 1000
    if is_a(window, "pandas.tseries.offsets", "Tick", "Day"):
        return int(window.nanos)
    if not isinstance(window, str):
        return None
    parts = [(number, _unit_named(name)) for number, name in re.findall(_PART, window)]
    if not parts or re.sub(_PART, "", window) or any(unit not in _UNITS for _, unit in parts):
        raise InputError(
            "window must be a duration in weeks, days, hours, minutes, seconds, ms, us or ns, "
            f"such as '5min' or '1 hour 30 minutes', not {check.shown(window)}"
        )
    total = sum(Fraction(number or 1) * _UNITS[unit] for number, unit in parts)
    if total % 1:
        raise InputError(f"window must be a whole number of nanoseconds, not {window!r}")
    return int(total)


def _unit_named(name: str) -> str:
    return _WORDS.get(name.lower().removesuffix("s"), _SYMBOLS.get(name, name))


def ticks(times: Any, duration: int) -> tuple[NDArray[np.int64], int]:
    """`times`, and a `duration` in nanoseconds, in a unit of which both are whole multiples."""
    if is_a(times, "pandas", "Series", "Index") and getattr(times.dtype, "tz", None):
        times = sys.modules["pandas"].DatetimeIndex(times).tz_convert(None)
    stamps = np.asarray(times)
    if stamps.dtype == object and all(isinstance(one, datetime.date) for one in stamps.flat):
        stamps = np.array([_in_utc(one) for one in stamps.flat], "datetime64[us]")
    if stamps.dtype.kind not in "mM":
        raise InputTypeError(
            f"a window of time needs dates or durations, but the times are {stamps.dtype}; "
            "name their column in `on`, and convert any text with pandas.to_datetime"
        )
    if stamps.ndim != 1:
        raise InputError(f"on must have 1 dimension, not {stamps.ndim}")
    if np.datetime_data(stamps.dtype)[0] not in _UNITS:
        stamps = stamps.astype("M8[D]" if stamps.dtype.str.endswith(("M]", "Y]")) else "M8[ns]")
    unit, step = np.datetime_data(stamps.dtype)
    numbers = np.require(stamps, stamps.dtype.newbyteorder("="), ["C", "A"]).view(np.int64)
    common = math.gcd(step * _UNITS[unit], duration)
    if (scale := step * _UNITS[unit] // common) > 1 and numbers.size:
        is_missing = np.isnat(stamps)
        numbers = np.where(is_missing, 0, numbers)
        if max(int(numbers.max()), -int(numbers.min()), 1) * scale > check.INT64_MAX:
            raise InputError("the window is too fine for times so far from 1970")
        numbers = np.where(is_missing, -(2**63), numbers * scale)
    return numbers, min(duration // common, check.INT64_MAX - 1)


def _in_utc(time: datetime.date) -> datetime.date:
    if isinstance(time, datetime.datetime) and time.tzinfo:
        return time.astimezone(datetime.UTC).replace(tzinfo=None)
    return time


def group_numbers(keys: list[Any]) -> NDArray[np.int64]:
    """A number for each distinct row of the columns `keys`, or -1 where one of them has a gap."""
    numbers = _numbered(keys[0])
    for key in keys[1:]:
        more = _numbered(key)
        if len(more) != len(numbers):
            raise InputError(f"the keys of by have {len(numbers)} and {len(more)} rows")
        has_gap = (numbers < 0) | (more < 0)
        numbers = np.where(has_gap, -1, _numbered(np.where(has_gap, 0, numbers * len(more) + more)))
    return np.require(numbers, np.int64, ["C", "A"])


def _numbered(key: Any) -> NDArray[np.int64]:
    if is_a(key, "polars", "Series"):
        polars = sys.modules["polars"]
        if key.dtype == polars.String:  # Hashing is far quicker than sorting.
            codes = key.cast(polars.Enum(key.drop_nulls().unique())).to_physical()
            return np.asarray(codes.cast(int).fill_null(-1))
        key = key.fill_nan(None) if key.dtype.is_float() else key
        return np.asarray((key.rank("dense").cast(int) - 1).fill_null(-1))
    if is_a(key, "pandas", "Series", "Index", "Categorical") and not (
        isinstance(key.dtype, np.dtype) and key.dtype.kind in "iu"
    ):
        return np.asarray(sys.modules["pandas"].factorize(key)[0], np.int64)
    cells = check.array(key, "by")
    if cells.ndim != 1:
        raise InputError(f"by must have 1 dimension, not {cells.ndim}")
    if cells.dtype.kind in "iu" and cells.size:
        least = cells.min()
        if int(cells.max()) - int(least) < len(cells):
            return cells if least == 0 and cells.dtype == np.int64 else _above(cells, least)
    if "pandas" in sys.modules:  # Its hashing is far quicker than sorting.
        return np.asarray(sys.modules["pandas"].factorize(cells)[0], np.int64)
    if cells.dtype == object:
        seen: dict[object, int] = {}
        found = [
            -1 if one is None or one != one else seen.setdefault(one, len(seen)) for one in cells
        ]
        return np.array(found, np.int64)
    return np.where(cells != cells, -1, np.unique(cells, return_inverse=True)[1])


def _above(cells: NDArray[Any], least: Any) -> NDArray[np.int64]:
    """In 64 bits, where a difference that wraps is still right."""
    return np.asarray(np.subtract(cells, least, dtype=np.int64, casting="unsafe"))
