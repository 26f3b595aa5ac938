"""Functions of one element."""

import numpy as np

from npuemu_server import libraries
from npuemu_server.libraries import special
from npuemu_server.ops.framework import (
    COMPLEX,
    NUMBERS,
    REALS,
    Array,
    Elements,
    Gives,
    Planner,
    View,
    dtypes,
    elementwise,
    foreach,
    in_place,
    kernel,
    operator,
    output,
    tensor,
    tensor_list,
)

_FRAC_TYPES = dtypes("float16 float32 uint8 int8 int16 int32 int64")


@elementwise("Acos", self=REALS, gives=Gives.FLOAT, in_place="InplaceAcos")
def acos(self: Elements) -> Elements:
    """Computes the arc cosine of each element."""
    return np.acos(self)


@elementwise("Asin", self=REALS, gives=Gives.FLOAT, in_place="InplaceAsin")
def asin(self: Elements) -> Elements:
    """Computes the arc sine of each element."""
    return np.asin(self)


@elementwise("Atan", self=REALS, gives=Gives.FLOAT, in_place="InplaceAtan")
def atan(self: Elements) -> Elements:
    """Computes the arc tangent of each element."""
    return np.atan(self)


@elementwise("Cos", self=REALS + COMPLEX, gives=Gives.FLOAT, in_place="InplaceCos")
def cos(self: Elements) -> Elements:
    """Computes the cosine of each element."""
    return np.cos(self)


@elementwise("Cosh", self=REALS + COMPLEX, gives=Gives.FLOAT, in_place="InplaceCosh")
def cosh(self: Elements) -> Elements:
    """Computes the hyperbolic cosine of each element."""
    return np.cosh(self)


@elementwise("Exp", self=REALS + COMPLEX, gives=Gives.FLOAT, in_place="InplaceExp")
def exp(self: Elements) -> Elements:
    """Computes the exponential of each element."""
    return np.exp(self)


@elementwise("Expm1", self=REALS, gives=Gives.FLOAT, in_place="InplaceExpm1")
def expm1(self: Elements) -> Elements:
    """Computes `exp(x) - 1` of each element."""
    return np.expm1(self)


@elementwise("Log", self=REALS + COMPLEX, gives=Gives.FLOAT, in_place="InplaceLog")
def log(self: Elements) -> Elements:
    """Computes the natural logarithm of each element."""
    return np.log(self)


@elementwise("Log10", self=REALS, gives=Gives.FLOAT, in_place="InplaceLog10")
def log10(self: Elements) -> Elements:
    """Computes the logarithm to base 10 of each element."""
    return np.log10(self)


@elementwise("Log1p", self=REALS, gives=Gives.FLOAT, in_place="InplaceLog1p")
def log1p(self: Elements) -> Elements:
    """Computes `log(1 + x)` of each element."""
    return np.log1p(self)


@elementwise("Log2", self=REALS, gives=Gives.FLOAT, in_place="InplaceLog2", const=["out", "self_ref"])
def log2(self: Elements) -> Elements:
    """Computes the logarithm to base 2 of each element."""
    return np.log2(self)


@elementwise("Reciprocal", self=REALS, gives=Gives.FLOAT, in_place="InplaceReciprocal", const=["self_ref"])
def reciprocal(self: Elements) -> Elements:
    """Computes `1 / x` of each element."""
    return np.reciprocal(self)


@elementwise("Rsqrt", self=REALS, gives=Gives.FLOAT, in_place="InplaceRsqrt")
def rsqrt(self: Elements) -> Elements:
    """Computes `1 / sqrt(x)` of each element."""
    return 1 / np.sqrt(self)


@elementwise("Sin", self=REALS + COMPLEX, gives=Gives.FLOAT, in_place="InplaceSin")
def sin(self: Elements) -> Elements:
    """Computes the sine of each element."""
    return np.sin(self)


@elementwise("Sinh", self=REALS + COMPLEX, gives=Gives.FLOAT, in_place="InplaceSinh")
def sinh(self: Elements) -> Elements:
    """Computes the hyperbolic sine of each element."""
    return np.sinh(self)


@elementwise("Sqrt", self=REALS + COMPLEX, gives=Gives.FLOAT, in_place="InplaceSqrt")
@foreach("ForeachSqrt", x=tensor_list("At least one.", REALS), gives=Gives.FLOAT)
def sqrt(self: Elements) -> Elements:
    """Computes the square root of each element."""
    return np.sqrt(self)


@elementwise("Tan", self=REALS + COMPLEX, gives=Gives.FLOAT, in_place="InplaceTan", const=["self_ref"])
def tan(self: Elements) -> Elements:
    """Computes the tangent of each element."""
    return np.tan(self)


@elementwise("Tanh", self=REALS, gives=Gives.FLOAT, in_place="InplaceTanh")
def tanh(self: Elements) -> Elements:
    """Computes the hyperbolic tangent of each element."""
    return np.tanh(self)


@elementwise("Ceil", self=NUMBERS, in_place="InplaceCeil")
def ceil(self: Elements) -> Elements:
    """Rounds up."""
    return np.ceil(self) if self.dtype.kind == "f" else self


@elementwise("Floor", self=NUMBERS, in_place="InplaceFloor")
def floor(self: Elements) -> Elements:
    """Rounds down."""
    return np.floor(self) if self.dtype.kind == "f" else self


@elementwise("Round", self=NUMBERS, in_place="InplaceRound", const=["self_ref"])
def round_(self: Elements) -> Elements:
    """Rounds to the nearest whole number, and ties to the even one."""
    return np.rint(self) if self.dtype.kind == "f" else self


@elementwise("Trunc", self=NUMBERS, in_place="InplaceTrunc")
def trunc(self: Elements) -> Elements:
    """Rounds towards zero."""
    return np.trunc(self) if self.dtype.kind == "f" else self


@elementwise("Neg", self=NUMBERS, in_place="InplaceNeg")
def neg(self: Elements) -> Elements:
    """Negates each element."""
    return -self


@elementwise("Abs", self=REALS)
def abs_(self: Elements) -> Elements:
    """Takes each element's magnitude."""
    return np.abs(self)


@elementwise("Sign", self=REALS)
def sign(self: Elements) -> Elements:
    """Gives -1, 0 or 1 by each element's sign, and 0 for NaN."""
    return (self > 0).astype(np.int8) - (self < 0)


@elementwise("Erf", self=REALS, gives=Gives.FLOAT, in_place="InplaceErf")
@special.needed_by
def erf(self: Elements) -> Elements:
    """Computes the error function of each element."""
    return libraries.erf(self)


@kernel
def fractional_part(out: Array, x: Array) -> None:
    out[...] = x - np.trunc(x) if x.dtype.kind not in "iu" else 0


def _plan_frac(plan: Planner, source: View, out: View) -> None:
    plan.run_elementwise(fractional_part, out, source, bytes_moved=2 * out.nbytes, operations=out.size)


@operator(
    "Frac",
    input=tensor("The values.", _FRAC_TYPES, relaxed=dtypes("bfloat16")),
    out=output("The fractional parts, in `input`'s shape.", like="input"),
    allows_aliasing=True,
    has_types_of_header=True,
)
def frac(plan: Planner, input: View) -> None:
    """Takes the fractional part of each element: `x - trunc(x)`.

    Infinities and NaN give NaN, whole numbers give +0.0, and integers give 0.
    """
    _plan_frac(plan, input, plan.output("out", input.shape))


@operator(
    "InplaceFrac",
    input_ref=in_place("The values, which the results replace.", _FRAC_TYPES, relaxed=dtypes("bfloat16")),
    has_types_of_header=True,
)
def inplace_frac(plan: Planner, input_ref: View) -> None:
    """Replaces each element with its fractional part, as Frac computes it."""
    _plan_frac(plan, input_ref, input_ref)
