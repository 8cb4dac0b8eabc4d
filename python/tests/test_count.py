import collections
import math
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import accrue
from accrue.count import Genome, Index, Text

SEQUENCES = (
    st.text("ab\0\r\n\ufeff합😀\ud800")
    | st.text("ab")
    | st.binary()
    | st.lists(st.sampled_from([0, 7, 2**32 - 1]))
)


@given(SEQUENCES, st.data())
def test_an_index_counts_as_python_does(sequence, data):
    begin, end = sorted(data.draw(st.integers(0, len(sequence))) for _ in "be")
    index, expected = Index(sequence), collections.Counter(sequence[begin:end])
    assert (list(index), index.alphabet_size) == (list(sequence), len(set(sequence)))
    assert index.counts(begin, end) == expected
    symbols = list(sequence)
    assert [index.count(symbol, begin, end) for symbol in symbols] == [expected[s] for s in symbols]
    assert index.count(symbols, begin, end).tolist() == [expected[s] for s in symbols]


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("dtype", ["i8", "u8", ">i4", "u2"])
def test_a_long_batch_agrees_with_running_totals(threads, dtype):
    random = np.random.default_rng(1)
    sequence = random.integers(0, 30, 5000)
    totals = np.cumsum(np.pad(sequence[:, None] == np.arange(30), [(1, 0), (0, 0)]), axis=0)
    symbols = random.integers(0, 30, 9001).astype(dtype)
    begins, ends = np.sort(random.integers(0, 5001, (9001, 2))).astype(dtype)[::-1].T
    counts = Index(sequence.astype(dtype)).count(symbols, begins, ends, threads=threads)
    assert np.array_equal(counts, totals[ends, symbols] - totals[begins, symbols])


def test_queries_broadcast():
    index = Index("abca")
    assert index.count([["a"], ["c"]], 0, [1, 4]).tolist() == [[1, 2], [0, 1]]
    assert index.count(np.array(["a", "z"])).tolist() == [2, 0]
    assert index.count("a", np.int8(1), threads=1) == 1
    assert index.rank("a", 3) == 1
    assert Index([True, False, True]).count(True) == 2


def test_a_saved_index_opens_again():
    Index("누적합").save("a.acx")
    assert Index.open("a.acx").count("합") == 1
    Text("to be or not to be", "words").save("b.acx")
    words = Text.read("b.acx")
    assert (words.symbols, words.counts(1, 3), words[-1]) == ("words", {"be": 1, "or": 1}, "be")
    assert words.count(pd.Series(["to", "question"])).tolist() == [2, 0]


def test_a_text_reads_a_file_as_the_program_does():
    Path("a.txt").write_bytes("\ufeff합\r\n".encode())
    assert list(Text.read("a.txt")) == ["합", "\n"]
    assert Text.read("a.txt", "bytes").count(b"\r") == 1


@pytest.fixture
def letters():
    random = np.random.default_rng(2)
    return {name: "".join(random.choice(list("ACGTacgtNR"), 500)) for name in ("1", "X")}


@pytest.fixture
def genome(letters):
    return Genome.parse("".join(f">{name} more\n{bases}\n" for name, bases in letters.items()))


def row_of(bases):
    upper = bases.upper()
    a, c, g, t, n, other, cpg = map(upper.count, [*"ACGTNR", "CG"])

    def ratio(dividend, divisor):
        return dividend / divisor if divisor else math.nan

    counts = {"length": len(bases), "A": a, "C": c, "G": g, "T": t, "N": n, "other": other}
    return counts | {
        "gc": ratio(c + g, a + c + g + t),
        "gc_skew": ratio(g - c, g + c),
        "cpg": cpg,
        "cpg_oe": ratio(cpg * (a + c + g + t), c * g),
        "masked": ratio(sum(map(str.islower, bases)), len(bases)),
    }


@pytest.mark.parametrize(
    "kind", [list, np.array, pd.Series, lambda n: pd.Series(n, dtype="category")]
)
def test_composition_counts_the_letters(genome, letters, kind):
    random = np.random.default_rng(3)
    names = random.choice(list(letters), 5000).tolist()
    begins, ends = np.sort(random.integers(0, 501, (2, 5000)), axis=0)
    regions = list(zip(names, begins, ends, strict=True))
    rows = [row_of(letters[name][begin:end]) for name, begin, end in regions]
    found = pd.DataFrame(genome.composition(kind(names), begins, ends))
    pd.testing.assert_frame_equal(found, pd.DataFrame(rows), check_exact=True)
    np.testing.assert_equal([genome.composition(*region) for region in regions[:99]], rows[:99])


def test_composition_has_defaults(genome, letters):
    assert genome.composition("X") == row_of(letters["X"])
    assert genome.composition([1, "X"], 490, columns="length")["length"].tolist() == [10, 10]
    assert genome.composition("X", 480, 520, circular=True) == row_of((2 * letters["X"])[480:520])
    assert genome.composition([], [], [])["gc"].shape == (0,)
    filtered = pd.Series(["X", "unknown"], dtype="category")[:1]
    assert genome.composition(filtered)["length"].tolist() == [500]


def test_a_genome_gives_its_sequences(genome, letters):
    genome.save("g.acx")
    opened = Genome("g.acx")
    assert (dict(opened.lengths), list(opened), "X" in opened) == (
        {"1": 500, "X": 500},
        ["1", "X"],
        True,
    )
    assert opened.bases("X") == letters["X"]
    assert Genome.parse(">a b\nAACg", full_header=True).bases("a b", 1, 4, "-") == "cGT"


def test_written_tables_agree_with_the_arrays():
    genome = Genome("examples/genome.fa")
    for regions, source in [
        (genome.windows(1000, 700), {"window": 1000, "step": 700}),
        (genome.read_regions("examples/peaks.bed"), {"intervals": "examples/peaks.bed"}),
    ]:
        genome.write_bases("t.tsv.gz", **source, plot="t.svg")
        table = pd.read_csv("t.tsv.gz", sep="\t")
        assert [table.iloc[:, at].tolist() for at in range(3)] == [c.tolist() for c in regions]
        for name, column in genome.composition(*regions).items():
            np.testing.assert_allclose(table[name], column, atol=1e-6)
    assert "<svg" in Path("t.svg").read_text()


def test_nuc_takes_its_options():
    Path("a.bed").write_text("s\t0\t4\tname\t0\t-\n")
    genome = Genome.parse(">s\nAAcG")
    genome.write_nuc("t", "a.bed", stranded=True, sequence=True, pattern="GT", ignore_case=True)
    assert Path("t").read_text().split()[-2:] == ["CgTT", "1"]
    with pytest.raises(ValueError, match="overwrite"):
        genome.write_nuc("a.bed", "a.bed")


def test_warnings_point_at_the_caller_and_are_few(genome):
    Path("a.bed").write_text("X\t0\t5\n" + "Y\t0\t5\n" * 25)
    with pytest.raises(ValueError, match="skip_bad=True"):
        genome.read_regions("a.bed")
    with pytest.warns(accrue.InputWarning) as caught:
        assert len(genome.read_regions("a.bed", skip_bad=True).names) == 1
    assert {warning.filename for warning in caught} == {__file__}
    assert (len(caught), str(caught[-1].message)) == (11, "and 15 more warnings")
