"""Rolling and window statistics: pandas' meanings, labels, Dask and bad input.

tests/sums/statistics_test.cpp holds the values to exact arithmetic on every SIMD target.
"""

import datetime
import math
import statistics
from decimal import Decimal
from fractions import Fraction

import dask.array as da
import distributed
import numpy as np
import pandas as pd
import polars as pl
import pytest
import xarray as xr
from numpy.testing import assert_allclose, assert_array_equal

import accrue
from accrue import rolling

EDGES = {
    "zero": "constant",
    "wrap": "wrap",
    "reflect": "symmetric",
    "mirror": "reflect",
    "nearest": "edge",
}
DAYS = pd.date_range("2026-03-01", periods=4)


@pytest.mark.parametrize("seed", range(100))
def test_options_mean_what_they_do_in_pandas(seed):
    random = np.random.default_rng(seed)
    rows = int(random.integers(1, 60))
    values = np.where(random.random((rows, 2)) < 0.2, np.nan, random.normal(size=(rows, 2)))
    times = pd.to_datetime(random.integers(0, 4, rows).cumsum(), unit="s").as_unit("ns")
    frame = pd.DataFrame(values, times, ["x", "y"])
    length = int(random.integers(1, 9))
    window = f"{length}s" if seed % 2 else length
    options = {
        "min_periods": [None, 0, 1, length][random.integers(4)],
        "center": bool(random.integers(2)),
        "closed": str(random.choice(["right", "left", "both", "neither"])),
    }
    ours, theirs = rolling(frame.x, window, **options), frame.x.rolling(window, **options)
    for name in "count", "sum", "mean", "var", "std":
        assert_allclose(getattr(ours, name)(), getattr(theirs, name)(), atol=1e-6, err_msg=name)
    assert_allclose(ours.cov(frame.y), theirs.cov(frame.y), atol=1e-9)
    expected = theirs.corr(frame.y)
    assert_allclose(ours.corr(frame.y), expected.where(np.isfinite(expected)), atol=1e-4)
    assert_allclose(rolling(frame, None).var(), frame.expanding().var())

    keys = random.choice([1, 2, 5, np.nan], rows)
    grouped = np.full(rows, np.nan)
    for key in 1, 2, 5:
        grouped[keys == key] = frame.x[keys == key].rolling(window, **options).mean()
    assert_allclose(rolling(frame.x, window, by=keys, **options).mean(), grouped, atol=1e-9)


def test_results_are_those_of_exact_fractions():
    values = [1e15, 0.1, 0.1, 0.1, 1e-300, 3.0, -1e15, 0.3, 5e-324]
    windows = [values[at : at + 3] for at in range(7)]
    assert rolling(values, 3).mean()[2:].tolist() == list(map(statistics.mean, windows))
    assert rolling(values, 3).var()[2:].tolist() == list(map(statistics.variance, windows))
    variances = accrue.window_variances(values, 3, edge="valid")
    assert variances.tolist() == list(map(statistics.pvariance, windows))
    assert accrue.cumsum(values).tolist() == [math.fsum(values[: at + 1]) for at in range(9)]
    assert rolling([2**62 + 1, 2**62 + 2], 2).var()[1] == 0.5


def test_a_frame_keeps_its_labels_and_its_keys():
    columns = {
        "v": [1, 2, 4, 8],
        "id": ["a", "b", "a", None],
        "day": DAYS,
        "w": [1.0, None, 3.0, 4.0],
    }
    frame = pd.DataFrame(columns, index=[9, 8, 7, 6])
    expected = frame.assign(v=[1, 2, 5, np.nan], w=[1, np.nan, 4, np.nan])
    pd.testing.assert_frame_equal(rolling(frame, "3D", on="day", by="id").sum(), expected)
    pd.testing.assert_frame_equal(rolling(frame, "3D", on="day", by=["id"]).sum(), expected)
    found = rolling(pl.DataFrame(columns | {"day": DAYS.to_numpy()}), "3d", on="day", by="id").sum()
    assert found.columns == list(columns)
    assert found["v"].to_list() == [1, 2, 5, None]
    assert rolling(pl.Series("v", [1, None, 3]), 2, min_periods=1).sum().to_list() == [1, 1, 3]
    assert rolling(frame[["v", "w"]], 2).corr(frame.v).iloc[-1].tolist() == [1, 1]
    assert rolling(frame[["v", "w"]], 2).cov(frame[["w", "v"]]).iloc[-1].tolist() == [8, 0.5]
    assert accrue.cumsum(frame[["v"]]).equals(frame[["v"]].cumsum())
    assert accrue.window_means(frame.v, 3, edge="valid").index.tolist() == [8, 7]
    assert accrue.window_means(pl.DataFrame({"v": [1, 3]}), 2)["v"].to_list() == [1, 2]


@pytest.mark.parametrize(
    "window",
    [
        "36h",
        "1.5D",
        "1d12h",
        "36H",
        "1 day 12 hours",
        "2160 Minutes",
        "129600 sec",
        datetime.timedelta(hours=36),
        pd.Timedelta("36h"),
        pd.offsets.Hour(36),
    ],
)
def test_a_duration_may_be_finer_than_the_times(window):
    for times in DAYS.to_numpy("M8[D]"), DAYS.tz_localize("Asia/Seoul"), DAYS.date:
        assert rolling([1, 2, 4, 8], window, on=times).sum().tolist() == [1, 3, 6, 12]


@pytest.mark.parametrize("scale", [2, 18])
def test_decimals_are_not_made_floats(scale):
    assert rolling(pl.Series([Decimal("0.1"), Decimal("0.2")]), 2).sum()[1] == 0.3
    # As floats, these would have a variance that is wrong in its fourth digit.
    prices = [Decimal("1000000000000.01"), Decimal("1000000000000.02"), Decimal("1000000000000.07")]
    x, y = list(map(Fraction, prices)), [Fraction(tenths, 10) for tenths in (1, 5, 2)]
    other = pl.Series([None, Decimal("0.1"), Decimal("0.5"), Decimal("0.2")])
    frame = pl.DataFrame({"p": pl.Series([None, *prices], dtype=pl.Decimal(38, scale))})
    variance = statistics.variance(x)
    covariance = (sum(a * b for a, b in zip(x, y, strict=True)) - sum(x) * sum(y) / 3) / 2
    for windows in rolling(frame, 3), rolling(frame["p"], 3):
        for found, expected in (
            (windows.count(), 3),
            (windows.sum(), sum(x)),
            (windows.mean(), sum(x) / 3),
            (windows.var(), variance),
            (windows.std(), math.sqrt(variance)),
            (windows.cov(other), covariance),
            (windows.corr(other), covariance / math.sqrt(variance * statistics.variance(y))),
        ):
            assert_allclose(np.ravel(found)[-1], float(expected), rtol=1e-15)


def test_xarray_names_its_axes():
    cube = xr.DataArray(
        [[1, 2, 4, 8], [0, 1, 0, 1]], {"day": DAYS}, ("place", "day"), "rain", {"unit": "mm"}
    )
    expected = cube.copy(data=[[1.0, 3, 6, 12], [0, 1, 1, 1]])
    xr.testing.assert_identical(rolling(cube, "2D", axis="day").sum(), expected)
    lazy = rolling(cube.chunk(1), 2, min_periods=1, axis="day").sum()
    assert isinstance(lazy.data, da.Array)
    xr.testing.assert_identical(lazy.compute(), expected)
    means = accrue.window_means(cube, 2, axes="day", edge="valid")
    xr.testing.assert_identical(means, expected[:, 1:].copy(data=expected[:, 1:] / 2))
    xr.testing.assert_identical(rolling(cube, "2D", on="day").sum(), expected)
    square = cube[:, :2]
    xr.testing.assert_identical(rolling(square, "2D", on=square.day).sum(), expected[:, :2])
    with pytest.raises(accrue.InputError, match="along 'place', but on or by lies along 'day'"):
        rolling(square, 1, by="day", axis="place")
    assert accrue.cumsum(cube, "day").dims == cube.dims


@pytest.mark.parametrize("edge", EDGES)
def test_edges_are_those_of_padding(edge):
    cells = np.random.default_rng(2).integers(0, 256, (5, 7, 3), np.uint8)
    padded = np.pad(cells, [(6, 6), (2, 1), (0, 0)], EDGES[edge])
    windows = np.lib.stride_tricks.sliding_window_view(padded, (13, 4), (0, 1))
    assert_array_equal(accrue.window_sums(cells, (4, 13), edge, axes=(1, 0)), windows.sum((3, 4)))
    means = accrue.window_means(cells, (13, 4, 1), edge=edge, dtype=np.uint8)
    assert_array_equal(means, np.rint(windows.mean((3, 4))).astype(np.uint8), strict=True)


def test_out_may_lie_in_any_way(tmp_path):
    cells = np.array([[1, np.nan, 3], [5, 7, 9]])
    mapped = np.memmap(tmp_path / "out", np.float32, "w+", shape=(2, 3))
    for out in mapped, np.empty((2, 3), order="F"), np.empty((2, 6), ">i2")[:, ::2]:
        assert accrue.window_means(cells, 2, axes=0, skip_nan=True, edge="wrap", out=out) is out
        assert out.tolist() == [[3, 7, 6]] * 2
    (tmp_path / "soft").symlink_to("out")
    (tmp_path / "hard").hardlink_to(tmp_path / "out")
    for name in "out", "soft", "hard":
        same = np.memmap(str(tmp_path / name), np.float32, "r", shape=(2, 3))
        with pytest.raises(accrue.InputError, match="overlaps"):
            accrue.window_means(same, 2, out=mapped)


@pytest.mark.filterwarnings(
    "ignore::ResourceWarning", "ignore::pytest.PytestUnraisableExceptionWarning"
)
def test_a_cluster_gives_the_same_bits():
    cells = np.random.default_rng(3).normal(1e6, 1, (90, 11))
    times = np.arange(90).astype("M8[s]")
    jobs = [
        lambda x: rolling(x, 20, center=True, closed="both").std(),
        lambda x: rolling(x, 2, axis=1).corr(x[::-1]),
        lambda x: rolling(x, 5).cov(cells[:, 0]),
        lambda x: rolling(x, None).mean(),
        lambda x: rolling(x, "9s", on=times, by=np.arange(90) % 2).var(),
        lambda x: accrue.cumsum(x, 0),
        lambda x: accrue.window_sums(x, (200, 3), "wrap"),
        *(
            lambda x, edge=edge: accrue.window_variances(x, (9, 4), edge=edge)
            for edge in [*EDGES, "valid"]
        ),
    ]
    with (
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        distributed.Client(cluster),
    ):
        for job in jobs:
            lazy = job(da.from_array(cells, chunks=(29, 5)))
            assert isinstance(lazy, da.Array)
            assert_array_equal(lazy.compute(), job(cells), strict=True)
        with pytest.raises(accrue.LimitError, match="max_memory"):
            rolling(da.from_array(cells), 2, max_memory=8).sum().compute()


ONES = np.ones(4)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: rolling(ONES, "2D", on=DAYS[[0, 2, 1, 3]]).sum(), "row 2 is earlier"),
        (lambda: rolling(ONES, "2D", on=DAYS.insert(1, pd.NaT)[:4]).sum(), "row 1 is missing"),
        (lambda: rolling(xr.Dataset({"v": ("x", ONES)}), 2), "one of its variables"),
        (lambda: rolling(pd.Series(ONES).groupby(DAYS), 2), "groups as `by`"),
        (lambda: rolling(ONES, 0), "window must be at least 1"),
        (lambda: rolling(ONES, "0s", on=DAYS), "longer than 0"),
        (lambda: rolling(ONES, "1M", on=DAYS), "such as '5min'"),
        (lambda: rolling(ONES, "1MS", on=DAYS), "such as '5min'"),
        (lambda: rolling(ONES, "2 months", on=DAYS), "such as '5min'"),
        (lambda: rolling(pl.Series([Decimal("0." + "3" * 25)]), 1), "too many digits"),
        (lambda: rolling(ONES, "2D"), "needs the time of each row"),
        (lambda: rolling(pd.Series(ONES), "2D"), "needs dates or durations"),
        (lambda: rolling(ONES, 2, min_periods=3), "min_periods must be at most 2"),
        (lambda: rolling(ONES, 2).cov(ONES[1:]), r"shape \(4,\), but other \(3,\)"),
        (lambda: rolling(ONES, 2, by=[1, 2]), "4 rows, but by has 2"),
        (lambda: rolling(ONES, 2).corr("price"), "not a name"),
        (lambda: rolling(ONES, 2)["price"], "choose the columns before"),
        (lambda: rolling(pl.DataFrame({"v": [1]}), 2, by=pl.col("v")), "not an expression"),
        (lambda: rolling(pd.Series(ONES), 2).corr(pd.Series(ONES, DAYS)), "different labels"),
        (lambda: rolling(pd.DataFrame({"v": [1], "s": ["a"]}), 2), "column 's' must hold"),
        (lambda: rolling(pl.DataFrame({"v": [1], "s": ["a"]}), 2), "column 's' must hold"),
        (lambda: rolling(pd.DataFrame({"v": [1]}), 2, by="id"), "no column"),
        (lambda: accrue.window_means(ONES, 2, out=ONES[::-1]), "overlaps"),
        (lambda: accrue.window_means(ONES, 2, out=np.ones(3)), "out must have the shape"),
        (lambda: accrue.window_means(ONES, 2, axes=(0, -1)), "twice"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(accrue.InputError, match=message):
        call()
