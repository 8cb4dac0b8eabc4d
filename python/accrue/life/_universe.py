from collections.abc import Iterable
from typing import Any, Literal, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError
from accrue._job import Options, job
from accrue.life._rule import Box, Rule
from accrue.life._turns import Turns

_FAR = _core.MAX_COORDINATE
_FORMATS = ("rle", "cells", "lif", "mc")
_ALGORITHMS = ("auto", "plain", "hashlife")


class Universe:
    """A pattern that evolves under a rule. In Jupyter it shows as a picture.

    Threads may share a universe, and their calls then take turns.

    Parameters
    ----------
    rule : str or Rule
        The rule, with its grid if it has one.
    cells : array_like, optional
        The states to start from, indexed [y, x]. By default the universe is empty.
    at : (x, y), optional
        Where the top-left cell goes. The default is the top-left corner of a bounded grid, and
        otherwise the origin.
    generation : int
        The number of the first generation.

    Examples
    --------
    >>> from accrue import life
    >>> life.Universe("B3/S23", [[1, 1, 1]])
    <Universe B3/S23, generation 0, population 3>
    """

    __slots__ = ("_compiled", "_rule", "_turns")

    def __init__(
        self,
        rule: str | Rule = "B3/S23",
        cells: ArrayLike | None = None,
        *,
        at: tuple[int, int] | None = None,
        generation: int = 0,
    ) -> None:
        self._adopt(_core.Universe(Rule(rule)._rule))
        self.generation = generation
        if cells is not None:
            self.set_cells(cells, at)

    def _adopt(self, compiled: _core.Universe) -> "Universe":
        self._compiled = compiled
        self._rule = Rule._of(compiled.rule())
        self._turns = Turns()
        return self

    @staticmethod
    def _of(compiled: _core.Universe) -> "Universe":
        return Universe.__new__(Universe)._adopt(compiled)

    @property
    def _resting(self) -> _core.Universe:
        """For whoever holds the lock."""
        self._turns.require_rest()
        return self._compiled

    def _snapshot(self) -> _core.Universe:
        with self._turns.lock:
            return self._resting.copy()

    def step(
        self,
        generations: int = 1,
        *,
        algorithm: Literal["auto", "plain", "hashlife"] = "auto",
        **options: Unpack[Options],
    ) -> None:
        """Advances the universe in place.

        One long call is several times faster than many short ones. After Ctrl-C or a LimitError the
        universe holds the last whole generation, and can be saved or go on.

        Parameters
        ----------
        generations : int
            The number of steps.
        algorithm : {"auto", "plain", "hashlife"}
            A plain step takes time in proportion to the occupied area. "auto" uses HashLife where
            that is quicker. No result depends on the choice.
        **options
            Those of `accrue.Options`, such as `threads` and `progress`.

        Examples
        --------
        >>> from accrue import life
        >>> glider = life.parse("bo$2bo$3o!")
        >>> glider.step(400)
        >>> glider.box
        Box(x=100, y=100, width=3, height=3)
        """
        steps, running = check.integer(generations, "generations"), job(options)
        method = check.choice(algorithm, "algorithm", _ALGORITHMS)
        self._turns.change(lambda: self._compiled.step(steps, method, running))

    @property
    def rule(self) -> Rule:
        """With its grid."""
        return self._rule

    @property
    def generation(self) -> int:
        """Counts steps, and may be set."""
        with self._turns.lock:
            return self._resting.generation()

    @generation.setter
    def generation(self, generation: int) -> None:
        with self._turns.lock:
            self._resting.set_generation(check.integer(generation, "generation"))

    @property
    def population(self) -> int:
        """The number of cells that are not in state 0."""
        with self._turns.lock:
            return int(self._resting.population())

    @property
    def box(self) -> Box:
        """The smallest box around those cells. It is all zeros if there are none."""
        with self._turns.lock:
            return Box(*self._resting.box())

    def cells(
        self, box: Iterable[int] | None = None, **options: Unpack[Options]
    ) -> NDArray[np.uint8]:
        """The states of the cells in a box.

        Parameters
        ----------
        box : (x, y, width, height), optional
            By default the whole grid if it is bounded, and otherwise `self.box`.
        **options
            Those of `accrue.Options`, such as `threads` and `progress`.

        Returns
        -------
        numpy.ndarray of uint8
            A new array, indexed [y, x].

        Examples
        --------
        >>> from accrue import life
        >>> glider = life.parse("bo$2bo$3o!")
        >>> glider.cells((0, 0, 3, 2)).tolist()
        [[0, 1, 0], [0, 0, 1]]
        """
        running = job(options)
        with self._turns.lock:
            area = self._rule.grid or self.box if box is None else _box(box)
            size = min(area.width * area.height, check.UINT64_MAX)
            running.require_memory(size, f"an array of {area.height} x {area.width} cells".encode())
            states = np.empty((area.height, area.width), np.uint8)
            self._resting.get_cells(area, states, running)
        return states

    def set_cells(self, cells: ArrayLike, at: tuple[int, int] | None = None) -> None:
        """Overwrites a rectangle of cells. After an error, nothing has changed.

        Parameters
        ----------
        cells : array_like
            The new states, indexed [y, x].
        at : (x, y), optional
            Where the top-left cell goes. The default is the top-left corner of a bounded grid, and
            otherwise the origin.

        Examples
        --------
        >>> from accrue import life
        >>> glider = life.parse("bo$2bo$3o!")
        >>> glider.set_cells([[1, 1]], at=(10, 0))
        >>> glider.population
        7
        """
        states = check.grid(cells, "cells", self._rule.states - 1)
        height, width = states.shape
        grid = self._rule.grid
        if grid and (width > grid.width or height > grid.height):
            raise InputError(
                f"cells has the shape {states.shape}, but the grid of {self._rule} has only "
                f"{grid.height} rows and {grid.width} columns"
            )
        corner = (grid.x, grid.y) if grid else (0, 0)
        x, y = corner if at is None else check.pair(at, "at", -_FAR, _FAR)
        self._turns.change(lambda: self._compiled.set_cells((x, y, width, height), states, job({})))

    def state(self, x: int, y: int) -> int:
        """The state of one cell.

        Parameters
        ----------
        x, y : int
            Its position.

        Returns
        -------
        int
            0 if it is dead, 1 if it is alive, and more if it is decaying.

        Examples
        --------
        >>> from accrue import life
        >>> glider = life.parse("bo$2bo$3o!")
        >>> glider.state(1, 0)
        1
        """
        with self._turns.lock:
            return self._resting.at(_coordinate(x, "x"), _coordinate(y, "y"))

    def runs(self) -> NDArray[np.int64]:
        """The live cells as a list, however far apart they lie.

        Returns
        -------
        numpy.ndarray of int64
            A row (x, y, length, state) for each horizontal run of cells, in reading order.

        Examples
        --------
        >>> from accrue import life
        >>> glider = life.parse("bo$2bo$3o!")
        >>> glider.runs().tolist()
        [[1, 0, 1, 1], [2, 1, 1, 1], [0, 2, 3, 1]]
        """
        with self._turns.lock:
            return self._resting.runs(job({}))

    def copy(self) -> "Universe":
        """A copy that evolves on its own.

        Returns
        -------
        Universe
            It has the same rule, generation, cells and comments.

        Examples
        --------
        >>> from accrue import life
        >>> glider = life.parse("bo$2bo$3o!")
        >>> glider.copy() == glider
        True
        """
        return Universe._of(self._snapshot())

    def moved_by(self, dx: int, dy: int) -> "Universe":
        """A copy with its cells moved.

        Parameters
        ----------
        dx, dy : int
            The move. The cells must stay on the grid.

        Returns
        -------
        Universe
            The moved copy.

        Examples
        --------
        >>> from accrue import life
        >>> glider = life.parse("bo$2bo$3o!")
        >>> glider.moved_by(5, -1).box
        Box(x=5, y=-1, width=3, height=3)
        """
        with self._turns.lock:
            moved = self._resting.moved_by(_coordinate(dx, "dx"), _coordinate(dy, "dy"))
        return Universe._of(moved)

    def to_text(self, format: Literal["rle", "cells", "lif", "mc"] = "rle") -> str:
        """The text of a pattern's file, with the comments of the file that was read.

        Parameters
        ----------
        format : {"rle", "cells", "lif", "mc"}
            RLE, plain text, Life 1.06 or macrocell. The first and the last keep everything.

        Returns
        -------
        str
            Text that `parse` reads.

        Examples
        --------
        >>> from accrue import life
        >>> glider = life.parse("bo$2bo$3o!")
        >>> glider.to_text().splitlines()
        ['#CXRLE Pos=0,0', 'x = 3, y = 3, rule = B3/S23', 'bo$2bo$3o!']
        """
        return self._text(format).decode(errors="replace")

    def _text(self, format: str) -> bytes:
        with self._turns.lock:
            return self._resting.text(check.choice(format, "format", _FORMATS), job({}))

    def to_png(
        self,
        *,
        scale: float | None = None,
        view: Iterable[int] | None = None,
        square_cells: bool = False,
    ) -> bytes:
        """A picture of the cells.

        Parameters
        ----------
        scale : float, optional
            The pixels along a cell: a whole number up to 256, or 1/2, 1/4 and so on. By default a
            small pattern is enlarged, and a large one is shrunk.
        view : (x, y, width, height), optional
            The cells to show. By default, all the live ones with a margin.
        square_cells : bool
            Whether to draw hexagons and triangles as squares.

        Returns
        -------
        bytes
            The contents of a PNG file.

        Examples
        --------
        >>> from accrue import life
        >>> glider = life.parse("bo$2bo$3o!")
        >>> glider.to_png(scale=8)[1:4]
        b'PNG'
        """
        style = picture_style(scale, view, 20, square_cells)
        with self._turns.lock:
            return self._resting.png(style, job({}))

    def save(
        self,
        path: check.Path,
        *,
        scale: float | None = None,
        view: Iterable[int] | None = None,
        square_cells: bool = False,
    ) -> None:
        """Writes a file, which appears whole or not at all.

        A pattern keeps the comments of the file that was read. That file may be replaced only by a
        pattern, and only if nothing in it is lost, such as the markings of LifeHistory.

        Parameters
        ----------
        path : str or os.PathLike
            The extension picks the format: .rle, .mc, .cells, .lif, .png or .gif. After it, .gz,
            .xz, .zst or .bz2 compresses the file.
        scale, view, square_cells
            For a picture, as for `to_png`.

        Examples
        --------
        >>> from accrue import life
        >>> glider = life.parse("bo$2bo$3o!")
        >>> import tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     glider.save(f"{folder}/glider.rle.gz")
        """
        name, style = check.path(path), picture_style(scale, view, 20, square_cells)
        with self._turns.lock:
            self._resting.save(name, style, job({}))

    def __eq__(self, other: object) -> bool:
        """The same rule, generation and cells."""
        if not isinstance(other, Universe):
            return NotImplemented
        theirs = other._snapshot()
        with self._turns.lock:
            return self._resting.equals(theirs)

    def __copy__(self) -> "Universe":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        with self._turns.lock:
            return parse, (self._text("mc" if self._resting.is_tree() else "rle"),)

    def __repr__(self) -> str:
        with self._turns.lock:
            return (
                f"<Universe {self._rule}, generation {self.generation:,}, "
                f"population {self.population:,}>"
            )

    def _repr_png_(self) -> bytes:
        return self.to_png()


def read(path: check.Path, rule: str | Rule | None = None, **options: Unpack[Options]) -> Universe:
    """Reads a pattern's file, which may be compressed.

    Parameters
    ----------
    path : str or os.PathLike
        RLE, macrocell, MCell, plain text, Life 1.05 or 1.06, or an apgcode. The format is
        recognised from the content.
    rule : str or Rule, optional
        A rule to use in place of the file's.
    **options
        Those of `accrue.Options`, such as `threads` and `progress`.

    Returns
    -------
    Universe
        Its cells lie where Golly would put them.

    Examples
    --------
    >>> from accrue import life
    >>> glider = life.parse("bo$2bo$3o!")
    >>> import tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     glider.save(f"{folder}/glider.mc")
    ...     life.read(f"{folder}/glider.mc") == glider
    True
    """
    return _read(check.path(path), True, rule, options)


def parse(
    text: str | bytes, rule: str | Rule | None = None, **options: Unpack[Options]
) -> Universe:
    """Reads a pattern from text.

    Parameters
    ----------
    text : str or bytes
        An apgcode, or the contents of any uncompressed file that `read` takes.
    rule : str or Rule, optional
        A rule to use in place of the file's.
    **options
        Those of `accrue.Options`, such as `threads` and `progress`.

    Returns
    -------
    Universe
        Its cells lie where Golly would put them.

    Examples
    --------
    >>> from accrue import life
    >>> life.parse("xp2_7", "HighLife")
    <Universe B36/S23, generation 0, population 3>
    """
    return _read(check.text(text, "text"), False, rule, options)


def soup(
    rule: str | Rule,
    shape: tuple[int, int],
    density: float = 0.5,
    seed: int = 1,
    **options: Unpack[Options],
) -> Universe:
    """Fills a box around the origin with random cells.

    Parameters
    ----------
    rule : str or Rule
        The rule, with its grid if it has one.
    shape : (height, width)
        The size of the box.
    density : float
        The chance that a cell is alive.
    seed : int
        A seed gives the same cells on every machine.
    **options
        Those of `accrue.Options`, such as `threads` and `progress`.

    Returns
    -------
    Universe
        The soup, in generation 0.

    Examples
    --------
    >>> from accrue import life
    >>> life.soup("B3/S23", (4, 6), density=1).box
    Box(x=-3, y=-2, width=6, height=4)
    """
    height, width = check.pair(shape, "shape", 1, _FAR)
    return Universe._of(
        _core.soup(
            Rule(rule)._rule,
            width,
            height,
            density_of(density),
            check.integer(seed, "seed"),
            job(options),
        )
    )


def density_of(density: float) -> float:
    if not 0 <= check.real(density, "density") <= 1:
        raise InputError(f"density must be from 0 to 1, not {check.shown(density)}")
    return float(density)


def picture_style(
    scale: float | None, view: Iterable[int] | None, fps: float, square_cells: bool
) -> _core.PictureStyle:
    if scale is not None and not 0 < check.real(scale, "scale") <= 256:
        raise InputError(f"scale must be above 0 and at most 256, not {check.shown(scale)}")
    if not 0.01 <= check.real(fps, "fps") <= 50:
        raise InputError(f"fps must be from 0.01 to 50, not {check.shown(fps)}")
    shown = None if view is None else _box(view, "view")
    return _core.PictureStyle(float(scale or 0), shown, float(fps), bool(square_cells))


def snapshot_of(universe: Universe) -> _core.Universe:
    if not isinstance(universe, Universe):
        raise check.wrong_type("universe", "a Universe", universe)
    return universe._snapshot()


def _read(source: bytes, is_path: bool, rule: str | Rule | None, options: Options) -> Universe:
    compiled = None if rule is None else Rule(rule)._rule
    return Universe._of(_core.read_universe(source, is_path, compiled, job(options)))


def _coordinate(value: int, name: str) -> int:
    return check.integer(value, name, -_FAR, _FAR)


def _box(box: Iterable[int], name: str = "box") -> Box:
    parts = check.big_integers(box, name)
    if len(parts) != 4:
        raise InputError(f"{name} must be (x, y, width, height), not {len(parts)} integers")
    return Box(*check.pair(parts[:2], name, -_FAR, _FAR), *check.pair(parts[2:], name, 0, _FAR))
