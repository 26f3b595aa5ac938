"""Exponentials, logarithms, roots and signs of each element."""

from harness.dtypes import COMPLEX, NUMBERS, REALS
from harness.opinfo import EXACT, Tolerance, elementwise
from harness.pytorch import torch
from operators.cases.foreach import foreach

POSITIVE = (0, 8)
WITH_COMPLEX = [*REALS, *COMPLEX]


def function(name, reference, **fields):
    """With its in-place form."""
    return elementwise(name, f"Inplace{name}", **{"types": WITH_COMPLEX, "reference": reference} | fields)


def with_foreach(info):
    return [info, foreach(f"Foreach{info.name}", info)]


def unvectorised(x):
    """With gaps, for where PyTorch's vector code is less right than its scalar code."""
    return torch.stack([x, x], -1)[..., 0] if torch.is_tensor(x) else x


def reciprocal_scale(x):
    """A complex quotient is rounded several times."""
    return 3 / x if x.is_complex() else 1 / x


def magnitude(x):
    return x if x.dtype is torch.bool else x.abs()


CASES = [
    *with_foreach(function("Exp", torch.exp)),
    function("Exp2", torch.exp2),
    *with_foreach(function("Expm1", torch.expm1)),
    *with_foreach(function("Log", torch.log, domain=POSITIVE)),
    *with_foreach(function("Log10", torch.log10, domain=POSITIVE)),
    *with_foreach(function("Log1p", torch.log1p, domain=(-1, 8))),
    *with_foreach(function("Log2", torch.log2, domain=POSITIVE)),
    *with_foreach(function("Reciprocal", torch.reciprocal, tolerance=Tolerance(ulps=1, scale=reciprocal_scale))),
    function("Rsqrt", torch.rsqrt, domain=POSITIVE),
    *with_foreach(function("Sqrt", torch.sqrt, domain=POSITIVE, tolerance=Tolerance(ulps=1))),
    *with_foreach(function("Neg", lambda x: -unvectorised(x), types=[*NUMBERS, *COMPLEX], tolerance=EXACT)),
    *with_foreach(elementwise("Abs", types=WITH_COMPLEX, reference=magnitude, tolerance=Tolerance(ulps=2))),
    *with_foreach(elementwise("Sign", types=WITH_COMPLEX, reference=torch.sgn, tolerance=Tolerance(ulps=2))),
]
