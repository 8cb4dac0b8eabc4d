"""The intervals on which a genome or a track is asked about."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Unpack

import numpy as np
from numpy.typing import NDArray

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError
from accrue._job import Options, job


class Regions(NamedTuple):
    """Regions as three columns: `genome.composition(*regions)` and `track.signal` take them."""

    names: NDArray[np.object_]
    begins: NDArray[np.int64]
    ends: NDArray[np.int64]


class TableOptions(Options, total=False):
    """The keywords that choose the rows of a table, besides those of `accrue.Options`.

    The rows are those of a file of intervals, of `window` or of `regions`. With none of the three,
    each sequence gets a row.

    Parameters
    ----------
    window, step : int
        Windows of this length begin at every multiple of `step`, which is `window` by default.
    regions : str or list of str
        Regions as a genome browser spells them, such as "chr1:1,001-2,000" or "chr1".
    one_based : bool
        The starts of BED or of a table count from 1.
    skip_bad : bool
        An interval that is not inside a sequence gets a warning and a row of NA, and is no error.
    keep : bool
        The other columns of the file follow the end.
    split : bool
        Only the blocks of a BED12 record count. This is the default; False takes its whole span.
    stranded : bool
        An interval on the minus strand is read as its reverse complement.
    """

    window: int | None
    step: int | None
    regions: str | Iterable[str]
    one_based: bool
    skip_bad: bool
    keep: bool
    split: bool
    stranded: bool


def take_intervals(file: check.Path | None, options: TableOptions) -> _core.Intervals:
    """Takes their keywords out of `options`, and leaves those of the job."""
    path = b"" if file is None else check.path(file, "intervals")
    if file is not None and not path:
        raise InputError("intervals must be the name of a file")
    window, step = options.pop("window", None), options.pop("step", None)
    if window is None and step is not None:
        raise InputError("step needs window")
    return _core.intervals_from(
        path,
        0 if window is None else check.integer(window, "window", 1),
        0 if step is None else check.integer(step, "step", 1),
        _regions(options.pop("regions")) if "regions" in options else [],
        bool(options.pop("one_based", False)),
        bool(options.pop("skip_bad", False)),
        bool(options.pop("keep", False)),
        bool(options.pop("split", True)),
        bool(options.pop("stranded", False)),
    )


def as_table(
    intervals: tuple[Any, ...], names: Iterable[str], columns: Iterable[NDArray[Any]]
) -> dict[str, NDArray[Any]]:
    """The columns of the intervals, then those of their values, and last `valid`."""
    chrom, start, end, valid = intervals
    return {
        "chrom": np.array(chrom, object),
        "start": start,
        "end": end,
        **dict(zip(names, columns, strict=True)),
        "valid": valid.astype(bool),
    }


def _regions(regions: str | Iterable[str]) -> list[bytes]:
    listed = [check.text(region, "a region") for region in names_in(regions, "regions")]
    if not listed:
        raise InputError("regions has no region")
    return listed


def names_in(names: Iterable[str], argument: str) -> tuple[str, ...]:
    """One name, or several."""
    if not isinstance(names, Iterable):
        raise check.wrong_type(argument, "a list of names", names)
    return (names,) if isinstance(names, str) else tuple(names)


def column_name(column: str | None, argument: str, columns: tuple[str, ...]) -> bytes:
    """One of `columns`, or nothing for None."""
    return b"" if column is None else columns[check.choice(column, argument, columns)].encode()


class Sequences:
    """What a Genome and a Track share: named sequences on which intervals lie."""

    __slots__ = ()

    @property
    def names(self) -> list[str]:
        """The names of the sequences, in order."""
        raise NotImplementedError

    def _compiled(self) -> _core.Genome | _core.Track:
        raise NotImplementedError

    def _regions(self, file: check.Path | None, chosen: TableOptions, options: Options) -> Regions:
        rows = self._compiled().regions(take_intervals(file, chosen), job(options))
        return Regions(np.array(self.names, object)[rows[:, 0]], rows[:, 1], rows[:, 2])

    def windows(self, size: int, step: int | None = None, **options: Unpack[Options]) -> Regions:
        """Cuts every sequence into windows. A track must know its lengths for this.

        Parameters
        ----------
        size : int
            The length of a window. Those at the end of a sequence are cut short.
        step : int, optional
            A window begins at every multiple of this, which is `size` by default.

        Returns
        -------
        Regions

        Examples
        --------
        >>> from accrue.count import Genome
        >>> Genome.parse(">a\\nACGTA").windows(2).ends
        array([2, 4, 5])
        """
        window = check.integer(size, "size", 1)
        return self._regions(None, {"window": window, "step": step}, options)

    def read_regions(
        self,
        path: check.Path,
        *,
        one_based: bool = False,
        skip_bad: bool = False,
        split: bool = True,
        **options: Unpack[Options],
    ) -> Regions:
        """Reads a file of intervals.

        Parameters
        ----------
        path : path
            BED, GFF, GTF, VCF, an interval_list, or a table with named columns.
        one_based : bool
            The starts of BED or of a table count from 1.
        skip_bad : bool
            An interval that is not inside a sequence gets a warning and is left out. Otherwise it
            is an error.
        split : bool
            A BED12 record gives a region for each of its blocks. With False it gives its span.

        Returns
        -------
        Regions
            They count from 0 and leave out their ends, whatever the format of the file.

        Examples
        --------
        >>> from accrue.count import Genome
        >>> Genome("examples/genome.fa").read_regions("examples/peaks.bed").begins
        array([2500, 5500, 7000])
        """
        check.path(path)
        return self._regions(
            path, {"one_based": one_based, "skip_bad": skip_bad, "split": split}, options
        )
