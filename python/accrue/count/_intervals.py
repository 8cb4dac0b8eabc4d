"""The intervals on which a genome or a track is asked about."""

import functools
import os
from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol, Self, TypeAlias, Unpack, cast

import numpy as np
from numpy.typing import NDArray

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError, InputTypeError
from accrue._job import Options, job
from accrue._labels import is_frame
from accrue.count._frames import as_contents


class _Places(NamedTuple):
    names: NDArray[np.object_]
    begins: NDArray[np.int64]
    ends: NDArray[np.int64]


class Regions(_Places):
    """Regions as three columns: `genome.composition(*regions)` and `track.signal` take them.

    Attributes
    ----------
    names, begins, ends : ndarray
        The sequence of each region, and its place there.
    labels, strands : ndarray or None
        What a file calls each region, or "", and its strand: "+", "-" or ".". They are None unless
        the regions were read from a file.
    """

    labels: NDArray[np.object_] | None = None
    strands: NDArray[np.object_] | None = None

    def columns(self) -> dict[str, NDArray[Any]]:
        """Gives them as the columns of a frame.

        Returns
        -------
        dict
            The arrays chrom, start and end, and name and strand if they were read from a file.

        Examples
        --------
        >>> from accrue.count import Genome
        >>> Genome("examples/genome.fa").read_regions("examples/peaks.bed").columns()["name"]
        array(['island', 'repeat', 'gap'], dtype=object)
        """
        names = "chrom", "start", "end", "name", "strand"
        columns = zip(names, (*self, self.labels, self.strands), strict=True)
        return {name: column for name, column in columns if column is not None}


class Frame(Protocol):
    """A DataFrame of pandas or polars."""

    @property
    def columns(self) -> Any:
        """Their names."""


Listed: TypeAlias = check.Path | Regions | Frame


class TableOptions(Options, total=False):
    """The keywords that choose the rows of a table, besides those of `accrue.Options`.

    The rows are those of a file or frame of intervals, of `window` or of `regions`. With none of
    the three, each sequence gets a row.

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
    feature : str
        Only the records of GTF or GFF that have this type count, such as "exon".
    group_by : str
        An attribute or a column, such as "gene_id". The records that agree in it make one row, of
        the union of their bases.
    """

    window: int | None
    step: int | None
    regions: str | Iterable[str]
    one_based: bool
    skip_bad: bool
    keep: bool
    split: bool
    stranded: bool
    feature: str | None
    group_by: str | None


def take_intervals(listed: Listed | None, options: TableOptions) -> _core.Intervals:
    """Takes their keywords out of `options`, and leaves those of the job."""
    path, contents = b"", b""
    if isinstance(listed, Regions):
        contents = _as_table(listed)
    elif is_frame(listed):
        contents = as_contents(listed)
    elif listed is not None and not (path := check.path(cast(check.Path, listed), "intervals")):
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
        _key(options.pop("feature", None), "feature"),
        _key(options.pop("group_by", None), "group_by"),
        contents,
    )


def _key(name: str | None, argument: str) -> bytes:
    if name == "":
        raise InputError(f"{argument} is empty")
    return b"" if name is None else check.text(name, argument)


def _as_table(regions: Regions) -> bytes:
    columns = regions.columns()
    rows = zip(*(np.asarray(column).tolist() for column in columns.values()), strict=True)
    lines = ("\t".join(map(str, row)) + "\n" for row in (columns, *rows))
    return check.text("".join(lines), "regions")


def as_table(
    intervals: tuple[Any, ...],
    group_by: str | None,
    names: Iterable[str],
    columns: Iterable[NDArray[Any]],
) -> dict[str, NDArray[Any]]:
    """The columns of the intervals, then those of their values, and last `valid`."""
    chrom, start, end, group, valid = intervals
    return {
        "chrom": np.array(chrom, object),
        "start": start,
        "end": end,
        **({} if group_by is None else {group_by: np.array(group, object)}),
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

    __slots__ = ("_opening",)

    # The absolute path of its file and the keywords that open that again, if it has one.
    _opening: tuple[bytes, dict[str, Any]] | None

    def _note_opening(self, path: check.Path, **keywords: Any) -> None:
        name = check.path(path)
        is_file = name != b"-" and os.path.isfile(name)
        self._opening = (os.path.realpath(name), keywords) if is_file else None

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle holds only the path, so loading it opens the file again."""
        if self._opening is None:
            kind = type(self).__name__
            raise InputTypeError(f"only a {kind} from a file can be pickled; save it first")
        return functools.partial(type(self), **self._opening[1]), (self._opening[0],)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @property
    def names(self) -> list[str]:
        """The names of the sequences, in order."""
        raise NotImplementedError

    def _compiled(self) -> _core.Genome | _core.Track:
        raise NotImplementedError

    def _begins_in(self, frame: Any) -> NDArray[np.int64]:
        """Of those rows that are regions."""
        return self._compiled().regions(take_intervals(frame, {"skip_bad": True}), job({}))[:, 1]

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
        chosen = take_intervals(None, {"window": window, "step": step})
        rows = self._compiled().regions(chosen, job(options))
        return Regions(np.array(self.names, object)[rows[:, 0]], rows[:, 1], rows[:, 2])

    def read_regions(
        self,
        path: check.Path,
        *,
        one_based: bool = False,
        skip_bad: bool = False,
        split: bool = True,
        feature: str | None = None,
        group_by: str | None = None,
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
        feature, group_by : str, optional
            As in `TableOptions`. A group gives a region for each piece of its union, labelled with
            the group's name.

        Returns
        -------
        Regions
            They count from 0 and leave out their ends, whatever the format of the file. They have
            `labels` and `strands`.

        Examples
        --------
        >>> from accrue.count import Genome
        >>> Genome("examples/genome.fa").read_regions("examples/peaks.bed").begins
        array([2500, 5500, 7000])
        """
        check.path(path)
        chosen = take_intervals(
            path,
            {
                "one_based": one_based,
                "skip_bad": skip_bad,
                "split": split,
                "feature": feature,
                "group_by": group_by,
            },
        )
        sequences, begins, ends, labels, strands = self._compiled().named_regions(
            chosen, job(options)
        )
        regions = Regions(np.array(self.names, object)[sequences], begins, ends)
        regions.labels = np.array(labels, object)
        regions.strands = np.array(["+", "-", "."], object)[strands]
        return regions
