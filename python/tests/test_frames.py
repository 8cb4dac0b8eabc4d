"""Frames of regions, groups, matrices and pickles."""

import copy
import gzip
import pickle
import statistics
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest

from accrue import InputError, InputWarning
from accrue.count import Genome, Track

TRACK = Track.parse("chr1 0 4 2\nchr1 4 6 8\n", {"chr1": 10})
GENOME = Genome.parse(">chr1\nAAAACCGGTT")
COLUMNS = {
    "gene": ["x", "y", "x"],
    "chrom": ["chr1"] * 3,
    "start": [0, 3, 2],
    "end": [3, 10, 5],
    "strand": ["-", "+", "-"],
}


@pytest.fixture
def frame():
    return pd.DataFrame(COLUMNS, index=["p", "q", "r"])


def test_a_frame_gets_a_frame_with_its_index(frame):
    found = TRACK.signal(frame, columns=["sum", "max", "std"])
    assert found["sum"].to_dict() == {"p": 6, "q": 18, "r": 12}
    assert found.loc["q"].tolist() == [18, 8, statistics.stdev([2, 8, 8])]
    assert GENOME.composition(frame, columns=["A"])["A"].to_dict() == {"p": 3, "q": 1, "r": 2}
    assert GENOME.kmers(2, frame)["AA"].to_dict() == {"p": 2, "q": 0, "r": 1}
    assert TRACK.signal(pl.DataFrame(COLUMNS))["covered"].to_list() == [3, 3, 3]
    assert len(TRACK.signal(frame[:0])) == len(TRACK.signal(frame[:0], skip_bad=True)) == 0


def test_a_frame_is_read_as_a_table_is(frame):
    plain = TRACK.signal(frame)
    numbered = frame[["chrom", "start", "end"]].set_axis(range(3), axis=1)
    for other in (
        frame.rename(columns={"start": "chromStart"}),
        frame.astype({"end": float}),
        numbered,
    ):
        pd.testing.assert_frame_equal(TRACK.signal(other), plain)
    assert GENOME.composition(frame, columns="T", stranded=True).to_dict("list") == {"T": [3, 2, 2]}
    blocks = frame[1:2].assign(blockCount=2, blockSizes="1,1", blockStarts="0,6")
    assert TRACK.signal(blocks)["length"].to_dict() == {"q": 2}
    with pytest.warns(InputWarning, match="chr9"):
        found = TRACK.signal(frame.assign(chrom=["chr1", "chr9", "chr1"]), skip_bad=True)
    assert found["valid"].to_dict() == {"p": True, "q": False, "r": True}
    with pytest.raises(InputError, match="no begins or ends"):
        TRACK.signal(frame, 1, 2)


@pytest.mark.parametrize("kind", [pd.DataFrame, pl.DataFrame])
@pytest.mark.parametrize(
    "names", [("block_count", "block_sizes", "block_starts"), ("exons", "sizes", "offsets")]
)
def test_blocks_count_although_the_first_row_has_only_one(kind, names):
    place = {"chrom": ["chr1"] * 2, "start": [0, 0], "end": [4, 10]}
    bed9 = place | {"name": ["a", "b"], "score": [0, 0], "strand": ["+", "+"]}
    bed9 |= {"thick_a": [0, 0], "thick_b": [4, 10], "colour": [0, 0]}
    blocks = dict(zip(names, ([1, 2], ["4,", "1,2,"], ["0,", "0,8,"]), strict=True))
    before = place if "block_count" in names else bed9
    assert list(TRACK.signal(kind(before | blocks))["length"]) == [4, 3]


def test_of_two_columns_of_one_name_the_first_counts():
    joined = pd.DataFrame([["chr1", 1, 5, 9]], columns=["chrom", "start", "end", "End"])
    assert TRACK.signal(joined)["length"].tolist() == [4]


def test_regions_must_be_unpacked():
    with pytest.raises(InputError, match=r"\*regions"):
        GENOME.composition(GENOME.windows(5))


def test_groups_are_the_index_of_the_result(frame):
    assert TRACK.signal(frame, group_by="gene")["sum"].to_dict() == {"x": 16, "y": 18}
    assert GENOME.kmers(2, frame, group_by="gene")["AA"].to_dict() == {"x": 3, "y": 0}
    found = GENOME.composition(pl.DataFrame(COLUMNS), columns=["A"], group_by="gene")
    assert found.rows() == [("chr1", 0, 5, "x", 4), ("chr1", 3, 10, "y", 1)]


def test_several_tracks_get_columns_of_their_own(frame):
    other = Track.parse("chr1 0 1 5")
    asked = {"beside": [other], "columns": ["sum", "min"], "labels": ["a", "b"]}
    found = pd.DataFrame(TRACK.tabulate_signal(frame, **asked)).drop(columns="valid")
    assert found.iloc[0].to_dict() == {
        "chrom": "chr1",
        "start": 0,
        "end": 3,
        "a_sum": 6,
        "a_min": 2,
        "b_sum": 5,
        "b_min": 5,
    }
    TRACK.write_signal("t.tsv", frame, **asked)
    written = pd.read_table("t.tsv").rename(columns={"#chrom": "chrom"})
    pd.testing.assert_frame_equal(written, found, check_dtype=False)


def test_regions_keep_names_and_strands():
    Path("g.gtf").write_text(
        'chr1\ts\tgene\t1\t9\t.\t-\t.\tgene_id "A";\nchr1\ts\texon\t2\t4\t.\t-\t.\tgene_id "A";\n'
    )
    regions = pickle.loads(pickle.dumps(TRACK.read_regions("g.gtf", feature="exon")))
    assert pd.DataFrame(regions.columns()).iloc[0].tolist() == ["chr1", 1, 4, "A", "-"]
    assert TRACK.signal(*regions)["sum"].tolist() == [6]
    assert TRACK.matrix(regions, before=2, after=2, bin_size=2).tolist() == [[8, 2]]


def test_a_matrix_is_that_of_the_file(frame):
    bins = {"body": 2, "before": 1, "bin_size": 1}
    found = TRACK.matrix(frame, **bins)
    np.testing.assert_array_equal(found, [[2, 2, 2], [2, 6, np.nan], [8, 5, 2]])
    TRACK.write_matrix("m.gz", [frame, frame[:1]], labels="t", one_based=False, **bins)
    heading, *rows = gzip.decompress(Path("m.gz").read_bytes()).decode().splitlines()
    assert '"group_boundaries":[0,3,4],"sample_labels":["t"]' in heading
    np.testing.assert_array_equal(np.loadtxt(rows[:3], usecols=(6, 7, 8)), found)
    with pytest.raises(InputError, match="does not divide"):
        TRACK.matrix(frame, bin_size=7)


def test_another_spelling_is_matched_with_one_warning():
    track = Track.parse("chr1 0 4 2\nchrM 0 4 3")
    with pytest.warns(InputWarning, match="spelling") as caught:
        assert track.signal([1, "MT"], 0, 1)["sum"].tolist() == [2, 3]
    assert len(caught) == 1


def test_what_came_from_a_file_can_be_pickled(monkeypatch):
    Path("t.bg").write_text("c 0 2 1 7\n")
    Path("g.fa").write_text(">c d\nACGT\n")
    pickled = pickle.dumps(
        (Track("t.bg", {"c": 5}, value_column=5), Genome("g.fa", full_header=True))
    )
    monkeypatch.chdir("examples")
    track, genome = pickle.loads(pickled)
    assert (track.signal("c")["mean0"], genome.bases("c d")) == (2.8, "ACGT")
    assert copy.deepcopy(TRACK).names == ["chr1"]
    with pytest.raises(TypeError, match="save it"):
        pickle.dumps(TRACK)


def test_reads_may_be_a_frame_and_their_coverage_a_file():
    reads = pl.DataFrame(
        {"chrom": ["a", "a"], "start": [2, 1], "end": [6, 4], "strand": ["-", "+"]}
    )
    assert Track.coverage(reads, {"a": 7}, strand="-").signal("a")["sum"] == 4
    Track.write_coverage("r.bg", reads, {"a": 7}, one_based=True, zeros=True)
    assert Path("r.bg").read_text() == "a\t0\t1\t1\na\t1\t4\t2\na\t4\t6\t1\na\t6\t7\t0\n"
    with pytest.warns(InputWarning, match="past the end"):
        Track.write_coverage("r.bw", reads, {"a": 5}, skip_bad=True)
    assert Track("r.bw").signal("a")["sum"] == 3
    with pytest.raises(TypeError, match="window"):
        Track.coverage(reads, {"a": 7}, window=2)


@pytest.mark.parametrize("options", [{}, {"skip_bad": True}, {"group_by": "gene_id"}])
@pytest.mark.parametrize("library", [pd, pl])
def test_no_keyword_changes_where_a_frame_counts_from(library, options):
    gff = {"chrom": "chr1", "source": "e", "feature": "exon", "start": 4, "end": 6, "score": "."}
    gff |= {"strand": "+", "frame": "."}
    wide = {"chrom": "chr1", "start": 4, "end": 6, "width": 3}
    for columns in gff, wide:
        frame = library.DataFrame([columns | {"gene_id": "G"}])
        with pytest.raises(InputError, match="counts from 1"):
            TRACK.signal(frame, **options)
        assert TRACK.signal(frame, one_based=True, **options)["sum"].to_list() == [18]
    whole = library.DataFrame([gff | {"attributes": 'gene_id "G";'}])
    assert TRACK.signal(whole, **options)["sum"].to_list() == [18]


@pytest.mark.parametrize("library", [pd, pl])
@pytest.mark.parametrize("gap", [None, np.nan])
def test_a_missing_length_leaves_it_to_the_next_row_where_a_frame_counts_from(library, gap):
    columns = {"chrom": ["chr1", "chr1"], "start": [1, 4], "end": [2, 6], "width": [gap, 3.0]}
    with pytest.raises(InputError, match="counts from 1"):
        TRACK.signal(library.DataFrame(columns))
    assert list(TRACK.signal(library.DataFrame(columns | {"width": [gap, 2.0]}))["length"]) == [
        1,
        2,
    ]


@pytest.mark.parametrize("library", [pd, pl])
def test_gaps_in_other_columns_do_not_hide_the_length_of_a_later_row(library):
    columns = {"chrom": ["chr1"] * 4, "start": [1, 4, 2, 3], "end": [2, 6, 4, 4]}
    columns |= {"score": [None, 1.0, None, None], "p": [np.nan] * 4}
    with pytest.raises(InputError, match="counts from 1"):
        TRACK.signal(library.DataFrame(columns | {"width": [None, None, 3, 2]}))
    found = TRACK.signal(library.DataFrame(columns | {"width": [None, None, 2, 1]}))
    assert list(found["length"]) == [1, 2, 2, 1]


def test_a_region_of_a_frame_may_cross_the_origin():
    frame = pd.DataFrame(
        {"gene": ["x"], "chrom": ["chr1"], "start": [8], "end": [12], "p": [np.nan]}
    )
    assert GENOME.composition(frame, columns=["A"], circular=True)["A"].to_list() == [2]
