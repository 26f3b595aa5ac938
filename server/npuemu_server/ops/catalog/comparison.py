"""Comparison, logic and choice between elements, with broadcasting."""

import numpy as np

from npuemu_server.ops.framework import (
    ANY,
    COMPLEX,
    REALS,
    WIDE_UNSIGNED,
    Elements,
    Gives,
    coefficient,
    dtypes,
    elementwise,
    in_place,
    scalar,
    tensor,
)

_ORDERED = REALS + WIDE_UNSIGNED
_NUMBER = scalar("A number.")


@elementwise("EqTensor", self=ANY, other=ANY, gives=Gives.BOOL, in_place="InplaceEqTensor", const=["self_ref"])
@elementwise("EqScalar", self=ANY, other=_NUMBER, gives=Gives.BOOL, in_place="InplaceEqScalar", const=["self_ref"])
def equal(self: Elements, other: Elements) -> Elements:
    """Tells where `self == other`."""
    return self == other


@elementwise("NeTensor", self=ANY, other=ANY, gives=Gives.BOOL, in_place="InplaceNeTensor")
@elementwise("NeScalar", self=ANY, other=_NUMBER, gives=Gives.BOOL, in_place="InplaceNeScalar")
def not_equal(self: Elements, other: Elements) -> Elements:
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


@elementwise("IsFinite", self=REALS + COMPLEX, gives=Gives.BOOL, header="isfinite")
def is_finite(self: Elements) -> Elements:
    """Tells which elements are neither infinite nor NaN."""
    return np.isfinite(self)


@elementwise("IsNegInf", self=REALS, gives=Gives.BOOL, header="isneginf")
def is_negative_infinity(self: Elements) -> Elements:
    """Tells which elements are negative infinity."""
    return self == -np.inf


@elementwise("LogicalAnd", self=REALS + COMPLEX, other=REALS + COMPLEX, gives=Gives.BOOL, in_place="InplaceLogicalAnd")
def logical_and(self: Elements, other: Elements) -> Elements:
    """Tells where both are not zero."""
    return np.logical_and(self, other)


@elementwise("LogicalOr", self=REALS + COMPLEX, other=REALS + COMPLEX, gives=Gives.BOOL, in_place="InplaceLogicalOr")
def logical_or(self: Elements, other: Elements) -> Elements:
    """Tells where either is not zero."""
    return np.logical_or(self, other)


@elementwise("LogicalNot", self=REALS, gives=Gives.BOOL, in_place="InplaceLogicalNot")
def logical_not(self: Elements) -> Elements:
    """Tells which elements are zero."""
    return np.logical_not(self)


@elementwise(
    "SWhere", condition=tensor("The three broadcast.", dtypes("bool uint8"), promotes=False), self=REALS, other=REALS
)
def where(condition: Elements, self: Elements, other: Elements) -> Elements:
    """Takes `self` where a condition holds, and `other` elsewhere."""
    return np.where(condition, self, other)


@elementwise(
    "InplaceMaskedFillScalar",
    self_ref=in_place("The values, which the results replace.", REALS + COMPLEX),
    mask=tensor("It broadcasts to `self_ref`.", dtypes("bool"), promotes=False),
    value=coefficient("What replaces them."),
)
def masked_fill(self_ref: Elements, mask: Elements, value: Elements) -> Elements:
    """Replaces the elements where a mask is true."""
    return np.where(mask, value, self_ref)
