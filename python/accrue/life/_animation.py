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
        """Writes a file that appears whole or not at all."""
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
    """Runs a copy, and takes a frame at the start, after `every` so many steps, and at the end.

    `fps` is the frames a second. `scale`, `view` and `square_cells` are those of `Universe.to_png`.
    `options` are those of `accrue.Options`.
    """
    steps, stride = check.integer(generations, "generations"), check.integer(every, "every", 1)
    style = picture_style(scale, view, fps, square_cells)
    return Animation(snapshot_of(universe).gif(steps, stride, style, job(options)))
