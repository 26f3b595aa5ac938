"""Arithmetic between elements, with broadcasting."""

import functools

import numpy as np

from npuemu_server.ops.framework import (
    COMPLEX,
    FLOATS,
    NUMBERS,
    REALS,
    Elements,
    Gives,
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
# Sums and products of integers wrap around anyway, so these need not fit the type.
_OTHER = scalar("A number.", may_wrap=True)
_ALPHA = coefficient("Scales `other`.", default=1, may_wrap=True)
_SCALE = coefficient("The scale.", default=1, may_wrap=True)
_WEIGHT = coefficient("How far to go: 0 is the start, and 1 is the end.")


@elementwise("Add", self=REALS, other=REALS, alpha=_ALPHA, in_place="InplaceAdd", const=["self_ref"])
@elementwise("Adds", self=REALS, other=_OTHER, alpha=_ALPHA, in_place="InplaceAdds", header="add", const=["self_ref"])
@foreach(
    "ForeachAddListV2",
    x1=tensor_list("At least one.", NUMBERS),
    x2=tensor_list("One for each of `x1`, in its shape.", NUMBERS),
    alpha=coefficient("Scales `x2`.", default=1, may_wrap=True),
)
def add(self: Elements, other: Elements, alpha: Elements) -> Elements:
    """Computes `self + alpha * other`."""
    return self + alpha * other


@foreach("ForeachAddScalarV2", x=tensor_list("At least one.", NUMBERS), scalar=_OTHER)
def add_unscaled(self: Elements, other: Elements) -> Elements:
    """Computes `self + other`."""
    return self + other


@elementwise("Sub", self=NUMBERS, other=NUMBERS, alpha=_ALPHA, in_place="InplaceSub")
@elementwise("Subs", self=NUMBERS, other=_OTHER, alpha=_ALPHA, in_place="InplaceSubs", header="sub")
def subtract(self: Elements, other: Elements, alpha: Elements) -> Elements:
    """Computes `self - alpha * other`."""
    return self - alpha * other


@elementwise(
    "Rsubs", self=NUMBERS, other=_OTHER, alpha=coefficient("Scales `self`.", default=1, may_wrap=True), header="rsub"
)
def subtract_from(self: Elements, other: Elements, alpha: Elements) -> Elements:
    """Computes `other - alpha * self`."""
    return subtract(other, self, alpha)


@elementwise("Mul", self=_ANY_NUMBER, other=_ANY_NUMBER, in_place="InplaceMul")
@elementwise("Muls", self=_ANY_NUMBER, other=_OTHER, in_place="InplaceMuls", header="mul")
@foreach("ForeachMulScalarV2", x=tensor_list("At least one.", NUMBERS), scalar=_OTHER)
def multiply(self: Elements, other: Elements) -> Elements:
    """Computes `self * other`."""
    return self * other


@elementwise("Div", self=REALS, other=REALS, gives=Gives.FLOAT, in_place="InplaceDiv")
@elementwise("Divs", self=REALS, other=_OTHER, gives=Gives.FLOAT, in_place="InplaceDivs", header="div")
@foreach(
    "ForeachDivScalarList",
    x=tensor_list("At least one.", REALS),
    scalars=scalar("One for each of `x`.", Kind.SCALAR_LIST),
    gives=Gives.FLOAT,
)
def divide(self: Elements, other: Elements) -> Elements:
    """Computes `self / other`, as a float."""
    return self / other


@elementwise(
    "PowTensorTensor", self=_ANY_NUMBER, exponent=_ANY_NUMBER, in_place="InplacePowTensorTensor", const=["self_ref"]
)
@elementwise(
    "PowTensorScalar",
    self=_ANY_NUMBER,
    exponent=scalar("The power."),
    in_place="InplacePowTensorScalar",
    header="pow",
    const=["out", "self_ref"],
)
@elementwise(
    "PowScalarTensor", self=scalar("The base."), exponent=tensor("The powers.", NUMBERS), header="pow", const=["out"]
)
def power(self: Elements, exponent: Elements) -> Elements:
    """Raises `self` to `exponent`. A negative power of an integer is rounded towards zero."""
    if self.dtype.kind == "f" and isinstance(exponent, np.ndarray) and exponent.ndim == 0 and exponent == 0.5:
        return np.sqrt(self)  # as PyTorch does, and NumPy only from 2.3; a power differs at -0.0 and -inf
    if self.dtype.kind != "i":
        return np.power(self, exponent)
    # NumPy refuses negative powers of integers, which are 0 but for those of 1 and -1.
    is_negative = exponent < 0
    powers = np.power(self, np.where(is_negative, exponent & 1, exponent))
    return np.where(is_negative & (abs(self) != 1), 0, powers)


@elementwise("Maximum", self=REALS, other=REALS)
def maximum(self: Elements, other: Elements) -> Elements:
    """Takes the larger, or any NaN."""
    return np.maximum(self, other)


@elementwise("Minimum", self=REALS, other=REALS)
def minimum(self: Elements, other: Elements) -> Elements:
    """Takes the smaller, or any NaN."""
    return np.minimum(self, other)


@elementwise(
    "Clamp",
    self=NUMBERS,
    min_value=scalar("The lowest result.", optional=True),
    max_value=scalar("The highest result.", optional=True),
)
def clamp(self: Elements, min_value: Elements, max_value: Elements) -> Elements:
    """Holds each element within bounds, of which either may be left out."""
    raised = self if min_value is None else np.maximum(self, min_value)
    return raised if max_value is None else np.minimum(raised, max_value)


@elementwise("ClampMin", self=NUMBERS, min_value=scalar("The lowest result."), header="clamp")
def clamp_min(self: Elements, min_value: Elements) -> Elements:
    """Raises what is below a bound."""
    return np.maximum(self, min_value)


@elementwise(
    "ClampMax",
    self=NUMBERS,
    max_value=scalar("The highest result."),
    in_place="InplaceClampMax",
    header="clamp",
    const=["self_ref"],
)
def clamp_max(self: Elements, max_value: Elements) -> Elements:
    """Lowers what is above a bound."""
    return np.minimum(self, max_value)


@elementwise(
    "Addcmul", self=FLOATS, tensor1=FLOATS, tensor2=FLOATS, value=_SCALE, in_place="InplaceAddcmul", const=["self_ref"]
)
@foreach(
    "ForeachAddcmulScalarV2",
    x1=tensor_list("At least one.", NUMBERS),
    x2=tensor_list("One for each of `x1`, in its shape.", NUMBERS),
    x3=tensor_list("One for each of `x1`, in its shape.", NUMBERS),
    scalar=_SCALE,
)
def addcmul(self: Elements, tensor1: Elements, tensor2: Elements, value: Elements) -> Elements:
    """Computes `self + value * tensor1 * tensor2`."""
    return self + value * tensor1 * tensor2


@elementwise(
    "Addcdiv",
    self=(*FLOATS, "int64"),
    tensor1=(*FLOATS, "int64"),
    tensor2=(*FLOATS, "int64"),
    value=_SCALE,
    in_place="InplaceAddcdiv",
    const=["out", "self_ref"],
)
def addcdiv(self: Elements, tensor1: Elements, tensor2: Elements, value: Elements) -> Elements:
    """Computes `self + value * tensor1 / tensor2`.

    If all three are integers, `tensor1 / tensor2` is rounded towards zero, and is 0 where `tensor2` is.
    """
    if self.dtype.kind == "i":
        return self + value * ((tensor1 - np.fmod(tensor1, tensor2)) // tensor2)
    return self + value * tensor1 / tensor2


@elementwise("Lerps", self=FLOATS, end=FLOATS, weight=_WEIGHT, in_place="InplaceLerps", header="lerp_scalar")
@foreach(
    "ForeachLerpScalar",
    x1=tensor_list("At least one.", FLOATS),
    x2=tensor_list("One for each of `x1`, in its shape.", FLOATS),
    weight=_WEIGHT,
)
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
