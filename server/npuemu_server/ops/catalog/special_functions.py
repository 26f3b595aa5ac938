"""The error functions, and the logit."""

import numpy as np

from npuemu_server import libraries
from npuemu_server.libraries import special
from npuemu_server.ops.framework import FLOATS, REALS, Elements, Gives, Kind, coefficient, elementwise, foreach
from npuemu_server.ops.framework.formulas import costs

_EPS = coefficient(
    "`self` is first held within `eps` and `1 - eps`, unless this is negative.", kind=Kind.FLOAT, default=-1.0
)


@elementwise("Erf", self=REALS, gives=Gives.FLOAT, in_place="InplaceErf")
@foreach("ForeachErf", x=REALS, gives=Gives.FLOAT)
@special.needed_by
def erf(self: Elements) -> Elements:
    """Computes the error function of each element."""
    return libraries.erf(self)


@elementwise("Erfc", self=REALS, gives=Gives.FLOAT, in_place="InplaceErfc", const=["self_ref"])
@foreach("ForeachErfc", x=REALS, gives=Gives.FLOAT)
@special.needed_by
def erfc(self: Elements) -> Elements:
    """Computes `1 - erf(x)` of each element.

    A small result keeps its precision, unless it is below 1e-308.
    """
    return libraries.erfc(self)


@elementwise("Erfinv", self=REALS, gives=Gives.FLOAT, in_place="InplaceErfinv", const=["self_ref"])
@special.needed_by
@costs(512)
def erfinv(self: Elements) -> Elements:
    """Computes the inverse error function of each element. It is infinite at -1 and 1, and NaN beyond them."""
    values = np.asarray(self)  # a trace, which runs on the event loop, ends here and so never imports SciPy
    return np.copysign(special.erfinv(values), values)  # SciPy's loses the sign of a zero


@elementwise("Logit", self=REALS, eps=_EPS, gives=Gives.FLOAT)
def logit(self: Elements, eps: Elements) -> Elements:
    """Computes `log(x / (1 - x))` of each element, which is NaN outside 0 to 1."""
    held = np.where(self < eps, eps, np.where(self > 1 - eps, 1 - eps, self))
    share = np.where(eps < 0, self, held)
    return np.log(share / (1 - share))


@elementwise("LogitGrad", self=FLOATS, grad_output=FLOATS, eps=_EPS, result="grad_input")
def logit_grad(self: Elements, grad_output: Elements, eps: Elements) -> Elements:
    """The gradient of Logit. It is 0 where `self` was held, and with no `eps` it is NaN outside 0 to 1."""
    lowest = np.maximum(eps, 0)
    is_outside = np.logical_or(self < lowest, self > 1 - lowest)
    slope = grad_output / (self * (1 - self) + 0)  # the sum turns -0.0 into 0
    return np.where(is_outside, np.where(eps < 0, np.nan, 0), slope)
