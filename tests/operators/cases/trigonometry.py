"""Trigonometric and hyperbolic functions, and their inverses."""

from harness.dtypes import REALS
from harness.opinfo import Tolerance, X, elementwise
from harness.pytorch import torch
from operators.cases.unary import function, with_foreach

UNIT = (-1, 1)


def periodic(reference):
    """An integer is first rounded to float32, which may move it by many turns."""
    return lambda x: reference(
        x if x.is_floating_point() or x.is_complex() else x.float().to(torch.get_default_dtype())
    )


def acos(x):
    """PyTorch's own complex one is `pi / 2 - asin(x)`, which loses small results and the signs of zeros."""
    if not x.is_complex():
        return x.acos()
    turned = x.acosh()
    return torch.complex(turned.imag.abs(), -turned.real.copysign(x.imag))


def sinc_scale(x):
    """The rounding of `pi * x` moves the sine by a share of the angle, even where it is near 0."""
    return (torch.pi * x).cos()


CASES = [
    *with_foreach(function("Sin", periodic(torch.sin))),
    *with_foreach(function("Cos", periodic(torch.cos))),
    *with_foreach(function("Tan", periodic(torch.tan))),
    *with_foreach(function("Asin", torch.asin, domain=UNIT)),
    *with_foreach(function("Acos", acos, domain=UNIT)),
    *with_foreach(function("Atan", torch.atan)),
    elementwise("Atan2", "InplaceAtan2", types=REALS, samples=[(X, X)], reference=torch.atan2),
    *with_foreach(function("Sinh", torch.sinh)),
    *with_foreach(function("Cosh", torch.cosh)),
    *with_foreach(function("Tanh", torch.tanh)),
    function("Asinh", torch.asinh),
    function("Acosh", torch.acosh, domain=(1, 8)),
    function("Atanh", torch.atanh, domain=UNIT),
    function("Sinc", torch.sinc, tolerance=Tolerance(ulps=4, scale=sinc_scale)),
]
