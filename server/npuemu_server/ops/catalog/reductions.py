"""Sums, extremes and running totals along axes."""

import builtins
import math

import numpy as np

from npuemu_server.ops.framework import (
    BOOL,
    COMPLEX,
    DIM,
    FLOATS,
    INT64,
    NUMBERS,
    OUT_LIKE_SELF,
    REALS,
    TILE,
    Array,
    Category,
    DType,
    Kind,
    Number,
    Planner,
    Reason,
    Row,
    Rows,
    Shape,
    Split,
    Tile,
    View,
    accumulator,
    attribute,
    category,
    ceil_div,
    dtypes,
    indexed,
    is_inexact,
    kernel,
    operator,
    output,
    tensor,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.promotion import common_type
from npuemu_server.ops.framework.reduction import (
    ReducedAxes,
    Reduction,
    along_axis,
    average,
    norm_of_order,
    reduce,
    reduced_axes,
)

_SELF = tensor("The values.", REALS)
_DIMS = attribute("The axes to reduce, or all if it is empty.", Kind.INT_ARRAY, default=())
_KEEPDIM = attribute("Whether they stay, with length 1.", Kind.BOOL, default=False)
_DTYPE = attribute(
    "The result's type, in which it is worked out. If it is left out, a float's own, or else int64.",
    Kind.DTYPE,
    optional=True,
)
_ORDER = attribute("The order. 0 counts what is not zero, and infinity takes the largest.", Kind.SCALAR)
_FLAGS = tensor("The values. Any but zero is true, NaN too.", REALS + COMPLEX)
_VERDICTS = output("The results. If it is left out, uint8 for uint8, and otherwise bool.", dtypes("bool uint8"))

# ArgMax cuts a long axis into runs of about this many elements, and of at least this many positions.
_RUN_ELEMENTS = 1 << 19
_SHORTEST_RUN = 512


def _result_type(plan: Planner, self: View, dtype: DType | None, allowed: tuple[str, ...]) -> DType:
    if dtype is None:
        dtype = self.dtype if is_inexact(self.dtype) else INT64
    if dtype.name not in allowed:
        raise plan.refusal(Reason.DTYPE_UNSUPPORTED, f"dtype is {dtype}", ", ".join(allowed))
    if category(self.dtype) is Category.COMPLEX and category(dtype) is not Category.COMPLEX:
        raise plan.refusal(Reason.DTYPE_UNSUPPORTED, f"dtype is {dtype}", f"a complex one, for {self.dtype}")
    return dtype


def _result(plan: Planner, axes: ReducedAxes, dtype: DType) -> View:
    # llama.cpp takes a total in a tensor of shape (1,).
    return plan.output("out", axes.shape, dtype, exactly=True, ignores_ones=not axes.shape).with_ones(axes.kept)


def _require_elements(plan: Planner, self: View, axes: ReducedAxes) -> None:
    if 0 in axes.source.shape[len(axes.kept) :]:
        raise plan.refusal(Reason.SHAPE_INVALID, f"self has shape {self.shape}", "at least one element along dims")


@operator("ReduceSum", self=_SELF, dims=_DIMS, keepdim=_KEEPDIM, dtype=_DTYPE, out=output("The results.", NUMBERS))
def reduce_sum(plan: Planner, self: View, dims: Shape, keepdim: bool, dtype: DType | None) -> None:
    """Adds up along axes."""
    dtype = _result_type(plan, self, dtype, NUMBERS)
    axes = reduced_axes(plan, self, dims, keepdim)
    reduce(plan, Reduction(np.add), _result(plan, axes, dtype), axes.source, dtype)


@operator("Mean", self=_SELF, dims=_DIMS, keepdim=_KEEPDIM, dtype=_DTYPE, out=output("The results.", FLOATS))
def mean(plan: Planner, self: View, dims: Shape, keepdim: bool, dtype: DType | None) -> None:
    """Averages along axes. The mean of nothing is NaN."""
    dtype = _result_type(plan, self, dtype, FLOATS)
    axes = reduced_axes(plan, self, dims, keepdim)
    count = math.prod(axes.source.shape[len(axes.kept) :])
    reduce(plan, average(count), _result(plan, axes, dtype), axes.source, dtype)


def _extreme(plan: Planner, choose: np.ufunc, self: View, dims: Shape, keepdim: bool) -> None:
    axes = reduced_axes(plan, self, dims, keepdim)
    out = _result(plan, axes, self.dtype)
    _require_elements(plan, self, axes)
    reduce(plan, Reduction(choose), out, axes.source, self.dtype)


@operator("Amax", self=_SELF, dims=_DIMS, keepdim=_KEEPDIM, out=OUT_LIKE_SELF)
def amax(plan: Planner, self: View, dims: Shape, keepdim: bool) -> None:
    """Takes the largest along axes, or any NaN."""
    _extreme(plan, np.maximum, self, dims, keepdim)


@operator("Amin", self=_SELF, dims=_DIMS, keepdim=_KEEPDIM, out=OUT_LIKE_SELF)
def amin(plan: Planner, self: View, dims: Shape, keepdim: bool) -> None:
    """Takes the smallest along axes, or any NaN."""
    _extreme(plan, np.minimum, self, dims, keepdim)


@operator("Max", self=_SELF, out=OUT_LIKE_SELF)
def max(plan: Planner, self: View) -> None:
    """Takes the largest element of all, or any NaN. There must be at least one."""
    _extreme(plan, np.maximum, self, (), keepdim=False)


@operator("Min", self=_SELF, out=OUT_LIKE_SELF)
def min(plan: Planner, self: View) -> None:
    """Takes the smallest element of all, or any NaN. There must be at least one."""
    _extreme(plan, np.minimum, self, (), keepdim=False)


def _verdict(plan: Planner, combine: np.ufunc, self: View, dims: Shape, keepdim: bool) -> None:
    axes = reduced_axes(plan, self, dims, keepdim, name="dim")
    given = plan.given_output("out")
    dtype = given.dtype if given else self.dtype if self.dtype == np.uint8 else BOOL
    reduce(plan, Reduction(combine), _result(plan, axes, dtype), axes.source, BOOL)


@operator("All", self=_FLAGS, dim=_DIMS, keepdim=_KEEPDIM, out=_VERDICTS)
def all(plan: Planner, self: View, dim: Shape, keepdim: bool) -> None:
    """Tells whether every element along axes is true. With no elements, that is so."""
    _verdict(plan, np.logical_and, self, dim, keepdim)


@operator("Any", self=_FLAGS, dim=_DIMS, keepdim=_KEEPDIM, out=_VERDICTS)
def any(plan: Planner, self: View, dim: Shape, keepdim: bool) -> None:
    """Tells whether any element along axes is true."""
    _verdict(plan, np.logical_or, self, dim, keepdim)


@operator(
    "Norm",
    self=tensor("The values.", FLOATS),
    p=_ORDER,
    dims=_DIMS,
    keepdim=_KEEPDIM,
    out=output("The results, in `self`'s type or a wider one.", FLOATS),
)
def norm(plan: Planner, self: View, p: Number, dims: Shape, keepdim: bool) -> None:
    """Computes `sum(abs(x) ** p) ** (1 / p)` along axes."""
    axes = reduced_axes(plan, self, dims, keepdim)
    out = plan.widened_output("out", axes.shape, self.dtype, ignores_ones=not axes.shape).with_ones(axes.kept)
    if math.isinf(p):
        _require_elements(plan, self, axes)
    reduce(plan, norm_of_order(p), out, axes.source, out.dtype)


@operator(
    "LinalgVectorNorm",
    self=tensor("The values.", FLOATS),
    ord=attribute(_ORDER.doc, Kind.SCALAR, default=2),
    dims=_DIMS,
    keep_dims=_KEEPDIM,
    dtype=attribute("The result's type: `self`'s, as when it is left out, or a wider one.", Kind.DTYPE, optional=True),
    out=output("The results.", FLOATS),
)
def linalg_vector_norm(
    plan: Planner, self: View, ord: Number, dims: Shape, keep_dims: bool, dtype: DType | None
) -> None:
    """Computes `sum(abs(x) ** ord) ** (1 / ord)` along axes. A negative or infinite order needs an element."""
    dtype = _result_type(plan, self, dtype, FLOATS)
    if common_type(dtype, self.dtype) != dtype:
        raise plan.refusal(Reason.DTYPE_UNSUPPORTED, f"dtype is {dtype}", f"{self.dtype}, or a wider one")
    axes = reduced_axes(plan, self, dims, keep_dims)
    out = _result(plan, axes, dtype)
    if ord < 0 or math.isinf(ord):
        _require_elements(plan, self, axes)
    reduce(plan, norm_of_order(ord), out, axes.source, dtype)


@kernel
def running_totals(out: Array, x: Array, dtype: DType, row: Row) -> None:
    terms = np.array(upcast(x, dtype), accumulator(dtype))
    before = row.carry((*terms.shape[:-1], 1), terms.dtype)
    terms[..., :1] += before
    totals = np.cumsum(terms, -1, terms.dtype)
    before[...] = totals[..., -1:]
    out[...] = totals


@operator(
    "Cumsum",
    self=tensor("The values.", REALS + COMPLEX),
    dim=DIM,
    dtype=_DTYPE,
    out=output("The results.", NUMBERS + COMPLEX),
    allows_aliasing=True,
)
def cumsum(plan: Planner, self: View, dim: int, dtype: DType | None) -> None:
    """Gives the running total along an axis."""
    dtype = _result_type(plan, self, dtype, NUMBERS + COMPLEX)
    out, rows = along_axis(plan, dim, plan.output("out", self.shape, dtype, exactly=True), self)
    plan.run(running_totals, out.shape[:-1], out, rows, working_type(dtype), Rows(out.shape[-1:], totals=0, width=1))


def _order_keys(x: Array) -> Array:
    """Integers in the floats' order, with every NaN highest and both zeros equal."""
    bits = np.array(x).view(f"i{x.itemsize}")
    highest = np.iinfo(bits.dtype).max
    magnitude = bits & highest
    is_nan = magnitude > np.array(np.inf, x.dtype).view(bits.dtype)
    return np.where(is_nan, highest, np.where(bits < 0, -magnitude, magnitude))


@kernel
def argmax_of_runs(winners: Array, x: Array, run_length: int, tile: Tile) -> None:
    """Over (outer, run, inner). Where there are several runs, each winner's key goes above its position."""
    for place, run in enumerate(tile.ranges[1]):
        keys = _order_keys(x[:, run * run_length : (run + 1) * run_length])
        positions = keys.argmax(1)
        winners[:, place] = positions if tile.domain[1] == 1 else (keys.max(1).astype(np.int64) << 32) + positions


@kernel
def argmax_of_winners(out: Array, winners: Array, run_length: int) -> None:
    """Over (outer, 1, inner)."""
    packed = np.array(winners)
    best = (packed >> 32).argmax(1, keepdims=True)
    out[...] = best * run_length + (np.take_along_axis(packed, best, 1) & 0xFFFFFFFF)


@kernel
def argmax_of_rows(out: Array, x: Array, row: Row, tile: Tile) -> None:
    peak, along = x.max(-1, keepdims=True), tile.ranges[-1]
    positions = np.where(peak == row.max(peak), along.start + x.argmax(-1, keepdims=True), tile.domain[-1])
    out[...] = row.min(positions)


@operator(
    "ArgMax",
    self=tensor("The values.", dtypes("float16 float32"), relaxed=dtypes("bfloat16 int8 int16 int32 int64 uint8")),
    dim=attribute("The axis to reduce. A negative one counts from the end.", Kind.INT),
    keepdim=attribute("Whether the reduced axis stays, with length 1.", Kind.BOOL, default=False),
    out=output("The positions along `dim`.", dtypes("int64 int32")),
    has_types_of_header=True,
)
def argmax(plan: Planner, self: View, dim: int, keepdim: bool) -> None:
    """Finds the position of the largest element along an axis.

    The first maximum wins, the first NaN beats everything, and -0.0 ties with 0.0.
    Rank 0 takes `dim` 0 or -1 and gives 0. The reduced axis must not be empty, though others may be.
    An int32 `out` allows an axis of at most 2^31 elements.
    """
    source = self.at_least_1d()
    if not -source.rank <= dim < source.rank:
        allowed = f"{-source.rank} to {source.rank - 1} for self's shape {self.shape}"
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"dim is {dim}", allowed)
    axis = dim % source.rank
    length = source.shape[axis]
    if length == 0:
        came = f"self has shape {self.shape}, which is empty along dim {dim}"
        raise plan.refusal(Reason.SHAPE_INVALID, came, "at least one element along dim")
    kept = (*source.shape[:axis], 1, *source.shape[axis + 1 :])
    out = plan.output("out", kept if keepdim and self.rank else kept[:axis] + kept[axis + 1 :]).with_ones(kept)
    if length - 1 > np.iinfo(out.dtype).max:
        came = f"out has type {out.dtype}, which cannot index {length} elements"
        raise plan.refusal(Reason.DTYPE_UNSUPPORTED, came, "int64")
    if out.size == 0:
        return
    if not is_inexact(self.dtype):
        # An int64 key would leave no room for its position in a run's winner.
        out, rows = along_axis(plan, axis, out, source)
        batch = rows.shape[:-1]
        plan.run(argmax_of_rows, batch, Split(out, tuple(range(len(batch)))), rows, Rows((length,), totals=2), TILE)
        return
    if source.is_dense:
        # Reducing in memory order spares a transposed input its copy.
        order = source.memory_order
        source, out, axis = source.permute(order), out.permute(order), order.index(axis)
    source = plan.contiguous(source)
    outer, inner = math.prod(source.shape[:axis]), math.prod(source.shape[axis + 1 :])
    with plan.contiguous_result(out) as result:
        _argmax_of_middle_axis(plan, source.reshape(outer, length, inner), result.reshape(outer, 1, inner))


def _argmax_of_middle_axis(plan: Planner, source: View, out: View) -> None:
    outer, length, inner = source.shape
    run_length = builtins.max(_RUN_ELEMENTS // inner, _SHORTEST_RUN)
    runs = ceil_div(length, run_length)
    winners = out if runs == 1 else plan.scratch((outer, runs, inner), INT64)
    plan.run(
        argmax_of_runs,
        winners.shape,
        winners=winners,
        x=indexed(source, 0, None, 2),
        run_length=run_length,
        tile=TILE,
        bytes_moved=source.nbytes + winners.nbytes,
        operations=source.size,
    )
    if runs > 1:
        moved = winners.nbytes + out.nbytes
        every_run = indexed(winners, 0, None, 2)
        plan.run(argmax_of_winners, out.shape, out, every_run, run_length, bytes_moved=moved, operations=0)
