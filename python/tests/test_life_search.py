import copy
import pickle

import numpy as np
import pytest

import accrue
from accrue import life

GUN = (
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
    "11bo3bo$12b2o!"
)


def test_a_search_is_the_sum_of_its_parts_and_of_its_soups():
    recipe = {"root": "k", "symmetry": "d2_+1", "shape": (7, 12), "density": 0.4}
    whole = life.search("Life", 30, **recipe)
    assert life.search("Life", 10, first=20, **recipe) + life.search("Life", 20, **recipe) == whole
    assert sum(life.search("Life", 15, first=first, **recipe) for first in (0, 15)) == whole
    assert whole.objects == sum(life.census(whole.soup(i)).objects for i in range(30)) > 0
    assert whole.soup(3) == life.search_soup("Life", 3, **recipe)
    assert whole.soup(3).box.width <= 12
    assert pickle.loads(pickle.dumps(whole)) == whole
    with pytest.raises(accrue.InputError, match="one rule, root"):
        whole + life.search("Life", 1)
    with pytest.raises(accrue.InputError, match="both censuses count soup 29"):
        pickle.loads(pickle.dumps(whole)) + life.search("Life", 2, first=29, **recipe)


def test_counts_as_apgsearch_does_and_saves(tmp_path):
    found = life.search("r5b34t45s34t58", 500, root="k_accrue")
    assert (found.objects, len(found.counts), len(found.rare)) == (410, 40, 24)
    assert found.samples["xq5_guvvvvvugz7frhghrf7"] == [341, 366]
    found.save(tmp_path / "haul.txt")
    found.save(tmp_path / "finds.svg")
    assert "@RULE r5b34t45s34t58\n" in found.to_haul() == (tmp_path / "haul.txt").read_text()
    assert "410 objects" in (tmp_path / "finds.svg").read_text()


def test_a_stopped_search_keeps_what_it_counted():
    def stop(progress):
        if progress.done > 20:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as stopped:
        life.search("Life", 10**12, progress=stop)
    kept = stopped.value.census
    assert kept.soups > 20
    assert kept == life.search("Life", kept.soups)


def test_a_search_goes_on_from_its_checkpoint_which_then_holds_the_result(tmp_path):
    saving = {"checkpoint": tmp_path / "s.ckpt", "checkpoint_every": 0, "threads": 1}

    def stop(_):
        if saving["checkpoint"].exists():
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as stopped:
        life.search("Life", 3000, progress=stop, **saving)
    assert 0 < stopped.value.census.soups < 3000
    saving["checkpoint_every"] = 600
    assert life.search("Life", 3000, **saving) == life.search("Life", 3000)
    reports = []
    assert life.search("Life", 3000, progress=reports.append, **saving).soups == 3000
    assert not reports
    with pytest.raises(accrue.InputError, match="another job"):
        life.search("Life", 3000, root="other", **saving)


def test_an_explosive_rule_is_refused_with_the_remedy():
    with pytest.raises(accrue.InputError, match="keep_going=True"):
        life.search("Seeds", 17, max_population=500)
    assert life.search("Seeds", 17, max_population=500, keep_going=True).unfinished == [*range(17)]


def test_identify_measures_and_rules_explores():
    glider = life.parse("xq4_153")
    found = life.identify(glider)
    assert (found.apgcode, found.min_population, found.heat) == ("xq4_153", 5, 4)
    assert found.max_rule.catagolue_name == "b3678s0235678"
    assert len(life.rules(glider)) == 256
    assert life.rules(glider, "B3/S2", "B3/S23")[life.Rule("R1,C2,S2-3,B3")] == found
    assert life.identify(life.parse(GUN), 600).growth == "linear"
    assert life.identify(life.soup("B2/S234", (9, 9))).explodes_at < 1000


def test_a_vast_universe_is_used_without_laying_it_out(tmp_path):
    near, far = life.parse(GUN), life.parse(GUN)
    near.step(600, algorithm="plain")
    far.step(3 * 10**12)
    assert far.population == 5 * 10**11 + 36
    assert np.array_equal(far.cells((0, 0, 50, 50)), near.cells((0, 0, 50, 50)))
    assert far.state(24, 0) == 1
    assert far.to_png(view=(0, 0, 50, 50), scale=2) == near.to_png(view=(0, 0, 50, 50), scale=2)
    far.save(tmp_path / "far.mc.gz")
    assert life.read(tmp_path / "far.mc.gz") == copy.deepcopy(far) == far
    with pytest.raises(accrue.LimitError, match="macrocell"):
        far.to_text()


def test_an_animation_takes_a_style():
    gif = life.animate(life.parse("xq4_153"), 2, fps=4, scale=3, view=(0, 0, 5, 4)).gif
    assert (gif[6], gif[8], gif[gif.index(b"\x21\xf9\x04") + 4]) == (15, 12, 25)


def test_rules_tells_how_far_it_got_even_when_stopped():
    glider = life.parse("bo$2bo$3o!")
    whole = life.rules(glider, "B3/S2", "B36/S234")
    assert (whole.tried, whole.free_counts, len(whole)) == (8, 3, 2)

    def stop(progress):
        if progress.done > 1000:  # Past the first batch.
            raise KeyboardInterrupt

    ends = "R2,C2,S2-3,B3,NM", "R2,C2,S2-24,B3,12-24,NM"
    row = life.parse("x = 3, y = 1, rule = R2,C2,S2-3,B3,NM\n3o!")
    with pytest.raises(KeyboardInterrupt) as stopped:
        life.rules(row, *ends, 10**9, progress=stop, threads=1)
    so_far = stopped.value.finds
    assert 0 < so_far.tried < 10**9
    assert so_far == life.rules(row, *ends, so_far.tried)
