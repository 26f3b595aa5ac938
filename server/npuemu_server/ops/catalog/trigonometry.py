"""Trigonometric and hyperbolic functions, and their inverses. Angles are in radians."""

import numpy as np

from npuemu_server.ops.framework import COMPLEX, REALS, Elements, Gives, elementwise, foreach
from npuemu_server.ops.framework.formulas import costs

_ANY_NUMBER = REALS + COMPLEX


@elementwise("Sin", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceSin")
@foreach("ForeachSin", x=_ANY_NUMBER, gives=Gives.FLOAT)
def sin(self: Elements) -> Elements:
    """Computes the sine of each element."""
    return np.sin(self)


@elementwise("Cos", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceCos")
@foreach("ForeachCos", x=_ANY_NUMBER, gives=Gives.FLOAT)
def cos(self: Elements) -> Elements:
    """Computes the cosine of each element."""
    return np.cos(self)


@elementwise("Tan", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceTan", const=["self_ref"])
@foreach("ForeachTan", x=_ANY_NUMBER, gives=Gives.FLOAT)
@costs(128)
def tan(self: Elements) -> Elements:
    """Computes the tangent of each element."""
    return np.tan(self)


@elementwise("Asin", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceAsin")
@foreach("ForeachAsin", x=_ANY_NUMBER, gives=Gives.FLOAT)
@costs(128)
def asin(self: Elements) -> Elements:
    """Computes the arc sine of each element."""
    return np.asin(self)


@elementwise("Acos", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceAcos")
@foreach("ForeachAcos", x=_ANY_NUMBER, gives=Gives.FLOAT)
@costs(128)
def acos(self: Elements) -> Elements:
    """Computes the arc cosine of each element."""
    return np.acos(self)


@elementwise("Atan", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceAtan")
@foreach("ForeachAtan", x=_ANY_NUMBER, gives=Gives.FLOAT)
@costs(128)
def atan(self: Elements) -> Elements:
    """Computes the arc tangent of each element."""
    return np.atan(self)


@elementwise("Atan2", self=REALS, other=REALS, gives=Gives.FLOAT, in_place="InplaceAtan2")
@costs(256)
def atan2(self: Elements, other: Elements) -> Elements:
    """Computes the arc tangent of `self / other`, from -pi to pi by the signs of both."""
    return np.atan2(self, other)


@elementwise("Sinh", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceSinh")
@foreach("ForeachSinh", x=_ANY_NUMBER, gives=Gives.FLOAT)
@costs(128)
def sinh(self: Elements) -> Elements:
    """Computes the hyperbolic sine of each element."""
    return np.sinh(self)


@elementwise("Cosh", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceCosh")
@foreach("ForeachCosh", x=_ANY_NUMBER, gives=Gives.FLOAT)
@costs(128)
def cosh(self: Elements) -> Elements:
    """Computes the hyperbolic cosine of each element."""
    return np.cosh(self)


@elementwise("Tanh", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceTanh")
@foreach("ForeachTanh", x=_ANY_NUMBER, gives=Gives.FLOAT)
def tanh(self: Elements) -> Elements:
    """Computes the hyperbolic tangent of each element."""
    return np.tanh(self)


@elementwise("Asinh", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceAsinh")
@costs(128)
def asinh(self: Elements) -> Elements:
    """Computes the inverse hyperbolic sine of each element."""
    return np.asinh(self)


@elementwise("Acosh", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceAcosh")
@costs(128)
def acosh(self: Elements) -> Elements:
    """Computes the inverse hyperbolic cosine of each element."""
    return np.acosh(self)


@elementwise("Atanh", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceAtanh")
@costs(128)
def atanh(self: Elements) -> Elements:
    """Computes the inverse hyperbolic tangent of each element."""
    return np.atanh(self)


@elementwise("Sinc", self=_ANY_NUMBER, gives=Gives.FLOAT, in_place="InplaceSinc")
def sinc(self: Elements) -> Elements:
    """Computes `sin(pi * x) / (pi * x)` of each element, which is 1 at 0."""
    angle = np.pi * self
    return np.where(self == 0, 1, np.sin(angle) / angle)
