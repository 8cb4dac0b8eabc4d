"""Regions as a frame of pandas or polars, and their results as one."""

import sys
import warnings
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from accrue._errors import InputError, InputTypeError
from accrue._job import Options
from accrue._labels import columns_of, is_a

Columns = dict[str, Any]


def as_contents(frame: Any) -> bytes:
    """The frame as a file, in which the library finds the columns as it does in any table."""
    if is_a(frame, "pandas", "DataFrame"):
        return str(frame.to_csv(sep="\t", index=False)).encode(errors="surrogateescape")
    return str(frame.write_csv(separator="\t")).encode()


def answer_frame(
    frame: Any,
    places: tuple[object, object],
    options: Mapping[str, Any],
    of_arrays: Callable[[Any, Any, Any], Columns],
    of_table: Callable[[], Columns],
    begins_in: Callable[[Any], Any],
) -> Any:
    """A frame of the results, by `of_arrays` if three plain columns say all, or else `of_table`.

    `places` are the arguments `begins` and `ends`, which must not have been given. `begins_in`
    gives the starts that the library reads in a frame.
    """
    if not isinstance(places[0], int) or places[0] != 0 or places[1] is not None:
        raise InputTypeError("a frame has its own starts and ends, so give no begins or ends")
    if options.get("feature") is not None:
        raise InputError("feature would drop rows of the frame; select them from it first")
    plain = _plain_columns(frame) if options.keys() <= Options.__optional_keys__ else None
    if plain is not None and _is_read_as_given(frame, plain[1], begins_in):
        return _like(frame, of_arrays(*plain))
    key, keeps_bad = options.get("group_by"), options.get("skip_bad")
    table = of_table()
    valid = table.pop("valid")
    if keeps_bad:
        table["valid"] = valid
    if key is not None:
        return _like(frame, table, key)
    require_every_row(frame, len(valid))
    return _like(frame, {name: table[name] for name in list(table)[3:]})


def require_every_row(frame: Any, rows: int) -> None:
    if rows != len(frame):
        raise InputError(f"only {rows} of the frame's {len(frame)} rows are regions")


def _plain_columns(frame: Any) -> tuple[Any, Any, Any] | None:
    named = {str(name).lower(): column for name, column in columns_of(frame)}
    if len(named) != frame.shape[1] or _may_have_blocks(named):
        return None
    names = [named[name] for name in ("chrom", "chr", "chromosome") if name in named]
    if len(names) != 1 or not named.keys() >= {"start", "end"}:
        return None
    begins, ends = np.asarray(named["start"]), np.asarray(named["end"])
    return (names[0], begins, ends) if {begins.dtype.kind, ends.dtype.kind} <= {"i", "u"} else None


def _may_have_blocks(named: Columns) -> bool:
    """The library finds blocks by their names, or as a count and two lists in columns 10 to 12."""
    last_of_bed12 = list(named.values())[9:12]
    are_numbers = [np.asarray(column.head(1)).dtype.kind in "iuf" for column in last_of_bed12]
    return are_numbers == [True, False, False] or any("block" in name for name in named)


def _is_read_as_given(frame: Any, begins: Any, begins_in: Callable[[Any], Any]) -> bool:
    """Other columns may show that the frame counts from 1. The library tells by the first row that
    has the number which it wants, so it is shown the first number of each column."""
    if frame.shape[1] == 3 or not len(frame):
        return True
    rows = sorted({0, *(_first_number_in(column) for _, column in columns_of(frame))})
    sample = frame[rows] if is_a(frame, "polars", "DataFrame") else frame.iloc[rows]
    with warnings.catch_warnings(action="ignore"):
        # A row that it leaves out may cross the origin, so `of_arrays` is to judge that.
        return bool(np.isin(begins_in(sample), begins[rows]).all())


def _first_number_in(column: Any) -> int:
    """Its row, or 0 if there is none."""
    first = np.asarray(column.head(1))
    starts_with_gap = first.dtype.kind == "f" and np.isnan(first[0])
    return int(np.isnan(np.asarray(column)).argmin()) if starts_with_gap else 0


def _like(frame: Any, columns: Columns, key: str | None = None) -> Any:
    """With the index of `frame`, or with the column `key` as its index."""
    if is_a(frame, "polars", "DataFrame"):
        plain = {
            name: each.tolist() if each.dtype == object else each for name, each in columns.items()
        }
        return sys.modules["polars"].DataFrame(plain, nan_to_null=True)
    made = sys.modules["pandas"].DataFrame(columns, frame.index if key is None else None)
    return made if key is None else made.set_index(key)
