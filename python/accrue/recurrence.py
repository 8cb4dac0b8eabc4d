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
    """A sequence that starts with `initial`, and goes on by a(n) = c1 a(n-1) + ... + cd a(n-d).

    Parameters
    ----------
    signature : list of int
        The coefficients c1, ..., cd.
    initial : list of int
        The terms a(0), a(1) and so on. There must be at least d.

    Examples
    --------
    >>> from accrue import recurrence
    >>> fibonacci = recurrence.Recurrence(signature=[1, 1], initial=[0, 1])
    >>> fibonacci.order, fibonacci.nth(10)
    (2, 55)
    """

    signature: list[int]
    """c1, ..., cd."""
    initial: list[int]
    """a(0), a(1), ...: at least d terms."""

    @property
    def order(self) -> int:
        """The order d, which is the length of the signature."""
        return len(self.signature)

    @property
    def valid_from(self) -> int:
        """The index of the first term that the formula gives."""
        return len(self.initial)

    def nth(self, n: int, mod: int | None = None, **options: Unpack[Options]) -> int:
        """Computes one term, as the function `nth` does.

        Parameters
        ----------
        n : int
            The index of the term, from 0 to 2**64 - 1.
        mod : int, optional
            Gives the result modulo this number, from 1 to 2**63 - 1, prime or not.
        **options
            Those of `accrue.Options`, such as `threads` and `progress`.

        Returns
        -------
        int
            The term a(n).

        Examples
        --------
        >>> from accrue import recurrence
        >>> recurrence.Recurrence([2], [1]).nth(10)
        1024
        """
        return nth(self.signature, self.initial, n, mod, **options)

    def __repr__(self) -> str:
        shown = (f"{f.name}={check.shown(getattr(self, f.name))}" for f in fields(self) if f.repr)
        return f"{type(self).__name__}({', '.join(shown)})"


@dataclass(frozen=True, repr=False)
class Guess(Recurrence):
    """A `Recurrence` that fits every term given to `guess`. That is evidence, and not a proof.

    Parameters
    ----------
    signature, initial : list of int
        As for `Recurrence`.
    spare_terms : int
        The number of terms that confirm it, beyond those that determine it.
    mod : int, optional
        The prime modulo which it holds, if it was found modulo a prime.

    Examples
    --------
    >>> from accrue import recurrence
    >>> recurrence.guess([1, 2, 4, 8, 16])
    Guess(signature=[2], initial=[1], spare_terms=3, mod=None)
    """

    spare_terms: int
    """The number of terms beyond those that determine it."""
    mod: int | None = None
    """The prime modulo which it holds, if it was found so."""

    def nth(self, n: int, mod: int | None = None, **options: Unpack[Options]) -> int:
        """Computes one term. If the guess holds only modulo a prime, so does the term.

        Parameters
        ----------
        n : int
            The index of the term, from 0 to 2**64 - 1.
        mod : int, optional
            Gives the term modulo this number. If the guess was found modulo a prime, any other
            number raises InputError.
        **options
            Those of `accrue.Options`, such as `threads` and `progress`.

        Returns
        -------
        int
            The term a(n).

        Examples
        --------
        >>> from accrue import recurrence
        >>> recurrence.guess([1, 2, 4, 8, 16], mod=7).nth(10)
        2
        """
        if self.mod is not None and mod not in (None, self.mod):
            raise InputError(f"mod must be {self.mod}, modulo which this recurrence was found")
        return super().nth(n, self.mod or mod, **options)


class Sequence(NamedTuple):
    """The terms that `read` or `parse` found, and the index at which they start.

    Parameters
    ----------
    terms : list of int
        The terms, in order.
    first_index : int
        The index that a b-file or an OEIS entry gives its first term, or 0 for a plain list.

    Examples
    --------
    >>> from accrue import recurrence
    >>> recurrence.parse("1, 1, 2, 3").terms
    [1, 1, 2, 3]
    """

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
    """Computes one term of a(n) = c1 a(n-1) + ... + cd a(n-d).

    It takes O(log n) products of polynomials.

    Parameters
    ----------
    signature : list of int
        The coefficients c1, ..., cd.
    initial : list of int
        The terms a(0), a(1) and so on. There must be at least d.
    n : int
        The index of the term, from 0 to 2**64 - 1.
    mod : int, optional
        Gives the result modulo this number, from 1 to 2**63 - 1, prime or not.
    **options
        Those of `accrue.Options`, such as `threads` and `progress`.

    Returns
    -------
    int
        The term a(n).

    Raises
    ------
    LimitError
        If an exact term would be too large.

    Examples
    --------
    >>> from accrue import recurrence
    >>> recurrence.nth([1, 1], [0, 1], 90)
    2880067194370816120
    >>> recurrence.nth([1, 1], [0, 1], 10**18, mod=10**9 + 7)
    209783453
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
    """Finds the shortest recurrence with integer coefficients that gives a list of terms.

    Parameters
    ----------
    terms : list of int
        The terms a(0), a(1) and so on.
    mod : int, optional
        A prime below 2**63. The recurrence then need hold only modulo that prime.
    spare : int
        How many terms must confirm the recurrence, beyond those that determine it. It takes twice
        its `valid_from` terms to determine it.
    **options
        Those of `accrue.Options`, such as `threads` and `progress`.

    Returns
    -------
    Guess or None
        The recurrence, or None if too few terms confirm one.

    Examples
    --------
    >>> from accrue import recurrence
    >>> recurrence.guess([0, 1, 1, 2, 3, 5, 8, 13]).signature
    [1, 1]
    >>> recurrence.guess([0, 1, 1, 2]) is None
    True
    """
    prime = check.modulus(mod)
    least = check.integer(spare, "spare")
    found = _core.guess(check.big_integers(terms, "terms"), prime, least, job(options))
    return None if found is None else Guess(*found, prime or None)


def read(path: check.Path, **options: Unpack[Options]) -> Sequence:
    """Reads a list of integers, an OEIS b-file or an OEIS entry from a file.

    Parameters
    ----------
    path : str or os.PathLike
        The file, which may be compressed.
    **options
        Those of `accrue.Options`, such as `threads` and `progress`.

    Returns
    -------
    Sequence
        The terms, and the index of the first.

    Examples
    --------
    >>> import pathlib
    >>> from accrue import recurrence
    >>> _ = pathlib.Path("squares.txt").write_text("1, 4, 9, 16")
    >>> recurrence.read("squares.txt")
    Sequence(terms=[1, 4, 9, 16], first_index=0)
    """
    return Sequence(*_core.read_sequence(check.path(path), True, job(options)))


def parse(text: str | bytes, **options: Unpack[Options]) -> Sequence:
    """Reads a list of integers, an OEIS b-file or an OEIS entry from its text.

    Parameters
    ----------
    text : str or bytes
        The text, in which a number may have any number of digits.
    **options
        Those of `accrue.Options`, such as `threads` and `progress`.

    Returns
    -------
    Sequence
        The terms, and the index of the first.

    Examples
    --------
    >>> from accrue import recurrence
    >>> recurrence.parse("[2, 3, 5, 7]")
    Sequence(terms=[2, 3, 5, 7], first_index=0)
    """
    return Sequence(*_core.read_sequence(check.text(text, "text"), False, job(options)))


def to_decimal(number: int) -> str:
    """Writes an integer in decimal, without the limit of 4,300 digits that `str` has.

    It takes nearly linear time.

    Parameters
    ----------
    number : int
        An integer of any size.

    Returns
    -------
    str
        Its digits, after a minus sign if it is negative.

    Examples
    --------
    >>> from accrue import recurrence
    >>> len(recurrence.to_decimal(10**5000))
    5001
    """
    return _core.to_decimal(check.big_integer(number, "number"), job({}))
