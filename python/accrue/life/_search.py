from dataclasses import dataclass, field, replace
from typing import Unpack

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError
from accrue._job import Options, job, long_run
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

    def plan(self, rule: Rule) -> _core.Search:
        height, width = self.shape
        return _core.Search(rule._rule, self.root, self.symmetry, width, height, self.density)


@dataclass(frozen=True, repr=False)
class Census:
    """The objects that some soups left, by their apgcodes. In Jupyter it shows as a gallery.

    Censuses of different ranges of one search add up with `+` or `sum`, in any order. It is an
    InputError if they share a soup, or differ in their rule, root or kind of soup.

    Examples
    --------
    >>> from accrue import life
    >>> found = life.search("Life", 3)
    >>> (found + life.search("Life", 2, first=3)).soups
    5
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
        """One soup of the search.

        Parameters
        ----------
        index : int
            Its number, such as one of `samples`.

        Returns
        -------
        Universe
            The soup, in generation 0.

        Examples
        --------
        >>> from accrue import life
        >>> found = life.search("Life", 3)
        >>> found.soup(2) == life.search_soup("Life", 2)
        True
        """
        return _soup_of(self.rule, self._searched(), index)

    def to_haul(self) -> str:
        """The census in the format of apgsearch's hauls.

        Returns
        -------
        str
            The text of the haul.

        Examples
        --------
        >>> from accrue import life
        >>> found = life.search("Life", 3)
        >>> "@NUM_SOUPS 3" in found.to_haul()
        True
        """
        return self._haul().decode(errors="surrogateescape")

    def to_svg(self, most: int = 240) -> str:
        """A gallery of the objects, with the rare ones marked.

        Parameters
        ----------
        most : int
            The most kinds to draw. Common still lifes are left out first.

        Returns
        -------
        str
            The text of an SVG file.

        Examples
        --------
        >>> from accrue import life
        >>> found = life.search("Life", 3)
        >>> found.to_svg()[:4]
        '<svg'
        """
        return self._compiled().gallery(self.rule._rule, check.integer(most, "most", 0, 2**32 - 1))

    def save(self, path: check.Path) -> None:
        """Writes a file, which appears whole or not at all.

        Parameters
        ----------
        path : str or os.PathLike
            A name that ends in .svg gets the gallery, and any other gets the haul. After it, .gz,
            .xz, .zst or .bz2 compresses the file.

        Examples
        --------
        >>> from accrue import life
        >>> found = life.search("Life", 3)
        >>> import tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     found.save(f"{folder}/finds.svg")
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

    def __radd__(self, other: int) -> "Census":
        """Lets `sum` start from its 0."""
        return self if isinstance(other, int) and other == 0 else NotImplemented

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
        return self._compiled().haul(self._searched().plan(self.rule))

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
    """Runs a copy of a universe until it settles, and counts the objects that it leaves.

    It has settled when all that is left repeats and will never meet.

    Parameters
    ----------
    universe : Universe
        The pattern to start from. It is left as it is.
    max_generations : int
        A pattern that has not settled after this many steps is unfinished.
    max_population : int, optional
        So is one with more cells than this. The default is 50,000 and up, by the range of the rule
        and the first population.
    **options
        Those of `accrue.Options`, such as `threads` and `progress`.

    Returns
    -------
    Census
        The pattern counts as soup number 0.

    Examples
    --------
    >>> from accrue import life
    >>> life.census(life.parse("7o!")).counts
    {'xs6_696': 4}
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
    checkpoint: check.Path | None = None,
    checkpoint_every: float = 600,
    **options: Unpack[Options],
) -> Census:
    """Runs apgsearch's random soups, and counts the objects that they leave.

    Nothing is uploaded. Whatever stops the search, including Ctrl-C, has the soups counted so far
    as its attribute `census`.

    Parameters
    ----------
    rule : str or Rule
        The rule, with its grid if it has one.
    soups : int
        The number of soups to run.
    root : str
        Each root has its own series of soups.
    first : int
        The number of the first soup.
    symmetry : str
        One of `SYMMETRIES`.
    shape : (height, width)
        The size of a soup's random part.
    density : float
        The chance that a cell of it is alive.
    max_generations : int
        A pattern that has not settled after this many steps is unfinished.
    max_population : int, optional
        So is one with more cells than this. The default is 50,000 and up, by the range of the rule
        and the first population.
    keep_going : bool
        Whether to search even a rule whose first soups mostly explode, which is otherwise an
        InputError.
    checkpoint : str or os.PathLike, optional
        A file in which the search is saved, and from which the same call goes on. It stays when the
        search is done, and then holds the result.
    checkpoint_every : float
        The seconds between saves.
    **options
        Those of `accrue.Options`, such as `threads` and `progress`.

    Returns
    -------
    Census
        The objects of all the soups.

    Examples
    --------
    >>> from accrue import life
    >>> found = life.search("Bosco", 500, root="k_accrue")
    >>> found.objects, found.counts["xs36_vvvvvvz111111"]
    (410, 105)
    """
    series = _Series.of(root, symmetry, shape, density)
    blank = Census(Rule(rule), _series=series)
    numbers = check.integer(first, "first"), check.integer(soups, "soups")
    limits, running = _limits(max_generations, max_population), job(options)
    counted, run = blank._compiled(), long_run(checkpoint, checkpoint_every)
    try:
        used_root, used_symmetry = _core.search(
            counted, series.plan(blank.rule), *numbers, *limits, bool(keep_going), run, running
        )
    except BaseException as stop:
        vars(stop)["census"] = blank._holding(counted)
        raise
    used = replace(series, root=used_root, symmetry=used_symmetry)
    return replace(blank, _series=used)._holding(counted)


def search_soup(
    rule: str | Rule,
    index: int,
    *,
    root: str = "accrue",
    symmetry: str = "C1",
    shape: tuple[int, int] = (16, 16),
    density: float = 0.5,
) -> Universe:
    """One soup of a search, without running the search.

    Parameters
    ----------
    rule : str or Rule
        The rule, with its grid if it has one.
    index : int
        The soup's number.
    root, symmetry, shape, density
        As for `search`.

    Returns
    -------
    Universe
        The soup, in generation 0.

    Examples
    --------
    >>> from accrue import life
    >>> life.census(life.search_soup("Bosco", 393, root="k_accrue")).counts
    {'xq2_gosuvfffvugz7fffuogoc73': 1}
    """
    return _soup_of(Rule(rule), _Series.of(root, symmetry, shape, density), index)


def _soup_of(rule: Rule, series: _Series, index: int) -> Universe:
    number = check.integer(index, "index")
    return Universe._of(series.plan(rule).soup(number))


def _limits(max_generations: int, max_population: int | None) -> tuple[int, int]:
    cells = 0 if max_population is None else check.integer(max_population, "max_population", 1)
    return check.integer(max_generations, "max_generations"), cells
