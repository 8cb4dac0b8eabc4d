import types
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError
from accrue._job import Options, job
from accrue.count._columns import Numbering, region_rows, sequence_number
from accrue.count._intervals import Sequences, TableOptions, column_name, take_intervals

Sizes: TypeAlias = Mapping[str, int] | check.Path
_COLUMNS = ("length", "covered", "sum", "mean0", "mean")


class Track(Sequences):
    """A value for some of the bases of some sequences, such as coverage or conservation.

    `path` is bigWig or a saved index, which open at once, or bedGraph or wiggle. Those two give no
    lengths but `sizes`: a mapping such as `Genome.lengths`, or the path of chrom.sizes or a .fai.
    They also add the sequences that have no values. Without lengths, a region may end anywhere.
    `value_column` counts from 1, and picks another column of bedGraph than the fourth.
    A track never changes, so threads may share it. `options` are those of `accrue.Options`.
    """

    __slots__ = ("_numbers", "_track")

    def __init__(
        self,
        path: check.Path,
        sizes: Sizes | None = None,
        *,
        value_column: int | None = None,
        **options: Unpack[Options],
    ) -> None:
        reading = track_reading(sizes, value_column)
        self._adopt(_core.read_track(check.path(path), True, *reading, job(options)))

    @staticmethod
    def parse(
        text: str | bytes,
        sizes: Sizes | None = None,
        *,
        value_column: int | None = None,
        **options: Unpack[Options],
    ) -> "Track":
        """Reads the contents of such a file."""
        reading = track_reading(sizes, value_column)
        compiled = _core.read_track(check.text(text, "text"), False, *reading, job(options))
        return Track.__new__(Track)._adopt(compiled)

    @staticmethod
    def from_arrays(
        sizes: Sizes,
        names: ArrayLike,
        begins: ArrayLike,
        ends: ArrayLike,
        values: ArrayLike,
        **options: Unpack[Options],
    ) -> "Track":
        """From the four columns of bedGraph, which broadcast. The rows may be in any order."""
        known = _sizes(sizes)
        numbers = {check.text(name, "a name"): at for at, (name, _) in enumerate(known.pairs())}
        sequences = Numbering(
            lambda name: sequence_number(
                name, numbers.get, lambda: list(map(bytes.decode, numbers))
            )
        ).of_each(names, "names")
        _, (sequences, begins, ends, values) = region_rows(
            sequences, begins, ends, values=check.numbers(values, "values")
        )
        floats = _as_doubles(values)
        compiled = _core.track_from_arrays(known, sequences, begins, ends, floats, job(options))
        return Track.__new__(Track)._adopt(compiled)

    def _adopt(self, compiled: _core.Track) -> "Track":
        self._track = compiled
        self._numbers = Numbering(
            lambda name: sequence_number(name, compiled.find, lambda: list(dict(compiled.sizes())))
        )
        return self

    def _compiled(self) -> _core.Track:
        return self._track

    @property
    def names(self) -> list[str]:
        """Of the sequences."""
        return [name for name, _ in self._track.sizes()]

    @property
    def lengths(self) -> Mapping[str, int] | None:
        """The length of each sequence, by name; or None if the track does not know them."""
        if not self._track.has_lengths():
            return None
        return types.MappingProxyType(dict(self._track.sizes()))

    @property
    def nbytes(self) -> int:
        """The memory of its names, and of its rows or, if they are in a file, their blocks."""
        return self._track.memory_size()

    def signal(
        self,
        names: ArrayLike,
        begins: ArrayLike = 0,
        ends: ArrayLike | None = None,
        **options: Unpack[Options],
    ) -> dict[str, Any]:
        """What each region holds, as a dict of columns; of numbers, for a single region.

        The columns are length, covered (the bases that have a value), sum (exact, and rounded
        once), mean0 (sum / length) and mean (sum / covered). A mean of nothing is NaN. The
        arguments broadcast as in `Genome.composition`. A batch reads each block of a bigWig once.
        Without `ends`, a track that does not know its lengths has NaN for length and mean0.
        """
        sequences = self._numbers.of_each(names, "names")
        is_open = ends is None and not self._track.has_lengths()
        if is_open:
            ends = check.INT64_MAX
        elif ends is None:
            ends = np.array([length for _, length in self._track.sizes()], np.int64)[sequences]
        shape, (sequences, begins, ends) = region_rows(sequences, begins, ends)
        found = self._track.signal_of_each(sequences, begins, ends, job(options))
        columns = [
            np.full(column.shape, np.nan) if is_open and name in {"length", "mean0"} else column
            for name, column in zip(_COLUMNS, found, strict=True)
        ]
        shaped = [column.reshape(shape) if shape else column.item() for column in columns]
        return dict(zip(_COLUMNS, shaped, strict=True))

    def write_signal(
        self,
        path: check.Path,
        intervals: check.Path | None = None,
        *,
        beside: Iterable["Track"] = (),
        bedgraph: str | None = None,
        ucsc: bool = False,
        **options: Unpack[TableOptions],
    ) -> None:
        """Writes the table of `accrue count signal`."""
        others = list(beside) if isinstance(beside, Iterable) else [beside]
        if not all(isinstance(other, Track) for other in others):
            raise check.wrong_type("beside", "a list of tracks", beside)
        self._track.write_signal(
            [other._track for other in others],
            check.path(path),
            take_intervals(intervals, options),
            column_name(bedgraph, "bedgraph", _COLUMNS),
            bool(ucsc),
            job(options),
        )

    def save(self, path: check.Path, **options: Unpack[Options]) -> None:
        """Writes an index that appears whole or not at all, and that every later release opens."""
        self._track.save(check.path(path), job(options))

    def write_bigwig(self, path: check.Path, **options: Unpack[Options]) -> None:
        """Writes bigWig, in which each value is rounded to a float32. It needs the lengths."""
        self._track.write_bigwig(check.path(path), job(options))

    def __repr__(self) -> str:
        return f"<Track {self._track.source()!r} on {check.shown(self.names)}>"


def track_reading(sizes: Sizes | None, value_column: int | None) -> tuple[_core.Sizes, int]:
    """Those two arguments, as `_core` takes them."""
    column = 0 if value_column is None else check.integer(value_column, "value_column", 1)
    return _sizes(sizes), column


def _as_doubles(values: NDArray[Any]) -> NDArray[np.float64]:
    floats = np.ascontiguousarray(values, np.float64)
    if values.dtype.kind in "iu":
        large = values[np.abs(floats) >= 2.0**53].tolist()
        if any(float(value) != value for value in large):
            raise InputError("values has an integer that a float64 cannot hold exactly")
    return floats


def _sizes(sizes: Sizes | None) -> _core.Sizes:
    if sizes is None:
        return _core.sizes_from([])
    if not isinstance(sizes, Mapping):
        return _core.read_sizes(check.path(sizes, "sizes"), job({}))
    if not sizes:
        raise InputError("sizes has no sequence")
    return _core.sizes_from(
        [(check.text(name, "a name"), check.integer(n, "a size")) for name, n in sizes.items()]
    )
