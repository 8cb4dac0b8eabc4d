import base64
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Unpack

from accrue import _arguments as check
from accrue import _core
from accrue._job import Options, job
from accrue.life._universe import Universe, picture_style, snapshot_of


@dataclass(frozen=True, repr=False)
class Animation:
    """A GIF that loops. In Jupyter it plays."""

    gif: bytes

    def save(self, path: check.Path) -> None:
        """Writes a file, which appears whole or not at all.

        Parameters
        ----------
        path : str or os.PathLike
            A name that ends in .gif.

        Examples
        --------
        >>> from accrue import life
        >>> glider = life.parse("bo$2bo$3o!")
        >>> import tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     life.animate(glider, 4).save(f"{folder}/glider.gif")
        """
        _core.write_file(check.path(path), [b".gif"], self.gif, job({}))

    def __repr__(self) -> str:
        return f"<Animation of {len(self.gif):,} bytes>"

    def _repr_html_(self) -> str:
        data = base64.b64encode(self.gif).decode()
        return f'<img alt="An animated pattern" src="data:image/gif;base64,{data}">'


def animate(
    universe: Universe,
    generations: int,
    every: int = 1,
    *,
    fps: float = 20,
    scale: float | None = None,
    view: Iterable[int] | None = None,
    square_cells: bool = False,
    **options: Unpack[Options],
) -> Animation:
    """Runs a copy of a universe, and draws it as an animated GIF.

    Parameters
    ----------
    universe : Universe
        The pattern to start from. It is left as it is.
    generations : int
        The number of steps.
    every : int
        The steps between frames. The first and the last generation are always drawn.
    fps : float
        The frames a second, from 0.01 to 50.
    scale, view, square_cells
        As for `Universe.to_png`.
    **options
        Those of `accrue.Options`, such as `threads` and `progress`.

    Returns
    -------
    Animation
        Its `gif` holds the contents of the file.

    Examples
    --------
    >>> from accrue import life
    >>> glider = life.parse("bo$2bo$3o!")
    >>> life.animate(glider, 8).gif[:3]
    b'GIF'
    """
    steps, stride = check.integer(generations, "generations"), check.integer(every, "every", 1)
    style = picture_style(scale, view, fps, square_cells)
    return Animation(snapshot_of(universe).gif(steps, stride, style, job(options)))
