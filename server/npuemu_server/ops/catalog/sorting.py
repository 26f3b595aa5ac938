"""Sorting along an axis."""

from typing import Any

import numpy as np

from npuemu_server.ops.framework import (
    DIM,
    INT64,
    REALS,
    TILE,
    Array,
    Kind,
    Planner,
    Reason,
    Tile,
    View,
    attribute,
    dtypes,
    ignored,
    indexed,
    is_inexact,
    kernel,
    operator,
    output,
    tensor,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.positions import confined
from npuemu_server.ops.framework.reduction import along_axis

_SELF = tensor("The values.", REALS)
_LAST_DIM = attribute(DIM.doc, Kind.INT, default=-1)
_DESCENDING = attribute("Whether the largest comes first.", Kind.BOOL, default=False)

# Longer rows are sorted in runs of this many, which are then merged in the workspace.
_RUN_LENGTH = 1 << 18
_OPERATIONS_PER_KEY = 64
_INT32 = np.dtype(np.int32)


def order_keys(x: Array) -> Array:
    """Integers in the floats' order, with every NaN highest and both zeros equal."""
    bits = np.array(x).view(f"i{x.itemsize}")
    highest = np.iinfo(bits.dtype).max
    magnitude = bits & highest
    is_nan = magnitude > np.array(np.inf, x.dtype).view(bits.dtype)
    return np.where(is_nan, highest, np.where(bits < 0, -magnitude, magnitude))


@kernel
def sort_rows(order: Array, values: Array | None, x: Array, descending: bool) -> None:
    """Keeps as many of each row as `order` has room for."""
    # A copy, since NumPy's sorts trust that their input keeps still.
    keys = np.array(x if x.dtype.kind in "biu" else upcast(x))
    if descending:
        positions = keys.shape[-1] - 1 - np.argsort(keys[..., ::-1], stable=True)[..., ::-1]
    else:
        positions = np.argsort(keys, stable=True)
    positions = positions[..., : order.shape[-1]]
    order[...] = positions
    if values is not None:
        values[...] = np.take_along_axis(x, positions, -1)


@kernel
def sort_runs(keys: Array, positions: Array, x: Array, first: int, tile: Tile) -> None:
    """Over (...row, run). The first run starts at `first`."""
    values = np.array(x, keys.dtype)
    order = np.argsort(values, stable=True)
    keys[...] = np.take_along_axis(values, order, -1)
    positions[...] = order + first + tile.positions(x.ndim - 2)[:, None] * x.shape[-1]


@kernel
def merge_runs(
    new_keys: Array, new_positions: Array, keys: Array, positions: Array, run_length: int, tile: Tile
) -> None:
    """Over (...row, element). An element's new place is its own in its run, plus its rank in the run's partner."""
    along = tile.ranges[-1]
    for run in range(along.start // run_length, (along.stop - 1) // run_length + 1):
        start = run * run_length
        low, high = max(start, along.start), min(start + run_length, along.stop)
        partner = (run ^ 1) * run_length
        own_places = np.arange(low, high) - start + min(start, partner)
        for row in np.ndindex(keys.shape[:-1]):
            moved = np.array(keys[row][low:high])
            # A binary search stays within its array, even if the session rewrites that.
            ranks = keys[row][partner : partner + run_length].searchsorted(moved, "right" if run % 2 else "left")
            places = own_places + ranks
            new_keys[row][places], new_positions[row][places] = moved, positions[row][low:high]


@kernel
def read_off_order(order: Array, values: Array | None, positions: Array, x: Array, descending: bool) -> None:
    """If `descending`, the positions count from the rows' ends."""
    places = confined(positions, x.shape[-1])
    if descending:
        places = x.shape[-1] - 1 - places
    order[...] = places
    if values is not None:
        values[...] = np.take_along_axis(x, places, -1)


def run_sort(plan: Planner, rows: View, order: View, values: View | None = None, *, descending: bool = False) -> None:
    """Stably, along the last axis. It keeps as many of each row as `order` has room for."""
    last, length = rows.rank - 1, rows.shape[-1]
    if length <= _RUN_LENGTH:
        operations = _OPERATIONS_PER_KEY * rows.size
        plan.run(sort_rows, rows.shape[:-1], order, values, rows, descending, operations=operations)
        return
    positions = _merge_sort(plan, rows.flip(last) if descending else rows)
    kept = (positions.flip(last) if descending else positions).narrow(last, 0, order.shape[-1])
    operations = _OPERATIONS_PER_KEY * order.size
    whole = indexed(rows, *range(last))
    plan.run(read_off_order, order.shape, order, values, kept, whole, descending, operations=operations)


def _merge_sort(plan: Planner, rows: View) -> View:
    """Gives each row's positions, in the ascending order of their values."""
    last, length = rows.rank - 1, rows.shape[-1]
    types = working_type(rows.dtype) if is_inexact(rows.dtype) else rows.dtype, _INT32 if length < 1 << 31 else INT64
    current, spare = ([plan.scratch(rows.shape, dtype) for dtype in types] for _ in range(2))
    count, rest = divmod(length, _RUN_LENGTH)
    for first, runs, size in (0, count, _RUN_LENGTH), (length - rest, min(rest, 1), rest):
        views = [view.blocked(last, first, runs, size) for view in (*current, rows)]
        plan.run(sort_runs, views[0].shape[:-1], *views, first, TILE, operations=_OPERATIONS_PER_KEY * views[0].size)
    run_length, moved, operations = (
        _RUN_LENGTH,
        2 * sum(view.nbytes for view in current),
        _OPERATIONS_PER_KEY * rows.size,
    )
    while run_length < length:
        whole = [indexed(view, *range(last)) for view in (*spare, *current)]
        plan.run(merge_runs, rows.shape, *whole, run_length, TILE, bytes_moved=moved, operations=operations)
        current, spare, run_length = spare, current, 2 * run_length
    return current[1]


@operator(
    "Argsort",
    self=_SELF,
    dim=_LAST_DIM,
    descending=_DESCENDING,
    out=output("The positions along `dim`.", dtypes("int64")),
)
def argsort(plan: Planner, self: View, dim: int, descending: bool) -> None:
    """Gives the order that would sort an axis. It is stable, and NaN is the largest."""
    order, rows = along_axis(plan, dim, plan.output("out", self.shape), self)
    run_sort(plan, rows, order, descending=descending)


@operator(
    "Sort",
    self=_SELF,
    stable=ignored("it always is.", Kind.BOOL, default=True),
    dim=_LAST_DIM,
    descending=_DESCENDING,
    values=output("The sorted values.", like="self"),
    indices=output("Where each came from.", dtypes("int64")),
)
def sort(plan: Planner, self: View, dim: int, descending: bool) -> None:
    """Sorts along an axis, as Argsort does."""
    outputs = plan.output("indices", self.shape), plan.output("values", self.shape)
    order, values, rows = along_axis(plan, dim, *outputs, self)
    run_sort(plan, rows, order, values, descending=descending)


_TOP_INPUTS: dict[str, Any] = {
    "self": _SELF,
    "k": attribute("How many to keep, up to the length along `dim`. At rank 0 it is 1.", Kind.INT),
    "dim": _LAST_DIM,
    "largest": attribute("Whether to keep the largest, or else the smallest.", Kind.BOOL, default=True),
    "sorted": ignored("they always are.", Kind.BOOL, default=True),
}
_TOP_OUTPUTS: dict[str, Any] = {
    "values_out": output("The values that were kept, from the most extreme on.", like="self"),
    "indices_out": output("Where each came from.", dtypes("int64")),
}


@operator("Topk", **_TOP_INPUTS, **_TOP_OUTPUTS)
def topk(plan: Planner, self: View, k: int, dim: int, largest: bool) -> None:
    """Keeps the first `k` of what Sort gives along an axis. So the earlier of a tie wins, and NaN is the largest."""
    axis = plan.axis("dim", dim, max(self.rank, 1))
    fewest, most = (0, self.shape[axis]) if self.rank else (1, 1)
    if not fewest <= k <= most:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"k is {k}", f"{fewest} to {most}, for self's shape {self.shape}")
    shape = tuple(k if other == axis else length for other, length in enumerate(self.shape))
    outputs = plan.output("indices_out", shape), plan.output("values_out", shape)
    order, values, rows = along_axis(plan, dim, *outputs, self)
    if k:
        run_sort(plan, rows, order, values, descending=largest)


@operator(
    "TopkV2", **_TOP_INPUTS, sort_policy=ignored("ties always keep their order.", Kind.INT, default=0), **_TOP_OUTPUTS
)
def topk_v2(plan: Planner, self: View, k: int, dim: int, largest: bool) -> None:
    """As Topk."""
    topk(plan, self, k, dim, largest)
