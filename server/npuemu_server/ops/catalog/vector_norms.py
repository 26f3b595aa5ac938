"""Vector norms along axes, and scaling to a bound on them."""

import math

import numpy as np

from npuemu_server.ops.framework import (
    COMPLEX,
    FLOATS,
    OUT_LIKE_SELF,
    Category,
    DType,
    Elements,
    Kind,
    Number,
    Planner,
    Reason,
    Shape,
    View,
    accumulator,
    apply,
    attribute,
    category,
    is_inexact,
    operator,
    output,
    tensor,
)
from npuemu_server.ops.framework.promotion import common_type
from npuemu_server.ops.framework.reduction import (
    DIMS,
    KEEP_DIMS,
    magnitude_type,
    norm_of_order,
    reduce,
    reduced_axes,
    reduced_output,
    require_elements,
)

_SELF = tensor("The values.", FLOATS + COMPLEX)
_ORDER = attribute("The order. 0 counts what is not zero, and infinity takes the largest.", Kind.SCALAR)

_FLOAT64 = np.dtype(np.float64)
# What PyTorch adds to a norm before it divides by it.
_RENORM_EPSILON = 1e-7


def _run_norm(plan: Planner, order: Number, out: View, source: View, dtype: DType) -> None:
    if category(source.dtype) is Category.COMPLEX:
        magnitudes = plan.scratch(source.shape, _FLOAT64)
        apply(plan, np.abs, magnitudes, accumulator(source.dtype), source)
        source, dtype = magnitudes, _FLOAT64
    reduce(plan, norm_of_order(order), out, source, magnitude_type(dtype))


@operator(
    "Norm",
    self=_SELF,
    p=_ORDER,
    dims=DIMS,
    keepdim=KEEP_DIMS,
    out=output("The results, in the type of `self`'s magnitudes or a wider one.", FLOATS + COMPLEX),
)
def norm(plan: Planner, self: View, p: Number, dims: Shape, keepdim: bool) -> None:
    """Computes `sum(abs(x) ** p) ** (1 / p)` along axes."""
    axes = reduced_axes(plan, self, dims, keepdim)
    out = plan.widened_output("out", axes.shape, magnitude_type(self.dtype), ignores_ones=not axes.shape)
    if math.isinf(p):
        require_elements(plan, self, axes)
    _run_norm(plan, p, out.with_ones(axes.kept), axes.source, out.dtype)


@operator(
    "LinalgVectorNorm",
    self=_SELF,
    ord=attribute(_ORDER.doc, Kind.SCALAR, default=2),
    dims=DIMS,
    keep_dims=KEEP_DIMS,
    dtype=attribute(
        "The type to work in: `self`'s, as when it is left out, or a wider one.", Kind.DTYPE, optional=True
    ),
    out=output("The results, with that type's precision. If it is left out, they are real.", FLOATS + COMPLEX),
)
def linalg_vector_norm(
    plan: Planner, self: View, ord: Number, dims: Shape, keep_dims: bool, dtype: DType | None
) -> None:
    """Computes `sum(abs(x) ** ord) ** (1 / ord)` along axes. A negative or infinite order needs an element."""
    dtype = self.dtype if dtype is None else dtype
    is_wide_enough = is_inexact(dtype) and common_type(dtype, magnitude_type(self.dtype)) == dtype
    if not is_wide_enough:
        raise plan.refusal(Reason.DTYPE_UNSUPPORTED, f"dtype is {dtype}", f"{self.dtype}, or a wider one")
    axes, given = reduced_axes(plan, self, dims, keep_dims), plan.given_output("out")
    # torch_npu takes a complex tensor's norm as a complex number.
    is_given = given and magnitude_type(given.dtype) == magnitude_type(dtype)
    out = reduced_output(plan, "out", axes, None if is_given else magnitude_type(dtype))
    if ord < 0 or math.isinf(ord):
        require_elements(plan, self, axes)
    _run_norm(plan, ord, out, axes.source, dtype)


def _shrinking_factor(norm: Elements, max_norm: Elements) -> Elements:
    return np.where(norm > max_norm, max_norm / (norm + _RENORM_EPSILON), 1)


@operator(
    "Renorm",
    self=tensor("The values, of rank 2 or more.", FLOATS + COMPLEX),
    p=attribute("The norm's order, above 0.", Kind.SCALAR),
    dim=attribute("The axis along which the slices follow one another.", Kind.INT),
    max_norm=attribute("The bound, of 0 or more.", Kind.SCALAR),
    out=OUT_LIKE_SELF,
    in_place="InplaceRenorm",
    allows_aliasing=True,
)
def renorm(plan: Planner, self: View, p: Number, dim: int, max_norm: Number) -> None:
    """Multiplies each slice whose norm is above a bound by `max_norm / (norm + 1e-7)`."""
    plan.require_rank("self", self, 2, 8)
    axis = plan.axis("dim", dim, self.rank)
    if not p > 0:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"p is {p}", "above 0")
    if not max_norm >= 0:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"max_norm is {max_norm}", "0 or more")
    out = plan.output("out", self.shape)
    if not self.size:
        return
    norms, factors = (plan.scratch((self.shape[axis],), _FLOAT64) for _ in range(2))
    _run_norm(plan, p, norms, self.moved([axis], to_front=True), self.dtype)
    apply(plan, _shrinking_factor, factors, _FLOAT64, norms, max_norm)
    apply(plan, np.multiply, out, self.dtype, self, factors.reshape(factors.size, *[1] * (self.rank - axis - 1)))
