"""Operators that have an index for each element that they move. It replaces the element's place along one axis."""

import numpy as np

from npuemu_server.ops.framework import (
    ANY,
    COMPLEX,
    DIM,
    INDICES,
    OUT_LIKE_SELF,
    REALS,
    TILE,
    Array,
    Kind,
    Planner,
    Reason,
    Report,
    Split,
    Tile,
    View,
    attribute,
    indexed,
    kernel,
    operator,
    output,
    tensor,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.positions import checked_copy, range_check
from npuemu_server.overlap import same_elements

_INDEX = tensor("Positions along `dim`, from 0. Any other is a fault. No other axis is longer than `self`'s.", INDICES)
_REDUCTIONS = {0: None, 1: np.add, 2: np.multiply}
# NumPy works out each element's address by itself.
_OPERATIONS_PER_INDEX = 32


def _places(positions: Array, axis: int) -> tuple[Array, ...]:
    """Each element's own place, but along the axis."""
    own = np.indices(positions.shape, sparse=True)
    return (*own[:axis], positions, *own[axis + 1 :])


def _corner(plan: Planner, name: str, view: View, index: View, whole_axis: int | None = None) -> View:
    """The start of the view, as far as the index reaches along each axis."""
    lengths = {axis: length for axis, length in enumerate(index.shape) if axis != whole_axis}
    if view.rank != index.rank or any(length > view.shape[axis] for axis, length in lengths.items()):
        allowed = f"the rank of {name}'s shape {view.shape}, and no longer axis"
        exception = "" if whole_axis is None else " but dim"
        raise plan.refusal(Reason.SHAPE_INVALID, f"index has shape {index.shape}", allowed + exception)
    for axis, length in lengths.items():
        view = view.narrow(axis, 0, length)
    return view


def _whole_along(table: View, axis: int) -> Split:
    return indexed(table, *(None if other == axis else other for other in range(table.rank)))


@kernel
def gather_elements(out: Array, index: Array, table: Array, axis: int, tile: Tile) -> Report | None:
    positions, report = checked_copy(index, 0, table.shape[axis], tile)
    if not report:
        out[...] = table[_places(positions, axis)]
    return report


@operator(
    "Gather",
    self=tensor("The source.", ANY),
    dim=DIM,
    index=_INDEX,
    out=output("The elements that were picked, in `index`'s shape.", like="self"),
)
def gather(plan: Planner, self: View, dim: int, index: View) -> None:
    """Picks an element for each index. With `dim` 1, `out[i, j, k] = self[i, index[i, j, k], k]`."""
    source = self.at_least_1d()
    axis = plan.axis("dim", dim, source.rank)
    out = plan.output("out", index.shape).at_least_1d()
    plan.reads_in_part(self)
    if not index.size:
        return
    check = range_check("index", index, 0, source.shape[axis])
    index = index.at_least_1d()
    table = _whole_along(_corner(plan, "self", source, index, axis).raw(), axis)
    operations = _OPERATIONS_PER_INDEX * index.size
    plan.run(gather_elements, index.shape, out.raw(), index, table, axis, TILE, operations=operations, report=check)


@kernel
def scatter_elements(
    table: Array, index: Array, values: Array, axis: int, combine: np.ufunc | None, tile: Tile
) -> Report | None:
    positions, report = checked_copy(index, 0, table.shape[axis], tile)
    if report:
        return report
    if combine:
        combine.at(table, _places(positions, axis), upcast(values, table.dtype))
    else:
        table[_places(positions, axis)] = values
    return None


@operator(
    "Scatter",
    self=tensor("The values to start from.", REALS + COMPLEX),
    dim=DIM,
    index=_INDEX,
    src=tensor("A value for each index, in `self`'s type. No axis is shorter than `index`'s.", REALS + COMPLEX),
    reduce=attribute("0 replaces an element, 1 adds to it, and 2 multiplies it.", Kind.INT, default=0),
    out=OUT_LIKE_SELF,
    allows_aliasing=True,
)
def scatter(plan: Planner, self: View, dim: int, index: View, src: View, reduce: int) -> None:
    """Copies `self`, and puts a value at each index. With `dim` 1, `out[i, index[i, j, k], k] = src[i, j, k]`.

    Values that meet are applied in their order along `dim`, so the last to replace an element wins.
    """
    axis = plan.axis("dim", dim, max(self.rank, 1))
    plan.require_one_of("reduce", reduce, *_REDUCTIONS)
    plan.require_like("src", src, src.shape, self.dtype)
    out = plan.output("out", self.shape)
    if not index.size:
        plan.touches_only(src)
        plan.copy(self, out)
        return
    check = range_check("index", index, 0, self.at_least_1d().shape[axis])
    positions = index.at_least_1d()
    values = _corner(plan, "src", src.at_least_1d(), positions)
    plan.touches_only(src, values)
    # If out can be one of these, the copy of self would overwrite it before it is read.
    if same_elements(index, out):
        positions = plan.staged(positions)
    if same_elements(src, out):
        values = plan.staged(values)
    combine = _REDUCTIONS[reduce]
    is_widened = combine and working_type(out.dtype) != out.dtype
    result = plan.scratch(out.shape, working_type(out.dtype)) if is_widened else out
    plan.copy(self, result)
    table = _corner(plan, "self", result.at_least_1d(), positions, axis)
    if not combine:
        table, values = table.raw(), values.raw()
    plan.run(
        scatter_elements,
        positions.shape,
        table=_whole_along(table, axis),
        index=positions,
        values=values,
        axis=axis,
        combine=combine,
        tile=TILE,
        operations=_OPERATIONS_PER_INDEX * index.size,
        in_order=True,
        report=check,
    )
    if is_widened:
        plan.copy(result, out)
