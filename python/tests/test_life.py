import copy
import pickle
from pathlib import Path

import numpy as np
import pytest

import accrue
from accrue import life

GLIDER = [[0, 1, 0], [0, 0, 1], [1, 1, 1]]


def stepped_on_torus(cells, rule):
    counts = np.zeros(cells.shape, int)
    for (row, column), weight in np.ndenumerate(rule.weights):
        shift = -(row + rule.neighbourhood.y), -(column + rule.neighbourhood.x)
        counts += weight * np.roll(cells, shift, (0, 1))
    born, stays = (
        np.isin(counts, [n for r in rs for n in r]) for rs in (rule.birth, rule.survival)
    )
    return np.where(cells, stays, born)


@pytest.mark.parametrize(
    "text",
    ["B3/S23", "B2/S34H", "B2-a/S12", "MAPAvmChsGCjHLs+VLqGiXAHA", "R5,C0,M1,S34..58,B34..45,NM"],
)
@pytest.mark.parametrize("simd", accrue.simd_targets())
def test_steps_as_the_rule_says(text, simd):
    cells = np.random.default_rng(1).random((41, 70)) < 0.45
    rule = life.Rule(text).on_grid("torus", cells.shape)
    universe = life.Universe(rule, np.asfortranarray(cells))
    universe.step(4, simd=simd)
    for _ in range(4):
        cells = stepped_on_torus(cells, rule)
    assert np.array_equal(universe.cells(), cells)
    assert (universe.population, universe.generation) == (cells.sum(), 4)


def test_cells_lie_at_the_corner_of_a_grid_or_where_they_are_put():
    bounded = life.Universe("B3/S23:P6,4", GLIDER)
    assert bounded.rule.grid == (-3, -2, 6, 4)
    assert bounded.cells().shape == (4, 6)
    assert bounded.cells()[:3, :3].tolist() == GLIDER

    free = life.Universe(cells=np.array(GLIDER, float), at=(10, -5))
    assert (free.box, free.cells().tolist()) == ((10, -5, 3, 3), GLIDER)
    assert (free.state(11, -5), free.state(10, -5)) == (1, 0)
    assert free.cells((9, -3, 3, 1)).tolist() == [[0, 1, 1]]
    assert free.runs().tolist() == [[11, -5, 1, 1], [12, -4, 1, 1], [10, -3, 3, 1]]
    assert free.moved_by(-10, 5) == life.Universe(cells=GLIDER) != free


def test_an_empty_universe_has_empty_arrays():
    empty = life.Universe(cells=np.zeros((0, 4)))
    assert (empty.cells().shape, empty.runs().shape, empty.population) == ((0, 0), (0, 4), 0)
    assert empty.to_png().startswith(b"\x89PNG")


def test_a_sparse_pattern_is_refused_as_an_array():
    universe = life.Universe(cells=[[1]])
    universe.set_cells([[1]], at=(10**15, 10**15))
    with pytest.raises(MemoryError, match="an array of"):
        universe.cells()
    assert len(universe.runs()) == 2


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda u: pickle.loads(pickle.dumps(u))]
)
def test_a_copy_is_equal_and_apart(duplicate):
    universe = life.soup("R2,C4,M0,S3..7,B4..6,NM:T40,30", (20, 30), seed=3)
    universe.step(3)
    twin = duplicate(universe)
    assert twin == universe
    twin.step()
    assert universe.generation == 3


@pytest.mark.parametrize("name", ["a.rle", "a.RLE.gz", "a.cells", "a.lif", "한글.life"])
def test_a_saved_file_reads_back(name):
    life.Universe(cells=GLIDER).save(Path(name))
    assert life.read(name).cells().tolist() == GLIDER
    assert Path(name).read_bytes().startswith(b"\x1f\x8b") == name.endswith(".gz")


def test_identifies_each_kind():
    def identity(cells, **options):
        return life.identify(life.Universe(cells=cells), **options)

    assert identity(GLIDER) == life.Identity("spaceship", 4, 1, 1, "c/4 diagonal", 0)
    assert identity([[1, 1, 1]]) == life.Identity("oscillator", 2, 0, 0, None, 0)
    assert identity([[1, 1], [1, 0]]) == life.Identity("still life", 1, 0, 0, None, 1)
    assert identity([[1]]) == life.Identity("dies", None, None, None, None, 1)
    assert identity(GLIDER, max_generations=2).kind == "unknown"


def test_a_rule_describes_itself():
    rule = life.Rule("b36/s23")
    assert (str(rule), rule.birth, rule.survival) == (
        "B36/S23",
        [range(3, 4), range(6, 7)],
        [range(2, 4)],
    )
    assert (rule.range, rule.states, rule.state_weights, rule.grid) == (1, 2, [0, 1], None)
    assert (life.Rule("B2/S34H").lattice, rule.on_grid("plane", (4, 6)).topology) == (
        "hexagonal",
        "plane",
    )
    assert {pickle.loads(pickle.dumps(rule))} == {rule}
    assert life.read("examples/glider.rle", rule).rule == rule


def test_an_animation_has_a_frame_for_each_stretch():
    glider = life.Universe(cells=GLIDER)
    animation = life.animate(glider, 7, every=3)
    animation.save("a.gif")
    assert Path("a.gif").read_bytes().count(b"\x21\xf9\x04") == 4
    assert glider.generation == 0
    assert "data:image/gif;base64,R0lGOD" in animation._repr_html_()


def test_saving_over_the_source_keeps_its_comments(tmp_path):
    path = tmp_path / "p.rle"
    path.write_bytes(b"#N Small ship\n#C caf\xe9\nx = 3, y = 3\nbo$2bo$3o!\n")
    ship = life.read(path).moved_by(1, 1)
    ship.save(path)
    assert b"\n#N Small ship\n#C caf\xe9\n" in path.read_bytes()
    assert "#N Small ship" in pickle.loads(pickle.dumps(ship)).to_text()
    assert life.parse(ship.to_text("mc")) == life.parse("#CXRLE Pos=1,1\nbo$2bo$3o!")


def test_saving_over_the_source_loses_nothing(tmp_path, monkeypatch):
    text = "x = 3, y = 1, rule = LifeHistory\nABC!"
    (tmp_path / "p.rle").write_text(text)
    (tmp_path / "p.png").symlink_to("p.rle")
    monkeypatch.chdir(tmp_path)
    with pytest.warns(Warning, match="markings"):
        marked = life.read("p.rle")
    monkeypatch.chdir("/")
    with pytest.raises(accrue.InputError, match="would lose the markings"):
        marked.copy().save(tmp_path / "p.rle")
    with pytest.raises(accrue.InputError, match="would overwrite an input"):
        marked.save(tmp_path / "p.png")
    assert (tmp_path / "p.rle").read_text() == text
