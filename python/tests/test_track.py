import math
from pathlib import Path

import numpy as np
import pytest

from accrue.count import Genome, Text, Track, index_file


def test_signal_is_the_exact_sum_from_arrays_and_from_files():
    random = np.random.default_rng(1)
    values = (random.normal(size=3000) * 10.0 ** random.integers(-9, 9, 3000)).astype(np.float32)
    places = np.arange(3000)
    track = Track.from_arrays({"a": 3000, "b": 5}, "a", places, places + 1, values)
    track.write_bigwig("t.bw")
    track.save("t.acx")
    begins = random.integers(0, 2000, (4, 5))
    expected = [math.fsum(values[begin : begin + 999].tolist()) for begin in begins.ravel()]
    for each in track, Track("t.bw"), Track("t.acx"):
        assert each.signal("a", begins, begins + 999)["sum"].ravel().tolist() == expected
        assert math.isnan(each.signal("b")["mean"])
        assert each.lengths == {"a": 3000, "b": 5}


def test_a_track_says_what_is_wrong():
    track = Track.parse("chr1 0 4 1.5", {"chr1": 9})
    with pytest.raises(ValueError, match="chr1"):
        track.signal(1, 0, 4)
    with pytest.raises(ValueError, match="begins"):
        track.signal("chr1", -1, 4)
    with pytest.raises(ValueError, match="overlaps"):
        Track.from_arrays({"a": 9}, "a", [0, 1], [2, 3], 1.0)


def test_kmers_and_islands_are_columns():
    genome = Genome.parse(">a\nAAcgT\n>b\nAT" + "CG" * 150)
    assert genome.kmers(2, "a", canonical=True)["AC"] == 2
    assert genome.kmers(2, ["a", "b"])["CG"].tolist() == [1, 150]
    islands = genome.islands()
    assert [islands[name].tolist() for name in ("chrom", "start", "end")] == [["b"], [2], [302]]


def test_a_track_that_outgrows_the_memory_allowed_answers_the_same():
    places = np.random.default_rng(2).permutation(200_000)
    rows = {"a": 200_000}, "a", places, places + 1, places / 8
    held, spooled = Track.from_arrays(*rows), Track.from_arrays(*rows, max_memory=4e6)
    assert spooled.nbytes < 1e5 < 4e6 < held.nbytes
    assert spooled.signal("a", 7, 199_000) == held.signal("a", 7, 199_000)


def test_files_go_to_files():
    Path("t.bg").write_text("c 0 4 1.5\n")
    Path("queries").write_text("4 0 2\n4 0 1\n")
    index_file("t.bg", "track.acx", track=True)
    assert Track("track.acx").signal("c")["sum"] == 6
    with pytest.raises(ValueError, match="of a track"):
        Text.read("track.acx")
    index_file("t.bg", "words", symbols="words")
    words = Text.read("words")
    words.write_answers("answers", "queries", inclusive=True)
    assert Path("answers").read_text() == "1\n0\n"
    for taken in "queries", "words":
        with pytest.raises(ValueError, match="overwrite"):
            words.write_answers(taken, "queries")
