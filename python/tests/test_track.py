import math

import numpy as np
import pytest

from accrue.count import Genome, Track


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
