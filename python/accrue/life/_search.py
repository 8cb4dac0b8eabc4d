from dataclasses import dataclass, field, replace
from typing import Unpack

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError
from accrue._job import Options, job
from accrue.life._rule import Rule
from accrue.life._universe import Universe, density_of, snapshot_of

SYMMETRIES = tuple(_core.SOUP_SYMMETRIES)
"""apgsearch's names for the symmetries and shapes of soups."""


@dataclass(frozen=True)
class _Series:
    """All that turns a number into a soup."""

    root: bytes
    symmetry: bytes
    shape: tuple[int, int]
    density: float

    @staticmethod
    def of(root: str, symmetry: str, shape: tuple[int, int], density: float) -> "_Series":
        sides = check.pair(shape, "shape", 1, check.INT64_MAX)
        name = check.text(symmetry, "symmetry")
        spelled = {known.lower().encode(): known.encode() for known in SYMMETRIES}
        return _Series(
            check.text(root, "root"), spelled.get(name.lower(), name), sides, density_of(density)
        )

    def recipe(self) -> _core.SoupRecipe:
        return _core.SoupRecipe(self.symmetry, self.shape[1], self.shape[0], self.density)


@dataclass(frozen=True, repr=False)
class Census:
    """The objects that some soups left, by their apgcodes. In Jupyter it shows as a gallery.

    Censuses of different soups of one search add up with `+`, in any order. It is an InputError if
    both have the same soup.
    """

    rule: Rule
    soups: int = 0
    """How many were run, the unfinished ones included."""
    counts: dict[str, int] = field(default_factory=dict)
    """The commonest first."""
    samples: dict[str, list[int]] = field(default_factory=dict)
    """The numbers of the first ten soups that left each kind."""
    unfinished: list[int] = field(default_factory=list)
    """The numbers of the soups that grew or did not settle. None of their objects count."""
    _series: _Series | None = None
    _ranges: tuple[tuple[int, int], ...] = ()

    @property
    def objects(self) -> int:
        """The sum of the counts."""
        return sum(self.counts.values())

    @property
    def rare(self) -> list[str]:
        """The kinds that make up one object in a thousand at most, or one alone of over twenty."""
        most = self._compiled().rare_count()
        return [code for code, count in self.counts.items() if count <= most]

    def soup(self, index: int) -> Universe:
        """One soup of the search, such as one of `samples`."""
        return _soup_of(self.rule, self._searched(), index)

    def to_haul(self) -> str:
        """In the format of apgsearch's hauls."""
        return self._haul().decode(errors="surrogateescape")

    def to_svg(self, most: int = 240) -> str:
        """A gallery of up to `most` kinds, with the rare ones marked."""
        return self._compiled().gallery(self.rule._rule, check.integer(most, "most", 0, 2**32 - 1))

    def save(self, path: check.Path) -> None:
        """Writes the gallery if the name ends in .svg, and else the haul.

        .gz, .xz, .zst or .bz2 may follow.
        """
        name, formats = check.path(path), [b"*", b".svg"]
        is_gallery = _core.format_named(name, formats) == ".svg"
        contents = self.to_svg().encode() if is_gallery else self._haul()
        _core.write_file(name, formats, contents, job({}))

    def __add__(self, other: "Census") -> "Census":
        if not isinstance(other, Census):
            return NotImplemented
        if (self.rule, self._series) != (other.rule, other._series):
            raise InputError("only censuses of one rule, root and kind of soup can be added")
        both = self._compiled()
        both.merge(other._compiled())
        return self._holding(both)

    def __repr__(self) -> str:
        return (
            f"<Census {self.rule}, soups {self.soups:,}, objects {self.objects:,}, "
            f"kinds {len(self.counts):,}, unfinished {len(self.unfinished):,}>"
        )

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def _searched(self) -> _Series:
        if self._series is None:
            raise InputError("this census is of one pattern, not of a search")
        return self._series

    def _haul(self) -> bytes:
        series = self._searched()
        return self._compiled().haul(self.rule._rule, series.root, series.recipe())

    def _compiled(self) -> _core.Census:
        rows = [
            (code.encode(), count, self.samples.get(code, []))
            for code, count in self.counts.items()
        ]
        return _core.Census(self.soups, rows, self.unfinished, self._ranges)

    def _holding(self, compiled: _core.Census) -> "Census":
        soups, rows, unfinished, ranges = compiled.fields()
        counts = {code: count for code, count, _ in rows}
        samples = {code: first for code, _, first in rows}
        return replace(
            self,
            soups=soups,
            counts=counts,
            samples=samples,
            unfinished=unfinished,
            _ranges=tuple(ranges),
        )


def census(
    universe: Universe,
    *,
    max_generations: int = 100_000,
    max_population: int | None = None,
    **options: Unpack[Options],
) -> Census:
    """Runs a copy until all that is left repeats and will never meet, and counts it as soup 0.

    It is unfinished if it passes a limit first. That on the population starts from 50,000.
    """
    start, limits = snapshot_of(universe), _limits(max_generations, max_population)
    return Census(universe.rule)._holding(_core.census(start, *limits, job(options)))


def search(
    rule: str | Rule,
    soups: int,
    *,
    root: str = "accrue",
    first: int = 0,
    symmetry: str = "C1",
    shape: tuple[int, int] = (16, 16),
    density: float = 0.5,
    max_generations: int = 100_000,
    max_population: int | None = None,
    keep_going: bool = False,
    **options: Unpack[Options],
) -> Census:
    """The `census` of apgsearch's soups of `root`, from number `first` on. Nothing is uploaded.

    A rule whose first soups mostly explode is an InputError, unless `keep_going`. Whatever stops
    the search, Ctrl-C included, has the soups counted so far as its attribute `census`.
    """
    series = _Series.of(root, symmetry, shape, density)
    blank = Census(Rule(rule), _series=series)
    numbers = check.integer(first, "first"), check.integer(soups, "soups")
    limits, running = _limits(max_generations, max_population), job(options)
    counted = blank._compiled()
    try:
        _core.search(
            counted,
            blank.rule._rule,
            series.recipe(),
            series.root,
            *numbers,
            *limits,
            bool(keep_going),
            running,
        )
    except BaseException as stop:
        vars(stop)["census"] = blank._holding(counted)
        raise
    return blank._holding(counted)


def search_soup(
    rule: str | Rule,
    index: int,
    *,
    root: str = "accrue",
    symmetry: str = "C1",
    shape: tuple[int, int] = (16, 16),
    density: float = 0.5,
) -> Universe:
    """The soup with this number in such a `search`."""
    return _soup_of(Rule(rule), _Series.of(root, symmetry, shape, density), index)


def _soup_of(rule: Rule, series: _Series, index: int) -> Universe:
    number = check.integer(index, "index")
    return Universe._of(_core.search_soup(rule._rule, series.recipe(), series.root, number))


def _limits(max_generations: int, max_population: int | None) -> tuple[int, int]:
    cells = 0 if max_population is None else check.integer(max_population, "max_population", 1)
    return check.integer(max_generations, "max_generations"), cells
