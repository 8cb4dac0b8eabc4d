# These calls are wrong on purpose.
# mypy: ignore-errors

import errno
import pickle

import numpy as np
import pytest

import accrue
from accrue import PrefixSum, add_boxes, life, recurrence, tile, window_sums
from accrue.count import Genome, Index, Text

TABLE = PrefixSum(np.ones((3, 4)))
INDEX = Index("abc")
GENOME = Genome.parse(">s\nACGT")

MISTAKES = [
    (lambda: PrefixSum(["a"]), TypeError, "array must hold"),
    (lambda: PrefixSum([1j]), TypeError, "complex128"),
    (lambda: PrefixSum(np.ones(2, np.longdouble)), TypeError, "64 bits"),
    (lambda: PrefixSum(None), TypeError, "array"),
    (lambda: PrefixSum(3), ValueError, "array must have 1 to 8"),
    (lambda: PrefixSum([[1], [1, 2]]), ValueError, "array is not an array"),
    (lambda: PrefixSum([2**63, -1]), ValueError, "neither int64 nor uint64"),
    (lambda: PrefixSum([2**70]), ValueError, "neither int64 nor uint64"),
    (lambda: PrefixSum(np.ma.masked_equal([1, 2], 2)), ValueError, "masked"),
    (lambda: PrefixSum([1.0], int), TypeError, "dtype must be float64"),
    (lambda: PrefixSum([1], "nonsense"), TypeError, "dtype"),
    (lambda: PrefixSum([1], thread=2), TypeError, "'thread'"),
    (lambda: PrefixSum([1], threads=-1), ValueError, "threads"),
    (lambda: PrefixSum([1], progress=True), TypeError, "progress"),
    (lambda: PrefixSum([1], simd="mmx"), ValueError, "simd"),
    (lambda: PrefixSum(np.ones(10**6), max_memory=1e3), MemoryError, "max_memory"),
    (lambda: PrefixSum(np.broadcast_to(1.0, (10**6, 10**6))), MemoryError, "memory"),
    (lambda: PrefixSum([2**62] * 2)[:], OverflowError, "int64"),
    (lambda: TABLE[3], IndexError, "outside axis 0"),
    (lambda: TABLE[0, -(10**5000)], IndexError, "outside axis 1"),
    (lambda: TABLE[0, 0, 0], IndexError, "too many"),
    (lambda: TABLE[..., ...], IndexError, "ellipsis"),
    (lambda: TABLE[::2], ValueError, "step"),
    (lambda: TABLE[::0], ValueError, "step"),
    (lambda: TABLE[0.5:], TypeError, "slice"),
    (lambda: TABLE[True], TypeError, "subscript"),
    (lambda: TABLE[None], TypeError, "subscript"),
    (lambda: TABLE[[0, 1]], TypeError, "sums"),
    (lambda: TABLE.sums([[0, 0, 0]], [[1, 1]]), ValueError, r"begins must have the shape \(n, 2\)"),
    (lambda: TABLE.sums([[0, 0]], [[1.5, 1]]), TypeError, "ends must hold integers"),
    (lambda: TABLE.sums([[0, 0]] * 2, [[1, 1]] * 3), ValueError, "do not match"),
    (lambda: TABLE.sums([[0, 0]], [[1, 5]]), ValueError, "5"),
    (lambda: window_sums([1], 0), ValueError, "size must be at least 1"),
    (lambda: window_sums([1], 2.5), TypeError, "size"),
    (lambda: window_sums([1], (1, 1)), ValueError, "size"),
    (lambda: window_sums([1], 1, "bounce"), ValueError, "edge must be one of"),
    (lambda: add_boxes(-1, [], []), ValueError, "shape"),
    (lambda: add_boxes(3, [0], [1], [1, 2]), ValueError, "values"),
    (lambda: add_boxes((2**40, 2**40), [], []), MemoryError, "cells"),
    (lambda: life.Universe("B9/S"), ValueError, "B9"),
    (lambda: life.Universe([[1]]), TypeError, "rule must be a string"),
    (lambda: life.Universe(cells=[1]), ValueError, "cells must have 2"),
    (lambda: life.Universe(cells=[[256]]), ValueError, "cells must be at most 1"),
    (lambda: life.Universe(cells=[[np.nan]]), ValueError, "whole numbers"),
    (lambda: life.Universe("B3/S23:T4,3", np.ones((4, 3))), ValueError, "3 rows and 4 columns"),
    (lambda: life.Universe().step(-1), ValueError, "generations"),
    (lambda: life.Universe().cells((0, 0, -1, 1)), ValueError, "box"),
    (lambda: life.Universe().save("a.txt"), ValueError, "cannot be written as .txt"),
    (lambda: life.Universe().save("none/a.rle"), FileNotFoundError, "none/a.rle"),
    (lambda: life.identify("glider.rle"), TypeError, "universe"),
    (lambda: life.soup("B3/S23", (4, 4), 2), ValueError, "density"),
    (lambda: life.read("-"), FileNotFoundError, "-"),
    (lambda: life.read("."), IsADirectoryError, "directory"),
    (lambda: life.read("a\0b"), ValueError, "path"),
    (lambda: life.read(3), TypeError, "path"),
    (lambda: life.parse("\ud800"), ValueError, "surrogate"),
    (lambda: Index([-1]), ValueError, "sequence must be at least 0"),
    (lambda: Index(["to", "be"]), TypeError, "a Text counts words"),
    (lambda: INDEX.count("a", 0, 2**70), ValueError, "end has integers"),
    (lambda: Index([0.5]), TypeError, "sequence"),
    (lambda: INDEX.count("ab"), ValueError, "one character"),
    (lambda: INDEX.count(1.5), TypeError, "symbol"),
    (lambda: INDEX.count([None]), TypeError, "symbol"),
    (lambda: INDEX.count([2**32]), ValueError, "symbol"),
    (lambda: INDEX.count("a", -1), ValueError, "begin must be at least 0"),
    (lambda: INDEX.count("a", 0, 4), ValueError, "4"),
    (lambda: INDEX.count("a", [2], [1]), ValueError, "2"),
    (lambda: INDEX[3], IndexError, "outside"),
    (lambda: Index(b"a").count("é"), ValueError, "one byte"),
    (lambda: Text(b"\xff"), ValueError, "symbols='bytes'"),
    (lambda: Text("a").count("word"), ValueError, "symbols='words'"),
    (lambda: Genome("none.fa"), FileNotFoundError, "none.fa"),
    (lambda: Genome.parse(">a b\nA\n>a c\nA"), ValueError, "full_header"),
    (lambda: GENOME.composition("t", 0, 1), ValueError, "no sequence is named 't'"),
    (lambda: GENOME.composition([None], 0, 1), TypeError, "name"),
    (lambda: GENOME.composition("s", -1, 1), ValueError, "begins must be at least 0"),
    (lambda: GENOME.composition(["s"], 0, 5), ValueError, "5"),
    (lambda: GENOME.composition("s", columns=["GC"]), ValueError, "columns"),
    (lambda: GENOME.windows(0), ValueError, "size"),
    (lambda: GENOME.write_bases("t", "i", window=2), ValueError, "not several"),
    (lambda: tile.count("dominos!", (2, 2)), ValueError, "dominos!"),
    (lambda: tile.count(5, (2, 2)), TypeError, "tiles"),
    (lambda: tile.count([], (2, 2)), ValueError, "tile"),
    (lambda: tile.count("domino", 4), TypeError, "board"),
    (lambda: tile.count("domino", (2, -2)), ValueError, "board"),
    (lambda: tile.count("domino", (2, 2), mod=0), ValueError, "mod"),
    (lambda: tile.count("trominoes", (16, 18), max_memory=10**6), MemoryError, "max_memory"),
    (lambda: tile.Tilings("domino", (2, 2))[2], IndexError, "index"),
    (lambda: tile.sample("domino", (3, 3)), ValueError, "tiling"),
    (lambda: recurrence.nth([1.0], [1], 3), TypeError, "signature"),
    (lambda: recurrence.nth([1, 1], [1], 3), ValueError, "initial"),
    (lambda: recurrence.nth([2], [1], 2**60), MemoryError, "mod"),
    (lambda: recurrence.guess([1, 2], mod=4), ValueError, "prime"),
]


@pytest.mark.parametrize(("mistake", "builtin", "words"), MISTAKES)
def test_a_mistake_raises_what_python_would(mistake, builtin, words):
    with pytest.raises(builtin, match=words) as caught:
        mistake()
    assert isinstance(caught.value, accrue.Error)
    assert "--" not in str(caught.value)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), str(copy)) == (type(caught.value), str(caught.value))


def test_a_file_error_has_its_number():
    with pytest.raises(accrue.FileError) as caught:
        recurrence.read("none")
    assert caught.value.errno == errno.ENOENT


def test_no_object_is_saved_over_the_file_that_it_was_read_from(tmp_path, monkeypatch):
    sources = {"track": "c\t0\t10\t0.1\n", "genome": ">c\nACGT\n", "text": "to be"}
    for name, contents in sources.items():
        (tmp_path / name).write_text(contents)
    track = accrue.count.Track("track", sizes={"c": 10})
    genome, text = accrue.count.Genome("genome"), accrue.count.Text.read("text")
    monkeypatch.chdir(tmp_path.parent)
    for name, save in [
        ("track", track.save),
        ("track", track.write_bigwig),
        ("genome", genome.save),
        ("genome", lambda path: genome.write_bases(path, window=2)),
        ("text", text.save),
    ]:
        with pytest.raises(accrue.InputError, match="would overwrite an input"):
            save(tmp_path / name)
        assert (tmp_path / name).read_text() == sources[name]
