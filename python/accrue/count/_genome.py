import functools
import types
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, Unpack, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError
from accrue._job import Options, job
from accrue._labels import is_frame
from accrue.count._columns import (
    INTEGERS,
    Numbering,
    as_rows,
    region_rows,
    require_not_negative,
    sequence_finder,
)
from accrue.count._frames import answer_frame
from accrue.count._intervals import (
    Frame,
    Listed,
    Sequences,
    TableOptions,
    as_table,
    column_name,
    names_in,
    take_intervals,
)

_IS_RATIO = _core.COLUMN_IS_RATIO
_COLUMNS = tuple(_IS_RATIO)


class Genome(Sequences):
    """The sequences of a genome, indexed so that any region's composition takes constant time.

    A base takes 5.4 bits. A genome never changes, so threads may share it.

    Parameters
    ----------
    path : path
        FASTA or 2bit, perhaps compressed, or a saved index, which opens at once.
    full_header : bool
        A sequence is named by its whole header, and not by the first word.
    **options
        Those of `accrue.Options`.

    Examples
    --------
    >>> Genome("examples/genome.fa").names
    ['chr1', 'chr2']
    """

    __slots__ = ("_find", "_genome", "_lengths", "_numbers")

    def __init__(
        self, path: check.Path, *, full_header: bool = False, **options: Unpack[Options]
    ) -> None:
        self._adopt(_core.read_genome(check.path(path), True, bool(full_header), job(options)))
        self._note_opening(path, full_header=bool(full_header))

    @staticmethod
    def parse(
        text: str | bytes, *, full_header: bool = False, **options: Unpack[Options]
    ) -> "Genome":
        """Indexes the text of a FASTA file.

        Parameters
        ----------
        text : str or bytes
            The contents of the file.
        full_header : bool
            A sequence is named by its whole header, and not by the first word.
        **options
            Those of `accrue.Options`.

        Returns
        -------
        Genome

        Examples
        --------
        >>> dict(Genome.parse(">a\\nACGT").lengths)
        {'a': 4}
        """
        genome = Genome.__new__(Genome)
        source = check.text(text, "text")
        genome._adopt(_core.read_genome(source, False, bool(full_header), job(options)))
        return genome

    def _adopt(self, compiled: _core.Genome) -> None:
        self._genome = compiled
        first = range(min(compiled.sequence_count(), 13))
        self._find = sequence_finder(compiled, lambda: [compiled.name(at) for at in first])
        self._numbers = Numbering(self._find)
        self._opening = None
        self._lengths: dict[str, int] | None = None

    def _compiled(self) -> _core.Genome:
        return self._genome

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
        >>> Genome.parse(">a\\nACGT").save("a.acx")
        >>> Genome("a.acx").bases("a")
        'ACGT'
        """
        self._genome.save(check.path(path), job(options))

    @property
    def lengths(self) -> Mapping[str, int]:
        """The length of each sequence, by name and in the file's order."""
        if self._lengths is None:
            genome = self._genome
            self._lengths = {genome.name(at): genome.length(at) for at in range(len(self))}
        return types.MappingProxyType(self._lengths)

    @property
    def names(self) -> list[str]:
        """Of the sequences, in the file's order."""
        return list(self.lengths)

    @overload
    def composition(  # type: ignore[overload-overlap]
        self,
        names: str,
        begins: int = 0,
        ends: int | None = None,
        *,
        columns: Iterable[str] | None = None,
        circular: bool = False,
        **options: Unpack[Options],
    ) -> dict[str, int | float]: ...

    @overload
    def composition(
        self,
        names: ArrayLike,
        begins: ArrayLike = 0,
        ends: ArrayLike | None = None,
        *,
        columns: Iterable[str] | None = None,
        circular: bool = False,
        **options: Unpack[Options],
    ) -> dict[str, NDArray[Any]]: ...

    @overload
    def composition(
        self,
        names: Frame,
        *,
        columns: Iterable[str] | None = None,
        circular: bool = False,
        **options: Unpack[TableOptions],
    ) -> Any: ...

    def composition(
        self,
        names: Any,
        begins: Any = 0,
        ends: Any = None,
        *,
        columns: Iterable[str] | None = None,
        circular: bool = False,
        **options: Unpack[TableOptions],
    ) -> Any:
        """Counts the bases of each region, in constant time for each.

        Parameters
        ----------
        names : str, array_like or DataFrame
            The sequence of each region. An integer stands for its digits, as pandas reads "1". Or
            else a pandas or polars frame of regions, with columns such as chrom, start and end.
        begins, ends : int or array_like
            They count from 0, leave out the end, and broadcast with `names`. By default a region is
            its whole sequence.
        columns : list of str, optional
            The columns wanted. By default they are length, A, C, G, T, N, other, gc, gc_skew, cpg,
            cpg_oe and masked.
        circular : bool
            A region may pass the end of its sequence and go on from the start.
        **options
            Those of `accrue.Options` and, for a frame, of `TableOptions`.

        Returns
        -------
        dict or DataFrame
            An array for each column, or a number for a single region. A ratio is NaN where its
            divisor is 0.
            A frame gets a frame, with its index or that of its groups.

        Examples
        --------
        >>> genome = Genome.parse(">a\\nACGTGGCC")
        >>> genome.composition("a", [0, 4], [4, 8], columns=["gc"])
        {'gc': array([0.5, 1. ])}
        """
        is_single = type(names) is str and type(begins) in INTEGERS and type(ends) in INTEGERS
        if is_single and columns is None and not circular and not options:
            try:
                return self._genome.composition(self._numbers[names], begins, ends)
            except TypeError:
                pass  # A negative position, which is named below.
        wanted = _COLUMNS if columns is None else names_in(columns, "columns")
        numbers = [check.choice(name, "each of columns", _COLUMNS) for name in wanted]
        if is_frame(names):

            def of_table() -> dict[str, Any]:
                if circular:
                    raise InputError("circular takes only a plain frame, and no keyword of a table")
                table = self.tabulate_bases(names, **options)
                place = list(table)[: -1 - len(_COLUMNS)]
                return {name: table[name] for name in (*place, *wanted, "valid")}

            of_arrays = functools.partial(
                self.composition, columns=wanted, circular=circular, **options
            )
            return answer_frame(
                names, (begins, ends), options, of_arrays, of_table, self._begins_in
            )
        sequences = self._numbers.of_each(names, "names")
        if ends is None:
            ends = np.fromiter(self.lengths.values(), np.int64)[sequences]
        places = {"begins": check.integers(begins, "begins"), "ends": check.integers(ends, "ends")}
        shape, (sequences, begins, ends) = as_rows(names=sequences, **places)
        running = job(options)
        running.require_memory(8 * len(wanted) * sequences.size, b"this batch")
        # One block, since a larger share of it then lies in huge pages.
        block = np.empty((len(wanted), *shape), np.int64)
        arrays = [
            block[at, ...].view(np.float64 if _IS_RATIO[name] else np.int64)
            for at, name in enumerate(wanted)
        ]
        try:
            self._genome.compose_each(
                sequences, begins, ends, bool(circular), numbers, arrays, running
            )
        except InputError:
            require_not_negative(**places)
            raise
        return dict(zip(wanted, arrays if shape else map(np.ndarray.item, arrays), strict=True))

    def kmers(
        self,
        k: int,
        names: Any,
        begins: ArrayLike = 0,
        ends: ArrayLike | None = None,
        *,
        canonical: bool = False,
        **options: Unpack[TableOptions],
    ) -> Any:
        """Counts the k-mers that lie wholly inside each region, and have no letter but ACGT.

        Parameters
        ----------
        k : int
            The length of a k-mer, from 1 to 8.
        names : str, array_like or DataFrame
            The sequence of each region. An integer stands for its digits, as pandas reads "1". Or
            else a pandas or polars frame of regions, with columns such as chrom, start and end.
        begins, ends : int or array_like
            They count from 0, leave out the end, and broadcast with `names`. By default a region is
            its whole sequence.
        canonical : bool
            A k-mer counts together with its reverse complement.
        **options
            Those of `accrue.Options` and, for a frame, of `TableOptions`.

        Returns
        -------
        dict or DataFrame
            An array for each k-mer, in alphabetical order, or a number for a single region.
            A frame gets a frame, with its index or that of its groups.

        Examples
        --------
        >>> genome = Genome.parse(">a\\nACGTGGCC")
        >>> genome.kmers(1, "a")
        {'A': 1, 'C': 3, 'G': 3, 'T': 1}
        """
        if is_frame(names):
            of_arrays = functools.partial(self.kmers, k, canonical=canonical, **options)
            of_table = functools.partial(
                self.tabulate_kmers, names, k=k, canonical=canonical, **options
            )
            return answer_frame(
                names, (begins, ends), options, of_arrays, of_table, self._begins_in
            )
        kind = check.integer(k, "k", 1, 8), bool(canonical)
        sequences = self._numbers.of_each(names, "names")
        if ends is None:
            ends = np.fromiter(self.lengths.values(), np.int64)[sequences]
        shape, (sequences, begins, ends) = region_rows(sequences, begins, ends)
        words = _core.kmer_words(*kind)
        counts = _core.count_kmers(self._genome, *kind, sequences, begins, ends, job(options))
        columns = np.moveaxis(counts.view(np.int64).reshape(*shape, len(words)), -1, 0)
        return dict(zip(words, columns if shape else columns.tolist(), strict=True))

    def islands(self, **options: Unpack[Options]) -> dict[str, NDArray[Any]]:
        """Finds the CpG islands, as UCSC's track defines them.

        Parameters
        ----------
        **options
            Those of `accrue.Options`.

        Returns
        -------
        dict
            The arrays chrom, start, end, length, cpg, gc and cpg_oe.

        Examples
        --------
        >>> Genome("examples/genome.fa").islands()["start"]
        array([2509, 4113])
        """
        sequences, *rest = _core.find_islands(self._genome, job(options))
        columns = np.array(self.names, object)[sequences], *rest
        names = "chrom", "start", "end", "length", "cpg", "gc", "cpg_oe"
        return dict(zip(names, columns, strict=True))

    def bases(
        self, name: str, begin: int = 0, end: int | None = None, strand: Literal["+", "-"] = "+"
    ) -> str:
        """Spells out a region.

        Parameters
        ----------
        name : str
            The sequence.
        begin, end : int
            They count from 0 and leave out the end. By default they take the whole sequence.
        strand : {"+", "-"}
            On "-", the result is the reverse complement.

        Returns
        -------
        str
            The letters, in the case that the file had them.

        Examples
        --------
        >>> genome = Genome.parse(">a\\nACGTGGCC")
        >>> genome.bases("a", 0, 3, "-")
        'CGT'
        """
        sequence = self._find(name)
        last = self._genome.length(sequence) if end is None else check.integer(end, "end")
        side = check.choice(strand, "strand", ("+", "-"))
        return self._genome.bases(sequence, check.integer(begin, "begin"), last, side, job({}))

    def tabulate_bases(
        self, intervals: Listed | None = None, **options: Unpack[TableOptions]
    ) -> dict[str, NDArray[Any]]:
        """Gives the table of `accrue count bases` as columns.

        Parameters
        ----------
        intervals : path, DataFrame or Regions, optional
            A file or frame of intervals. Each of its records gets a row.
        **options
            Those of `TableOptions` but for `keep`, and of `accrue.Options`.

        Returns
        -------
        dict
            The arrays chrom, start and end, those of `composition`, and valid. That is False where
            `skip_bad` has passed over a record, whose counts are then 0.

        Examples
        --------
        >>> Genome.parse(">a\\nACGTGGCC").tabulate_bases(window=4)["gc"]
        array([0.5, 1. ])
        """
        group_by = options.get("group_by")
        rows, columns = self._genome.tabulate_bases(
            take_intervals(intervals, options), job(options)
        )
        return as_table(rows, group_by, _COLUMNS, columns)

    def tabulate_kmers(
        self,
        intervals: Listed | None = None,
        *,
        k: int,
        canonical: bool = False,
        **options: Unpack[TableOptions],
    ) -> dict[str, NDArray[Any]]:
        """Gives the table of `accrue count kmers` as columns.

        Parameters
        ----------
        intervals : path, DataFrame or Regions, optional
            A file or frame of intervals. Each of its records gets a row.
        k : int
            The length of a k-mer, from 1 to 8.
        canonical : bool
            A k-mer counts together with its reverse complement.
        **options
            Those of `TableOptions` but for `keep`, and of `accrue.Options`.

        Returns
        -------
        dict
            The arrays chrom, start and end, those of `kmers`, and valid. That is False where
            `skip_bad` has passed over a record, whose counts are then 0.

        Examples
        --------
        >>> Genome.parse(">a\\nACGTGGCC").tabulate_kmers(k=2, window=4)["GG"]
        array([0, 1])
        """
        group_by = options.get("group_by")
        chosen = take_intervals(intervals, options)
        kind = check.integer(k, "k", 1, 8), bool(canonical)
        words = _core.kmer_words(*kind)
        rows, counts = self._genome.tabulate_kmers(chosen, *kind, job(options))
        return as_table(rows, group_by, words, counts.view(np.int64).reshape(-1, len(words)).T)

    def write_bases(
        self,
        path: check.Path,
        intervals: Listed | None = None,
        *,
        bedgraph: str | None = None,
        plot: check.Path | None = None,
        plot_column: str | None = None,
        **options: Unpack[TableOptions],
    ) -> None:
        """Writes the table of `accrue count bases`.

        Parameters
        ----------
        path : path
            The file to write. It appears whole or not at all, and may be no input.
        intervals : path, DataFrame or Regions, optional
            A file or frame of intervals. Each of its records gets a row.
        bedgraph : str, optional
            The one column to write, as bedGraph, or as bigWig if `path` ends in .bw.
        plot : path, optional
            An SVG file, for a plot along each sequence.
        plot_column : str, optional
            The column to plot. By default it is `bedgraph`, or else gc.
        **options
            Those of `TableOptions`, which choose the rows, and of `accrue.Options`.

        Examples
        --------
        >>> genome = Genome.parse(">a\\nACGTGGCC")
        >>> genome.write_bases("gc.bg", window=4, bedgraph="gc")
        >>> with open("gc.bg") as file:
        ...     print(file.read())
        a 0 4 0.500000
        a 4 8 1.000000
        """
        self._genome.write_bases(
            check.path(path),
            take_intervals(intervals, options),
            column_name(bedgraph, "bedgraph", _COLUMNS),
            b"" if plot is None else check.path(plot, "plot"),
            column_name(plot_column, "plot_column", _COLUMNS),
            job(options),
        )

    def write_kmers(
        self,
        path: check.Path,
        intervals: Listed | None = None,
        *,
        k: int,
        canonical: bool = False,
        total: bool = False,
        **options: Unpack[TableOptions],
    ) -> None:
        """Writes the table of `accrue count kmers`.

        Parameters
        ----------
        path : path
            The file to write. It appears whole or not at all, and may be no input.
        intervals : path, DataFrame or Regions, optional
            A file or frame of intervals. Each of its records gets a row.
        k : int
            The length of a k-mer, from 1 to 8.
        canonical : bool
            A k-mer counts together with its reverse complement.
        total : bool
            There is one row, with the sum over all the intervals.
        **options
            Those of `TableOptions`, which choose the rows, and of `accrue.Options`.

        Examples
        --------
        >>> genome = Genome.parse(">a\\nACGTGGCC")
        >>> genome.write_kmers("k.tsv", k=1, regions="a:1-5")
        >>> with open("k.tsv") as file:
        ...     print(file.read())
        #chrom start end A C G T
        a 0 5 1 1 2 1
        """
        chosen = take_intervals(intervals, options)
        kind = check.integer(k, "k", 1, 8), bool(canonical)
        self._genome.write_kmers(check.path(path), chosen, *kind, bool(total), job(options))

    def write_islands(self, path: check.Path, **options: Unpack[Options]) -> None:
        """Writes the table of `accrue count islands`.

        Parameters
        ----------
        path : path
            The file to write. It appears whole or not at all, and may be no input.
        **options
            Those of `accrue.Options`.

        Examples
        --------
        >>> Genome("examples/genome.fa").write_islands("cpg.tsv")
        >>> with open("cpg.tsv") as file:
        ...     print(file.read())
        #chrom start end length cpg gc cpg_oe
        chr1 2509 3682 ...
        """
        self._genome.write_islands(check.path(path), job(options))

    def write_gc_counter(self, path: check.Path, window: int, **options: Unpack[Options]) -> None:
        """Writes the GC content of windows as wiggle, as HMMcopy's gcCounter does.

        Parameters
        ----------
        path : path
            The file to write. It appears whole or not at all, and may be no input.
        window : int
            The length of a window. One that has a letter other than ACGT gets -1.
        **options
            Those of `accrue.Options`.

        Examples
        --------
        >>> genome = Genome.parse(">a\\nACGTGGCC")
        >>> genome.write_gc_counter("gc.wig", 4)
        >>> with open("gc.wig") as file:
        ...     print(file.read())
        fixedStep chrom=a start=1 step=4 span=4
        0.5
        1
        """
        size = check.integer(window, "window", 1)
        self._genome.write_gc_counter(check.path(path), size, job(options))

    def write_nuc(
        self,
        path: check.Path,
        intervals: check.Path,
        *,
        stranded: bool = False,
        sequence: bool = False,
        pattern: str = "",
        ignore_case: bool = False,
        **options: Unpack[Options],
    ) -> None:
        """Writes what `bedtools nuc` does.

        Parameters
        ----------
        path : path
            The file to write. It appears whole or not at all, and may be no input.
        intervals : path
            BED, GFF, GTF or VCF.
        stranded, sequence, pattern, ignore_case
            The flags -s, -seq, -pattern and -C of bedtools.
        **options
            Those of `accrue.Options`.

        Examples
        --------
        >>> Genome("examples/genome.fa").write_nuc("nuc.tsv", "examples/peaks.bed")
        >>> with open("nuc.tsv") as file:
        ...     print(file.read())
        #1_usercol ...
        chr1 2500 3700 island 0 + 0.330000 0.670000 ...
        """
        self._genome.write_nuc(
            check.path(path),
            check.path(intervals, "intervals"),
            bool(stranded),
            bool(sequence),
            check.text(pattern, "pattern"),
            bool(ignore_case),
            job(options),
        )

    def __len__(self) -> int:
        """The number of sequences."""
        return self._genome.sequence_count()

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and self._genome.find(check.text(name, "name")) is not None

    def __iter__(self) -> Iterator[str]:
        """The names."""
        return iter(self.lengths)

    def __repr__(self) -> str:
        bases = sum(self.lengths.values())
        return f"<Genome {self._genome.source()!r}, {bases:,} bases in {check.shown(self.names)}>"
