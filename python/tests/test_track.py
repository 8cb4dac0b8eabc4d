import math
import pickle
from pathlib import Path

import numpy as np
import pytest

from accrue import InputError, InputWarning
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
        track.signal(2, 0, 4)
    with pytest.raises(ValueError, match="begins"):
        track.signal("chr1", -1, 4)
    with pytest.raises(ValueError, match="overlaps"):
        Track.from_arrays({"a": 9}, "a", [0, 1], [2, 3], 1.0)


def test_a_track_without_lengths_makes_none_up():
    track = Track.parse("c 0 10 x 2", value_column=5)
    assert (track.names, track.lengths) == (["c"], None)
    whole = track.signal("c", 4)
    assert [whole["covered"], whole["sum"], whole["mean"]] == [6, 12, 2]
    assert math.isnan(whole["length"])
    assert math.isnan(whole["mean0"])
    with pytest.raises(ValueError, match="give the track its sizes"):
        track.write_bigwig("t.bw")
    Path("t.bg").write_text("c 0 10 x 2\n")
    index_file("t.bg", "t.acx", sizes={"c": 20}, value_column=5)
    assert Track("t.acx", {"d": 5, "c": 20}).signal(["c", "d"])["mean0"].tolist() == [1, 0]


def test_tracks_that_are_opened_together_keep_their_own_values(tmp_path):
    paths = [tmp_path / "a.bg", tmp_path / "b.bg"]
    for value, path in enumerate(paths):
        path.write_text("".join(f"scaffold_{n}\t0\t2\t{value}\n" for n in range(20)))
    first, second = Track.read_all(paths)
    assert [track.signal("scaffold_7")["sum"] for track in (first, second)] == [0, 2]
    assert pickle.loads(pickle.dumps(second)).signal("scaffold_7")["sum"] == 2
    with pytest.raises(InputError, match="a list of paths"):
        Track.read_all(paths[0])
    with pytest.raises(InputError, match="each of beside must be a Track, not str"):
        first.tabulate_signal(beside=["b.bg"])


def test_values_are_never_rounded():
    with pytest.raises(ValueError, match="exactly"):
        Track.from_arrays({"a": 9}, "a", 0, 1, [2**53 + 1])
    assert Track.from_arrays({"a": 9}, "a", 0, 1, [2**60]).signal("a")["sum"] == 2**60


def test_bases_go_to_bigwig_and_count_the_blocks_of_bed12():
    genome = Genome.parse(">c\nGAAAAGGG\n")
    Path("genes").write_text("c 0 8 x 0 + 0 8 0 2 2,1, 0,7,\n")
    genome.write_bases("gc.bw", "genes", bedgraph="gc")
    assert Track("gc.bw").signal("c", 0, 1)["sum"] == np.float32(2 / 3)
    with pytest.raises(ValueError, match="one column"):
        genome.write_bases("all.bw", "genes")
    assert not Path("all.bw").exists()
    genome.write_bases("gc", "genes", bedgraph="gc", split=False)
    assert Path("gc").read_text() == "c\t0\t8\t0.500000\n"
    assert genome.read_regions("genes").ends.tolist() == [2, 8]
    assert genome.read_regions("genes", split=False).ends.tolist() == [8]


def test_names_may_be_a_column_of_polars():
    polars = pytest.importorskip("polars")
    genome = Genome.parse(">a\nGG\n>b\nGA\n")
    for dtype in polars.String, polars.Categorical:
        names = polars.Series(["b", "a"], dtype=dtype)
        assert genome.composition(names)["gc"].tolist() == [0.5, 1]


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


def test_nothing_is_written_over_the_sizes(tmp_path):
    rows, sizes = tmp_path / "t.bg", tmp_path / "z"
    rows.write_text("c 0 4 1\n")
    sizes.write_text("c 9\n")
    for track in (
        Track(rows, sizes),
        Track.parse("c 0 4 1", sizes),
        Track.from_arrays(sizes, "c", 0, 4, 1.0),
    ):
        for write in track.save, track.write_bigwig:
            with pytest.raises(InputError, match="would overwrite an input"):
                write(sizes)
    with pytest.raises(InputError, match="would overwrite an input"):
        index_file(rows, sizes, sizes=sizes)
    assert sizes.read_text() == "c 9\n"


def test_every_table_of_the_program_can_be_written(tmp_path):
    genes, out = tmp_path / "genes.bed", tmp_path / "out"
    genes.write_text("c\t0\t6\tg\t0\t-\t0\t6\t0\t2\t2,2,\t0,4,\n")
    genome = Genome.parse(">c\nAACGAC\n")
    track = Track.parse("c 0 3 1\nc 3 6 10\n", genome.lengths)

    def last_row(write, *arguments, **keywords):
        write(out, *arguments, **keywords)
        return out.read_text().splitlines()[-1].split("\t")

    assert last_row(track.write_signal, genes) == ["c", "0", "6", "4", "4", "22", "5.5", "5.5"]
    assert last_row(track.write_signal, genes, split=False, bedgraph="sum")[3] == "33"
    assert last_row(track.write_signal, genes, ucsc=True)[:4] == ["g", "4", "4", "22"]
    assert last_row(track.write_signal, regions="c:4-5", beside=[track]) == [
        "c",
        "3",
        "5",
        "10",
        "10",
    ]
    assert last_row(genome.write_bases, genes, keep=True)[3] == "g"
    assert last_row(genome.write_kmers, genes, k=1, stranded=True)[3:] == ["0", "0", "1", "3"]
    assert last_row(genome.write_kmers, k=1, window=2, total=True)[3:] == ["3", "2", "1", "0"]
    assert last_row(genome.write_gc_counter, 4) == ["0.5"]
    assert last_row(Genome.parse(">c\n" + "CG" * 101).write_islands)[:3] == ["c", "0", "202"]
    assert track.signal(*track.read_regions(genes))["sum"].tolist() == [2, 20]
    track.write_signal(tmp_path / "t.bw", window=2, bedgraph="mean")
    assert Track(tmp_path / "t.bw").signal(*track.windows(2))["mean"].tolist() == [1, 5.5, 10]


def test_tables_come_as_data_with_a_row_for_each_record(tmp_path):
    bed = tmp_path / "genes.bed"
    bed.write_text("c 0 8 g 0 - 0 8 0 2 2,3 0,5\nd 0 8 g 0 + 0 8 0 1 8 0\n")
    genome = Genome.parse(">c\nAACCCGGA\n")
    with pytest.warns(InputWarning):
        signal = Track.parse("c 1 6 1.5").tabulate_signal(bed, skip_bad=True)
        kmers = genome.tabulate_kmers(bed, k=2, stranded=True, skip_bad=True)
        bases = genome.tabulate_bases(bed, stranded=True, skip_bad=True)
    assert signal["chrom"].tolist() == ["c", "d"] and signal["valid"].tolist() == [True, False]
    assert signal["sum"].tolist() == [3, 0] and signal["length"].tolist() == [5, 0]
    assert {word for word in list(kmers)[3:-1] if kmers[word][0]} == {"TT", "TC", "CC"}
    assert bases["T"].tolist() == [3, 0] and bases["gc"][0] == 0.4 and np.isnan(bases["gc"][1])


def test_coverage_counts_the_reads():
    Path("r.bed").write_text("a\t2\t6\tr\t0\t-\na\t0\t4\tr\t0\t+\n")

    def depths(**options):
        track = Track.coverage("r.bed", {"a": 7}, **options)
        return track.signal("a", range(7), range(1, 8))["mean"].tolist()

    assert depths(zeros=True) == [1, 1, 2, 2, 1, 1, 0]
    assert depths(zeros=True, part="5'", strand="-", scale=0.5) == [0, 0, 0, 0, 0, 0.5, 0]
    assert math.isnan(depths()[6])
    with pytest.raises(InputError, match="past the end"):
        Track.coverage("r.bed", {"a": 5})
