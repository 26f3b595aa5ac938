"""Windows whose elements a kernel looks up one by one: those of uneven length, and those whose places matter."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Any, NamedTuple, Protocol

import numpy as np

from npuemu_common.types import Array
from npuemu_server.ops.framework.planner import Planner, indexed
from npuemu_server.rows import Rows
from npuemu_server.steps import TILE, Kernel, Tile
from npuemu_server.views import View

_OPERATIONS_PER_LOOKUP = 128
# A value, its places, and the masks and orders that are made from them.
_BYTES_PER_LOOKUP = 64


class GatheredAxis(Protocol):
    @property
    def kernel(self) -> int:
        """The most positions in a window."""

    def places(self, window: Array, position: Array, length: int) -> tuple[Array, Array]:
        """Where these positions of these windows lie in the image, and whether they count."""


class Gathered(NamedTuple):
    """A tile's windows, with the axes (...image, ...position within a window, ...window).

    All but `values` broadcast to that. The positions come first, since NumPy is slow along short last axes.
    """

    values: Array
    # For each spatial axis.
    places: list[Array]
    is_inside: Array
    # The axes of the positions within a window.
    within: tuple[int, ...]


def gathered(x: Array, axes: Sequence[GatheredAxis], tile: Tile) -> Gathered:
    count = len(axes)
    ranges = tile.ranges[-count:] + tile.ranges[-2 * count : -count]
    grids = np.ix_(*(np.arange(part.start, part.stop) for part in ranges))
    all_places, is_inside = [], np.ones((), bool)
    for axis, length, position, window in zip(axes, x.shape[-count:], grids[:count], grids[count:], strict=True):
        places, counts = axis.places(window, position, length)
        all_places.append(np.clip(places, 0, length - 1))
        is_inside = is_inside & counts
    subscript: tuple[Any, ...] = (..., *all_places)
    return Gathered(x[subscript], all_places, is_inside, tuple(range(-2 * count, -count)))


def run_over_windows(
    plan: Planner, kernel: Kernel, out: View, x: View, axes: Sequence[GatheredAxis], totals: int = 1, **more: Any
) -> None:
    """Adds a step over `out`'s elements, with rows of the positions in their windows of `x`."""
    window = tuple(axis.kernel for axis in axes)
    plan.run(
        kernel,
        out.shape,
        out=out,
        x=indexed(x, *range(x.rank - len(axes))),
        axes=axes,
        row=Rows(window, totals),
        tile=TILE,
        operations=_OPERATIONS_PER_LOOKUP * out.size * (prod(window) + 1),
        temporaries=[range(out.rank + len(axes))],
        element_bytes=_BYTES_PER_LOOKUP,
        **more,
    )
