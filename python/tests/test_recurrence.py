from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from accrue import recurrence

NUMBERS = st.integers() | st.sampled_from([127, 128, -128, -129, 2**63, -(2**63), 2**200])


@given(st.lists(st.tuples(NUMBERS, NUMBERS), min_size=1, max_size=4), st.integers(0, 20))
def test_nth_follows_the_formula(pairs, n):
    signature, initial = zip(*pairs, strict=True)
    terms = list(initial)
    while len(terms) <= n:
        terms.append(sum(c * a for c, a in zip(signature, reversed(terms), strict=False)))
    assert recurrence.nth(signature, initial, n) == terms[n]
    assert recurrence.nth(signature, initial, n, mod=1000) == terms[n] % 1000


def test_guess_finds_a_recurrence_or_none():
    found = recurrence.guess(np.arange(9) ** 2)
    assert (found.signature, found.order, found.spare_terms, found.nth(100)) == (
        [3, -3, 1],
        3,
        3,
        10_000,
    )
    assert recurrence.guess([2, 3, 5, 7, 11, 13]) is None


def test_a_guess_modulo_a_prime_stays_so():
    found = recurrence.guess([pow(3, n, 7) for n in range(6)], mod=7)
    assert found.nth(100) == pow(3, 100, 7)
    with pytest.raises(ValueError, match="mod must be 7"):
        found.nth(100, mod=5)


def test_numbers_pass_the_limit_on_digits():
    digits = "1" + "0" * 9000
    assert recurrence.to_decimal(-(10**9000)) == "-" + digits
    Path("b.txt").write_text(f"3 1\n4 {digits}\n5 7\n")
    sequence = recurrence.read("b.txt")
    assert sequence == recurrence.parse(Path("b.txt").read_text()) == ([1, 10**9000, 7], 3)
    assert "29,898 bits" in repr(sequence)
