import pickle
from pathlib import Path

import numpy as np
import pytest

from accrue import tile

L3 = [[1, 1], [1, 0]]


@pytest.mark.parametrize(
    "board",
    [
        (2, 3),
        [3, 2],
        np.array([2, 3]),
        "2x3",
        "###\n###",
        "###./###.",
        np.ones((2, 3), bool),
        Path("b"),
    ],
)
def test_a_board_has_many_spellings(board):
    Path("b").write_text("###\n###\n")
    assert tile.count("domino", board) == 3


@pytest.mark.parametrize(
    "tiles",
    [
        "I3,L3",
        ["I3", "L3"],
        "###\n\n##\n#.",
        [L3, "I3"],
        [np.ones((1, 3)), tile.Tile(tile.orientations(L3))],
        pickle.loads(pickle.dumps(tile.TileSet(tile.TileSet("trominoes").tiles()))),
    ],
)
def test_tiles_have_many_spellings(tiles):
    assert tile.count(tiles, (3, 4)) == 23


def test_a_tile_has_its_freedom_and_copies():
    assert [
        len(tile.orientations([[1, 1, 1], [1, 0, 0]], f)) for f in ("free", "one-sided", "fixed")
    ] == [8, 4, 1]
    assert tile.count([tile.Tile([np.ones((1, 2))], copies=1), "monomino"], (1, 5)) == 4
    assert len(tile.TileSet("squares").tiles(largest_square=3)) == 3


def test_a_count_passes_the_limit_on_digits():
    a, b = 1, 1
    for _ in range(30_000):
        a, b = b, a + b
    assert tile.count("domino", (2, 30_000)) == a
    assert tile.count("domino", (2, 30_000), mod=1000) == a % 1000


def test_a_recurrence_gives_the_terms():
    strip = tile.recurrence("domino", 3)
    assert (strip.step, strip.signature, strip.denominator) == (2, [4, -1], [1, -4, 1])
    assert strip.growth_rate == pytest.approx(2 + 3**0.5)
    assert (
        tile.terms("domino", 3, 4, step=2)
        == [strip.nth(n) for n in range(5)]
        == [1, 3, 11, 41, 153]
    )
    assert tile.terms("domino", 3, 4, step=2, mod=10) == [1, 3, 1, 1, 3]
    assert "4*a(n-1) - a(n-2)" in str(pickle.loads(pickle.dumps(strip)))
    assert "PARI" in strip.to_oeis()


def test_tilings_are_a_sequence():
    tilings = tile.Tilings("domino", "###\n###\n.##")
    assert len(tilings) == len(set(tilings)) == tile.count("domino", "###\n###\n.##")
    assert tilings[-1] == list(tilings)[-1]
    assert all(np.bincount(each.cells.ravel()).tolist() == [1, 2, 2, 2, 2] for each in tilings)
    assert not tile.Tilings("domino", (3, 3))


def test_a_seed_fixes_a_sample():
    tilings = tile.Tilings("domino", (4, 100))
    assert tilings.count > 2**64
    assert tilings.sample(5) == tile.sample("domino", (4, 100), seed=5) != tilings.sample(6)
    assert tilings.sample() != tilings.sample()
    assert "<svg" in tilings[2**64]._repr_svg_()


def test_other_lattices_wraps_and_rules():
    assert tile.count("domino", (2, 2), wrap="torus") == 8
    assert tile.count("domino", (2, 2, 2)) == tile.count("domino", "##/##|##/##") == 9
    assert tile.count([np.ones((1, 2))], np.ones((2, 3, 2))) == 32
    assert tile.count("pentominoes:once", "3x20", up_to_symmetry=True) == 2
    assert tile.terms("monomino,domino", "3xn", 4, first=1, rule="tatami") == [3, 13, 22, 44]
    assert tile.recurrence("domino", "5x2n", wrap="height").signature == [19, -41, 19, -1]
    assert tile.count_by("monomino,domino", (2, 2), "domino") == {0: 1, 1: 4, 2: 2}


def test_triangles_survive_the_trip_through_arrays():
    lozenges = tile.TileSet(tile.TileSet("lozenge:colours=2", "triangle").tiles(), "triangle")
    assert tile.count(pickle.loads(pickle.dumps(lozenges)), "hexagon:2") == 20 * 2**12
    found = tile.find(lozenges, "hexagon:2")
    assert len(found.pieces) == 12
    assert set(found.colours) <= {1, 2}
    assert pickle.loads(pickle.dumps(found)).to_svg() == found.to_svg()


def test_tilings_are_listed_and_found():
    assert tile.list_tilings("trominoes", (3, 5)) == list(tile.Tilings("trominoes", (3, 5)))
    assert len(tile.list_tilings("trominoes", (3, 5), limit=7)) == 7
    assert tile.find("soma", (3, 3, 3)).cells.shape == (3, 3, 3)
    assert tile.find("L3", (3, 5)) is None


def test_a_checkpoint_holds_the_result_of_its_count():
    job = {"tiles": "trominoes", "board": (12, 12), "checkpoint": "job.ckpt"}
    assert tile.count(**job) == 17735061025562799941630
    with pytest.raises(MemoryError):
        tile.count("trominoes", (12, 12), max_memory=10**5)
    assert tile.count(**job, max_memory=10**5) == 17735061025562799941630
    with pytest.raises(ValueError, match="another job"):
        tile.count_by(**job, item="trominoes")


@pytest.mark.parametrize("method", ["auto", "search", "sweep", "determinant"])
def test_every_method_gives_the_same_count(method):
    assert tile.count("domino", (4, 4), wrap="torus", method=method) == 272
    assert tile.terms("domino", 2, 5, method=method) == [1, 1, 2, 3, 5, 8]


def test_a_search_needs_little_memory():
    assert tile.count("pentominoes:once", (2, 5, 6), up_to_symmetry=True, max_memory=10**8) == 264
    with pytest.raises(MemoryError, match=r"years.*method='search'"):
        tile.count("hexominoes:once", (14, 15), max_memory=3 * 10**7)
    with pytest.raises(ValueError, match="method must be one of"):
        tile.count("domino", (2, 2), method="guess")


def test_families_tables_and_faults_in_one_direction():
    assert tile.count("cubes", (4, 4, 4)) == 2098
    assert tile.count(["trominoes", "-I3"], (4, 9), rule="no-vertical-faults") == 8
    assert tile.count("L3", (9, 4), rule="no-horizontal-faults") == 8
    assert tile.triangle("bars", "1xn", 3, by="domino", first=2) == [[1, 1], [2, 2]]
    assert tile.terms("bars", 1, 3, by="domino", first=2) == [1, 1, 2, 2]
    assert tile.terms("domino", "2nxk", 2, first=1) == [1, 2, 1]
    with pytest.raises(ValueError, match="no array"):
        tile.triangle("domino", "2xn", 3)
