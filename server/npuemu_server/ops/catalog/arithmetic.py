"""Sums, products, bounds and blends of elements, with broadcasting."""

import functools

import numpy as np

from npuemu_server.ops.catalog.division import divide_towards_zero
from npuemu_server.ops.framework import (
    COMPLEX,
    FLOATS,
    NUMBERS,
    REALS,
    Elements,
    Kind,
    Planner,
    View,
    apply,
    coefficient,
    elementwise,
    foreach,
    operator,
    output,
    promote,
    scalar,
    tensor,
    tensor_list,
    working_type,
)

_ANY_NUMBER = REALS + COMPLEX
_NOT_BOOL = NUMBERS + COMPLEX
_INEXACT = FLOATS + COMPLEX
_DIVIDED = (*FLOATS, "int64", *COMPLEX)
# Sums and products of integers wrap around anyway, so these need not fit the type.
_OTHER = scalar("A number.", may_wrap=True)
_OTHERS = scalar("One for each of `x`.", Kind.SCALAR_LIST, may_wrap=True)
_ALPHA = coefficient("Scales `other`.", default=1, may_wrap=True)
_OWN_ALPHA = coefficient("Scales `self`.", default=1, may_wrap=True)
_LIST_ALPHA = coefficient("Scales `x2`.", default=1, may_wrap=True)
_SCALE = coefficient("The scale.", default=1, may_wrap=True)
_SCALES = tensor(
    "One axis, with a scale for each of `x1`. Each is converted to its result's type.", _ANY_NUMBER, promotes=False
)
_BOUND = scalar("A number.")
_BOUNDS = scalar("One for each of `x`.", Kind.SCALAR_LIST)
_WEIGHT = coefficient("How far to go: 0 is the start, and 1 is the end.")


@elementwise("Add", self=_ANY_NUMBER, other=_ANY_NUMBER, alpha=_ALPHA, in_place="InplaceAdd", const=["self_ref"])
@elementwise(
    "Adds", self=_ANY_NUMBER, other=_OTHER, alpha=_ALPHA, in_place="InplaceAdds", header="add", const=["self_ref"]
)
@foreach("ForeachAddListV2", x1=_ANY_NUMBER, x2=_ANY_NUMBER, alpha=_LIST_ALPHA)
def add(self: Elements, other: Elements, alpha: Elements) -> Elements:
    """Computes `self + alpha * other`."""
    return self + alpha * other


@foreach("ForeachAddScalarV2", x=_ANY_NUMBER, scalar=_OTHER)
@foreach("ForeachAddScalarList", x=_ANY_NUMBER, scalars=_OTHERS)
def add_unscaled(self: Elements, other: Elements) -> Elements:
    """Computes `self + other`."""
    return self + other


@elementwise("Sub", self=_NOT_BOOL, other=_NOT_BOOL, alpha=_ALPHA, in_place="InplaceSub")
@elementwise("Subs", self=_NOT_BOOL, other=_OTHER, alpha=_ALPHA, in_place="InplaceSubs", header="sub")
@foreach("ForeachSubListV2", x1=_NOT_BOOL, x2=_NOT_BOOL, alpha=_LIST_ALPHA)
def subtract(self: Elements, other: Elements, alpha: Elements) -> Elements:
    """Computes `self - alpha * other`."""
    if self.dtype.kind == "c":
        return self + (0 - alpha) * other  # so that zeros get PyTorch's signs
    return self - alpha * other


@foreach("ForeachSubScalarV2", x=_NOT_BOOL, scalar=_OTHER)
@foreach("ForeachSubScalarList", x=_NOT_BOOL, scalars=_OTHERS)
def subtract_unscaled(self: Elements, other: Elements) -> Elements:
    """Computes `self - other`."""
    return self - other


@elementwise("Rsub", self=_NOT_BOOL, other=_NOT_BOOL, alpha=_OWN_ALPHA)
@elementwise("Rsubs", self=_NOT_BOOL, other=_OTHER, alpha=_OWN_ALPHA, header="rsub")
def subtract_from(self: Elements, other: Elements, alpha: Elements) -> Elements:
    """Computes `other - alpha * self`."""
    return subtract(other, self, alpha)


@elementwise("Mul", self=_ANY_NUMBER, other=_ANY_NUMBER, in_place="InplaceMul")
@elementwise("Muls", self=_ANY_NUMBER, other=_OTHER, in_place="InplaceMuls", header="mul")
@foreach("ForeachMulList", x1=_ANY_NUMBER, x2=_ANY_NUMBER)
@foreach("ForeachMulScalarV2", x=_ANY_NUMBER, scalar=_OTHER)
@foreach("ForeachMulScalarList", x=_ANY_NUMBER, scalars=_OTHERS)
def multiply(self: Elements, other: Elements) -> Elements:
    """Computes `self * other`."""
    return self * other


@elementwise("Maximum", self=REALS, other=REALS)
@foreach("ForeachMaximumList", x1=REALS, x2=REALS)
@foreach("ForeachMaximumScalarV2", x=REALS, scalar=_BOUND)
@foreach("ForeachMaximumScalarList", x=REALS, scalars=_BOUNDS)
def maximum(self: Elements, other: Elements) -> Elements:
    """Takes the larger, or any NaN."""
    return np.maximum(self, other)


@elementwise("Minimum", self=REALS, other=REALS)
@foreach("ForeachMinimumList", x1=REALS, x2=REALS)
@foreach("ForeachMinimumScalarV2", x=REALS, scalar=_BOUND)
@foreach("ForeachMinimumScalarList", x=REALS, scalars=_BOUNDS)
def minimum(self: Elements, other: Elements) -> Elements:
    """Takes the smaller, or any NaN."""
    return np.minimum(self, other)


@elementwise(
    "Clamp",
    self=REALS,
    min_value=scalar("The lowest result.", optional=True),
    max_value=scalar("The highest result.", optional=True),
)
@elementwise(
    "ClampTensor",
    self=REALS,
    min_value=tensor("The lowest results. The three broadcast.", REALS, optional=True),
    max_value=tensor("The highest results.", REALS, optional=True),
    header="clamp",
)
def clamp(self: Elements, min_value: Elements, max_value: Elements) -> Elements:
    """Holds each element within bounds, of which either may be left out."""
    raised = self if min_value is None else np.maximum(self, min_value)
    return raised if max_value is None else np.minimum(raised, max_value)


@elementwise("ClampMin", self=REALS, min_value=scalar("The lowest result."), header="clamp")
@elementwise("ClampMinTensor", self=REALS, min_value=REALS, in_place="InplaceClampMinTensor", header="clamp")
def clamp_min(self: Elements, min_value: Elements) -> Elements:
    """Raises what is below a bound."""
    return np.maximum(self, min_value)


@elementwise(
    "ClampMax",
    self=REALS,
    max_value=scalar("The highest result."),
    in_place="InplaceClampMax",
    header="clamp",
    const=["self_ref"],
)
@elementwise("ClampMaxTensor", self=REALS, max_value=REALS, in_place="InplaceClampMaxTensor", header="clamp")
def clamp_max(self: Elements, max_value: Elements) -> Elements:
    """Lowers what is above a bound."""
    return np.minimum(self, max_value)


@elementwise(
    "Addcmul",
    self=_ANY_NUMBER,
    tensor1=_ANY_NUMBER,
    tensor2=_ANY_NUMBER,
    value=_SCALE,
    in_place="InplaceAddcmul",
    const=["self_ref"],
)
@foreach("ForeachAddcmulScalarV2", x1=_ANY_NUMBER, x2=_ANY_NUMBER, x3=_ANY_NUMBER, scalar=_SCALE)
@foreach("ForeachAddcmulScalarList", x1=_ANY_NUMBER, x2=_ANY_NUMBER, x3=_ANY_NUMBER, scalars=_SCALES)
def addcmul(self: Elements, tensor1: Elements, tensor2: Elements, value: Elements) -> Elements:
    """Computes `self + value * tensor1 * tensor2`."""
    return self + value * tensor1 * tensor2


@elementwise(
    "Addcdiv",
    self=_DIVIDED,
    tensor1=_DIVIDED,
    tensor2=_DIVIDED,
    value=_SCALE,
    in_place="InplaceAddcdiv",
    const=["out", "self_ref"],
)
@foreach("ForeachAddcdivScalarV2", x1=_DIVIDED, x2=_DIVIDED, x3=_DIVIDED, scalar=_SCALE)
@foreach("ForeachAddcdivScalarList", x1=_DIVIDED, x2=_DIVIDED, x3=_DIVIDED, scalars=_SCALES)
def addcdiv(self: Elements, tensor1: Elements, tensor2: Elements, value: Elements) -> Elements:
    """Computes `self + value * tensor1 / tensor2`.

    If all three are integers, `tensor1 / tensor2` is rounded towards zero, and is 0 where `tensor2` is.
    """
    if self.dtype.kind == "i":
        return self + value * divide_towards_zero(tensor1, tensor2)
    return self + value * tensor1 / tensor2


@elementwise(
    "Lerp",
    self=_INEXACT,
    end=_INEXACT,
    weight=tensor("How far to go: 0 is the start, and 1 is the end. The three broadcast.", _INEXACT),
    in_place="InplaceLerp",
    header="lerp_tensor",
)
@elementwise("Lerps", self=_INEXACT, end=_INEXACT, weight=_WEIGHT, in_place="InplaceLerps", header="lerp_scalar")
@foreach("ForeachLerpList", x1=_INEXACT, x2=_INEXACT, weights=_INEXACT)
@foreach("ForeachLerpScalar", x1=_INEXACT, x2=_INEXACT, weight=_WEIGHT)
def lerp(self: Elements, end: Elements, weight: Elements) -> Elements:
    """Computes `self + weight * (end - self)`."""
    # Starting from the nearer end makes both ends exact.
    is_near = abs(weight) < 0.5
    return np.where(is_near, self, end) + np.where(is_near, weight, weight - 1) * (end - self)


# A step converts all of its terms before it adds any.
_TERMS_AT_ONCE = 8


def _total(*terms: Elements) -> Elements:
    return functools.reduce(np.add, terms)


@operator("Sum", tensors=tensor_list("At least one. They broadcast.", NUMBERS), out=output("The results.", NUMBERS))
def sum(plan: Planner, tensors: list[View]) -> None:
    """Adds tensors up, element by element."""
    shape = plan.broadcast(**{f"tensors[{index}]": view for index, view in enumerate(tensors)})
    dtype = promote(*tensors)
    out, terms = plan.output("out", shape, dtype), tensors[:_TERMS_AT_ONCE]
    if len(tensors) > _TERMS_AT_ONCE:
        so_far = plan.scratch(shape, working_type(dtype))
        for start in range(_TERMS_AT_ONCE, len(tensors), _TERMS_AT_ONCE):
            apply(plan, _total, so_far, dtype, *terms)
            terms = [so_far, *tensors[start : start + _TERMS_AT_ONCE]]
    apply(plan, _total, out, dtype, *terms)
