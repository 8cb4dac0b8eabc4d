from typing import Any, Literal, NamedTuple, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError

Topology: TypeAlias = Literal["unbounded", "plane", "torus"]
Lattice: TypeAlias = Literal["square", "hexagonal", "triangular"]

_TOPOLOGIES: tuple[Topology, ...] = get_args(Topology)
_LATTICES: tuple[Lattice, ...] = get_args(Lattice)


class Box(NamedTuple):
    """A rectangle of cells, from its top-left one."""

    x: int
    y: int
    width: int
    height: int


class Rule:
    """A rule together with its grid. It never changes.

    Parameters
    ----------
    text : str or Rule
        A well-known name, or any of Golly's notations, such as "B3/S23", "B2-a/S12", a MAP or
        "R5,C0,M1,S34..58,B34..45,NM:T400,400".

    Examples
    --------
    >>> from accrue import life
    >>> rule = life.Rule("HighLife")
    >>> rule, rule.birth
    (Rule('B36/S23'), [range(3, 4), range(6, 7)])
    """

    __slots__ = ("_rule",)

    def __init__(self, text: "str | Rule" = "B3/S23") -> None:
        self._rule: _core.Rule = (
            text._rule if isinstance(text, Rule) else _core.Rule(check.text(text, "rule"))
        )

    @staticmethod
    def _of(compiled: _core.Rule) -> "Rule":
        rule = Rule.__new__(Rule)
        rule._rule = compiled
        return rule

    @property
    def catagolue_name(self) -> str:
        """Such as "b3s23" or "r5b34t45s34t58". If Catagolue has none for it, Golly's."""
        return self._rule.catagolue_name()

    @property
    def birth(self) -> list[range]:
        """The counts on which a dead cell is born.

        A count adds up the `weights` of the live neighbours. In a non-totalistic rule those are
        1, 2, 4 and so on, so that each arrangement has a count of its own.
        """
        return [range(least, most + 1) for least, most in self._rule.birth()]

    @property
    def survival(self) -> list[range]:
        """The counts on which a live cell stays alive."""
        return [range(least, most + 1) for least, most in self._rule.survival()]

    @property
    def range(self) -> int:
        """How far a cell sees: from 1 to 500."""
        return self._rule.range()

    @property
    def states(self) -> int:
        """From 2 to 256. State 0 is dead, 1 is alive, and the others are decaying."""
        return self._rule.states()

    @property
    def state_weights(self) -> list[int]:
        """What a neighbour in each state counts as."""
        return self._rule.state_weights()

    @property
    def weights(self) -> NDArray[np.int32]:
        """The weight with which a cell counts each cell of `neighbourhood`, itself included."""
        return self._rule.weights()[1]

    @property
    def neighbourhood(self) -> Box:
        """Where `weights` lies, for a cell at (0, 0)."""
        return Box(*self._rule.weights()[0])

    @property
    def lattice(self) -> Lattice:
        """The shape of the cells."""
        return _LATTICES[self._rule.lattice()]

    @property
    def topology(self) -> Topology:
        """Outside a "plane" all is dead, and a "torus" joins opposite edges."""
        return _TOPOLOGIES[self._rule.topology()]

    @property
    def grid(self) -> Box | None:
        """The cells that exist, around the origin as in Golly; None if the grid is unbounded."""
        return None if self.topology == "unbounded" else Box(*self._rule.grid())

    def on_grid(self, topology: Topology, shape: tuple[int, int] | None = None) -> "Rule":
        """The same rule on another grid.

        Parameters
        ----------
        topology : {"unbounded", "plane", "torus"}
            The kind of grid.
        shape : (height, width), optional
            The size of a plane or a torus.

        Returns
        -------
        Rule
            A new rule.

        Examples
        --------
        >>> from accrue import life
        >>> life.Rule().on_grid("torus", (20, 30))
        Rule('B3/S23:T30,20')
        """
        kind = check.choice(topology, "topology", _TOPOLOGIES)
        if (shape is None) != (topology == "unbounded"):
            raise InputError("shape must be given for a plane or a torus, and only for those")
        height, width = (0, 0) if shape is None else check.pair(shape, "shape", 1, check.INT64_MAX)
        return Rule._of(self._rule.on_grid(kind, width, height))

    def __str__(self) -> str:
        """The rule as Golly spells it."""
        return self._rule.text()

    def __repr__(self) -> str:
        return f"Rule({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, Rule) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Rule, (str(self),)
