"""The largest of each window, and where it is. The other pooling operators are reductions."""

from __future__ import annotations

from typing import Any

import numpy as np

from npuemu_common.types import Shape
from npuemu_server.backends.cpu.encoding import CompiledCall
from npuemu_server.backends.cpu.fusion import ROW, Positions, fuse
from npuemu_server.backends.cpu.overrides.products import are_narrow_floats, as_flags
from npuemu_server.backends.cpu.overrides.registry import over_step_axes
from npuemu_server.backends.cpu.tracing import TracedRow
from npuemu_server.rows import Pieces
from npuemu_server.steps import Tile
from npuemu_server.views import BYTE, View

# Positions are counted in float32.
_EXACT = 1 << 24


def _mark(
    out: Any, marks: Any, values: Any, order: Any, down: Any, across: Any, bounds: Shape, area: int, row: TracedRow
) -> None:
    """As in the portable body, the lowest order wins: a NaN's is negative, and what cannot win has `area`."""
    top, bottom, left, right = bounds
    # Padding is minus infinity, so it is told apart only by where it is.
    inside = np.maximum(abs(down - (top + bottom - 1) / 2) - (bottom - top) / 2, abs(across - (left + right - 1) / 2) - (right - left) / 2) < 0
    orders = np.where(values != values, -1 - order, np.where(values == row.max(values), np.where(inside, order, area), area))
    winner = row.min(orders)
    has_won = orders == winner
    marks[...] = np.where(has_won, winner != area, 0)
    out[...] = row.max(np.where(has_won, values, -np.inf))


@over_step_axes
def mark_largest(
    out: View, marks: View, patches: View, lengths: Shape, axes: list[Any], row: Pieces, tile: Tile
) -> CompiledCall | None:
    down, across = axes
    area, lead = down.kernel * across.kernel, (0,) * (out.rank - 4)
    if not are_narrow_floats(out, patches) or max(area, *(4 * (n + a.reach) for n, a in zip(lengths, axes, strict=True))) > _EXACT:
        return None
    strides = (0, 0, across.kernel, 1), (down.stride, 0, down.dilation, 0), (0, across.stride, 0, across.dilation)
    positions = [Positions(0, BYTE, out.shape, lead + own) for own in strides]
    bounds = down.before, down.before + lengths[0], across.before, across.before + lengths[1]
    return fuse(_mark, out.rank - 2, out, as_flags(marks), patches, *positions, bounds, area, ROW)
