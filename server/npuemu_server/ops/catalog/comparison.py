"""Comparison, logic and choice between elements, with broadcasting."""

import numpy as np

from npuemu_server.ops.catalog.complex_numbers import from_parts
from npuemu_server.ops.framework import (
    ANY,
    COMPLEX,
    FLOAT32,
    OUT_LIKE_SELF,
    REALS,
    WIDE_UNSIGNED,
    Array,
    DType,
    Elements,
    Gives,
    Kind,
    Planner,
    Scalar,
    View,
    apply,
    attribute,
    coefficient,
    dtypes,
    elementwise,
    in_place,
    indexed,
    is_inexact,
    kernel,
    operator,
    output,
    promote,
    scalar,
    tensor,
    upcast,
    working_type,
)

_ORDERED = REALS + WIDE_UNSIGNED
_ANY_NUMBER = REALS + COMPLEX
_NUMBER = scalar("A number.")
_FILLED = in_place("The values, which the results replace.", _ANY_NUMBER)
_MASK = tensor("It broadcasts to `self_ref`.", dtypes("bool"), promotes=False)


@elementwise("EqTensor", self=ANY, other=ANY, gives=Gives.BOOL, in_place="InplaceEqTensor", const=["self_ref"])
@elementwise("EqScalar", self=ANY, other=_NUMBER, gives=Gives.BOOL, in_place="InplaceEqScalar", const=["self_ref"])
def equal_to(self: Elements, other: Elements) -> Elements:
    """Tells where `self == other`."""
    return self == other


@elementwise("NeTensor", self=ANY, other=ANY, gives=Gives.BOOL, in_place="InplaceNeTensor")
@elementwise("NeScalar", self=ANY, other=_NUMBER, gives=Gives.BOOL, in_place="InplaceNeScalar")
def not_equal_to(self: Elements, other: Elements) -> Elements:
    """Tells where `self != other`."""
    return self != other


@elementwise(
    "LtTensor", self=_ORDERED, other=_ORDERED, gives=Gives.BOOL, in_place="InplaceLtTensor", const=["self_ref"]
)
@elementwise("LtScalar", self=_ORDERED, other=_NUMBER, gives=Gives.BOOL, in_place="InplaceLtScalar", const=["self_ref"])
def less(self: Elements, other: Elements) -> Elements:
    """Tells where `self < other`."""
    return self < other


@elementwise("LeTensor", self=_ORDERED, other=_ORDERED, gives=Gives.BOOL, in_place="InplaceLeTensor")
@elementwise("LeScalar", self=_ORDERED, other=_NUMBER, gives=Gives.BOOL, in_place="InplaceLeScalar")
def less_equal(self: Elements, other: Elements) -> Elements:
    """Tells where `self <= other`."""
    return self <= other


@elementwise(
    "GtTensor", self=_ORDERED, other=_ORDERED, gives=Gives.BOOL, in_place="InplaceGtTensor", const=["self_ref"]
)
@elementwise("GtScalar", self=_ORDERED, other=_NUMBER, gives=Gives.BOOL, in_place="InplaceGtScalar")
def greater(self: Elements, other: Elements) -> Elements:
    """Tells where `self > other`."""
    return self > other


@elementwise("GeTensor", self=_ORDERED, other=_ORDERED, gives=Gives.BOOL, in_place="InplaceGeTensor")
@elementwise("GeScalar", self=_ORDERED, other=_NUMBER, gives=Gives.BOOL, in_place="InplaceGeScalar")
def greater_equal(self: Elements, other: Elements) -> Elements:
    """Tells where `self >= other`."""
    return self >= other


@kernel
def note_any_difference(x: Array, other: Array, are_equal: Array, dtype: DType) -> None:
    if is_inexact(dtype):
        x, other = upcast(x, dtype), upcast(other, dtype)
    if (x != other).any():
        are_equal[...] = False  # all tiles write the same, so their order does not matter


@operator(
    "Equal",
    self=tensor("The values.", ANY),
    other=tensor("Of any shape.", ANY),
    out=output("One element.", dtypes("bool")),
)
def equal(plan: Planner, self: View, other: View) -> None:
    """Tells whether two tensors have the same shape and equal elements. NaN equals nothing."""
    out = plan.output("out", (), ignores_ones=True)
    plan.fill(out, self.shape == other.shape)
    if self.shape == other.shape:
        # NumPy compares any two integer types exactly, where promotion may round them to floats.
        dtype = promote(self, other) if is_inexact(self.dtype) or is_inexact(other.dtype) else self.dtype
        plan.run_elementwise(note_any_difference, self, other, indexed(out), dtype)


@kernel
def compare_within_tolerance(
    out: Array, x: Array, other: Array, dtype: DType, rtol: float, atol: float, equal_nan: bool
) -> None:
    x, other = upcast(x, dtype), upcast(other, dtype)
    is_close = x == other
    if equal_nan:
        is_close |= np.isnan(x) & np.isnan(other)
    if rtol or atol:
        working = working_type(dtype) if is_inexact(dtype) else FLOAT32
        x, other = upcast(x, working), upcast(other, working)
        distance = abs(x - other)
        is_close |= np.isfinite(distance) & (distance <= atol + rtol * abs(other))
    out[...] = is_close


@operator(
    "IsClose",
    self=tensor("The values.", _ANY_NUMBER),
    other=tensor("It broadcasts with `self`.", _ANY_NUMBER),
    rtol=scalar("The tolerance, as a share of `other`.", Kind.FLOAT, default=1e-5),
    atol=scalar("The absolute tolerance.", Kind.FLOAT, default=1e-8),
    equal_nan=attribute("Whether NaN is close to NaN.", Kind.BOOL, default=False),
    out=output("The results.", dtypes("bool")),
    allows_aliasing=True,
    header="isclose",
)
def is_close(plan: Planner, self: View, other: View, rtol: Scalar, atol: Scalar, equal_nan: bool) -> None:
    """Tells where `abs(self - other) <= atol + rtol * abs(other)`.

    An infinity is close only to itself. Integers are compared in float32, or exactly if both tolerances are 0.
    """
    out, dtype = plan.output("out", plan.broadcast(self=self, other=other)), promote(self, other)
    plan.run_elementwise(
        compare_within_tolerance, out, self, other, dtype, rtol, atol, equal_nan, operations=64 * out.size
    )


@elementwise("IsFinite", self=_ANY_NUMBER, gives=Gives.BOOL, header="isfinite")
def is_finite(self: Elements) -> Elements:
    """Tells which elements are neither infinite nor NaN."""
    return np.isfinite(self)


@elementwise("IsNegInf", self=REALS, gives=Gives.BOOL, header="isneginf")
def is_negative_infinity(self: Elements) -> Elements:
    """Tells which elements are negative infinity."""
    return self == -np.inf


@elementwise("IsPosInf", self=REALS, gives=Gives.BOOL, header="isposinf")
def is_positive_infinity(self: Elements) -> Elements:
    """Tells which elements are positive infinity."""
    return self == np.inf


@elementwise("Signbit", self=REALS, gives=Gives.BOOL)
def signbit(self: Elements) -> Elements:
    """Tells which elements have their sign bit set, as -0.0 has."""
    return np.signbit(self)


@elementwise("LogicalAnd", self=_ANY_NUMBER, other=_ANY_NUMBER, gives=Gives.BOOL, in_place="InplaceLogicalAnd")
def logical_and(self: Elements, other: Elements) -> Elements:
    """Tells where both are not zero."""
    return np.logical_and(self, other)


@elementwise("LogicalOr", self=_ANY_NUMBER, other=_ANY_NUMBER, gives=Gives.BOOL, in_place="InplaceLogicalOr")
def logical_or(self: Elements, other: Elements) -> Elements:
    """Tells where either is not zero."""
    return np.logical_or(self, other)


@elementwise("LogicalXor", self=_ANY_NUMBER, other=_ANY_NUMBER, gives=Gives.BOOL)
def logical_xor(self: Elements, other: Elements) -> Elements:
    """Tells where just one of the two is not zero."""
    return (self != 0) != (other != 0)


@elementwise("LogicalNot", self=_ANY_NUMBER, gives=Gives.BOOL, in_place="InplaceLogicalNot")
def logical_not(self: Elements) -> Elements:
    """Tells which elements are zero."""
    return np.logical_not(self)


@elementwise(
    "SWhere",
    condition=tensor("The three broadcast.", dtypes("bool uint8"), promotes=False),
    self=_ANY_NUMBER,
    other=_ANY_NUMBER,
)
def where(condition: Elements, self: Elements, other: Elements) -> Elements:
    """Takes `self` where a condition holds, and `other` elsewhere."""
    return np.where(condition, self, other)


@elementwise("InplaceMaskedFillScalar", self_ref=_FILLED, mask=_MASK, value=coefficient("What replaces them."))
@elementwise(
    "InplaceMaskedFillTensor",
    self_ref=_FILLED,
    mask=_MASK,
    value=tensor(
        "What replaces them, converted to their type. It broadcasts to `self_ref`.", _ANY_NUMBER, promotes=False
    ),
)
def masked_fill(self_ref: Elements, mask: Elements, value: Elements) -> Elements:
    """Replaces the elements where a mask is true."""
    return np.where(mask, value, self_ref)


def _made_finite(x: Elements, nan: Elements, posinf: Elements, neginf: Elements) -> Elements:
    if x.dtype.kind == "c":
        return from_parts(*(_made_finite(part, nan.real, posinf.real, neginf.real) for part in (x.real, x.imag)))
    return np.where(np.isnan(x), nan, np.where(x == np.inf, posinf, np.where(x == -np.inf, neginf, x)))


@operator(
    "NanToNum",
    self=tensor("The values.", _ANY_NUMBER),
    nan=scalar("What replaces NaN.", Kind.FLOAT, c_type="float"),
    posinf=scalar("What replaces positive infinity.", Kind.FLOAT, c_type="float"),
    neginf=scalar("What replaces negative infinity.", Kind.FLOAT, c_type="float"),
    out=OUT_LIKE_SELF,
    in_place="InplaceNanToNum",
    allows_aliasing=True,
)
def nan_to_num(plan: Planner, self: View, nan: Scalar, posinf: Scalar, neginf: Scalar) -> None:
    """Replaces NaN and the infinities, in each part of a complex number."""
    out = plan.output("out", self.shape)
    if is_inexact(self.dtype):
        apply(plan, _made_finite, out, self.dtype, self, nan, posinf, neginf)
    else:
        plan.copy(self, out)
