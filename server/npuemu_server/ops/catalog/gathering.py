"""Operators that have an index for each element that they move. It replaces the element's place along one axis."""

import math

import numpy as np

from npuemu_server.ops.framework import (
    ANY,
    BOOL,
    COMPLEX,
    DIM,
    INDICES,
    INT64,
    OUT_LIKE_SELF,
    REALS,
    TILE,
    Array,
    DType,
    Kind,
    Number,
    Planner,
    Reason,
    Report,
    Scalar,
    Split,
    Tile,
    View,
    attribute,
    indexed,
    is_inexact,
    kernel,
    operator,
    output,
    scalar,
    tensor,
)
from npuemu_server.ops.framework.positions import checked_copy, range_check
from npuemu_server.ops.framework.updates import OPERATIONS_PER_INDEX, apart_from, combine_at, constant, updating

# PyTorch does not check the type of an empty index, and its own samples have uint8.
_INDEX = tensor(
    "Positions along `dim`, from 0. Any other is a fault. No other axis is longer than `self`'s.", (*INDICES, "uint8")
)
_START = tensor("The values to start from.", REALS + COMPLEX)
_SRC = tensor("A value for each index, in `self`'s type. No axis is shorter than `index`'s.", REALS + COMPLEX)
_REDUCE = attribute("0 replaces an element, 1 adds to it, and 2 multiplies it.", Kind.INT, default=0)
_REPLACE, _SUM, _PRODUCT, _MAX, _MIN, _MEAN = range(6)
_COMBINED_BY = {_REPLACE: None, _SUM: np.add, _PRODUCT: np.multiply, _MAX: np.maximum, _MIN: np.minimum, _MEAN: np.add}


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
    operations = OPERATIONS_PER_INDEX * index.size
    plan.run(gather_elements, index.shape, out.raw(), index, table, axis, TILE, operations=operations, report=check)


@kernel
def scatter_elements(
    table: Array, index: Array, values: Array, axis: int, combine: np.ufunc | None, tile: Tile
) -> Report | None:
    positions, report = checked_copy(index, 0, table.shape[axis], tile)
    if report:
        return report
    if combine:
        combine_at(combine, table, _places(positions, axis), values)
    else:
        table[_places(positions, axis)] = values
    return None


@kernel
def divide_by_counts(totals: Array, counts: Array) -> None:
    divisors = np.maximum(counts, 1)
    totals[...] = totals / divisors if is_inexact(totals.dtype) else totals // divisors


def _run_scatter(plan: Planner, table: View, axis: int, index: View, values: View, combine: np.ufunc | None) -> None:
    """`values` broadcasts to the index's shape."""
    positions = index.at_least_1d()
    table, values = _corner(plan, "self", table.at_least_1d(), positions, axis), values.broadcast_to(positions.shape)
    plan.run(
        scatter_elements,
        positions.shape,
        table=_whole_along(table if combine else table.raw(), axis),
        index=positions,
        values=values if combine else values.raw(),
        axis=axis,
        combine=combine,
        tile=TILE,
        operations=OPERATIONS_PER_INDEX * index.size,
        in_order=True,
        report=range_check("index", index, 0, table.shape[axis]),
    )


def _identity(reduction: int, dtype: DType) -> Number:
    """What leaves any value as it is."""
    if reduction not in (_MAX, _MIN):
        return 1 if reduction == _PRODUCT else 0
    if dtype == BOOL:
        return reduction == _MIN
    lowest, highest = (-math.inf, math.inf) if is_inexact(dtype) else (np.iinfo(dtype).min, np.iinfo(dtype).max)
    return lowest if reduction == _MAX else highest


def _values_in(plan: Planner, src: View, index: View, out: View) -> View:
    """The part of `src` that has a value for each index."""
    plan.require_like("src", src, src.shape, out.dtype)
    if not index.size:
        plan.touches_only(src)
        return src
    values = _corner(plan, "src", src.at_least_1d(), index.at_least_1d())
    plan.touches_only(src, values)
    return apart_from(plan, out, src, values)


def _scatter(
    plan: Planner, self: View, dim: int, index: View, src: View | Scalar, reduction: int, *, include_self: bool = True
) -> None:
    axis = plan.axis("dim", dim, max(self.rank, 1))
    out = plan.output("out", self.shape)
    values = _values_in(plan, src, index, out) if isinstance(src, View) else constant(plan, src, out.dtype)
    index, combine = apart_from(plan, out, index), _COMBINED_BY[reduction]
    with updating(plan, self, out, combine) as table:
        if not index.size:
            return
        if combine and not include_self:
            _run_scatter(plan, table, axis, index, constant(plan, _identity(reduction, table.dtype), table.dtype), None)
        _run_scatter(plan, table, axis, index, values, combine)
        if reduction == _MEAN:
            counts = plan.scratch(out.shape, INT64)
            plan.fill(counts, int(include_self))
            _run_scatter(plan, counts, axis, index, constant(plan, 1, INT64), np.add)
            plan.run_elementwise(divide_by_counts, table, counts)


@operator(
    "Scatter",
    self=_START,
    dim=DIM,
    index=_INDEX,
    src=_SRC,
    reduce=_REDUCE,
    out=OUT_LIKE_SELF,
    allows_aliasing=True,
    in_place="InplaceScatter",
)
def scatter(plan: Planner, self: View, dim: int, index: View, src: View, reduce: int) -> None:
    """Copies `self`, and puts a value at each index. With `dim` 1, `out[i, index[i, j, k], k] = src[i, j, k]`.

    Values that meet are applied in their order along `dim`, so the last to replace an element wins.
    """
    plan.require_one_of("reduce", reduce, _REPLACE, _SUM, _PRODUCT)
    _scatter(plan, self, dim, index, src, reduce)


@operator(
    "ScatterValue",
    self=_START,
    dim=DIM,
    index=_INDEX,
    value=scalar("It is converted to `self`'s type."),
    reduce=_REDUCE,
    out=OUT_LIKE_SELF,
    allows_aliasing=True,
    in_place="InplaceScatterValue",
    header="scatter",
)
def scatter_value(plan: Planner, self: View, dim: int, index: View, value: Scalar, reduce: int) -> None:
    """Scatter, with one value for every index."""
    plan.require_one_of("reduce", reduce, _REPLACE, _SUM, _PRODUCT)
    _scatter(plan, self, dim, index, value, reduce)


@operator("ScatterAdd", self=_START, dim=DIM, index=_INDEX, src=_SRC, out=OUT_LIKE_SELF, allows_aliasing=True)
def scatter_add(plan: Planner, self: View, dim: int, index: View, src: View) -> None:
    """Scatter, adding each value to the element at its index."""
    _scatter(plan, self, dim, index, src, _SUM)


@operator(
    "ScatterReduce",
    self=_START,
    dim=DIM,
    index=_INDEX,
    src=_SRC,
    reduction=attribute(
        "0 replaces; 1 is the sum, 2 the product, 3 the maximum, 4 the minimum and 5 the mean.", Kind.INT
    ),
    include_self=attribute("Whether `self`'s element counts as one of the values that meet.", Kind.BOOL, default=True),
    out=OUT_LIKE_SELF,
    allows_aliasing=True,
    in_place="InplaceScatterReduce",
)
def scatter_reduce(
    plan: Planner, self: View, dim: int, index: View, src: View, reduction: int, include_self: bool
) -> None:
    """Scatter, reducing the values that meet. An element that no index names stays as it is.

    NaN wins a maximum or a minimum, which complex numbers do not have. A mean of integers is rounded down, and bools
    have none.
    """
    plan.require_one_of("reduction", reduction, *_COMBINED_BY)
    if (reduction in (_MAX, _MIN) and self.dtype.kind == "c") or (reduction == _MEAN and self.dtype == BOOL):
        came = f"reduction is {reduction} while the values have type {self.dtype}"
        raise plan.refusal(Reason.DTYPE_UNSUPPORTED, came, "real values for 3 and 4, and numbers for 5")
    _scatter(plan, self, dim, index, src, reduction, include_self=include_self)
