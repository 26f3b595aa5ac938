"""Writing at positions that the data decides. Values that meet are applied in their order, so the bits never vary."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import prod

import numpy as np
from numpy.lib.stride_tricks import as_strided

from npuemu_common.types import Array, DType, Number
from npuemu_server.ops.framework.arrays import upcast
from npuemu_server.ops.framework.planner import OPERATIONS_PER_ELEMENT, Planner, indexed
from npuemu_server.ops.framework.positions import confined
from npuemu_server.ops.framework.promotion import Scalar, working_type
from npuemu_server.ops.framework.registry import kernel
from npuemu_server.overlap import same_elements
from npuemu_server.steps import TILE, Split, Tile
from npuemu_server.views import WORKSPACE_SLOT, View

# NumPy works out each element's address by itself.
OPERATIONS_PER_INDEX = 32


def constant(plan: Planner, value: Scalar, dtype: DType) -> View:
    """A number as a tensor of rank 0, in the workspace."""
    plan.require_fits(value, dtype)
    view = plan.scratch((), dtype)
    plan.fill(view, value)
    return view


def apart_from(plan: Planner, out: View, argument: View, part: View | None = None) -> View:
    """An input, or a part of it, that is safe to read after `out` is written: a copy, if `out` could be that input."""
    part = part or argument
    return plan.staged(part) if same_elements(argument, out) else part


@contextmanager
def updating(plan: Planner, start: View, out: View, combine: np.ufunc | None) -> Iterator[View]:
    """Gives a table that holds `start`, and ends up in `out`. Half precision is combined in float32."""
    is_widened = combine and working_type(out.dtype) != out.dtype
    table = plan.scratch(out.shape, working_type(out.dtype)) if is_widened else out
    if table != start:
        plan.copy(start, table)
    elif not combine and table.slot != WORKSPACE_SLOT:
        plan.overwritten(table, in_part=True)
    yield table
    if is_widened:
        plan.copy(table, out)


def combine_at(combine: np.ufunc, table: Array, places: Sequence[Array], values: Array) -> None:
    """`combine.at(table, places, values)`, for places that are in range. NumPy is far quicker over one axis."""
    steps = [stride // table.itemsize for stride in table.strides]
    within: tuple[Array, ...] = np.indices(table.shape[len(places) :], sparse=True)
    starts = sum(along * step for along, step in zip(places, steps, strict=False))
    offsets = np.add.outer(starts, sum(along * step for along, step in zip(within, steps[len(places) :], strict=True)))
    span = 1 + sum((length - 1) * step for length, step in zip(table.shape, steps, strict=True))
    memory = as_strided(table, (span,), (table.itemsize,))
    # The values are a copy, or else NumPy would copy all of that memory if they lay in its gaps.
    combine.at(memory, offsets.ravel(), values.astype(table.dtype, order="C").ravel())


@kernel
def put_at_positions(
    parts: Array,
    table: Array,
    combine: np.ufunc | None,
    scale: Number,
    count: Array | None,
    tile: Tile,
    *positions: Array,
) -> None:
    if count is not None:
        axis = positions[0].ndim - 1
        used = (*[slice(None)] * axis, slice(max(int(count) - tile.ranges[axis].start, 0)))
        parts, positions = parts[used], tuple(along[used] for along in positions)
    places = tuple(confined(along, length) for along, length in zip(positions, table.shape, strict=False))
    if scale != 1:
        parts = upcast(parts, table.dtype) * np.array(scale).astype(table.dtype)
    if combine:
        combine_at(combine, table, places, parts)
    else:
        table[places] = parts


def put_parts(
    plan: Planner,
    table: View,
    positions: Sequence[View],
    parts: View,
    combine: np.ufunc | None,
    *,
    scale: Scalar = 1,
    count: View | None = None,
) -> None:
    """Adds a step that does `table[positions] = parts`, or combines the parts, times `scale`, with what is there.

    The positions are checked ones, for the table's first axes. A `count` says how many along their last axis are used.
    """
    if not (parts.size and table.size):
        return
    rest = range(len(positions), table.rank)
    index_shape = parts.shape[: parts.rank - len(rest)]
    for_each_element = OPERATIONS_PER_INDEX if combine else OPERATIONS_PER_ELEMENT
    plan.run(
        put_at_positions,
        parts.shape,
        parts if combine else parts.raw(),
        indexed(table if combine else table.raw(), *[None] * len(index_shape), *rest),
        combine,
        scale,
        count and indexed(count),
        TILE,
        *(Split(along.broadcast_to(index_shape), tuple(range(len(index_shape)))) for along in positions),
        operations=for_each_element * parts.size + OPERATIONS_PER_INDEX * len(positions) * prod(index_shape),
        in_order=True,
    )
