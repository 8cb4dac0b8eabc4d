"""Any term of a linear recurrence, and the recurrence behind a list of terms.

>>> nth([1, 1], [0, 1], 90)
2880067194370816120
>>> guess([0, 1, 1, 2, 3, 5, 8, 13]).signature
[1, 1]

Numbers are Python integers of any size. `options` are those of `accrue.Options`.
"""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import NamedTuple, Unpack

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError
from accrue._job import Options, job

__all__ = ["Guess", "Recurrence", "Sequence", "guess", "nth", "parse", "read", "to_decimal"]


@dataclass(frozen=True, repr=False)
class Recurrence:
    """The sequence that starts with `initial` and goes on by a(n) = c1 a(n-1) + ... + cd a(n-d)."""

    signature: list[int]
    """c1, ..., cd."""
    initial: list[int]
    """a(0), a(1), ...: at least d terms."""

    @property
    def order(self) -> int:
        """d, the length of the signature."""
        return len(self.signature)

    @property
    def valid_from(self) -> int:
        """The first index that the formula gives."""
        return len(self.initial)

    def nth(self, n: int, mod: int | None = None, **options: Unpack[Options]) -> int:
        """a(n), as the function `nth` gives it."""
        return nth(self.signature, self.initial, n, mod, **options)

    def __repr__(self) -> str:
        shown = (f"{f.name}={check.shown(getattr(self, f.name))}" for f in fields(self) if f.repr)
        return f"{type(self).__name__}({', '.join(shown)})"


@dataclass(frozen=True, repr=False)
class Guess(Recurrence):
    """A recurrence that fits every term given. That is evidence, and not a proof."""

    spare_terms: int
    """The terms beyond those that determine it. At least 2."""
    mod: int | None = None
    """The prime modulo which it holds, if it was found so."""

    def nth(self, n: int, mod: int | None = None, **options: Unpack[Options]) -> int:
        """a(n). If the guess holds only modulo a prime, so does this."""
        if self.mod is not None and mod not in (None, self.mod):
            raise InputError(f"mod must be {self.mod}, modulo which this recurrence was found")
        return super().nth(n, self.mod or mod, **options)


class Sequence(NamedTuple):
    """Terms as people write them down."""

    terms: list[int]
    first_index: int
    """The index that a b-file or an OEIS entry gives its first term; 0 for a plain list."""

    def __repr__(self) -> str:
        return f"Sequence(terms={check.shown(self.terms)}, first_index={self.first_index})"


def nth(
    signature: Iterable[int],
    initial: Iterable[int],
    n: int,
    mod: int | None = None,
    **options: Unpack[Options],
) -> int:
    """a(n), where a(n) = c1 a(n-1) + ... + cd a(n-d), by O(log n) products of polynomials.

    `signature` is c1, ..., cd, and `initial` is a(0), a(1), .... `n` is below 2**64. `mod`, if
    given, is any number from 1 to 2**63 - 1. Raises LimitError if an exact term is too large.
    """
    return _core.nth_term(
        check.big_integers(signature, "signature"),
        check.big_integers(initial, "initial"),
        check.integer(n, "n"),
        check.modulus(mod),
        job(options),
    )


def guess(
    terms: Iterable[int], mod: int | None = None, *, spare: int = 2, **options: Unpack[Options]
) -> Guess | None:
    """The shortest recurrence with integer coefficients that gives `terms`.

    It is None unless `spare` terms, beyond twice its order, confirm it. `mod`, if given, is a
    prime below 2**63.
    """
    prime = check.modulus(mod)
    least = check.integer(spare, "spare")
    found = _core.guess(check.big_integers(terms, "terms"), prime, least, job(options))
    return None if found is None else Guess(*found, prime or None)


def read(path: check.Path, **options: Unpack[Options]) -> Sequence:
    """Reads a list of integers, an OEIS b-file or an OEIS entry, which may be compressed."""
    return Sequence(*_core.read_sequence(check.path(path), True, job(options)))


def parse(text: str | bytes, **options: Unpack[Options]) -> Sequence:
    """As `read`, from a file's text. A number may have any number of digits."""
    return Sequence(*_core.read_sequence(check.text(text, "text"), False, job(options)))


def to_decimal(number: int) -> str:
    """As `str`, but in nearly linear time, and without Python's limit of 4,300 digits."""
    return _core.to_decimal(check.big_integer(number, "number"), job({}))
