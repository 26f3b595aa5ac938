"""Distinct elements or slices, with where each went and how often it occurs."""

from typing import Any

import numpy as np

from npuemu_server.ops.catalog.searching import run_search
from npuemu_server.ops.catalog.selection import FLAGS_IN_A_BLOCK, flags_before, list_flags, shortened
from npuemu_server.ops.catalog.sorting import order_keys, run_sort
from npuemu_server.ops.framework import (
    BOOL,
    DIM,
    INT64,
    REALS,
    TILE,
    WIDE_UNSIGNED,
    Array,
    Kind,
    Planner,
    Reason,
    Report,
    ResultLength,
    Shape,
    Tile,
    View,
    apply,
    attribute,
    ceil_div,
    dtypes,
    ignored,
    indexed,
    is_inexact,
    kernel,
    operator,
    output,
    tensor,
)
from npuemu_server.ops.framework.positions import confined
from npuemu_server.ops.framework.reduction import Reduction, reduce

_SELF = tensor("The values.", REALS + WIDE_UNSIGNED)
_SORTED = ignored("they always are.", Kind.BOOL, default=True)
_RETURN_INVERSE = attribute("Whether to compute `inverse_out`.", Kind.BOOL, default=False)
_RETURN_COUNTS = attribute("Whether to compute `counts_out`.", Kind.BOOL, default=False)
_ELEMENTS = output("One axis, with room for every element.", like="self", sized_by_data=True)
_INVERSE = output(
    "The place in `value_out` of each element, in `self`'s shape, or of each slice. If it is not asked for, it may "
    "instead have shape `(0,)`, as when it is left out.",
    dtypes("int64"),
)
_COUNTS = output(
    "How often each result occurs. One axis, with room for every element or slice; or empty, if it is not asked for.",
    dtypes("int64"),
    sized_by_data=True,
)
_SLICES = "Shaped like `self`, and row-major unless `dim` is the first axis"

# The `dim` that stands for all elements.
_NO_DIM = 1000
# Two ranks among so many slices still fit in one int64.
_MOST_SLICES = 1 << 31
_OPERATIONS_PER_MOVE = 32


@kernel
def makeorder_keys(out: Array, x: Array) -> None:
    out[...] = order_keys(x)


def _order_slices(plan: Planner, source: View, axis: int, order: View) -> None:
    """Sorts them as words are sorted. Each round ranks the slices by every key, and joins the keys' ranks in pairs."""
    count = source.shape[axis]
    if count > _MOST_SLICES:
        raise plan.refusal(Reason.LIMIT_EXCEEDED, f"self has {count} slices along dim", f"at most {_MOST_SLICES}")
    columns = source.moved([axis], to_front=False)
    if is_inexact(source.dtype):
        keys = plan.scratch(columns.shape, np.dtype(f"i{source.dtype.itemsize}"))
        plan.run_elementwise(makeorder_keys, keys, columns)
    else:
        keys = plan.contiguous(columns)
    keys = keys.reshape(source.size // count, count)
    while (width := keys.shape[0]) > 1:
        pairs, ascending = ceil_div(width, 2), plan.scratch(keys.shape, keys.dtype)
        ranks = plan.scratch((2 * pairs, count), INT64)
        run_sort(plan, keys, ranks.narrow(0, 0, width), ascending)
        run_search(plan, ascending, keys, ranks.narrow(0, 0, width), keys.dtype)
        plan.fill(ranks.narrow(0, width, width % 2), 0)
        keys = plan.scratch((pairs, count), INT64)
        firsts, seconds = (ranks.narrow(0, start, pairs, 2) for start in (0, 1))
        apply(plan, lambda first, second: first * count + second, keys, INT64, firsts, seconds)
    run_sort(plan, keys.flat(), order)


@kernel
def take_slices(out: Array, source: Array, positions: Array, ends: Array | None, axis: int, tile: Tile) -> None:
    """Over the source's shape. With `ends`, there are only as many positions as flags were set."""
    result = out if ends is None else shortened(out, axis, ends)
    part: list[slice | Array] = [slice(along.start, along.stop) for along in tile.ranges]
    target = result[*part]
    part[axis] = confined(positions[part[axis]][: target.shape[axis]], source.shape[axis])
    target[...] = source[*part]


def _take(plan: Planner, out: View, source: View, positions: View, axis: int, ends: View | None = None) -> None:
    views = indexed(out.raw()), indexed(source.raw()), indexed(positions), ends and indexed(ends)
    operations = _OPERATIONS_PER_MOVE * source.size
    plan.run(take_slices, source.shape, *views, axis, TILE, bytes_moved=2 * source.nbytes, operations=operations)


def _flag_changes(plan: Planner, source: View, axis: int) -> View:
    """For each slice, whether it starts a group: whether it differs from the one before."""
    slices, count = source.moved([axis], to_front=True), source.shape[axis]
    flags = plan.scratch((count,), BOOL)
    later, earlier = slices.narrow(0, 1, count - 1), slices.narrow(0, 0, count - 1)
    changes = flags.narrow(0, 1, count - 1)
    differences = plan.scratch(later.shape, BOOL) if source.rank > 1 else changes
    plan.fill(flags.narrow(0, 0, 1), 1)
    apply(plan, np.not_equal, differences, source.dtype, later, earlier)
    if source.rank > 1:
        reduce(plan, Reduction(np.logical_or), changes, differences, BOOL)
    return flags


@kernel
def number_groups(inverse: Array, flags: Array, ends: Array, order: Array | None, block: int, tile: Tile) -> None:
    """Over the blocks of flags."""
    blocks = tile.ranges[0]
    part = slice(blocks.start * block, blocks.stop * block)
    numbers = flags_before(ends, blocks.start, len(flags)) - 1 + np.cumsum(flags[part], dtype=np.int64)
    inverse[part if order is None else confined(order[part], len(inverse))] = numbers


@kernel
def measure_groups(counts: Array, starts: Array, ends: Array, tile: Tile) -> None:
    """Over the most groups that there could be."""
    groups, along = flags_before(ends, len(ends), len(starts)), tile.ranges[0]
    bounds = np.append(starts[:groups][along.start : along.stop + 1], len(starts))
    target = counts[:groups][along.start : along.stop]
    target[...] = np.diff(bounds)[: len(target)]


@kernel
def report_groups(ends: Array, most: int) -> Report:
    return 0, flags_before(ends, len(ends), most)


def _unique(
    plan: Planner, self: View, dim: int | None, *, sorts: bool, return_inverse: bool, return_counts: bool | None
) -> None:
    """With no `dim`, it works on the elements. `return_counts` is None where there is no such output."""
    axis = 0 if dim is None else plan.axis("dim", dim, self.rank)
    shape = (self.size,) if dim is None else self.shape
    count = shape[axis]
    if count and not self.size:
        raise plan.refusal(Reason.SHAPE_INVALID, f"self has shape {self.shape}", "no empty axis but dim")
    values = plan.output("value_out", shape, sized_along=axis)
    inverse = _inverse_output(plan, self.shape if dim is None else (count,), is_wanted=return_inverse)
    counts = None if return_counts is None else plan.output("counts_out", (count if return_counts else 0,))

    ends = plan.scratch((0,), INT64)
    if count:
        source, order = plan.contiguous(self).flat() if dim is None else self, None
        if sorts:
            source, order = _sorted(plan, source, axis)
        flags, starts = _flag_changes(plan, source, axis), plan.scratch((count,), INT64)
        ends = list_flags(plan, flags, starts.reshape(count, 1))
        _take(plan, values, source, starts, axis, ends)
        moves: dict[str, Any] = {"bytes_moved": 2 * starts.nbytes, "operations": _OPERATIONS_PER_MOVE * count}
        if inverse:
            with plan.contiguous_result(inverse) as result:
                views = indexed(result.flat()), indexed(flags), indexed(ends), order and indexed(order)
                plan.run(number_groups, ends.shape, *views, FLAGS_IN_A_BLOCK, TILE, **moves)
        if counts and return_counts:
            plan.run(measure_groups, (count,), indexed(counts), indexed(starts), indexed(ends), TILE, **moves)
    plan.run(report_groups, (), indexed(ends), count, operations=0, report=ResultLength(values, axis))
    if counts:
        most = count if return_counts else 0
        plan.run(report_groups, (), indexed(ends), most, operations=0, report=ResultLength(counts))


def _inverse_output(plan: Planner, shape: Shape, *, is_wanted: bool) -> View | None:
    """torch_npu sometimes gives room for one that it does not ask for."""
    given = plan.given_output("inverse_out")
    if is_wanted or (given and given.shape != (0,)):
        return plan.output("inverse_out", shape)
    plan.output("inverse_out", (0,))
    return None


def _sorted(plan: Planner, source: View, axis: int) -> tuple[View, View]:
    """The slices in ascending order, and where each came from."""
    ascending, order = plan.scratch(source.shape, source.dtype), plan.scratch((source.shape[axis],), INT64)
    if source.rank == 1:
        run_sort(plan, source, order, ascending)
    else:
        _order_slices(plan, source, axis, order)
        _take(plan, ascending, source, order, axis)
    return ascending, order


@operator(
    "Unique", self=_SELF, sorted=_SORTED, return_inverse=_RETURN_INVERSE, value_out=_ELEMENTS, inverse_out=_INVERSE
)
def unique(plan: Planner, self: View, return_inverse: bool) -> None:
    """Lists the distinct elements in ascending order. Each NaN is distinct, and they come last.

    After a sync, `value_out`'s shape reads `[count]`; the memory past that is untouched.
    """
    _unique(plan, self, None, sorts=True, return_inverse=return_inverse, return_counts=None)


@operator(
    "Unique2",
    self=_SELF,
    sorted=_SORTED,
    return_inverse=_RETURN_INVERSE,
    return_counts=_RETURN_COUNTS,
    value_out=_ELEMENTS,
    inverse_out=_INVERSE,
    counts_out=_COUNTS,
)
def unique2(plan: Planner, self: View, return_inverse: bool, return_counts: bool) -> None:
    """Does what Unique does, and counts each result.

    After a sync, the shapes of `value_out` and `counts_out` read `[count]`.
    """
    _unique(plan, self, None, sorts=True, return_inverse=return_inverse, return_counts=return_counts)


@operator(
    "UniqueDim",
    self=_SELF,
    sorted=_SORTED,
    return_inverse=_RETURN_INVERSE,
    dim=attribute(DIM.doc, Kind.INT, default=0),
    value_out=output(f"{_SLICES}.", like="self", sized_by_data=True),
    inverse_out=_INVERSE,
    counts_out=output("How often each result occurs, with room for every slice.", dtypes("int64"), sized_by_data=True),
)
def unique_dim(plan: Planner, self: View, return_inverse: bool, dim: int) -> None:
    """Lists the distinct slices along an axis, ordered by their first elements that differ. One with a NaN is distinct.

    After a sync, `value_out` is cut short along `dim`, and `counts_out` likewise. Unless `dim` is the first axis, the
    result is packed at the start of `value_out`.
    """
    _unique(plan, self, dim, sorts=True, return_inverse=return_inverse, return_counts=True)


@operator(
    "UniqueConsecutive",
    self=_SELF,
    return_inverse=_RETURN_INVERSE,
    return_counts=_RETURN_COUNTS,
    dim=attribute(f"The axis whose slices are compared, or {_NO_DIM} for all elements.", Kind.INT, default=_NO_DIM),
    value_out=output(f"{_SLICES}. For all elements, one axis with room for them.", like="self", sized_by_data=True),
    inverse_out=_INVERSE,
    counts_out=_COUNTS,
)
def unique_consecutive(plan: Planner, self: View, return_inverse: bool, return_counts: bool, dim: int) -> None:
    """Keeps the first of each run of equal elements, in row-major order, or of equal slices. NaN equals nothing.

    After a sync, the outputs are cut short as those of Unique2 or UniqueDim are.
    """
    along = None if dim == _NO_DIM else dim
    _unique(plan, self, along, sorts=False, return_inverse=return_inverse, return_counts=return_counts)
