"""Windows of Dask arrays. A result depends only on its window, so chunks give the same bits."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

import numpy as np


def by_chunks(
    compute: Callable[..., Any],
    arrays: list[Any],
    reach: Mapping[int, int | None],
    dtype: np.dtype[Any],
    wrapped: Collection[int] = (),
) -> Any:
    """Applies `compute` lazily to each chunk of `arrays`, with the cells that its windows `reach`
    along each axis. An axis is left in one piece if they reach too far, or if that is None."""
    import dask.array

    first = dask.array.asarray(arrays[0])
    whole = [axis for axis, far in reach.items() if far is None or 2 * far >= first.shape[axis]]
    if any(first.numblocks[axis] > 1 for axis in whole):
        first = first.rechunk({axis: -1 if axis in whole else "auto" for axis in range(first.ndim)})
    # One more cell than a window reaches, since a mirror leaves out the cell at the edge.
    depth = {
        axis: (far or 0) + 1 if far and first.numblocks[axis] > 1 else 0
        for axis, far in reach.items()
    }
    return dask.array.map_overlap(
        compute,
        first,
        *(dask.array.asarray(other).rechunk(first.chunks) for other in arrays[1:]),
        depth=depth,
        boundary={axis: "periodic" if axis in wrapped else "none" for axis in range(first.ndim)},
        dtype=dtype,
        meta=np.empty((0,) * first.ndim, dtype),
    )
