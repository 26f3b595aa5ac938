"""Sums, means and products along axes."""

import math

import numpy as np

from npuemu_server.ops.framework import (
    BOOL,
    COMPLEX,
    DIM,
    FLOAT32,
    FLOATS,
    REALS,
    Array,
    DType,
    Elements,
    Planner,
    Row,
    Rows,
    Shape,
    View,
    accumulator,
    apply,
    dtypes,
    is_inexact,
    kernel,
    operator,
    output,
    tensor,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.reduction import (
    DIMS,
    KEEP_DIM,
    KEEP_DIMS,
    RESULT_TYPE,
    ReducedAxes,
    Reduction,
    average,
    reduce,
    reduced_axes,
    reduced_axis,
    reduced_output,
    result_type,
)

_SELF = tensor("The values.", REALS + COMPLEX)
_TOTALS = output("The results.", REALS + COMPLEX)
_FLAGS = tensor("The values. Any but zero is true, NaN too.", REALS + COMPLEX)
_VERDICTS = output("The results. If it is left out, uint8 for uint8, and otherwise bool.", dtypes("bool uint8"))


@operator("ReduceSum", self=_SELF, dims=DIMS, keepdim=KEEP_DIMS, dtype=RESULT_TYPE, out=_TOTALS)
def reduce_sum(plan: Planner, self: View, dims: Shape, keepdim: bool, dtype: DType | None) -> None:
    """Adds up along axes."""
    dtype = result_type(plan, self, dtype, REALS + COMPLEX)
    axes = reduced_axes(plan, self, dims, keepdim)
    reduce(plan, Reduction(np.add), reduced_output(plan, "out", axes, dtype), axes.source, dtype)


def _without_nans(x: Elements) -> Elements:
    return np.where(np.isnan(x), 0, x)


@operator(
    "ReduceNansum",
    self=tensor("The values.", REALS),
    dim=DIMS,
    keep_dim=KEEP_DIMS,
    dtype=RESULT_TYPE,
    out=output("The results.", REALS),
)
def reduce_nansum(plan: Planner, self: View, dim: Shape, keep_dim: bool, dtype: DType | None) -> None:
    """Adds up along axes, with 0 in place of NaN."""
    dtype = result_type(plan, self, dtype, REALS)
    if is_inexact(self.dtype) and not is_inexact(dtype):
        # No NaN would survive the conversion.
        given, self = self, plan.scratch(self.shape, self.dtype)
        apply(plan, _without_nans, self, self.dtype, given)
    axes = reduced_axes(plan, self, dim, keep_dim, name="dim")
    reduction = Reduction(np.add, _without_nans if is_inexact(dtype) else None)
    reduce(plan, reduction, reduced_output(plan, "out", axes, dtype), axes.source, dtype)


@operator(
    "Mean", self=_SELF, dims=DIMS, keepdim=KEEP_DIMS, dtype=RESULT_TYPE, out=output("The results.", FLOATS + COMPLEX)
)
def mean(plan: Planner, self: View, dims: Shape, keepdim: bool, dtype: DType | None) -> None:
    """Averages along axes. The mean of nothing is NaN."""
    dtype = result_type(plan, self, dtype, FLOATS + COMPLEX)
    axes = reduced_axes(plan, self, dims, keepdim)
    reduce(plan, average(math.prod(axes.row)), reduced_output(plan, "out", axes, dtype), axes.source, dtype)


def _multiply(plan: Planner, axes: ReducedAxes, dtype: DType | None) -> None:
    dtype = result_type(plan, axes.source, dtype, REALS + COMPLEX)
    reduce(plan, Reduction(np.multiply), reduced_output(plan, "out", axes, dtype), axes.source, dtype)


@operator("Prod", self=_SELF, dtype=RESULT_TYPE, out=_TOTALS)
def prod(plan: Planner, self: View, dtype: DType | None) -> None:
    """Multiplies all elements together. The product of nothing is 1."""
    _multiply(plan, reduced_axes(plan, self, (), keepdim=False), dtype)


@operator("ProdDim", self=_SELF, dim=DIM, keep_dim=KEEP_DIM, dtype=RESULT_TYPE, out=_TOTALS, header="prod")
def prod_dim(plan: Planner, self: View, dim: int, keep_dim: bool, dtype: DType | None) -> None:
    """Multiplies along an axis. The product of nothing is 1."""
    _multiply(plan, reduced_axis(plan, self, dim, keep_dim), dtype)


@kernel
def log_sum_exp_of_rows(out: Array, x: Array, dtype: DType, row: Row) -> None:
    values, axes = upcast(x, dtype), tuple(range(out.ndim, x.ndim))
    peak = row.max(values.real.max(axes, keepdims=True, initial=-np.inf))
    shift = np.where(np.isinf(peak), 0, peak)
    total = row.sum(np.exp(values - shift).sum(axes, accumulator(dtype), keepdims=True))
    out[...] = (np.log(total) + shift).squeeze(axes)


@operator(
    "LogSumExp",
    self=_SELF,
    dim=DIMS,
    keep_dim=KEEP_DIMS,
    out=output("The results. If it is left out, of `self`'s type, or float32 for integers.", FLOATS + COMPLEX),
    header="logsumexp",
)
def log_sum_exp(plan: Planner, self: View, dim: Shape, keep_dim: bool) -> None:
    """Computes `log(sum(exp(x)))` along axes, without overflow on the way. With no elements, it is minus infinity."""
    axes = reduced_axes(plan, self, dim, keep_dim, name="dim")
    dtype = self.dtype if is_inexact(self.dtype) else FLOAT32
    out, source = reduced_output(plan, "out", axes, dtype, exactly=False), axes.source.at_least_1d()
    rows = Rows(source.shape[out.rank :], totals=2)
    plan.run(log_sum_exp_of_rows, out.shape, out, source, working_type(dtype), rows, element_bytes=32)


def _verdict(plan: Planner, combine: np.ufunc, self: View, dims: Shape, keepdim: bool) -> None:
    axes = reduced_axes(plan, self, dims, keepdim, name="dim")
    given = plan.given_output("out")
    dtype = given.dtype if given else self.dtype if self.dtype == np.uint8 else BOOL
    reduce(plan, Reduction(combine), reduced_output(plan, "out", axes, dtype), axes.source, BOOL)


@operator("All", self=_FLAGS, dim=DIMS, keepdim=KEEP_DIMS, out=_VERDICTS)
def all(plan: Planner, self: View, dim: Shape, keepdim: bool) -> None:
    """Tells whether every element along axes is true. With no elements, that is so."""
    _verdict(plan, np.logical_and, self, dim, keepdim)


@operator("Any", self=_FLAGS, dim=DIMS, keepdim=KEEP_DIMS, out=_VERDICTS)
def any(plan: Planner, self: View, dim: Shape, keepdim: bool) -> None:
    """Tells whether any element along axes is true."""
    _verdict(plan, np.logical_or, self, dim, keepdim)
