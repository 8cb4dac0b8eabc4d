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
        """How often `symbol` occurs from `begin` up to, but not including, `end`.

        Each may be an array; they broadcast, and the batch is far faster than single queries.
        A range must lie inside the sequence and not be reversed.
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
        """How often `symbol` occurs before `position`: `count(symbol, 0, position)`."""
        return self.count(symbol, 0, position, **options)

    def counts(self, begin: int = 0, end: int | None = None) -> dict[Any, int]:
        """Each symbol that occurs in the range, with its count."""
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
    """Counts the symbols in any range of a str, of bytes, or of integers from 0 to 2**32 - 1.

    Positions are those of `sequence` itself, of which nothing else is kept. A character and its
    code point are the same symbol. An index never changes, so threads may share it. `options` are
    those of `accrue.Options`.
    """

    __slots__ = ("_is_of_bytes",)

    def __init__(self, sequence: str | bytes | ArrayLike, **options: Unpack[Options]) -> None:
        self._is_of_bytes = isinstance(sequence, bytes | bytearray)
        spell = chr if isinstance(sequence, str) else int
        self._adopt(_core.index_of(_as_symbols(sequence), job(options)), spell)

    @staticmethod
    def open(path: check.Path, **options: Unpack[Options]) -> "Index":
        """Maps a saved index into memory, in constant time. It gives its symbols as integers."""
        index = Index.__new__(Index)
        index._is_of_bytes = False
        index._adopt(_core.open_index(check.path(path), job(options)), int)
        return index

    def save(self, path: check.Path, **options: Unpack[Options]) -> None:
        """Writes a file that appears whole or not at all, and that every later release opens."""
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
    """Counts the "chars", "bytes" or "words" in any range of a text, as the command line does.

    Chars are code points of UTF-8; a leading byte order mark is dropped, and CRLF is one newline.
    Words lie between white space. A text never changes, so threads may share it. `options` are
    those of `accrue.Options`.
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
        """Indexes a file, which may be compressed, or opens a saved index in constant time.

        `symbols` defaults to what the index was saved with, or else to "chars". FASTA is
        refused unless `symbols` is given, since its headers and newlines would be positions.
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
        """Writes a file that appears whole or not at all, and that every later release opens."""
        self._text.save(check.path(path), job(options))

    def write_answers(
        self,
        path: check.Path,
        queries: check.Path,
        *,
        inclusive: bool = False,
        **options: Unpack[Options],
    ) -> None:
        """Writes a count for each line `SYMBOL START END` of `queries`, like `accrue count text`.

        Memory does not grow with the lines. `inclusive` makes END part of the range.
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

    The contents of `source` say which, unless `symbols` makes it a text, or `track` a track alone.
    `sizes` and `value_column` are as for `Track`, and imply `track`.
    A source that is itself an index is checked whole, and copied.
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
