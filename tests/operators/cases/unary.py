"""Functions of one element."""

import numpy as np

from harness.dtypes import COMPLEX, INTEGERS, NUMBERS, REALS
from harness.opinfo import EXACT, OpInfo, Tolerance, X, elementwise, tensor
from harness.pytorch import torch

UNIT, POSITIVE = (-1, 1), (0, 8)
WITH_COMPLEX = [*REALS, *COMPLEX]


def magnitude(x):
    return x if x.dtype is torch.bool else x.abs()


def fractional_part(x):
    if x.dtype.kind != "f":
        return np.zeros_like(x)
    with np.errstate(invalid="ignore"):
        wide = x.astype(np.float64)
        return (wide - np.trunc(wide)).astype(x.dtype)


CASES = [
    elementwise("Acos", "InplaceAcos", types=REALS, reference=torch.acos, domain=UNIT),
    elementwise("Asin", "InplaceAsin", types=REALS, reference=torch.asin, domain=UNIT),
    elementwise("Atan", "InplaceAtan", types=REALS, reference=torch.atan),
    elementwise("Cos", "InplaceCos", types=WITH_COMPLEX, reference=torch.cos),
    elementwise("Cosh", "InplaceCosh", types=WITH_COMPLEX, reference=torch.cosh),
    elementwise("Erf", "InplaceErf", types=REALS, reference=torch.erf),
    elementwise("Exp", "InplaceExp", types=WITH_COMPLEX, reference=torch.exp),
    elementwise("Expm1", "InplaceExpm1", types=REALS, reference=torch.expm1),
    elementwise("Log", "InplaceLog", types=WITH_COMPLEX, reference=torch.log, domain=POSITIVE),
    elementwise("Log10", "InplaceLog10", types=REALS, reference=torch.log10, domain=POSITIVE),
    elementwise("Log1p", "InplaceLog1p", types=REALS, reference=torch.log1p, domain=(-1, 8)),
    elementwise("Log2", "InplaceLog2", types=REALS, reference=torch.log2, domain=POSITIVE),
    elementwise(
        "Reciprocal", "InplaceReciprocal", types=REALS, reference=torch.reciprocal, tolerance=Tolerance(ulps=1)
    ),
    elementwise("Rsqrt", "InplaceRsqrt", types=REALS, reference=torch.rsqrt, domain=POSITIVE),
    elementwise("Sin", "InplaceSin", types=WITH_COMPLEX, reference=torch.sin),
    elementwise("Sinh", "InplaceSinh", types=WITH_COMPLEX, reference=torch.sinh),
    elementwise(
        "Sqrt", "InplaceSqrt", types=WITH_COMPLEX, reference=torch.sqrt, domain=POSITIVE, tolerance=Tolerance(ulps=1)
    ),
    elementwise("Tan", "InplaceTan", types=WITH_COMPLEX, reference=torch.tan),
    elementwise("Tanh", "InplaceTanh", types=REALS, reference=torch.tanh),
    elementwise("Ceil", "InplaceCeil", types=NUMBERS, reference=torch.ceil, tolerance=EXACT),
    elementwise("Floor", "InplaceFloor", types=NUMBERS, reference=torch.floor, tolerance=EXACT),
    elementwise("Round", "InplaceRound", types=NUMBERS, reference=torch.round, tolerance=EXACT),
    elementwise("Trunc", "InplaceTrunc", types=NUMBERS, reference=torch.trunc, tolerance=EXACT),
    elementwise("Neg", "InplaceNeg", types=NUMBERS, reference=torch.neg, tolerance=EXACT),
    elementwise("Abs", types=REALS, reference=magnitude, tolerance=EXACT),
    elementwise("Sign", types=REALS, reference=torch.sign, tolerance=EXACT),
    elementwise(
        "Frac",
        "InplaceFrac",
        types=["float32", "float16", *INTEGERS],
        numpy_reference=fractional_part,
        tolerance=EXACT,
        out_types=(),
    ),
    OpInfo(
        "ForeachSqrt",
        types=REALS,
        samples=[([X, tensor(7), tensor()],), ([tensor(0), tensor(7, dtype="int8"), X],)],
        large_samples=[([tensor(300, 401), tensor(5)],), ([tensor(3), tensor(700, 901)],)],
        reference=lambda tensors: [x.sqrt() for x in tensors],
        tolerance=Tolerance(ulps=1),
        domain=POSITIVE,
        out_types=REALS,
        allows_aliasing=True,
    ),
]
