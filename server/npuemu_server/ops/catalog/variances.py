"""Variances and standard deviations along axes."""

import math
from typing import Any

import numpy as np

from npuemu_server.ops.framework import (
    COMPLEX,
    FLOATS,
    Array,
    Kind,
    Planner,
    Row,
    Rows,
    Shape,
    View,
    accumulator,
    attribute,
    kernel,
    operator,
    output,
    store,
    tensor,
    working_type,
)
from npuemu_server.ops.framework.reduction import DIMS, KEEP_DIMS, magnitude_type, reduced_axes, reduced_output

_INPUTS: dict[str, Any] = {
    "self": tensor("The values.", FLOATS + COMPLEX),
    "dim": DIMS,
    "correction": attribute("What to take from the count before dividing by it.", Kind.INT, default=1),
    "keepdim": KEEP_DIMS,
}
_SPREADS = output("The results. If it is left out, of the type of `self`'s magnitudes.", FLOATS + COMPLEX)
_MEANS = output("The means.", like="self")


@kernel
def spread_of_rows(
    out: Array, means: Array | None, x: Array, count: int, divisor: float, takes_root: bool, row: Row
) -> None:
    distances, axes = x.astype(accumulator(working_type(x.dtype))), tuple(range(out.ndim, x.ndim))
    mean = row.sum(distances.sum(axes, keepdims=True)) / count
    distances -= mean
    squares = distances.real**2 + distances.imag**2 if x.dtype.kind == "c" else np.square(distances, out=distances)
    variance = row.sum(squares.sum(axes, keepdims=True)).squeeze(axes) / divisor
    store(out, np.sqrt(variance) if takes_root else variance)
    if means is not None:
        means[...] = mean.squeeze(axes)


def _spread(
    plan: Planner,
    self: View,
    dim: Shape,
    correction: int,
    keepdim: bool,
    name: str,
    *,
    takes_root: bool,
    has_mean: bool = False,
) -> None:
    axes = reduced_axes(plan, self, dim, keepdim, name="dim")
    out = reduced_output(plan, name, axes, magnitude_type(self.dtype), exactly=False)
    means = reduced_output(plan, "mean_out", axes) if has_mean else None
    source, count = axes.source.at_least_1d(), math.prod(axes.row)
    divisor = float(max(count - correction, 0) if count else 0)
    rows = Rows(source.shape[out.rank :], totals=2)
    plan.run(spread_of_rows, out.shape, out, means, source, count, divisor, takes_root, rows, element_bytes=32)


@operator("VarCorrection", **_INPUTS, out=_SPREADS, header="var")
def var_correction(plan: Planner, self: View, dim: Shape, correction: int, keepdim: bool) -> None:
    """Computes the variance along axes: `sum(abs(x - mean) ** 2) / max(count - correction, 0)`.

    So too few elements give infinity or NaN.
    """
    _spread(plan, self, dim, correction, keepdim, "out", takes_root=False)


@operator("VarMean", **_INPUTS, var_out=_SPREADS, mean_out=_MEANS)
def var_mean(plan: Planner, self: View, dim: Shape, correction: int, keepdim: bool) -> None:
    """Gives both VarCorrection and the mean."""
    _spread(plan, self, dim, correction, keepdim, "var_out", takes_root=False, has_mean=True)


@operator("Std", **_INPUTS, out=_SPREADS)
def std(plan: Planner, self: View, dim: Shape, correction: int, keepdim: bool) -> None:
    """Computes the standard deviation along axes: the square root of VarCorrection."""
    _spread(plan, self, dim, correction, keepdim, "out", takes_root=True)


@operator("StdMeanCorrection", **_INPUTS, std_out=_SPREADS, mean_out=_MEANS)
def std_mean_correction(plan: Planner, self: View, dim: Shape, correction: int, keepdim: bool) -> None:
    """Gives both Std and the mean."""
    _spread(plan, self, dim, correction, keepdim, "std_out", takes_root=True, has_mean=True)
