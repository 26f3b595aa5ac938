"""Quotients and remainders of elements, with broadcasting."""

import numpy as np

from npuemu_server.ops.framework import (
    COMPLEX,
    REALS,
    Elements,
    Gives,
    Kind,
    Planner,
    Reason,
    Scalar,
    View,
    attribute,
    dtypes,
    elementwise,
    foreach,
    operator,
    promote,
    scalar,
    tensor,
)
from npuemu_server.ops.framework.formulas import costs, plan_elementwise, results

_ANY_NUMBER = REALS + COMPLEX
_WHOLE = dtypes("int8 int16 int32 int64 uint8 bool")
_DIVISOR = scalar("The divisor.")
_DIVIDENDS = tensor("The dividends.", _ANY_NUMBER)
_MODE = attribute("0 not to round, 1 to round towards zero, or 2 to round down.", Kind.INT, default=0, c_type="int")
# The remainder of two floats is found bit by bit.
_REMAINDER_OPERATIONS = 256


@elementwise("Div", self=_ANY_NUMBER, other=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceDiv")
@elementwise("Divs", self=_ANY_NUMBER, other=_DIVISOR, gives=Gives.FLOAT, in_place="InplaceDivs", header="div")
@foreach("ForeachDivList", x1=_ANY_NUMBER, x2=_ANY_NUMBER, gives=Gives.FLOAT)
@foreach("ForeachDivScalarV2", x=_ANY_NUMBER, scalar=_DIVISOR, gives=Gives.FLOAT)
@foreach(
    "ForeachDivScalarList", x=_ANY_NUMBER, scalars=scalar("One for each of `x`.", Kind.SCALAR_LIST), gives=Gives.FLOAT
)
def divide(self: Elements, other: Elements) -> Elements:
    """Computes `self / other`, as a float."""
    return self / other


@elementwise("FloorDivide", self=REALS, other=REALS, in_place="InplaceFloorDivide")
@elementwise("FloorDivides", self=REALS, other=_DIVISOR, in_place="InplaceFloorDivides", header="floor_divide")
@costs(_REMAINDER_OPERATIONS)
def floor_divide(self: Elements, other: Elements) -> Elements:
    """Computes `self // other`, which is rounded down. An integer divided by 0 gives 0."""
    return self // other


@costs(64)
def divide_towards_zero(self: Elements, other: Elements) -> Elements:
    if self.dtype.kind == "f":
        return np.trunc(self / other)
    return (self - np.fmod(self, other)) // other


def _plan_division(plan: Planner, self: View, other: View | Scalar, mode: int) -> None:
    plan.require_one_of("mode", mode, 0, 1, 2)
    if mode == 0:
        plan_elementwise(plan, divide, Gives.FLOAT, self=self, other=other)
    elif (dtype := promote(self, other)).kind == "c":
        raise plan.refusal(Reason.DTYPE_UNSUPPORTED, f"self and other make {dtype}", f"real types, for mode {mode}")
    else:
        plan_elementwise(plan, divide_towards_zero if mode == 1 else floor_divide, self=self, other=other)


@operator(
    "DivMod",
    self=_DIVIDENDS,
    other=tensor("It broadcasts with `self`.", _ANY_NUMBER),
    mode=_MODE,
    out=results(_ANY_NUMBER),
    in_place="InplaceDivMod",
    allows_aliasing=True,
    header="div",
)
def div_mod(plan: Planner, self: View, other: View, mode: int) -> None:
    """Computes `self / other`, and may round it.

    Only real quotients can be rounded. Those of integers are then integers, and 0 where the divisor is.
    """
    _plan_division(plan, self, other, mode)


@operator(
    "DivMods",
    self=_DIVIDENDS,
    other=_DIVISOR,
    mode=_MODE,
    out=results(_ANY_NUMBER),
    in_place="InplaceDivMods",
    allows_aliasing=True,
    header="div",
)
def div_mods(plan: Planner, self: View, other: Scalar, mode: int) -> None:
    """Computes `self / other` for a scalar, and may round it, as DivMod does."""
    _plan_division(plan, self, other, mode)


@elementwise("FmodTensor", self=REALS, other=REALS, in_place="InplaceFmodTensor")
@elementwise("FmodScalar", self=REALS, other=_DIVISOR, in_place="InplaceFmodScalar")
@costs(_REMAINDER_OPERATIONS)
def fmod(self: Elements, other: Elements) -> Elements:
    """Takes the remainder of `self / other` that has `self`'s sign. A divisor of 0 gives NaN, or 0 for integers."""
    return np.fmod(self, other)


@elementwise(
    "RemainderTensorTensor",
    self=REALS,
    other=REALS,
    more_result_types=COMPLEX,
    in_place="InplaceRemainderTensorTensor",
    header="remainder",
)
@elementwise(
    "RemainderTensorScalar",
    self=REALS,
    other=_DIVISOR,
    more_result_types=COMPLEX,
    in_place="InplaceRemainderTensorScalar",
    header="remainder",
)
@elementwise(
    "RemainderScalarTensor", self=scalar("The dividend."), other=tensor("The divisors.", REALS), header="remainder"
)
@costs(_REMAINDER_OPERATIONS)
def remainder(self: Elements, other: Elements) -> Elements:
    """Takes the remainder of `self / other` that has `other`'s sign. A divisor of 0 gives NaN, or 0 for integers."""
    rest = self % other
    # As in PyTorch, a zero keeps the dividend's sign.
    return np.where(rest == 0, np.copysign(rest, self), rest) if self.dtype.kind == "f" else rest


@elementwise("Gcd", self=_WHOLE, other=_WHOLE)
@costs(1024)
def gcd(self: Elements, other: Elements) -> Elements:
    """Takes the greatest common divisor, which is 0 for two zeros."""
    return self | other if self.dtype.kind == "b" else np.gcd(self, other)
