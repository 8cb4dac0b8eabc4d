import numbers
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
_ALGORITHMS = ("plain", "hashlife", "auto")


class Universe:
    """A pattern that evolves under a rule. In Jupyter it shows as a picture.

    `cells[y, x]` are the states to start from. They are placed `at` an (x, y), which by default is
    the top-left corner of a bounded grid, and else the origin.

    Threads may share a universe: their calls take turns. `options` are those of `accrue.Options`.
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
        """Advances, in time proportional to the occupied area, or by HashLife where that pays.

        One long call is several times faster than many short ones. After Ctrl-C or a LimitError
        the universe holds the last whole generation, and can be saved or go on.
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
        """A new array of the states in `box`, which is (x, y, width, height).

        By default that is the whole grid if it is bounded, and else `self.box`.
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
        """Overwrites a rectangle, placed as by the constructor. After an error nothing changed."""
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
        """The state of one cell."""
        with self._turns.lock:
            return self._resting.at(_coordinate(x, "x"), _coordinate(y, "y"))

    def runs(self) -> NDArray[np.int64]:
        """The live cells, however far apart: a row (x, y, length, state) for each run of them."""
        with self._turns.lock:
            return self._resting.runs(job({}))

    def copy(self) -> "Universe":
        """A universe that evolves on its own."""
        return Universe._of(self._snapshot())

    def moved_by(self, dx: int, dy: int) -> "Universe":
        """A copy with its cells moved. They must stay on the grid."""
        with self._turns.lock:
            moved = self._resting.moved_by(_coordinate(dx, "dx"), _coordinate(dy, "dy"))
        return Universe._of(moved)

    def to_text(self, format: Literal["rle", "cells", "lif", "mc"] = "rle") -> str:
        """As RLE, plain text, Life 1.06 or macrocell. The first and the last keep everything.

        Each has the comments of the file that was read.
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
        """A picture. A small pattern is enlarged, and one past 2,048 cells a side is shrunk.

        `scale` sets the pixels along a cell instead: a whole number, or 1/2, 1/4 and so on. `view`
        is the (x, y, width, height) to show. `square_cells` draws every lattice as squares.
        """
        style = picture_style(scale, view, 20, square_cells)
        with self._turns.lock:
            return self._resting.png(style, job({}))

    def save(self, path: check.Path) -> None:
        """Writes .rle, .mc, .cells, .lif or .png, and compresses if .gz, .xz, .zst or .bz2 follows.

        The file appears whole or not at all. It may replace the file that was read only with a
        pattern, and only if nothing of that file is lost, such as the markings of LifeHistory.
        """
        name, formats = check.path(path), [b".rle", b".mc", b".cells", b".lif", b".life", b".png"]
        extension = _core.format_named(name, formats)
        chosen = extension[1:].replace("life", "lif")
        format = None if chosen == "png" else _FORMATS.index(chosen)
        with self._turns.lock:
            self._resting.save(name, extension.encode(), format, job({}))

    def __eq__(self, other: object) -> bool:
        """The same rule, generation and cells."""
        if not isinstance(other, Universe):
            return NotImplemented
        theirs = other._snapshot()
        with self._turns.lock:
            return (
                self._rule == other._rule
                and self.generation == theirs.generation()
                and self._resting.has_cells_of(theirs)
            )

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
    """Reads RLE, macrocell, MCell, plain text, Life 1.05 or 1.06, or an apgcode, compressed or not.

    The cells lie where Golly would put them. `rule`, if given, stands for the file's.
    """
    return _read(check.path(path), True, rule, options)


def parse(
    text: str | bytes, rule: str | Rule | None = None, **options: Unpack[Options]
) -> Universe:
    """As `read`, from a file's text."""
    return _read(check.text(text, "text"), False, rule, options)


def soup(
    rule: str | Rule,
    shape: tuple[int, int],
    density: float = 0.5,
    seed: int = 1,
    **options: Unpack[Options],
) -> Universe:
    """Random cells in a box of `shape`, (height, width), around the origin.

    A seed gives the same cells on every machine.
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
    if not 0 <= _real(density, "density") <= 1:
        raise InputError(f"density must be from 0 to 1, not {check.shown(density)}")
    return float(density)


def picture_style(
    scale: float | None, view: Iterable[int] | None, fps: float, square_cells: bool
) -> _core.PictureStyle:
    if scale is not None and not 0 < _real(scale, "scale") <= 256:
        raise InputError(f"scale must be above 0 and at most 256, not {check.shown(scale)}")
    if not 0.01 <= _real(fps, "fps") <= 50:
        raise InputError(f"fps must be from 0.01 to 50, not {check.shown(fps)}")
    shown = None if view is None else _box(view, "view")
    return _core.PictureStyle(float(scale or 0), shown, float(fps), bool(square_cells))


def _real(value: Any, name: str) -> Any:
    if not isinstance(value, numbers.Real):
        raise check.wrong_type(name, "a number", value)
    return value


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
