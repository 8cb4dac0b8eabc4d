import os
from collections.abc import Callable
from typing import Any, Literal, TypeAlias, Unpack, get_args, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError, InputTypeError, PositionError
from accrue._job import Options, job
from accrue.count._columns import INTEGERS, Numbering, as_rows, require_not_negative
from accrue.count._track import Sizes, track_reading

Symbol: TypeAlias = int | str | bytes
Symbols: TypeAlias = Literal["chars", "bytes", "words"]

_KINDS: tuple[Symbols, ...] = get_args(Symbols)
_MOST_SYMBOL = 2**32 - 1


class _Counting:
    """The queries that an Index and a Text share."""

    __slots__ = ("_index", "_size", "_spell")

    def _adopt(self, index: _core.Index, spell: Callable[[int], int | str]) -> None:
        self._index = index
        self._size = index.size()
        self._spell = spell

    def _number(self, symbol: Any) -> int:
        raise NotImplementedError

    def _numbers(self, symbols: Any) -> NDArray[Any]:
        if isinstance(symbols, str | bytes):
            return np.array(self._number(symbols))
        cells = check.array(symbols, "symbol")
        if cells.dtype.kind in "OSUT":
            return Numbering(self._number).of_each(symbols, "symbol")
        cells = check.integers(cells.view(np.uint8) if cells.dtype == bool else cells, "symbol")
        check.require_within(cells, "symbol", _MOST_SYMBOL)
        return cells

    @overload
    def count(  # type: ignore[overload-overlap]
        self, symbol: Symbol, begin: int = 0, end: int | None = None, **options: Unpack[Options]
    ) -> int: ...

    @overload
    def count(
        self,
        symbol: ArrayLike,
        begin: ArrayLike = 0,
        end: ArrayLike | None = None,
        **options: Unpack[Options],
    ) -> NDArray[np.int64]: ...

    def count(
        self, symbol: Any, begin: Any = 0, end: Any = None, **options: Unpack[Options]
    ) -> int | NDArray[np.int64]:
        """Counts a symbol in a range.

        The arguments may be arrays, which broadcast. A batch is far faster than single queries.

        Parameters
        ----------
        symbol : str, bytes, int or array_like
            What to count.
        begin, end : int or array_like
            They count from 0 and leave out the end. The range must lie inside the sequence, and by
            default is all of it.
        **options
            Those of `accrue.Options`.

        Returns
        -------
        int or ndarray

        Examples
        --------
        >>> Index("abracadabra").count("a", 0, [1, 8])
        array([1, 4])
        """
        if end is None:
            end = self._size
        if not options and type(begin) in INTEGERS and type(end) in INTEGERS:
            try:
                return self._index.count(self._number(symbol), begin, end)
            except TypeError:
                pass  # Either a batch of symbols, or a mistake that is named below.
        positions = {"begin": check.integers(begin, "begin"), "end": check.integers(end, "end")}
        shape, (symbols, begins, ends) = as_rows(symbol=self._numbers(symbol), **positions)
        running = job(options)
        running.require_memory(8 * symbols.size, b"this batch")
        counts = np.empty(shape, np.int64)
        try:
            self._index.count_each(symbols, begins, ends, counts, running)
        except InputError:
            require_not_negative(**positions)
            raise
        return counts if shape else int(counts)

    def rank(self, symbol: Any, position: Any, **options: Unpack[Options]) -> Any:
        """Counts a symbol before a position, as `count(symbol, 0, position)` does.

        Parameters
        ----------
        symbol : str, bytes, int or array_like
            What to count.
        position : int or array_like
            The end of the range, which is left out.
        **options
            Those of `accrue.Options`.

        Returns
        -------
        int or ndarray

        Examples
        --------
        >>> Index("abracadabra").rank("a", 4)
        2
        """
        return self.count(symbol, 0, position, **options)

    def counts(self, begin: int = 0, end: int | None = None) -> dict[Any, int]:
        """Counts every symbol that occurs in a range.

        Parameters
        ----------
        begin, end : int
            As for `count`.

        Returns
        -------
        dict
            The count of each symbol.

        Examples
        --------
        >>> Index("abracadabra").counts(0, 4)
        {'a': 2, 'b': 1, 'r': 1}
        """
        last = self._size if end is None else check.integer(end, "end")
        found = self._index.counts(check.integer(begin, "begin"), last)
        return {self._spell(symbol): times for symbol, times in found.items()}

    @property
    def alphabet_size(self) -> int:
        """The number of distinct symbols."""
        return self._index.alphabet_size()

    @property
    def nbytes(self) -> int:
        """The memory that the index takes."""
        return self._index.memory_size()

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, position: int) -> int | str:
        """The symbol at a position."""
        at = check.big_integer(position, "position")
        if not -self._size <= at < self._size:
            raise PositionError(f"{check.shown(at)} is outside the {self._size:,} positions")
        return self._spell(self._index.at(at % self._size))


class Index(_Counting):
    """Counts the symbols in any range of a sequence.

    Nothing else of the sequence is kept. An index never changes, so threads may share it.

    Parameters
    ----------
    sequence : str, bytes or array_like
        Characters, bytes, or integers from 0 to 2**32 - 1. A character and its code point are the
        same symbol.
    **options
        Those of `accrue.Options`.

    Examples
    --------
    >>> Index([7, 42, 7, 7]).count(7, 1, 4)
    2
    """

    __slots__ = ("_is_of_bytes",)

    def __init__(self, sequence: str | bytes | ArrayLike, **options: Unpack[Options]) -> None:
        self._is_of_bytes = isinstance(sequence, bytes | bytearray)
        spell = chr if isinstance(sequence, str) else int
        self._adopt(_core.index_of(_as_symbols(sequence), job(options)), spell)

    @staticmethod
    def open(path: check.Path, **options: Unpack[Options]) -> "Index":
        """Opens a saved index, in constant time.

        Parameters
        ----------
        path : path
            A file that `Index.save` or `Text.save` wrote.
        **options
            Those of `accrue.Options`.

        Returns
        -------
        Index
            It gives its symbols as integers.

        Examples
        --------
        >>> Index("abracadabra").save("a.acx")
        >>> Index.open("a.acx").count("a")
        5
        """
        index = Index.__new__(Index)
        index._is_of_bytes = False
        index._adopt(_core.open_index(check.path(path), job(options)), int)
        return index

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
        >>> Index("abracadabra").save("a.acx")
        >>> Index.open("a.acx").count("a")
        5
        """
        self._index.save(check.path(path), job(options))

    def _number(self, symbol: Any) -> int:
        if not isinstance(symbol, (str, bytes)):
            return check.integer(symbol, "symbol", 0, _MOST_SYMBOL)
        if len(symbol) != 1:
            raise InputError(
                f"symbol must be one character, not {check.shown(symbol)}; "
                "to count words, use Text(text, 'words')"
            )
        if self._is_of_bytes and isinstance(symbol, str) and not symbol.isascii():
            raise InputError(f"symbol {symbol!r} is not one byte; index a str to count characters")
        return ord(symbol)

    def __repr__(self) -> str:
        return f"<Index of {len(self):,} symbols, {self.alphabet_size:,} distinct>"


class Text(_Counting):
    """Counts the chars, bytes or words in any range of a text, as the command line does.

    A text never changes, so threads may share it.

    Parameters
    ----------
    text : str or bytes
        The contents.
    symbols : {"chars", "bytes", "words"}
        What one position is. Chars are the code points of UTF-8, with a leading byte order mark
        dropped and CRLF as one newline. Words lie between white space.
    **options
        Those of `accrue.Options`.

    Examples
    --------
    >>> Text("to be or not to be", "words").count("be")
    2
    """

    __slots__ = ("_text",)

    def __init__(
        self, text: str | bytes, symbols: Symbols = "chars", **options: Unpack[Options]
    ) -> None:
        self._load(check.text(text, "text"), False, symbols, options)

    @staticmethod
    def read(
        path: check.Path, symbols: Symbols | None = None, **options: Unpack[Options]
    ) -> "Text":
        """Indexes a file, or opens a saved index in constant time.

        Parameters
        ----------
        path : path
            The file, which may be compressed.
        symbols : {"chars", "bytes", "words"}, optional
            By default it is what the index was saved with, or else "chars". FASTA is refused
            without it, since its headers and newlines would be positions.
        **options
            Those of `accrue.Options`.

        Returns
        -------
        Text

        Examples
        --------
        >>> Text.read("examples/peaks.bed", "words").count("chr1")
        3
        """
        text = Text.__new__(Text)
        text._load(check.path(path), True, symbols, options)
        return text

    def _load(self, source: bytes, is_path: bool, symbols: str | None, options: Options) -> None:
        self._text = _core.read_text(source, is_path, _kind(symbols), job(options))
        self._adopt(self._text.index(), int if self.symbols == "bytes" else self._text.spelling)

    @property
    def symbols(self) -> Symbols:
        """What one position is."""
        return _KINDS[self._text.symbols()]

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
        >>> Text("to be", "words").save("a.acx")
        >>> Text.read("a.acx")[1]
        'be'
        """
        self._text.save(check.path(path), job(options))

    def write_answers(
        self,
        path: check.Path,
        queries: check.Path,
        *,
        inclusive: bool = False,
        **options: Unpack[Options],
    ) -> None:
        """Answers a file of queries as `accrue count text` does, in constant memory.

        Parameters
        ----------
        path : path
            The file to write. It appears whole or not at all, and may be no input.
        queries : path
            Each line is `SYMBOL START END`, and gets a line with its count.
        inclusive : bool
            END is part of the range.
        **options
            Those of `accrue.Options`.

        Examples
        --------
        >>> with open("queries", "w") as file:
        ...     print("a 0 4", file=file)
        >>> Text("banana").write_answers("answers", "queries")
        >>> with open("answers") as file:
        ...     print(file.read())
        2
        """
        files = check.path(path), check.path(queries, "queries")
        self._text.write_answers(*files, bool(inclusive), job(options))

    def _number(self, symbol: Any) -> int:
        if isinstance(symbol, (str, bytes)):
            return self._text.symbol(check.text(symbol, "symbol"))
        return check.integer(symbol, "symbol", 0, _MOST_SYMBOL)

    def __repr__(self) -> str:
        return f"<Text of {len(self):,} {self.symbols}, {self.alphabet_size:,} distinct>"


def index_file(
    source: check.Path,
    destination: check.Path,
    symbols: Symbols | None = None,
    *,
    full_header: bool = False,
    track: bool = False,
    sizes: Sizes | None = None,
    value_column: int | None = None,
    **options: Unpack[Options],
) -> None:
    """Saves the index of a genome, a track or a text, as `accrue count index` does.

    Parameters
    ----------
    source : path
        Its start shows what it is. One that is itself an index is checked whole, and copied.
    destination : path
        The file to write. It appears whole or not at all, and may be no input.
    symbols : {"chars", "bytes", "words"}, optional
        The source is a text of these, whatever its start shows.
    full_header : bool
        A sequence is named by its whole header, and not by the first word.
    track : bool
        The source is a track, whatever its start shows.
    sizes, value_column
        As for `Track`. Either one implies `track`.
    **options
        Those of `accrue.Options`.

    Examples
    --------
    >>> index_file("examples/peaks.bed", "peaks.acx", "words")
    >>> len(Text.read("peaks.acx"))
    18
    """
    files = check.path(source, "source"), check.path(destination, "destination")
    flags = bool(full_header), bool(track)
    _core.index_file(
        *files, _kind(symbols), *flags, *track_reading(sizes, value_column), job(options)
    )


def _kind(symbols: str | None) -> int | None:
    return None if symbols is None else check.choice(symbols, "symbols", _KINDS)


def _as_symbols(sequence: str | bytes | ArrayLike) -> NDArray[Any]:
    """Contiguous uint8 or uint32."""
    if isinstance(sequence, str):
        if not sequence.isascii():
            return np.frombuffer(sequence.encode("utf-32", "surrogatepass"), np.uint32)[1:]
        sequence = sequence.encode()
    if isinstance(sequence, bytes):
        return np.frombuffer(sequence, np.uint8)
    if isinstance(sequence, os.PathLike):
        raise InputTypeError("sequence is a path; index a file with Text.read")
    if check.array(sequence, "sequence").dtype.kind in "SUT":
        raise InputTypeError("sequence must be one string or hold integers; a Text counts words")
    cells = check.numbers(sequence, "sequence")
    if cells.ndim != 1:
        raise InputError(f"sequence must have 1 dimension, not {cells.ndim}")
    if cells.dtype != bool:
        cells = check.integers(cells, "sequence")
    check.require_within(cells, "sequence", _MOST_SYMBOL)
    return np.require(cells, np.uint8 if cells.itemsize == 1 else np.uint32, ["C", "A"])
