import functools
import types
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError
from accrue._job import Options, job
from accrue._labels import is_frame
from accrue.count._bins import MatrixOptions, take_bins
from accrue.count._columns import Numbering, region_rows, sequence_finder, sequence_number
from accrue.count._frames import answer_frame, require_every_row
from accrue.count._intervals import (
    Listed,
    Sequences,
    TableOptions,
    as_table,
    column_name,
    names_in,
    take_intervals,
)
from accrue.count._reads import CoverageOptions, take_reads

Sizes: TypeAlias = Mapping[str, int] | check.Path
_STATISTICS = ("length", "covered", "sum", "mean0", "mean", "min", "max", "std")
_USUAL_STATISTICS = _STATISTICS[:5]


class Track(Sequences):
    """A value for some of the bases of some sequences, such as coverage or conservation.

    A track never changes, so threads may share it.

    Parameters
    ----------
    path : path
        bigWig or a saved index, which open at once, or bedGraph or wiggle.
    sizes : mapping or path, optional
        The lengths that bedGraph and wiggle lack: a mapping such as `Genome.lengths`, or a
        chrom.sizes or .fai file. They also add the sequences that have no values. Without lengths,
        a region may end anywhere.
    value_column : int, optional
        The column of bedGraph that holds the values, counted from 1.
    **options
        Those of `accrue.Options`.

    Examples
    --------
    >>> Track("examples/coverage.bedGraph").signal("chr1", 2500, 3700)["sum"]
    27650.0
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
        Track._open([self], [path], sizes, value_column, options)

    @staticmethod
    def read_all(
        paths: Iterable[check.Path],
        sizes: Sizes | None = None,
        *,
        value_column: int | None = None,
        **options: Unpack[Options],
    ) -> list["Track"]:
        """Opens several tracks. Those with the same sequences as the first share its list of
        them, which saves memory and time if there are very many.

        Parameters
        ----------
        paths : list of path
            The files, as for `Track`.
        sizes, value_column, **options
            As for `Track`. They apply to every file.

        Returns
        -------
        list of Track

        Examples
        --------
        >>> first, *others = Track.read_all(["examples/coverage.bedGraph"] * 2)
        >>> first.tabulate_signal("examples/peaks.bed", beside=others, labels=["a", "b"])["b"][1:]
        array([2.25,  nan])
        """
        if isinstance(paths, str | bytes) or check.is_scalar(paths):
            raise check.wrong_type("paths", "a list of paths", paths)
        listed = list(paths)
        tracks = [Track.__new__(Track) for _ in listed]
        Track._open(tracks, listed, sizes, value_column, options)
        return tracks

    @staticmethod
    def _open(
        tracks: list["Track"],
        paths: list[check.Path],
        sizes: Sizes | None,
        value_column: int | None,
        options: Options,
    ) -> None:
        reading = track_reading(sizes, value_column)
        opened = _core.read_tracks([check.path(path) for path in paths], *reading, job(options))
        kept = None if sizes is None else dict(reading[0].pairs())
        for track, path, compiled in zip(tracks, paths, opened, strict=True):
            track._adopt(compiled)._note_opening(path, sizes=kept, value_column=value_column)

    @staticmethod
    def parse(
        text: str | bytes,
        sizes: Sizes | None = None,
        *,
        value_column: int | None = None,
        **options: Unpack[Options],
    ) -> "Track":
        """Reads a track from the contents of a file.

        Parameters
        ----------
        text : str or bytes
            The contents.
        sizes, value_column, **options
            As for `Track`.

        Returns
        -------
        Track

        Examples
        --------
        >>> Track.parse("a 0 2 1.5").names
        ['a']
        """
        reading = track_reading(sizes, value_column)
        compiled = _core.parse_track(check.text(text, "text"), *reading, job(options))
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
        """Makes a track from the four columns of bedGraph.

        Parameters
        ----------
        sizes : mapping or path
            The sequences and their lengths, as for `Track`.
        names, begins, ends, values : array_like
            They broadcast. The rows may be in any order, but must not overlap.
        **options
            Those of `accrue.Options`.

        Returns
        -------
        Track

        Examples
        --------
        >>> Track.from_arrays({"a": 9}, "a", [0, 2], [2, 3], [1, 5]).signal("a")["sum"]
        7.0
        """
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

    @staticmethod
    def coverage(reads: Listed, sizes: Sizes, **options: Unpack[CoverageOptions]) -> "Track":
        """Makes the track of how many reads cover each base, as `accrue count coverage` does.

        Parameters
        ----------
        reads : path, DataFrame or Regions
            A file or frame of intervals, in any order.
        sizes : mapping or path
            The sequences and their lengths, as for `Track`.
        **options
            Those of `CoverageOptions`, which include those of `accrue.Options`.

        Returns
        -------
        Track

        Examples
        --------
        >>> Track.coverage("examples/reads.bed", "examples/genome.sizes").signal("chr1")["sum"]
        250.0
        """
        compiled = _core.coverage(*take_reads(reads, options), _sizes(sizes), job(options))
        return Track.__new__(Track)._adopt(compiled)

    @staticmethod
    def write_coverage(
        path: check.Path, reads: Listed, sizes: Sizes, **options: Unpack[CoverageOptions]
    ) -> None:
        """Writes the bedGraph of `accrue count coverage`, or bigWig if `path` ends in .bw.

        Parameters
        ----------
        path : path
            The file to write. It appears whole or not at all, and may be no input.
        reads, sizes, **options
            As for `coverage`.

        Examples
        --------
        >>> Track.write_coverage("reads.bg", "examples/reads.bed", "examples/genome.sizes")
        >>> Track("reads.bg").signal("chr1")["sum"]
        250.0
        """
        chosen = take_reads(reads, options)
        _core.write_coverage(check.path(path), *chosen, _sizes(sizes), job(options))

    def _adopt(self, compiled: _core.Track) -> "Track":
        self._track = compiled
        self._numbers = Numbering(sequence_finder(compiled, lambda: list(dict(compiled.sizes()))))
        self._opening = None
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
        names: Any,
        begins: ArrayLike = 0,
        ends: ArrayLike | None = None,
        *,
        columns: Iterable[str] | None = None,
        **options: Unpack[TableOptions],
    ) -> Any:
        """Sums the track over each region.

        A batch reads each block of a bigWig once, so ask for many regions in one call.

        Parameters
        ----------
        names : str, array_like or DataFrame
            The sequence of each region. An integer stands for its digits, as pandas reads "1". Or
            else a pandas or polars frame of regions, with columns such as chrom, start and end.
        begins, ends : int or array_like
            They count from 0, leave out the end, and broadcast with `names`. By default a region is
            its whole sequence.
        columns : list of str, optional
            The columns wanted: any of the five below, and min, max and std. Those three are of the
            covered bases, and std divides by n - 1.
        **options
            Those of `accrue.Options` and, for a frame, of `TableOptions`.

        Returns
        -------
        dict or DataFrame
            The arrays length, covered (the bases that have a value), sum (exact, and rounded once),
            mean0 (sum / length) and mean (sum / covered), or numbers for a single region. A mean of
            nothing is NaN. So are length and mean0 if there are no `ends` and the track does not
            know its lengths.
            A frame gets a frame, with its index or that of its groups.

        Examples
        --------
        >>> track = Track.parse("a 0 2 1.5", {"a": 4})
        >>> track.signal("a")
        {'length': 4, 'covered': 2, 'sum': 3.0, 'mean0': 0.75, 'mean': 1.5}
        """
        wanted, numbers = _statistics(columns, _USUAL_STATISTICS)
        if is_frame(names):
            of_arrays = functools.partial(self.signal, columns=wanted, **options)
            of_table = functools.partial(self.tabulate_signal, names, columns=wanted, **options)
            return answer_frame(
                names, (begins, ends), options, of_arrays, of_table, self._begins_in
            )
        sequences = self._numbers.of_each(names, "names")
        is_open = ends is None and not self._track.has_lengths()
        if is_open:
            ends = check.INT64_MAX
        elif ends is None:
            ends = np.array([length for _, length in self._track.sizes()], np.int64)[sequences]
        shape, (sequences, begins, ends) = region_rows(sequences, begins, ends)
        found = self._track.signal_of_each(sequences, begins, ends, numbers, job(options))
        known = [
            np.full(column.shape, np.nan) if is_open and name in {"length", "mean0"} else column
            for name, column in zip(wanted, found, strict=True)
        ]
        shaped = [column.reshape(shape) if shape else column.item() for column in known]
        return dict(zip(wanted, shaped, strict=True))

    def tabulate_signal(
        self,
        intervals: Listed | None = None,
        *,
        beside: Iterable["Track"] = (),
        columns: Iterable[str] | None = None,
        labels: Iterable[str] | None = None,
        **options: Unpack[TableOptions],
    ) -> dict[str, NDArray[Any]]:
        """Gives the table of `accrue count signal` as columns.

        Parameters
        ----------
        intervals : path, DataFrame or Regions, optional
            A file or frame of intervals. Each of its records gets a row.
        beside : list of Track
            More tracks. By default each track then gets one column, with its mean.
        columns : list of str, optional
            The statistics of each track, as for `signal`.
        labels : list of str, optional
            What to call the tracks, in place of their files. With labels or several tracks, each
            of `columns` is named "LABEL_STATISTIC".
        **options
            Those of `TableOptions` but for `keep`, and of `accrue.Options`.

        Returns
        -------
        dict
            The arrays chrom, start and end, those of `signal`, and valid. That is False where
            `skip_bad` has passed over a record, whose counts are then 0.

        Examples
        --------
        >>> Track("examples/coverage.bedGraph").tabulate_signal("examples/peaks.bed")["covered"]
        array([1200,  500,    0])
        """
        tracks, group_by = self._with(beside), options.get("group_by")
        wanted, numbers = _statistics(columns, _USUAL_STATISTICS if len(tracks) == 1 else ("mean",))
        names = wanted
        if labels is not None or len(tracks) > 1:
            called = (
                [each.source() for each in tracks] if labels is None else names_in(labels, "labels")
            )
            if len(set(called)) != len(tracks) or len(called) != len(tracks):
                raise InputError("labels must give each track a name of its own")
            is_bare = columns is None and len(tracks) > 1
            names = tuple(
                label if is_bare else f"{label}_{name}" for label in called for name in wanted
            )
        chosen = take_intervals(intervals, options)
        rows, found = _core.tabulate_signal(tracks, chosen, numbers, job(options))
        apart = [column[at :: len(tracks)] for at in range(len(tracks)) for column in found]
        return as_table(rows, group_by, names, apart)

    def write_signal(
        self,
        path: check.Path,
        intervals: Listed | None = None,
        *,
        beside: Iterable["Track"] = (),
        columns: Iterable[str] | None = None,
        labels: Iterable[str] | None = None,
        bedgraph: str | None = None,
        ucsc: bool = False,
        **options: Unpack[TableOptions],
    ) -> None:
        """Writes the table of `accrue count signal`.

        Parameters
        ----------
        path : path
            The file to write. It appears whole or not at all, and may be no input.
        intervals : path, DataFrame or Regions, optional
            A file or frame of intervals. Each of its records gets a row.
        beside : list of Track
            More tracks. By default each track then gets one column, with its mean.
        columns : list of str, optional
            The statistics of each track, as for `signal`.
        labels : list of str, optional
            What to call the tracks, in place of their files. With labels or several tracks, each
            of `columns` is named "LABEL_STATISTIC".
        bedgraph : str, optional
            The one column to write, as bedGraph, or as bigWig if `path` ends in .bw.
        ucsc : bool
            The table is that of bigWigAverageOverBed.
        **options
            Those of `TableOptions`, which choose the rows, and of `accrue.Options`.

        Examples
        --------
        >>> track = Track.parse("a 0 2 1.5", {"a": 4})
        >>> track.write_signal("a.bg", window=4, bedgraph="mean0")
        >>> with open("a.bg") as file:
        ...     print(file.read())
        a 0 4 0.75
        """
        _core.write_signal(
            self._with(beside),
            check.path(path),
            take_intervals(intervals, options),
            column_name(bedgraph, "bedgraph", _STATISTICS),
            bool(ucsc),
            _statistics(columns, ())[1],
            _labels(labels),
            job(options),
        )

    def _with(self, beside: Iterable["Track"]) -> list[_core.Track]:
        others = list(beside) if isinstance(beside, Iterable) else [beside]
        for other in others:
            if not isinstance(other, Track):
                raise check.wrong_type("each of beside", "a Track", other)
        return [track._track for track in (self, *others)]

    def matrix(
        self, intervals: Listed | None = None, **options: Unpack[MatrixOptions]
    ) -> NDArray[np.float64]:
        """Gives the signal in bins along each region, as `accrue count matrix` does.

        Parameters
        ----------
        intervals : path, DataFrame or Regions, optional
            A file or frame of regions. Of GTF, only the transcripts count, unless `feature` says
            otherwise.
        **options
            Those of `MatrixOptions`, which include those of `TableOptions` and `accrue.Options`.

        Returns
        -------
        ndarray
            A row for each region, which runs along its strand, and a column for each bin. A bin
            with no value is NaN, and so is a row that `skip_bad` has passed over.

        Examples
        --------
        >>> track = Track("examples/coverage.bedGraph")
        >>> track.matrix("examples/peaks.bed", before=100, after=200, bin_size=100).shape
        (3, 3)
        """
        keeps_rows = options.get("feature") is None and options.get("group_by") is None
        bins = take_bins(options)
        found = self._track.matrix(take_intervals(intervals, options), bins, job(options))
        if keeps_rows and is_frame(intervals):
            require_every_row(intervals, len(found))
        return found

    def write_matrix(
        self,
        path: check.Path,
        intervals: Listed | list[Listed],
        *,
        beside: Iterable["Track"] = (),
        labels: Iterable[str] | None = None,
        skip_zeros: bool = False,
        table: check.Path | None = None,
        plot: check.Path | None = None,
        **options: Unpack[MatrixOptions],
    ) -> None:
        """Writes the file of `accrue count matrix`, which deepTools' plotHeatmap reads.

        Parameters
        ----------
        path : path
            The file to write, as gzip. It appears whole or not at all, and may be no input.
        intervals : path, DataFrame or Regions, or a list of them
            The regions, as for `matrix`. Each of a list is a group of rows.
        beside : list of Track
            More tracks, whose bins follow in each row.
        labels : list of str, optional
            What to call the tracks, in place of their files.
        skip_zeros : bool
            A row that has nothing but 0 and NaN is left out.
        table : path, optional
            A file for the numbers alone.
        plot : path, optional
            An SVG file, for the mean profile and the heat map of each track.
        **options
            Those of `MatrixOptions`, which include those of `TableOptions` and `accrue.Options`.

        Examples
        --------
        >>> track = Track("examples/coverage.bedGraph")
        >>> track.write_matrix("peaks.mat.gz", "examples/peaks.bed", body=500, plot="peaks.svg")
        """
        bins = take_bins(options)
        listed = intervals if isinstance(intervals, list) else [intervals]
        if not listed:
            raise InputError("intervals has no file or frame")
        groups = [take_intervals(each, options.copy()) for each in listed[:-1]]
        groups.append(take_intervals(listed[-1], options))
        _core.write_matrix(
            self._with(beside),
            check.path(path),
            groups,
            bins,
            bool(skip_zeros),
            _labels(labels),
            b"" if table is None else check.path(table, "table"),
            b"" if plot is None else check.path(plot, "plot"),
            job(options),
        )

    def save(self, path: check.Path, **options: Unpack[Options]) -> None:
        """Saves an index, which opens in constant time in this and every later release.

        Parameters
        ----------
        path : path
            The file to write. It appears whole or not at all, and may be no input.
        **options
            Those of `accrue.Options`.

        Examples
        --------
        >>> track = Track.parse("a 0 2 1.5", {"a": 4})
        >>> track.save("a.acx")
        >>> dict(Track("a.acx").lengths)
        {'a': 4}
        """
        self._track.save(check.path(path), job(options))

    def write_bigwig(self, path: check.Path, **options: Unpack[Options]) -> None:
        """Writes bigWig, with each value rounded to a float32. The track must know its lengths.

        Parameters
        ----------
        path : path
            The file to write. It appears whole or not at all, and may be no input.
        **options
            Those of `accrue.Options`.

        Examples
        --------
        >>> track = Track.parse("a 0 2 1.5", {"a": 4})
        >>> track.write_bigwig("a.bw")
        >>> Track("a.bw").signal("a")["sum"]
        3.0
        """
        self._track.write_bigwig(check.path(path), job(options))

    def __repr__(self) -> str:
        return f"<Track {self._track.source()!r} on {check.shown(self.names)}>"


def track_reading(sizes: Sizes | None, value_column: int | None) -> tuple[_core.Sizes, int]:
    """Those two arguments, as `_core` takes them."""
    column = 0 if value_column is None else check.integer(value_column, "value_column", 1)
    return _sizes(sizes), column


def _statistics(
    columns: Iterable[str] | None, default: tuple[str, ...]
) -> tuple[tuple[str, ...], list[int]]:
    """Their names, and their numbers."""
    wanted = default if columns is None else names_in(columns, "columns")
    return wanted, [check.choice(name, "each of columns", _STATISTICS) for name in wanted]


def _labels(labels: Iterable[str] | None) -> list[bytes]:
    listed = () if labels is None else names_in(labels, "labels")
    return [check.text(label, "a label") for label in listed]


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
