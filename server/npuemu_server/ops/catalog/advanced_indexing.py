"""PyTorch's advanced indexing, by a list of tensors."""

from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

import numpy as np

from npuemu_common.errors import AclError
from npuemu_server.ops.framework import (
    ANY,
    BOOL,
    INDICES,
    INT64,
    OPERATIONS_PER_ELEMENT,
    TILE,
    Array,
    Planner,
    Reason,
    Report,
    Row,
    Rows,
    Shape,
    Split,
    Tile,
    ValueCheck,
    View,
    indexed,
    kernel,
    operator,
    output,
    tensor,
    tensor_list,
    unbroadcast,
)
from npuemu_server.ops.framework.positions import confined, resolved

# Each that is set takes 8 bytes for each axis.
_MOST_FLAGS = 1 << 16


class _Index(NamedTuple):
    name: str
    view: View
    # Those of the source. Only a mask has several.
    axes: range

    @property
    def is_mask(self) -> bool:
        return self.view.dtype == BOOL


class _Selection(NamedTuple):
    """What a list of indices picks."""

    indices: list[_Index]
    # What they broadcast to, and the first axis of the result that this takes.
    index_shape: Shape
    first_axis: int
    shape: Shape


def _indices_of(plan: Planner, source: View, members: list[View], placeholders: set[int]) -> list[_Index]:
    indices, axis = [], 0
    for place, view in enumerate(members):
        if place in placeholders:
            axis += 1
            continue
        index = _Index(f"indices[{place}]", view, range(axis, axis + (view.rank if view.dtype == BOOL else 1)))
        if index.is_mask:
            plan.require_rank(index.name, view, 1, 8)
        indices.append(index)
        axis = index.axes.stop
    if axis > source.rank:
        allowed = f"at most {source.rank}, for self's shape {source.shape}"
        raise plan.refusal(Reason.SHAPE_INVALID, f"indices covers {axis} axes", allowed)
    for index in indices:
        if index.is_mask:
            plan.require_like(index.name, index.view, source.shape[index.axes.start : index.axes.stop])
    return indices


def _selection_of(plan: Planner, source: View, indices: list[_Index], out: View | None) -> _Selection:
    axes = [axis for index in indices for axis in index.axes]
    are_adjacent = bool(axes) and axes[-1] - axes[0] == len(axes) - 1
    first_axis = axes[0] if are_adjacent else 0
    integers = {index.name: index.view for index in indices if not index.is_mask}
    index_shape = plan.broadcast(**integers) if integers else ()
    if len(integers) < len(indices):
        if out is None:
            came = "out is missing, and the data in a mask decides its shape"
            raise plan.refusal(Reason.ARGUMENT_MISSING, came, "an out of the result's shape")
        # A mask stands for vectors of positions, whose length only the output can tell.
        index_shape = index_shape or (1,)
        last_axis = first_axis + len(index_shape) - 1
        if index_shape[-1] == 1 and last_axis < out.rank:
            index_shape = (*index_shape[:-1], out.shape[last_axis])
    rest = tuple(length for axis, length in enumerate(source.shape) if axis not in axes)
    return _Selection(indices, index_shape, first_axis, rest[:first_axis] + index_shape + rest[first_axis:])


def _read_list(plan: Planner, source: View, members: list[View], out: View | None) -> _Selection:
    """Tells placeholders from indices that are truly empty, which would leave the output empty too."""

    def reading(placeholders: set[int]) -> _Selection:
        return _selection_of(plan, source, _indices_of(plan, source, members, placeholders), out)

    empty = [place for place, view in enumerate(members) if view.shape == (0,)]
    if out is None:
        return reading(set(empty) - {len(members) - 1})
    if not out.size and len(members) <= source.rank:
        for count in reversed(range(len(empty) + 1)):
            for placeholders in combinations(empty, count):
                with suppress(AclError):
                    if (selection := reading(set(placeholders))).shape == out.shape:
                        return selection
    return reading(set(empty))


@kernel
def list_mask(positions: Array, found: Array, mask: Array, may_broadcast: bool, row: Row, tile: Tile) -> Report | None:
    """Gives a row of positions for each axis, and counts them in `found`. Reports a count that does not fit."""
    places, room = np.nonzero(np.array(mask)), positions.shape[1]
    # At the first piece this is 0, whatever the workspace holds.
    start = min(max(int(found), 0), tile.first)
    found[...] = count = start + len(places[0])
    for along, own, part in zip(positions, places, tile.ranges, strict=True):
        along[start:count] = own[: max(room - start, 0)] + part.start
    fits = count == room or (may_broadcast and count == 1)
    return (0, count) if row.is_last_piece and not fits else None


@kernel
def repeat_lone_position(rest: Array, first: Array, found: Array) -> None:
    if found == 1:
        rest[...] = first


def _positions_of_mask(plan: Planner, mask: _Index, selection: _Selection) -> list[View]:
    count = selection.index_shape[-1]
    others = [index for index in selection.indices if index is not mask]
    may_broadcast = any(other.is_mask or other.view.shape[-1:] == (count,) for other in others)
    allowed = f"{count}, as out's shape has it" + (", or 1" if may_broadcast and count != 1 else "")
    check = ValueCheck(Reason.MASK_VALUE_INVALID, f"the count of true elements in {mask.name}", (), allowed)
    positions = plan.scratch((mask.view.rank, count), INT64)
    found, rows = indexed(plan.scratch((), INT64)), Rows(mask.view.shape, totals=0, longest=_MOST_FLAGS)
    operations = OPERATIONS_PER_ELEMENT * mask.view.size * mask.view.rank
    flags = mask.view.raw()
    plan.run(
        list_mask, (), indexed(positions), found, flags, may_broadcast, rows, TILE, operations=operations, report=check
    )
    if may_broadcast and count > 1:
        plan.run_elementwise(repeat_lone_position, positions.narrow(1, 1, count - 1), positions.narrow(1, 0, 1), found)
    return [positions.narrow(0, row, 1).with_ones((count,)) for row in range(mask.view.rank)]


def _positions(plan: Planner, source: View, selection: _Selection) -> list[View]:
    """Adds the steps that check the indices, and gives the positions along each axis that is indexed."""
    positions = []
    for index in selection.indices:
        if index.is_mask:
            positions += _positions_of_mask(plan, index, selection)
        elif 0 not in selection.index_shape:
            positions.append(resolved(plan, index.name, index.view, source.shape[index.axes[0]], may_be_negative=True))
    return positions


@kernel
def gather_at_positions(parts: Array, table: Array, *positions: Array) -> None:
    places = (confined(unbroadcast(along), length) for along, length in zip(positions, table.shape, strict=False))
    parts[...] = table[tuple(places)]


@operator(
    "Index",
    self=tensor("The source.", ANY),
    indices=tensor_list(
        "One for each of the first axes, or a mask for as many as it has. One of shape `(0,)`, of any type, may hold "
        "the place of an axis that is not indexed.",
        (*INDICES, "bool"),
        has_placeholders=True,
    ),
    out=output("The parts that were picked.", like="self"),
)
def index(plan: Planner, self: View, indices: list[View]) -> None:
    """Computes `self[indices]`, as PyTorch's advanced indexing does.

    The indices broadcast. Their shape replaces the indexed axes if those are adjacent, and comes first otherwise.
    A negative index counts from the end, and one that is out of range is a fault.

    A mask stands for the positions of its true elements. It needs `out` to be given, and a count that does not
    fit `out`'s shape is a fault.

    That shape also tells a placeholder from an index that is truly empty. With `out` left out, every member of
    shape `(0,)` is a placeholder, unless it is the last of the list.
    """
    selection = _read_list(plan, self, indices, plan.given_output("out"))
    out = plan.output("out", selection.shape)
    plan.reads_in_part(self)
    positions = _positions(plan, self, selection)
    if not out.size:
        return
    index_rank, rest_rank = len(selection.index_shape), self.rank - len(positions)
    table = self.moved([axis for chosen in selection.indices for axis in chosen.axes], to_front=True)
    parts = out.moved(range(selection.first_axis, selection.first_axis + index_rank), to_front=True)
    # The domain is the indices' axes, and then those that are not indexed.
    along_indices = (*range(index_rank), *[None] * rest_rank)
    plan.run(
        gather_at_positions,
        parts.shape,
        parts.raw(),
        indexed(table.raw(), *[None] * index_rank, *range(len(positions), self.rank)),
        *(Split(along.broadcast_to(selection.index_shape), along_indices) for along in positions),
    )
