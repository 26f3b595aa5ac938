"""Powers and logarithms of two elements, with broadcasting."""

import numpy as np

from npuemu_server.ops.catalog.unary import log1p
from npuemu_server.ops.framework import (
    COMPLEX,
    REALS,
    Elements,
    Gives,
    Kind,
    elementwise,
    foreach,
    scalar,
    tensor,
)
from npuemu_server.ops.framework.formulas import costs

_ANY_NUMBER = REALS + COMPLEX
_BASE, _EXPONENT, _NUMBER = scalar("The base."), scalar("The power."), scalar("A number.")


def _numpy_power(base: Elements, exponent: Elements) -> Elements:
    if base.dtype.kind != "i":
        return np.power(base, exponent)
    # NumPy refuses negative powers of integers, which are 0 but for those of 1 and -1.
    is_negative = exponent < 0
    powers = np.power(base, np.where(is_negative, exponent & 1, exponent))
    return np.where(is_negative & (abs(base) != 1), 0, powers)


@elementwise(
    "PowTensorTensor", self=_ANY_NUMBER, exponent=_ANY_NUMBER, in_place="InplacePowTensorTensor", const=["self_ref"]
)
@elementwise("PowScalarTensor", self=_BASE, exponent=tensor("The powers.", _ANY_NUMBER), header="pow", const=["out"])
@foreach("ForeachPowList", x1=_ANY_NUMBER, x2=_ANY_NUMBER)
@foreach("ForeachPowScalarAndTensor", scalar=_BASE, x=_ANY_NUMBER)
@costs(128)
def power(self: Elements, exponent: Elements) -> Elements:
    """Raises `self` to `exponent`.

    A negative power of an integer is rounded towards zero.
    """
    if self.dtype.kind == "f" and isinstance(self, np.ndarray):
        # From 2.3, NumPy takes a square root where an exponent of 0.5 is broadcast. That differs at -0.0 and -inf.
        self = np.where((exponent == 0.5) & ((self == 0) | np.isinf(self)), abs(self), self)
    return _numpy_power(self, exponent)


@elementwise(
    "PowTensorScalar",
    self=_ANY_NUMBER,
    exponent=_EXPONENT,
    in_place="InplacePowTensorScalar",
    header="pow",
    const=["out", "self_ref"],
)
@foreach("ForeachPowScalarV2", x=_ANY_NUMBER, scalar=_EXPONENT)
@foreach("ForeachPowScalarList", x=_ANY_NUMBER, scalars=scalar("A power for each of `x`.", Kind.SCALAR_LIST))
def power_by_scalar(self: Elements, exponent: Elements) -> Elements:
    """Raises `self` to `exponent`.

    A negative power of an integer is rounded towards zero. As in PyTorch, 0.5 means a square root, which gives -0.0 for
    -0.0 and NaN for -inf.
    """
    if self.dtype.kind == "f" and isinstance(exponent, np.ndarray) and exponent == 0.5:
        return np.sqrt(self)
    return _numpy_power(self, exponent)


@elementwise("XLogYTensor", self=REALS, other=REALS, gives=Gives.FLOAT, in_place="InplaceXLogYTensor")
@elementwise("XLogYScalarOther", self=REALS, other=_NUMBER, gives=Gives.FLOAT, in_place="InplaceXLogYScalarOther")
@elementwise("XLogYScalarSelf", self=_NUMBER, other=tensor("The values.", REALS), gives=Gives.FLOAT)
def x_log_y(self: Elements, other: Elements) -> Elements:
    """Computes `self * log(other)`, which is 0 where `self` is, unless `other` is NaN."""
    return np.where(np.isnan(other), other, np.where(self == 0, 0, self * np.log(other)))


@elementwise("LogAddExp", self=_ANY_NUMBER, other=_ANY_NUMBER, gives=Gives.FLOAT, header="logaddexp")
@costs(256)
def log_add_exp(self: Elements, other: Elements) -> Elements:
    """Computes `log(exp(self) + exp(other))`, with no overflow on the way."""
    if self.dtype.kind != "c":
        return np.logaddexp(self, other)
    is_lower = self.real < other.real
    low: Elements = np.where(is_lower, self, other)
    high: Elements = np.where(is_lower, other, self)
    # Equal infinities have no difference.
    at_infinity = np.where(low.real < 0, low, np.log(np.exp(low) + np.exp(high)))
    total = np.where(np.isinf(low.real) & (low.real == high.real), at_infinity, high + log1p(np.exp(low - high)))
    return np.where(np.isnan(self) | np.isnan(other), complex(np.nan, np.nan), total)


@elementwise("LogAddExp2", self=REALS, other=REALS, gives=Gives.FLOAT, header="logaddexp2")
@costs(256)
def log_add_exp2(self: Elements, other: Elements) -> Elements:
    """Computes `log2(2 ** self + 2 ** other)`, with no overflow on the way."""
    return np.logaddexp2(self, other)
