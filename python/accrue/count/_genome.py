import types
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, Unpack, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError
from accrue._job import Options, job
from accrue.count._columns import (
    INTEGERS,
    Numbering,
    as_rows,
    region_rows,
    require_not_negative,
    sequence_number,
)
from accrue.count._intervals import Sequences, TableOptions, column_name, names_in, take_intervals

_IS_RATIO = _core.COLUMN_IS_RATIO
_COLUMNS = tuple(_IS_RATIO)


class Genome(Sequences):
    """The sequences of a FASTA file, indexed so that any region's composition takes constant time.

    `path` is FASTA or 2bit, perhaps compressed, or a saved index, which opens at once. A sequence
    is named by the first word of its header, or by all of it if `full_header`.

    A base takes 5.4 bits. A genome never changes, so threads may share it. `options` are those of
    `accrue.Options`.
    """

    __slots__ = ("_genome", "_lengths", "_numbers")

    def __init__(
        self, path: check.Path, *, full_header: bool = False, **options: Unpack[Options]
    ) -> None:
        self._adopt(_core.read_genome(check.path(path), True, bool(full_header), job(options)))

    @staticmethod
    def parse(
        text: str | bytes, *, full_header: bool = False, **options: Unpack[Options]
    ) -> "Genome":
        """Indexes the text of a FASTA file."""
        genome = Genome.__new__(Genome)
        source = check.text(text, "text")
        genome._adopt(_core.read_genome(source, False, bool(full_header), job(options)))
        return genome

    def _adopt(self, compiled: _core.Genome) -> None:
        self._genome = compiled
        self._numbers = Numbering(lambda name: _find(compiled, name))
        self._lengths: dict[str, int] | None = None

    def _compiled(self) -> _core.Genome:
        return self._genome

    def save(self, path: check.Path, **options: Unpack[Options]) -> None:
        """Writes a file that appears whole or not at all, and that every later release opens."""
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

    def composition(
        self,
        names: Any,
        begins: Any = 0,
        ends: Any = None,
        *,
        columns: Iterable[str] | None = None,
        circular: bool = False,
        **options: Unpack[Options],
    ) -> dict[str, Any]:
        """What each region holds, as a dict of columns; of numbers, for a single region.

        The columns are length, A, C, G, T, N, other, gc, gc_skew, cpg, cpg_oe and masked, or those
        named in `columns`. A ratio is NaN where its divisor is 0.

        The arguments broadcast, and `ends` defaults to the ends of the sequences. A name that is
        an integer, as pandas reads "1", stands for its digits. If `circular`, a region may pass
        the end of its sequence and go on from the start.
        """
        is_single = type(names) is str and type(begins) in INTEGERS and type(ends) in INTEGERS
        if is_single and columns is None and not circular and not options:
            try:
                return self._genome.composition(self._numbers[names], begins, ends)
            except TypeError:
                pass  # A negative position, which is named below.
        wanted = _COLUMNS if columns is None else names_in(columns, "columns")
        numbers = [check.choice(name, "each of columns", _COLUMNS) for name in wanted]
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
        names: ArrayLike,
        begins: ArrayLike = 0,
        ends: ArrayLike | None = None,
        *,
        canonical: bool = False,
        **options: Unpack[Options],
    ) -> dict[str, Any]:
        """How often each word of `k` letters lies in each region, as a dict of columns.

        A word may be in either case, and has no letter but ACGT. If `canonical`, it counts together
        with its reverse complement. The regions broadcast as in `composition`.
        """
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
        """The CpG islands of UCSC's track, as the columns of `accrue count islands`."""
        sequences, *rest = _core.find_islands(self._genome, job(options))
        columns = np.array(self.names, object)[sequences], *rest
        names = "chrom", "start", "end", "length", "cpg", "gc", "cpg_oe"
        return dict(zip(names, columns, strict=True))

    def bases(
        self, name: str, begin: int = 0, end: int | None = None, strand: Literal["+", "-"] = "+"
    ) -> str:
        """The letters as the file had them, or on the strand "-" their reverse complement."""
        sequence = _find(self._genome, name)
        last = self._genome.length(sequence) if end is None else check.integer(end, "end")
        side = check.choice(strand, "strand", ("+", "-"))
        return self._genome.bases(sequence, check.integer(begin, "begin"), last, side, job({}))

    def write_bases(
        self,
        path: check.Path,
        intervals: check.Path | None = None,
        *,
        bedgraph: str | None = None,
        plot: check.Path | None = None,
        plot_column: str | None = None,
        **options: Unpack[TableOptions],
    ) -> None:
        """Writes the table of `accrue count bases`."""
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
        intervals: check.Path | None = None,
        *,
        k: int,
        canonical: bool = False,
        total: bool = False,
        **options: Unpack[TableOptions],
    ) -> None:
        """Writes the table of `accrue count kmers`."""
        chosen = take_intervals(intervals, options)
        kind = check.integer(k, "k", 1, 8), bool(canonical)
        self._genome.write_kmers(check.path(path), chosen, *kind, bool(total), job(options))

    def write_islands(self, path: check.Path, **options: Unpack[Options]) -> None:
        """Writes the table of `accrue count islands`."""
        self._genome.write_islands(check.path(path), job(options))

    def write_gc_counter(self, path: check.Path, window: int, **options: Unpack[Options]) -> None:
        """Writes what HMMcopy's gcCounter does."""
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
        """Writes what `bedtools nuc` does. The keywords are its -s, -seq, -pattern and -C."""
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


def _find(genome: _core.Genome, name: object) -> int:
    shown = range(min(genome.sequence_count(), 13))
    return sequence_number(name, genome.find, lambda: [genome.name(at) for at in shown])
