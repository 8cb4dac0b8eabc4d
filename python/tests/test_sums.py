import gc
import itertools
import math

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

import accrue

DTYPES = ["?", "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", "f2", "f4", "f8"]


def unaligned(array):
    moved = np.zeros(array.nbytes + 1, np.uint8)[1:].view(array.dtype).reshape(array.shape)
    moved[...] = array
    return moved


def in_records(array):
    records = np.zeros(array.shape, [("before", "u1"), ("cell", array.dtype)])
    records["cell"] = array
    return records["cell"]


def read_only(array):
    return np.broadcast_to(array, array.shape)


LAYOUTS = [
    np.asarray,
    np.asfortranarray,
    lambda array: np.flip(np.flip(array).copy()),
    lambda array: array.astype(array.dtype.newbyteorder()),
    unaligned,
    in_records,
    read_only,
]

SHAPES = arrays.array_shapes(max_dims=3, min_side=0, max_side=6)
OPTIONS = st.fixed_dictionaries(
    {"threads": st.sampled_from([None, 1, 2]), "simd": st.sampled_from(accrue.simd_targets())}
)


@st.composite
def any_array(draw, shapes=SHAPES):
    dtype = np.dtype(draw(st.sampled_from(DTYPES)))
    shape = draw(shapes)
    # math.fsum raises where a partial sum overflows.
    elements = st.floats(-1e300, 1e300) | st.just(math.nan) if dtype == "f8" else None
    return draw(st.sampled_from(LAYOUTS))(draw(arrays.arrays(dtype, shape, elements=elements)))


def exact_sum(cells):
    values = np.ravel(cells).tolist()
    if np.asarray(cells).dtype.kind != "f":
        return sum(values)
    return math.nan if {math.inf, -math.inf} <= set(values) else math.fsum(values)


def assert_sums(compute, expected):
    """`compute()` gives the list `expected`, or refuses just when int64 cannot hold it."""
    if any(isinstance(total, int) and not -(2**63) <= total < 2**63 for total in expected):
        with pytest.raises(OverflowError):
            compute()
    else:
        np.testing.assert_equal(np.ravel(compute()).tolist(), expected)


def draw_boxes(data, shape, count):
    corners = [[[data.draw(st.integers(0, n)) for n in shape] for _ in range(count)] for _ in "be"]
    return np.sort(np.array(corners, int).reshape(2, count, len(shape)), axis=0)


@given(any_array(), st.data(), OPTIONS)
def test_a_subscript_sums_what_numpy_picks(array, data, options):
    ends = st.none() | st.integers(-8, 8)
    slices = st.builds(slice, ends, ends, st.sampled_from([None, 1, -1]))
    key = [
        data.draw(slices | st.integers(-n, n - 1).map(data.draw(st.sampled_from([int, np.int16]))))
        if n
        else data.draw(slices)
        for n in array.shape
    ]
    dots = data.draw(st.integers(0, array.ndim))
    key = data.draw(st.sampled_from([key, key[:dots], [..., *key[dots:]]]))
    table = accrue.PrefixSum(array, **options)
    assert_sums(lambda: table[tuple(key)], [exact_sum(array[tuple(key)])])


@given(any_array(), st.data(), OPTIONS)
def test_a_batch_sums_each_box(array, data, options):
    begins, ends = draw_boxes(data, array.shape, data.draw(st.integers(0, 5)))
    expected = [
        exact_sum(array[tuple(map(slice, b, e))]) for b, e in zip(begins, ends, strict=True)
    ]
    layout = data.draw(st.sampled_from(LAYOUTS))
    table = accrue.PrefixSum(array)
    assert_sums(lambda: table.sums(layout(begins), layout(ends.astype("u2")), **options), expected)


@given(any_array(arrays.array_shapes(max_dims=3)), st.data(), OPTIONS)
def test_windows_sum_what_numpy_slides(array, data, options):
    sizes = [data.draw(st.integers(1, n + 2)) for n in array.shape]
    edge = data.draw(st.sampled_from(["zero", "wrap", "valid"]))
    padded = array
    if edge != "valid":
        margins = [(size // 2, (size - 1) // 2) for size in sizes]
        padded = np.pad(array, margins, "wrap" if edge == "wrap" else "constant")
    starts = [range(n - size + 1) for n, size in zip(padded.shape, sizes, strict=True)]
    expected = [
        exact_sum(padded[tuple(map(slice, at, np.add(at, sizes)))])
        for at in itertools.product(*starts)
    ]
    assert_sums(lambda: accrue.window_sums(array, sizes, edge, **options), expected)
    assert accrue.window_sums(array, sizes, edge, float).shape == tuple(map(len, starts))


@given(any_array(st.integers(0, 6)), arrays.array_shapes(max_dims=3), st.data(), OPTIONS)
def test_each_cell_sums_the_boxes_over_it(values, shape, data, options):
    begins, ends = draw_boxes(data, shape, len(values))
    expected = [
        exact_sum(values[np.all((begins <= at) & (at < ends), axis=1)]) for at in np.ndindex(shape)
    ]
    assert_sums(lambda: accrue.add_boxes(shape, begins, ends, values, **options), expected)


def test_dtype_chooses_the_type_of_the_sums():
    assert accrue.window_sums(np.ones(5, np.uint8), 3, dtype=np.int16).dtype == np.int16
    assert accrue.PrefixSum([2**63, 2**62], np.uint64)[:] == 3 * 2**62
    assert accrue.PrefixSum(np.full(4, 2**62), float)[:] == 2.0**64
    assert accrue.PrefixSum([1, 2], "u1").sums([0], [2]).dtype == np.uint8
    assert accrue.PrefixSum([1, 2], "u1").sums([0], [2], float).dtype == np.float64
    with pytest.raises(OverflowError, match="dtype"):
        accrue.PrefixSum([200, 100], "u1")[:]


def test_boxes_broadcast_and_may_be_flat_in_one_dimension():
    table = accrue.PrefixSum([1, 2, 4])
    assert table.sums(0, [1, 2, 3]).tolist() == [1, 3, 7]
    assert table.sums([[0], [1]], [[3], [3]]).tolist() == [7, 6]
    assert table.sums([], []).shape == (0,)
    assert accrue.PrefixSum(np.ones((3, 3))).sums([0, 0], [[1, 2], [3, 3]]).tolist() == [2, 9]
    assert accrue.add_boxes((2, 2), [0, 0], [1, 2], 5).tolist() == [[5, 5], [0, 0]]


def test_pandas_objects_are_arrays():
    frame = pd.DataFrame({"a": [1, 2, 3], "b": [10, 20, 30]})
    assert accrue.window_sums(frame, (2, 1)).tolist() == [[1, 10], [3, 30], [5, 50]]
    assert accrue.PrefixSum(frame["a"].astype("Int64"))[1:] == 5
    assert accrue.PrefixSum(frame["a"].astype(object))[1:] == 5


@pytest.mark.parametrize("library", [pd, pl])
def test_one_size_runs_down_each_column_of_a_frame(library):
    frame = library.DataFrame({"a": [1, 2, 3], "b": [100, 200, 300]})
    assert accrue.window_sums(frame, 3).tolist() == [[3, 300], [6, 600], [5, 500]]
    assert accrue.window_sums(frame, (1, 2), "valid").tolist() == [[101], [202], [303]]


def test_a_gap_in_a_frame_is_nan():
    columns = {"a": [1, 2, None], "b": [10, 20, 30]}
    for frame in pd.DataFrame(columns, dtype="Int64"), pl.DataFrame(columns):
        sums = accrue.window_sums(frame, 2, "valid")
        np.testing.assert_equal(sums, [[3, 30], [math.nan, 50]])


def test_a_gap_among_bools_is_nan():
    bools = [True, None, True]
    for column in bools, pl.Series(bools), pd.Series(bools, dtype="boolean"):
        np.testing.assert_equal(accrue.window_sums(column, 1), [1, math.nan, 1])


@pytest.mark.parametrize(
    "value",
    [
        pl.DataFrame({"day": pl.Series([1], dtype=pl.Date), "v": [1]}),
        pl.DataFrame({"price": pl.Series([1], dtype=pl.Decimal(20, 0)), "v": [0.5]}),
        pl.Series([1], dtype=pl.Int128),
        pl.LazyFrame({"v": [1]}),
    ],
)
def test_a_column_that_is_no_plain_number_is_refused(value):
    with pytest.raises(accrue.InputTypeError):
        accrue.PrefixSum(value)


class MaskedVariable:
    def __array__(self, dtype=None, copy=None):
        return np.ma.masked_values([1.0, -9999.0], -9999.0)


MASKED = np.asanyarray(MaskedVariable())


@pytest.mark.parametrize(
    "value",
    [MASKED, [MASKED], [(MASKED,)], MaskedVariable(), [MaskedVariable()], [1.0, np.ma.masked]],
)
def test_a_mask_is_never_dropped(value):
    with pytest.raises(accrue.InputError, match="masked"):
        accrue.PrefixSum(value)


ODD = 2**53 + 1


@pytest.mark.parametrize(
    "value",
    [
        [np.uint64(ODD), -(2**53), 2],
        [np.array([ODD, 2], np.uint64), np.array([-(2**53), 0])],
        np.array([np.uint64(ODD), -(2**53), 2], object),
        pd.DataFrame({"a": np.array([ODD, 2], np.uint64), "b": [-(2**53), 0]}),
        pd.DataFrame({"a": [ODD, 2], "b": [-(2**53), 0]}, dtype="Int64"),
        [np.uint64(4), -1],
    ],
)
def test_integers_of_several_types_stay_exact(value):
    total = accrue.PrefixSum(value)[...]
    assert total == 3 and isinstance(total, int)


@pytest.mark.parametrize(
    "value",
    [
        [ODD, 0.5],
        [[ODD], [math.nan]],
        pd.Series([ODD, None], dtype="Int64"),
        pd.DataFrame({"a": [ODD, None]}, dtype="Int64"),
        pd.DataFrame({"a": [ODD], "b": [0.5]}),
        pl.Series([ODD, None]),
        [pl.Series([ODD, None])],
        pl.DataFrame({"a": [ODD], "b": [0.5]}),
    ],
)
def test_an_integer_that_would_be_rounded_is_refused(value):
    with pytest.raises(accrue.InputError, match=str(ODD)):
        accrue.PrefixSum(value)


def test_large_numbers_that_are_floats_exactly_may_mix():
    assert accrue.PrefixSum([2**60, 0.5, -(2.0**60)])[:] == 0.5


def test_a_result_outlives_what_made_it_and_can_be_written():
    row = accrue.window_sums(np.ones((600, 600)), 1)[7]
    gc.collect()
    accrue.window_sums(np.zeros((600, 600)), 1)
    row += 1
    assert row.tolist() == [2] * 600
