"""PyTorch's advanced indexing, by a list of tensors."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, combinations
from typing import NamedTuple

import numpy as np

from npuemu_common.errors import AclError
from npuemu_server.ops.framework import (
    ANY,
    BOOL,
    COMPLEX,
    INDICES,
    INT64,
    OPERATIONS_PER_ELEMENT,
    REALS,
    TILE,
    Array,
    Kind,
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
    attribute,
    ignored,
    in_place,
    indexed,
    kernel,
    operator,
    output,
    tensor,
    tensor_list,
    unbroadcast,
)
from npuemu_server.ops.framework.positions import confined, resolved
from npuemu_server.ops.framework.updates import put_parts, updating

# Each that is set takes 8 bytes for each axis.
_MOST_FLAGS = 1 << 16
_INDICES = tensor_list(
    "One for each of the first axes, or a mask for as many as it has. One of shape `(0,)`, of any type, may hold "
    "the place of an axis that is not indexed.",
    (*INDICES, "bool"),
    has_placeholders=True,
)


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
    # The lengths of the source's other axes.
    rest: Shape

    @property
    def shape(self) -> Shape:
        return self.rest[: self.first_axis] + self.index_shape + self.rest[self.first_axis :]

    @property
    def axes(self) -> list[int]:
        """The source's that are indexed."""
        return [axis for index in self.indices for axis in index.axes]

    @property
    def masks(self) -> list[_Index]:
        return [index for index in self.indices if index.is_mask]

    def indices_first(self, parts: View) -> View:
        """A view of the result's shape, with the indices' axes in front."""
        return parts.moved(range(self.first_axis, self.first_axis + len(self.index_shape)), to_front=True)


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


def _selection_of(plan: Planner, source: View, indices: list[_Index], parts: View | None) -> _Selection:
    """`parts` is what is picked or put."""
    axes = [axis for index in indices for axis in index.axes]
    are_adjacent = bool(axes) and axes[-1] - axes[0] == len(axes) - 1
    first_axis = axes[0] if are_adjacent else 0
    integers = {index.name: index.view for index in indices if not index.is_mask}
    index_shape = plan.broadcast(**integers) if integers else ()
    rest = tuple(length for axis, length in enumerate(source.shape) if axis not in axes)
    if len(integers) < len(indices):
        if parts is None:
            came = "out is missing, and the data in a mask decides its shape"
            raise plan.refusal(Reason.ARGUMENT_MISSING, came, "an out of the result's shape")
        # A mask stands for vectors of positions, whose length only the parts can tell.
        index_shape, from_end = index_shape or (1,), len(rest) - first_axis + 1
        if index_shape[-1] == 1 and from_end <= parts.rank:
            index_shape = (*index_shape[:-1], parts.shape[-from_end])
    return _Selection(indices, index_shape, first_axis, rest)


def _subsets(places: list[int]) -> Iterator[set[int]]:
    """The largest first."""
    for count in reversed(range(len(places) + 1)):
        yield from map(set, combinations(places, count))


def _read_list(plan: Planner, source: View, members: list[View], out: View | None) -> _Selection:
    """Tells placeholders from indices that are truly empty, which would leave the output empty too."""

    def reading(placeholders: set[int]) -> _Selection:
        return _selection_of(plan, source, _indices_of(plan, source, members, placeholders), out)

    empty = [place for place, view in enumerate(members) if view.shape == (0,)]
    if out is None:
        return reading(set(empty) - {len(members) - 1})
    if not out.size and len(members) <= source.rank:
        for placeholders in _subsets(empty):
            with suppress(AclError):
                if (selection := reading(placeholders)).shape == out.shape:
                    return selection
    return reading(set(empty))


@kernel
def list_mask(positions: Array, found: Array, mask: Array, row: Row, tile: Tile) -> None:
    """Gives a row of positions for each axis, as far as there is room, and counts them all in `found`."""
    places, room = np.nonzero(np.array(mask)), positions.shape[1]
    # At the first piece this is 0, whatever the workspace holds.
    start = min(max(int(found), 0), tile.first)
    found[...] = count = start + len(places[0])
    for along, own, part in zip(positions, places, tile.ranges, strict=True):
        along[start:count] = own[: max(room - start, 0)] + part.start


@kernel
def broadcast_counts(count: Array, found: Array) -> None:
    count[...] = next((n for n in found.tolist() if n != 1), 1)


@kernel
def check_count(found: Array, count: Array | int, may_broadcast: bool) -> Report | None:
    own = int(found)
    return None if own == count or (may_broadcast and own == 1) else (0, own)


@kernel
def repeat_lone_position(rest: Array, first: Array, found: Array) -> None:
    if found == 1:
        rest[...] = first


def _list_masks(plan: Planner, selection: _Selection, decided_by: str, count: View | None) -> dict[str, View]:
    """For each mask, a row of positions for each of its axes."""
    room, found = selection.index_shape[-1], plan.scratch((len(selection.masks),), INT64)
    own_counts = [found.narrow(0, number, 1).with_ones(()) for number in range(found.size)]
    listed = {mask.name: plan.scratch((mask.view.rank, room), INT64) for mask in selection.masks}
    for (name, flags, _), own in zip(selection.masks, own_counts, strict=True):
        rows = Rows(flags.shape, totals=0, longest=_MOST_FLAGS)
        operations = OPERATIONS_PER_ELEMENT * flags.size * flags.rank
        plan.run(list_mask, (), indexed(listed[name]), indexed(own), flags.raw(), rows, TILE, operations=operations)
    if count:
        plan.run(broadcast_counts, (), count, found)
    for (name, positions), own in zip(listed.items(), own_counts, strict=True):
        others = [index for index in selection.indices if index.name != name]
        may_broadcast = any(other.is_mask or other.view.shape[-1:] == (room,) for other in others)
        allowed = "as many as the other masks have" if count else f"{room}, as {decided_by} has it"
        allowed += ", or 1" if may_broadcast and room != 1 else ""
        check = ValueCheck(Reason.MASK_VALUE_INVALID, f"the count of true elements in {name}", (), allowed)
        plan.run(check_count, (), own, count or room, may_broadcast, report=check)
        if may_broadcast and room > 1:
            first, rest = positions.narrow(1, 0, 1), positions.narrow(1, 1, room - 1)
            plan.run_elementwise(repeat_lone_position, rest, first, indexed(own))
    return listed


def _positions(
    plan: Planner, source: View, selection: _Selection, decided_by: str, count: View | None = None
) -> list[View]:
    """Adds the steps that check the indices, and gives the positions along each axis that is indexed.

    With a `count`, the last axis of the indices' shape is only room, and that gets the length that the masks give it.
    """
    listed = _list_masks(plan, selection, decided_by, count) if selection.masks else {}
    positions = []
    for name, view, axes in selection.indices:
        if rows := listed.get(name):
            positions += [rows.narrow(0, row, 1).with_ones(rows.shape[1:]) for row in range(view.rank)]
        elif 0 not in selection.index_shape:
            positions.append(resolved(plan, name, view, source.shape[axes[0]], may_be_negative=True))
    return positions


@kernel
def gather_at_positions(parts: Array, table: Array, *positions: Array) -> None:
    places = (confined(unbroadcast(along), length) for along, length in zip(positions, table.shape, strict=False))
    parts[...] = table[tuple(places)]


@operator(
    "Index",
    self=tensor("The source.", ANY),
    indices=_INDICES,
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
    positions = _positions(plan, self, selection, "out's shape")
    if not out.size:
        return
    index_rank, rest_rank = len(selection.index_shape), self.rank - len(positions)
    table, parts = self.moved(selection.axes, to_front=True), selection.indices_first(out)
    # The domain is the indices' axes, and then those that are not indexed.
    along_indices = (*range(index_rank), *[None] * rest_rank)
    plan.run(
        gather_at_positions,
        parts.shape,
        parts.raw(),
        indexed(table.raw(), *[None] * index_rank, *range(len(positions), self.rank)),
        *(Split(along.broadcast_to(selection.index_shape), along_indices) for along in positions),
    )


def _read_list_for_values(plan: Planner, target: View, members: list[View], values: View) -> _Selection:
    """Tells placeholders from indices that are truly empty. torch_npu gives a placeholder the target's type."""

    def reading(placeholders: set[int]) -> _Selection:
        selection = _selection_of(plan, target, _indices_of(plan, target, members, placeholders), values)
        plan.require_broadcast("values", values, selection.shape)
        return selection

    empty = [place for place, view in enumerate(members) if view.shape == (0,)]
    seem_real = {
        place
        for place in empty
        if members[place].dtype.name in INDICES and (members[place].dtype != target.dtype or place == len(members) - 1)
    }
    if len(members) <= target.rank:
        for placeholders in chain([set(empty) - seem_real], _subsets(empty)):
            with suppress(AclError):
                return reading(placeholders)
    return reading(set(empty) - seem_real)


@kernel
def put_where(out: Array, mask: Array, values: Array, accumulate: bool) -> None:
    np.copyto(out, out + values if accumulate else values, where=mask != 0)


def _put_under_mask(plan: Planner, target: View, mask: _Index, values: View, *, accumulate: bool) -> None:
    """For values that are alike at every true element, which then need no list of positions."""
    before, after = mask.axes.start, target.rank - mask.axes.stop
    flags = mask.view.with_ones(mask.view.shape + (1,) * after)
    values = values.with_ones(target.shape[:before] + (1,) * mask.view.rank + target.shape[mask.axes.stop :])
    if not accumulate:
        target, values = plan.overwritten(target, in_part=True).raw(), values.raw()
    plan.run_elementwise(put_where, target, flags.raw(), values, accumulate)


@operator(
    "IndexPutImpl",
    self_ref=in_place("What is updated.", REALS + COMPLEX),
    indices=_INDICES,
    values=tensor("In `self_ref`'s type. They broadcast to the shape of `self_ref[indices]`.", REALS + COMPLEX),
    accumulate=attribute("Whether to add each value to its element, or else replace that.", Kind.BOOL, default=False),
    unsafe=ignored("indices are always checked.", Kind.BOOL, default=False),
)
def index_put_impl(plan: Planner, self_ref: View, indices: list[View], values: View, accumulate: bool) -> None:
    """Does `self_ref[indices] = values`, with indices as in Index.

    Values that meet are all added if `accumulate` is set. Otherwise one of them wins, and the same one each time.
    A mask whose count of true elements does not fit `values` or the other indices is a fault.

    A member of shape `(0,)` is an empty index if it has an index's type, and is the last or differs from `self_ref` in
    type. Any other is a placeholder. If `values` does not fit that reading, the one with the most placeholders that it
    fits is taken. So in an int64 tensor, an empty index that another follows may be taken for a placeholder.
    """
    plan.require_like("values", values, values.shape, self_ref.dtype)
    selection = _read_list_for_values(plan, self_ref, indices, values)
    parts, count = values.broadcast_to(selection.shape), None
    if selection.masks and selection.index_shape[-1] == 1:
        # The values broadcast to any count, so only the masks can tell it.
        if len(selection.indices) == 1:
            _put_under_mask(plan, self_ref, selection.masks[0], parts, accumulate=accumulate)
            return
        room, count = max(mask.view.size for mask in selection.masks), plan.scratch((), INT64)
        selection = selection._replace(index_shape=(*selection.index_shape[:-1], room))
        parts = values.broadcast_to(selection.shape)
    positions = _positions(plan, self_ref, selection, "the shape of values or of another index", count)
    combine = np.add if accumulate else None
    with updating(plan, self_ref, self_ref, combine) as table:
        table = table.moved(selection.axes, to_front=True)
        put_parts(plan, table, positions, selection.indices_first(parts), combine, count=count)
