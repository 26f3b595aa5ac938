"""Exponentials, logarithms, roots and signs of each element."""

import numpy as np

from npuemu_server.ops.catalog.complex_numbers import from_parts
from npuemu_server.ops.framework import COMPLEX, NUMBERS, REALS, Elements, Gives, elementwise, foreach
from npuemu_server.ops.framework.formulas import costs

_ANY_NUMBER = REALS + COMPLEX


@elementwise("Exp", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceExp")
@foreach("ForeachExp", x=_ANY_NUMBER, gives=Gives.FLOAT)
def exp(self: Elements) -> Elements:
    """Computes the exponential of each element."""
    return np.exp(self)


@elementwise("Exp2", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceExp2")
@costs(64)
def exp2(self: Elements) -> Elements:
    """Computes `2 ** x` of each element."""
    return np.exp2(self)


@elementwise("Expm1", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceExpm1")
@foreach("ForeachExpm1", x=_ANY_NUMBER, gives=Gives.FLOAT)
def expm1(self: Elements) -> Elements:
    """Computes `exp(x) - 1` of each element."""
    return np.expm1(self)


@elementwise("Log", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceLog")
@foreach("ForeachLog", x=_ANY_NUMBER, gives=Gives.FLOAT)
def log(self: Elements) -> Elements:
    """Computes the natural logarithm of each element."""
    return np.log(self)


@elementwise("Log10", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceLog10")
@foreach("ForeachLog10", x=_ANY_NUMBER, gives=Gives.FLOAT)
@costs(64)
def log10(self: Elements) -> Elements:
    """Computes the logarithm to base 10 of each element."""
    return np.log10(self)


@elementwise("Log1p", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceLog1p")
@foreach("ForeachLog1p", x=_ANY_NUMBER, gives=Gives.FLOAT)
def log1p(self: Elements) -> Elements:
    """Computes `log(1 + x)` of each element."""
    if self.dtype.kind != "c":
        return np.log1p(self)
    # NumPy's loses a small real part. The last factor makes up for the rounding of the sum.
    shifted = from_parts(self.real + 1, self.imag)
    kept, logarithm = shifted - 1, np.log(shifted)
    return np.where(shifted == 1, self, np.where(kept == self, logarithm, logarithm * (self / kept)))


@elementwise("Log2", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceLog2", const=["out", "self_ref"])
@foreach("ForeachLog2", x=_ANY_NUMBER, gives=Gives.FLOAT)
@costs(64)
def log2(self: Elements) -> Elements:
    """Computes the logarithm to base 2 of each element."""
    return np.log2(self)


@elementwise("Reciprocal", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceReciprocal", const=["self_ref"])
@foreach("ForeachReciprocal", x=_ANY_NUMBER, gives=Gives.FLOAT)
def reciprocal(self: Elements) -> Elements:
    """Computes `1 / x` of each element."""
    return 1 / self


@elementwise("Rsqrt", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceRsqrt")
def rsqrt(self: Elements) -> Elements:
    """Computes `1 / sqrt(x)` of each element."""
    return 1 / np.sqrt(self)


@elementwise("Sqrt", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceSqrt")
@foreach("ForeachSqrt", x=_ANY_NUMBER, gives=Gives.FLOAT)
def sqrt(self: Elements) -> Elements:
    """Computes the square root of each element."""
    return np.sqrt(self)


@elementwise("Neg", self=NUMBERS + COMPLEX, in_place="InplaceNeg")
@foreach("ForeachNeg", x=NUMBERS + COMPLEX)
def neg(self: Elements) -> Elements:
    """Negates each element."""
    return -self


@elementwise("Abs", self=_ANY_NUMBER, gives=Gives.REAL)
@foreach("ForeachAbs", x=_ANY_NUMBER, gives=Gives.REAL)
def abs_(self: Elements) -> Elements:
    """Takes each element's magnitude, which is real."""
    return np.abs(self)


@elementwise("Sign", self=_ANY_NUMBER)
@foreach("ForeachSign", x=_ANY_NUMBER)
def sign(self: Elements) -> Elements:
    """Gives -1, 0 or 1 by each element's sign, and 0 for NaN.

    A complex number gives `x / abs(x)`, or 0 for 0.
    """
    if self.dtype.kind != "c":
        return (self > 0).astype(np.int8) - (self < 0)
    size = np.abs(self)
    return np.where(size == 0, 0, from_parts(self.real / size, self.imag / size))
