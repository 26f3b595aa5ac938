"""Indices, from their check to their use. A session can rewrite them, or the workspace, at any time."""

from __future__ import annotations

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.types import Array
from npuemu_server.ops.framework.planner import Planner, indexed
from npuemu_server.ops.framework.promotion import INT64
from npuemu_server.ops.framework.registry import kernel
from npuemu_server.steps import TILE, Report, Tile, ValueCheck
from npuemu_server.views import View

_OPERATIONS_PER_SEARCH = 128


def checked_copy(index: Array, lowest: int, length: int, tile: Tile) -> tuple[Array, Report | None]:
    """A copy, since the session can rewrite the index between our check and our use."""
    positions = np.array(index, np.int64)
    bad = np.flatnonzero((positions < lowest) | (positions >= length))
    return positions, (tile.first + int(bad[0]), int(positions.flat[bad[0]])) if bad.size else None


def range_check(name: str, index: View, lowest: int, length: int) -> ValueCheck:
    """What a report of `checked_copy` means."""
    allowed = f"{lowest} to {length - 1}" if length else "none, on an empty axis"
    return ValueCheck(Reason.INDEX_OUT_OF_RANGE, name, index.shape, allowed)


@kernel
def resolve_positions(out: Array, index: Array, lowest: int, length: int, tile: Tile) -> Report | None:
    positions, report = checked_copy(index, lowest, length, tile)
    out[...] = np.where(positions < 0, positions + length, positions)
    return report


def resolved(plan: Planner, name: str, index: View, length: int, *, may_be_negative: bool = False) -> View:
    """Adds a step that faults at a bad index, and gives the positions from 0. A kernel reads them with `confined`."""
    positions, lowest = plan.scratch(index.shape, INT64), -length if may_be_negative else 0
    check = range_check(name, index, lowest, length)
    plan.run(resolve_positions, index.shape, positions, index, lowest, length, TILE, report=check)
    return positions


def confined(positions: Array, length: int) -> Array:
    """A copy that is safe to index with, even if the workspace was rewritten after the check."""
    return np.asarray(np.clip(positions, 0, length - 1))


@kernel
def find_segments(out: Array, bounds: Array, tile: Tile) -> None:
    # A binary search stays within its array, even if the session rewrites that.
    out[...] = bounds.searchsorted(tile.positions(0), "right")


def segments_of(plan: Planner, bounds: View, length: int) -> View:
    """For each of so many places, which segment it is in. `bounds` is scratch, and has each start but the first."""
    segments = plan.scratch((length,), INT64)
    plan.run(find_segments, (length,), segments, indexed(bounds), TILE, operations=_OPERATIONS_PER_SEARCH * length)
    return segments
